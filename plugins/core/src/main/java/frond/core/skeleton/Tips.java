package frond.core.skeleton;

import frond.api.geometry.Column;
import frond.api.geometry.Skeleton;
import java.util.function.IntPredicate;

/** A branch that ends in a fork, as an L-system's often do, does not end in a tip. */
public final class Tips {
    private Tips() {}

    /** For each branch, how far the nearest tip is beyond its end: 0 if it ends in one, and infinite if only in sawn or dead ends. */
    static double[] beyond(Skeleton skeleton) {
        double[] beyond = new double[skeleton.branchCount()];
        IntPredicate sawn = Stumps.in(skeleton);
        Column.Numbers leaves = Foliage.of(skeleton).map(Foliage::sizes).orElse(vertex -> 1);
        // Children come after their parents.
        for (int branch = beyond.length - 1; branch >= 0; branch--) {
            int end = skeleton.end(branch) - 1;
            if (beyond[branch] == 0 && (sawn.test(branch) || leaves.at(end) < 0.5)) {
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
