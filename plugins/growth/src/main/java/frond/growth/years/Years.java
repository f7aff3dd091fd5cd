package frond.growth.years;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Stepped;
import frond.api.geometry.ElementSet;
import frond.api.geometry.Force;
import frond.api.geometry.Skeleton;
import frond.api.scene.Scene;
import frond.api.value.Color;
import frond.api.value.Seed;
import java.util.List;
import java.util.Optional;

@Info(
        id = "years",
        category = "Plants",
        keepsPlaces = true,
        keywords = "tree age simulate light compete stand grove forest prune bonsai season winter old young",
        doc =
                "Grows trees year by year toward the light. They shade each other, shed the limbs that starve, and answer a cut with new shoots.")
public record Years(
        @In(
                card = true,
                doc =
                        "Points, for a seedling at each, or any skeleton to grow on from. Without either, one seedling stands at the origin. For a mesh, use Scatter first.")
        Optional<ElementSet> start,

        @In(
                value = "30",
                min = 0,
                max = 1000,
                softMax = 120,
                card = true,
                costly = true,
                keepsStates = true,
                doc = "How long they grow. Wire Time into it to watch.")
        double years,

        @In(
                doc =
                        "What grows; a broadleaved tree by default. With several, a point's attribute species or its variant chooses, or else chance.")
        List<Species> species,

        @In(doc = "Meshes that cast shade, such as a wall. Wood does not pass through them.")
        List<Scene> shade,

        @In(doc = "What steers the growth: Direction, Attract, Avoid or Cling.")
        List<Force> forces,

        @In(
                value = "#6b5a48",
                keepsStates = true,
                when = "start!=skeleton",
                doc = "The colour of the bark. A skeleton keeps its own colours.")
        Color color,

        @In(value = "1", doc = "Another seed gives other trees of the same species.")
        Seed seed)
        implements Stepped<Stand, Skeleton> {

    @Override
    public double steps() {
        return years;
    }

    @Override
    public Stand first(Context context) {
        return new Planting(this, context).stand();
    }

    @Override
    public Stand next(Stand stand, int step, Context context) {
        return stand.afterAYear(context);
    }

    @Override
    public Skeleton result(Stand stand, Stand next, double share, Context context) {
        if (!stand.trees().isEmpty()
                && stand.trees().stream().allMatch(tree -> tree.buds().isEmpty())) {
            context.warn("No tree is alive. "
                    + (shade.isEmpty()
                            ? "The forces have stopped every shoot, or the trees have starved."
                            : "Check that light reaches the seedlings, and that they stand on top of any ground."));
        }
        return new StandSkeleton(start, color, context).between(stand, next, share);
    }
}
