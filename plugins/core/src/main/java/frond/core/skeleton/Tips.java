package frond.core.skeleton;

import frond.api.geometry.Skeleton;

/** A branch that ends in a fork, as an L-system's often do, does not end in a tip. */
final class Tips {
    private Tips() {}

    /** For each branch, how far the nearest tip is beyond its end: 0 if it ends in one. */
    static double[] beyond(Skeleton skeleton) {
        double[] beyond = new double[skeleton.branchCount()];
        // Children come after their parents.
        for (int branch = beyond.length - 1; branch >= 0; branch--) {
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
