package frond.core.skeleton;

import frond.api.Context;
import frond.api.geometry.Attributes;
import frond.api.geometry.Column;
import frond.api.geometry.Skeleton;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;

/** Marks and finds the ends of a skeleton that were sawn or broken off. */
public final class Stumps {
    /** The stored attribute that is 1 at a sawn end. */
    private static final String STUMP = "stump";

    /** The hidden attribute that holds the length of a broken end's splinters, in radii. */
    private static final String SPLINTERS = ".splinters";

    private Stumps() {}

    /**
     * Stores a number that rises along the segment in which a branch is to be sawn off, and is 1 at the cut. Takes that place along each branch.
     */
    static Skeleton marked(Skeleton skeleton, IntToDoubleFunction cut, double splinters, Context context) {
        Column.Numbers before = stumps(skeleton);
        Column.Numbers marks = vertex -> {
            int branch = skeleton.branchOf(vertex);
            double share = cut.applyAsDouble(branch) - (vertex - skeleton.start(branch) - 1);
            return share > 0 && share <= 1 ? 1 / Math.max(1e-6, share) : before.at(vertex);
        };
        Attributes columns = Attributes.none(skeleton.vertexCount()).with(STUMP, marks, context);
        if (splinters > 0 || skeleton.attributes().names().contains(SPLINTERS)) {
            Column.Numbers earlier = splinters(skeleton);
            columns = columns.with(
                    SPLINTERS,
                    (Column.Numbers) vertex -> Double.isInfinite(cut.applyAsDouble(skeleton.branchOf(vertex)))
                            ? earlier.at(vertex)
                            : splinters,
                    context);
        }
        return skeleton.withAttributes(columns);
    }

    /** At the last vertex of a stump, the length of its splinters in radii. It is 0 at a sawn end. */
    public static Column.Numbers splinters(Skeleton skeleton) {
        return skeleton.attributes().asNumbers().getOrDefault(SPLINTERS, vertex -> 0);
    }

    /** Whether a branch ends where it was sawn or broken off. What grows on a stump inherits one number for its whole length, and so is no stump itself. */
    public static IntPredicate in(Skeleton skeleton) {
        Column.Numbers stumps = stumps(skeleton);
        return branch -> stumps.at(skeleton.end(branch) - 1) > Math.max(0.99, stumps.at(skeleton.start(branch)));
    }

    private static Column.Numbers stumps(Skeleton skeleton) {
        return skeleton.attributes().asNumbers().getOrDefault(STUMP, vertex -> 0);
    }
}
