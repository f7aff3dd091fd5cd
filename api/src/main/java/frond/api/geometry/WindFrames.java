package frond.api.geometry;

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

    static final int MOST_TREES = 20_000;

    private static final int BYTES_PER_RUN = 72;

    private final int[] starts;
    private final List<Optional<WindFrame>> frames;

    private WindFrames(int[] starts, List<Optional<WindFrame>> frames) {
        this.starts = starts;
        this.frames = frames;
    }

    /**
     * A frame for each tree of a skeleton. A root with an inherited frame keeps that pivot, and its height can only grow, so
     * that a pruned copy still bends as its original does. More roots than a forest has are pieces of one figure, and share a frame.
     */
    static WindFrames ofTrees(Skeleton skeleton, Map<Integer, WindFrame> inherited) {
        boolean figure = IntStream.range(0, skeleton.branchCount())
                        .filter(branch -> skeleton.parent(branch) == Skeleton.ROOT)
                        .count()
                > MOST_TREES;
        WindFrame[] trees = new WindFrame[skeleton.branchCount()];
        Map<WindFrame, WindFrame> grown = new HashMap<>();
        for (int branch = 0; branch < trees.length; branch++) {
            int parent = figure && branch > 0 ? 0 : skeleton.parent(branch);
            WindFrame tree =
                    parent != Skeleton.ROOT ? trees[parent] : inherited.getOrDefault(branch, fresh(skeleton, branch));
            trees[branch] = tree;
            double height = tree.height();
            for (int vertex = skeleton.start(branch); vertex < skeleton.end(branch); vertex++) {
                height = Math.max(
                        height, skeleton.position(vertex).y() - tree.pivot().y());
            }
            if (height > grown.getOrDefault(tree, tree).height()) {
                grown.put(tree, tree.withHeight(height));
            }
        }
        Builder frames = new Builder();
        for (int branch = 0; branch < trees.length; branch++) {
            if (branch == 0 || !trees[branch].equals(trees[branch - 1])) {
                frames.from(skeleton.start(branch), Optional.of(grown.getOrDefault(trees[branch], trees[branch])));
            }
        }
        return frames.build();
    }

    private static WindFrame fresh(Skeleton skeleton, int root) {
        long lineage = 31L * skeleton.position(skeleton.end(root) - 1).hashCode() + skeleton.vertexCount();
        return new WindFrame(skeleton.position(skeleton.start(root)), 0, lineage);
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
