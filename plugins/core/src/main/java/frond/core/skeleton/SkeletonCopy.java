package frond.core.skeleton;

import frond.api.Context;
import frond.api.geometry.Skeleton;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Makes a changed copy of a skeleton. */
public final class SkeletonCopy {
    private static final int BYTES_PER_VERTEX = 160;

    private SkeletonCopy() {}

    /**
     * Each branch as far as a place along it, counted in segments, and without all that grew beyond there. A place below 0 takes
     * the whole branch.
     */
    public static Skeleton cut(Skeleton skeleton, Context context, IntToDoubleFunction places) {
        context.reserve((long) Double.BYTES * skeleton.branchCount());
        double[] left = new double[skeleton.branchCount()];
        return branches(skeleton, 1, context, branch -> {
            int parent = skeleton.parent(branch);
            List<Skeleton.Vertex> path = path(skeleton, branch);
            double end = parent != Skeleton.ROOT && place(skeleton, branch) > left[parent]
                    ? -1
                    : places.applyAsDouble(branch);
            left[branch] = end >= path.size() - 1 ? path.size() : end > 0 ? end : -1;
            if (left[branch] < 0 || left[branch] == path.size()) {
                return left[branch] < 0 ? List.of() : path;
            }
            List<Skeleton.Vertex> kept = new ArrayList<>(path.subList(0, (int) end + 1));
            if (end % 1 > 0) {
                kept.add(path.get((int) end).mix(path.get((int) end + 1), end % 1));
            }
            return kept;
        });
    }

    static List<Skeleton.Vertex> path(Skeleton skeleton, int branch) {
        return IntStream.range(skeleton.start(branch), skeleton.end(branch))
                .mapToObj(skeleton::vertex)
                .toList();
    }

    /**
     * Each branch with a new path. One with no path is left out, and its children become roots.
     *
     * @param split how many segments each old one has become
     */
    static Skeleton branches(Skeleton skeleton, int split, Context context, IntFunction<List<Skeleton.Vertex>> paths) {
        long longest = IntStream.range(0, skeleton.branchCount())
                .map(branch -> skeleton.end(branch) - skeleton.start(branch))
                .max()
                .orElse(0);
        Skeleton.Builder copy = Skeleton.builder(context).expect((double) skeleton.segmentCount() * split);
        context.reserve(2L * Integer.BYTES * skeleton.branchCount() + BYTES_PER_VERTEX * longest * split);
        int[] numbers = new int[skeleton.branchCount()];
        int[] lengths = new int[skeleton.branchCount()];
        for (int branch = 0; branch < numbers.length; branch++) {
            List<Skeleton.Vertex> path = paths.apply(branch);
            int parent = skeleton.parent(branch);
            lengths[branch] = path.size();
            if (path.isEmpty()) {
                continue;
            }
            numbers[branch] = parent == Skeleton.ROOT || lengths[parent] == 0
                    ? copy.branch(skeleton.level(branch), Skeleton.ROOT, 0, skeleton.number(branch))
                    : copy.branch(
                            skeleton.level(branch),
                            numbers[parent],
                            Math.min(lengths[parent] - 1, (int) (split * place(skeleton, branch))),
                            skeleton.number(branch));
            for (Skeleton.Vertex vertex : path) {
                copy.vertex(numbers[branch], vertex);
            }
        }
        return copy.build();
    }

    /** Where on its parent a branch starts, counted in segments from the parent's foot. */
    public static double place(Skeleton skeleton, int branch) {
        return skeleton.joint(branch)
                - skeleton.start(skeleton.parent(branch))
                + Math.min(0.999999, skeleton.jointShare(branch));
    }
}
