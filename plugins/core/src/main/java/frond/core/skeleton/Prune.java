package frond.core.skeleton;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.Unit;
import frond.api.geometry.Skeleton;
import frond.api.value.Seed;

@Info(
        id = "prune",
        category = "Skeleton",
        keepsPlaces = true,
        keywords = "trim hedge thin trim thin",
        doc = "Cuts wood away, with all that grows on it. Trunks are never taken out whole.")
public record Prune(
        @In(doc = "The branches.") Skeleton skeleton,

        @In(value = "0", min = 0, max = 1, card = true, doc = "The chance that a branch is taken out.")
        double chance,

        @In(value = "0", min = 0, softMax = 1, unit = Unit.METRES, doc = "Branches shorter than this are taken out.")
        double shorterThan,

        @In(
                value = "0",
                min = 0,
                softMax = 0.05,
                unit = Unit.METRES,
                doc = "Branches that start with a smaller radius are taken out.")
        double thinnerThan,

        @In(
                value = "0",
                softMin = 0,
                softMax = 5,
                unit = Unit.METRES,
                card = true,
                doc = "Branches are cut off where they are below this height, as deer would. At 0 none is.")
        double below,

        @In(value = "1", doc = "Decides the chances.") Seed seed)
        implements Node<Skeleton> {
    @Override
    public Skeleton evaluate(Context context) {
        context.reserve(24L * skeleton.branchCount());
        Seed[] seeds = skeleton.seeds(seed);
        return SkeletonCopy.cut(skeleton, context, branch -> left(branch, seeds[branch]));
    }

    /** The place along a branch up to which it is left. */
    private double left(int branch, Seed own) {
        int start = skeleton.start(branch);
        if (skeleton.parent(branch) == Skeleton.ROOT && skeleton.level(branch) == 0) {
            return Double.POSITIVE_INFINITY;
        }
        if (own.dice().nextDouble() < chance
                || skeleton.length(branch) < shorterThan
                || skeleton.radius(start) < thinnerThan) {
            return -1;
        }
        for (int vertex = start; vertex < skeleton.end(branch) && below != 0; vertex++) {
            double y = skeleton.position(vertex).y();
            if (y <= below) {
                return vertex == start
                        ? -1
                        : vertex
                                - start
                                - (below - y) / (skeleton.position(vertex - 1).y() - y);
            }
        }
        return Double.POSITIVE_INFINITY;
    }
}
