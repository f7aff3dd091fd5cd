package frond.core.skeleton;

import frond.api.Context;
import frond.api.geometry.Attributes;
import frond.api.geometry.Column;
import frond.api.geometry.Skeleton;
import java.util.function.IntToDoubleFunction;

/** A branch that ends in a fork, as an L-system's often do, does not end in a tip. */
final class Tips {
    /** The stored attribute that is 1 at a sawn end, which is no tip either. */
    private static final String STUMP = "stump";

    private Tips() {}

    /**
     * Stores a number that rises along the segment in which a branch is to be sawn off, and is 1 at the cut. Takes that place along each branch.
     */
    static Skeleton withStumps(Skeleton skeleton, IntToDoubleFunction cut, Context context) {
        Column.Numbers before = stumps(skeleton);
        Column.Numbers marks = vertex -> {
            int branch = skeleton.branchOf(vertex);
            double share = cut.applyAsDouble(branch) - (vertex - skeleton.start(branch) - 1);
            return share > 0 && share <= 1 ? 1 / Math.max(1e-6, share) : before.at(vertex);
        };
        return skeleton.withAttributes(Attributes.none(skeleton.vertexCount()).with(STUMP, marks, context));
    }

    private static Column.Numbers stumps(Skeleton skeleton) {
        return skeleton.attributes().asNumbers().getOrDefault(STUMP, vertex -> 0);
    }

    /** For each branch, how far the nearest tip is beyond its end: 0 if it ends in one, and infinite if only in sawn or dead ends. */
    static double[] beyond(Skeleton skeleton) {
        double[] beyond = new double[skeleton.branchCount()];
        Column.Numbers stumps = stumps(skeleton);
        Column.Numbers leaves = Foliage.of(skeleton).map(Foliage::sizes).orElse(vertex -> 1);
        // Children come after their parents.
        for (int branch = beyond.length - 1; branch >= 0; branch--) {
            // What grows on a stump inherits one number for its whole length.
            int end = skeleton.end(branch) - 1;
            boolean sawn = stumps.at(end) > 0.99 && stumps.at(end) > stumps.at(skeleton.start(branch));
            if (beyond[branch] == 0 && (sawn || leaves.at(end) < 0.5)) {
                beyond[branch] = Double.POSITIVE_INFINITY;
            }
            int parent = skeleton.parent(branch);
            double way = skeleton.length(branch) + beyond[branch];
            if (parent != Skeleton.ROOT
                    && way > 0
                    && skeleton.position(skeleton.start(branch)).equals(skeleton.position(skeleton.end(parent) - 1))) {
                beyond[parent] = beyond[parent] == 0 ? way : Math.min(beyond[parent], way);
            }
        }
        return beyond;
    }
}
