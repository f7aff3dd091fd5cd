package frond.growth;

import frond.api.Context;
import frond.api.Handle;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.Unit;
import frond.api.geometry.Skeleton;
import frond.api.geometry.WoodSpot;
import frond.api.geometry.WoodStroke;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

@Info(
        id = "draw-limbs",
        category = "Plants",
        keepsPlaces = true,
        keywords = "sketch stroke hand branch bonsai",
        doc = "Limbs that you draw. Select it, and drag from any wood in the picture.")
public record DrawLimbs(
        @In(doc = "What they grow on.") Skeleton skeleton,

        @In(handle = Handle.PICK, doc = "The strokes. A later one can start on the limb of an earlier one.")
        List<WoodStroke> limbs,

        @In(
                value = "0.6",
                min = 0,
                max = 1,
                card = true,
                doc = "Their radius, as a share of their parent's where they leave it. Short ones are thinner.")
        double radius,

        @In(value = "0.15", min = 0, max = 1, doc = "Their radius at the tip, as a share of that.")
        double tip,

        @In(value = "16", min = 1, softMax = 40, costly = true, doc = "About how many segments each has.")
        int segments,

        @In(
                value = "0.25",
                min = 0,
                softMax = 2,
                unit = Unit.METRES,
                doc = "If a limb's parent is gone, how near to its foot another must be to be meant instead.")
        double reach)
        implements Node<Skeleton> {
    /** A limb is at least this many radii long. */
    private static final double STOUTEST = 10;

    /** The skeleton is copied again only for a limb that starts on one which is not yet in the copy. */
    @Override
    public Skeleton evaluate(Context context) {
        context.reserve((long) Shoot.BYTES_PER_JOINT * segments);
        Skeleton grown = skeleton;
        for (int next = 0; next < limbs.size(); ) {
            Skeleton.Builder wood = Skeleton.builder(context)
                    .expect(grown.segmentCount() + (double) segments * (limbs.size() - next))
                    .copy(grown);
            do {
                WoodStroke stroke = limbs.get(next++);
                stroke.foot().find(grown, reach, context).ifPresent(foot -> add(wood, foot, stroke));
            } while (next < limbs.size()
                    && limbs.get(next).foot().onItsLimb(grown).isPresent());
            grown = wood.build().withNewSegmentIds(grown.vertexCount(), context);
        }
        return grown;
    }

    private void add(Skeleton.Builder wood, WoodSpot spot, WoodStroke stroke) {
        Skeleton.Vertex foot = spot.vertex();
        List<Vec3> way = Spline.through(
                Stream.concat(Stream.of(Vec3.ZERO), stroke.points().stream())
                        .map(foot.position()::plus)
                        .toList(),
                segments);
        if (way.size() > 1) {
            double length = IntStream.range(1, way.size())
                    .mapToDouble(
                            place -> way.get(place).minus(way.get(place - 1)).length())
                    .sum();
            Habit habit = new Habit(Math.min(radius * foot.radius(), length / STOUTEST), tip, 0, 0, 0, List.of());
            int branch = wood.branch(
                    spot.skeleton().level(spot.branch()) + 1, spot.branch(), spot.joint(), -stroke.number());
            Shoot.through(way, habit, new Seed(0).dice()).addTo(wood, branch, foot);
        }
    }
}
