package frond.api.geometry;

import static java.util.Objects.requireNonNull;

import frond.api.value.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The {@link WindFrame} of each row of a table, run-length encoded, so that a table of one plant needs only one entry. */
final class WindFrames {
    static final WindFrames NONE = new Builder().build();

    private static final int BYTES_PER_RUN = 72;

    private final int[] starts;
    private final List<Optional<WindFrame>> frames;

    private WindFrames(int[] starts, List<Optional<WindFrame>> frames) {
        this.starts = starts;
        this.frames = frames;
    }

    /**
     * A frame for each tree of a skeleton. A root with an inherited frame keeps that pivot, and its height can only grow, so
     * that a pruned copy still bends as its original does. A 2D drawing may have millions of roots, so they share one frame.
     */
    static WindFrames ofTrees(Skeleton skeleton, Map<Integer, WindFrame> inherited) {
        boolean drawing = skeleton.bounds().isFlat();
        int[] roots = new int[skeleton.branchCount()];
        Map<Integer, WindFrame> trees = new HashMap<>(inherited);
        double[] tops = new double[roots.length];
        for (int branch = 0; branch < roots.length; branch++) {
            int parent = skeleton.parent(branch);
            int root = parent != Skeleton.ROOT ? roots[parent] : drawing && !inherited.containsKey(branch) ? 0 : branch;
            roots[branch] = root;
            if (root == branch) {
                trees.putIfAbsent(root, new WindFrame(skeleton.position(skeleton.start(root)), 0));
                tops[root] = Double.NEGATIVE_INFINITY;
            }
            for (int vertex = skeleton.start(branch); vertex < skeleton.end(branch); vertex++) {
                tops[root] = Math.max(tops[root], skeleton.position(vertex).y());
            }
        }
        Map<Vec3, Optional<WindFrame>> tallest = new HashMap<>();
        trees.forEach((root, tree) -> tallest.merge(
                tree.pivot(),
                Optional.of(new WindFrame(
                        tree.pivot(),
                        Math.max(tree.height(), tops[root] - tree.pivot().y()))),
                (one, other) -> one.orElseThrow().height() < other.orElseThrow().height() ? other : one));
        Builder frames = new Builder();
        for (int branch = 0; branch < roots.length; branch++) {
            if (branch == 0 || roots[branch] != roots[branch - 1]) {
                frames.from(
                        skeleton.start(branch),
                        requireNonNull(tallest.get(
                                requireNonNull(trees.get(roots[branch])).pivot())));
            }
        }
        return frames.build();
    }

    Optional<WindFrame> at(int row) {
        int found = starts.length == 1 ? 0 : Arrays.binarySearch(starts, row);
        return frames.get(found < 0 ? -found - 2 : found);
    }

    boolean isEmpty() {
        return starts.length == 1 && frames.get(0).isEmpty();
    }

    Stream<WindFrame> all() {
        return frames.stream().flatMap(Optional::stream);
    }

    WindFrames map(UnaryOperator<WindFrame> change) {
        return new WindFrames(
                starts, frames.stream().map(frame -> frame.map(change)).toList());
    }

    long bytes() {
        return (starts.length - 1L) * BYTES_PER_RUN;
    }

    /** Takes rows in ascending order. */
    static final class Builder {
        private final IntStream.Builder starts = IntStream.builder().add(0);
        private final List<Optional<WindFrame>> frames = new ArrayList<>(List.of(Optional.empty()));
        private Optional<WindFrame> last = Optional.empty();

        /** Gives a frame to this row and to all later ones. */
        void from(int row, Optional<WindFrame> frame) {
            if (!frame.equals(last)) {
                last = frame;
                if (row == 0) {
                    frames.set(0, frame);
                } else {
                    starts.add(row);
                    frames.add(frame);
                }
            }
        }

        WindFrames build() {
            return new WindFrames(starts.build().toArray(), frames);
        }
    }
}
