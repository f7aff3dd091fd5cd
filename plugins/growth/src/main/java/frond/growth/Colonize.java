package frond.growth;

import frond.api.Context;
import frond.api.Handle;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.Unit;
import frond.api.geometry.Force;
import frond.api.geometry.Points;
import frond.api.geometry.Skeleton;
import frond.api.value.Color;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import java.util.List;

@Info(
        id = "colonize",
        category = "Plants",
        keepsPlaces = true,
        keywords = "vine hedge topiary roots veins crown",
        doc =
                "Grows a tree into any points: each draws the nearest wood toward it until it is reached (space colonisation).")
public record Colonize(
        @In(doc = "What the crown should fill.") Points points,

        @In(value = "0 0 0", unit = Unit.METRES, handle = Handle.PLACE, doc = "Where the trunk starts.")
        Vec3 origin,

        @In(
                value = "1",
                min = 0.05,
                max = 1000,
                softMin = 0.4,
                softMax = 4,
                card = true,
                doc = "A segment's length, in typical distances between neighbouring points.")
        double step,

        @In(value = "5", min = 2, max = 20, doc = "From how many steps away a point draws wood.")
        double reach,

        @In(value = "1.4", min = 0.6, max = 10, softMax = 4, doc = "Within how many steps a point counts as reached.")
        double clearance,

        @In(value = "0.2", min = 0, max = 1, doc = "How far a segment may deviate by chance.")
        double crookedness,

        @In(value = "0.1", min = -1, max = 1, doc = "How far growth leans upward; below 0 it droops.")
        double light,

        @In(
                value = "0.1",
                min = 0,
                max = 1e6,
                softMax = 0.6,
                unit = Unit.METRES,
                card = true,
                doc = "The trunk's radius. Each fork shares its wood out.")
        double radius,

        @In(value = "#6b5a48", doc = "The colour of the bark.")
        Color color,

        @In(doc = "What steers the growth: Direction, Attract, Avoid or Cling.")
        List<Force> forces,

        @In(value = "1", doc = "Decides the deviations.") Seed seed)
        implements Node<Skeleton> {
    @Override
    public Skeleton evaluate(Context context) {
        if (points.count() == 0) {
            context.warn("There are no points to grow into.");
            return Skeleton.builder(context).build();
        }
        Starts.require(origin, points.bounds().center().minus(origin).unitOr(Vec3.Y), forces);
        Buds buds = new Colony(this, context).grow();
        if (buds.count() == 1) {
            context.warn(
                    forces.isEmpty()
                            ? "Nothing grows, because every point counts as reached from the start. Lower the step or the clearance."
                            : "Nothing grows, because the forces keep the wood from every point, or all count as reached.");
        }
        return buds.skeleton(radius, color, context);
    }
}
