package frond.render.glow;

import frond.api.Context;
import frond.api.geometry.PointStream;
import frond.api.scene.Camera;
import frond.api.value.Dice;
import frond.api.value.Seed;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4d;

/**
 * Adds up batches, whose points may land anywhere. Added one by one, each would miss the cache. So each thread first sorts a run of points
 * into lists by their block, and then each block takes its lists.
 */
final class BatchAdder implements Adder {
    private static final int SIZE = PointStream.Batch.SIZE;
    private static final int RUN = PointStream.Sampler.RUN;
    private static final int BATCHES_PROBED = 16;

    /** A batch that stands for more than the usual share is added again, but no more often than this. */
    private static final int MOST_REPEATS = 64;

    /** A list may be twice as long as it need be, and a batch is sorted in 40 bytes a point. */
    private static final long BYTES_PER_RUN = (2L * Integer.BYTES * RUN + 40) * SIZE;

    /** Points on the unit disc, evenly spread and in a shuffled order, for depth of field. */
    private static final class LensPoints {
        static final double[] XS = coordinates(StrictMath::cos);
        static final double[] YS = coordinates(StrictMath::sin);

        private static double[] coordinates(DoubleUnaryOperator wave) {
            return IntStream.range(0, SIZE)
                    .map(point -> point * 3571 % SIZE)
                    .mapToDouble(
                            point -> Math.sqrt((point + 0.5) / SIZE) * wave.applyAsDouble(2.399963229728653 * point))
                    .toArray();
        }
    }

    /** What one pass's points come from, and where they land. */
    private record Source(PointStream.Sampler sampler, Matrix4d toCells, Hits hits, double defocus, double focus) {}

    private final List<Source> sources;
    private final Area area;
    private final boolean flat;
    private final double usualShare;

    /** In batches, with a fraction. Each run belongs to one pass, in turn, and runs are shortened so that each pass gets equally many. */
    private final double runLength;

    BatchAdder(List<StreamPass> passes, long batches) {
        CellGrid grid = passes.get(0).grid();
        area = grid.under(grid.whole());
        flat = grid.whole().isFlat();
        sources = passes.stream().map(this::source).toList();
        long runs = passes.size() * ((batches - 1) / ((long) RUN * passes.size()) + 1);
        runLength = passes.size() == 1 ? RUN : batches / (double) runs;
        PointStream.Sampler sampler = sources.get(sources.size() / 2).sampler();
        PointStream.Batch batch = new PointStream.Batch();
        double first = sampler.fill(0, batch);
        double mean = first == 1
                ? 1
                : IntStream.range(1, BATCHES_PROBED)
                        .mapToDouble(index -> sampler.fill(index, batch))
                        .average()
                        .orElseThrow();
        usualShare = mean > 0 ? mean : first > 0 ? first : 1;
    }

    @Override
    public double share() {
        return usualShare;
    }

    private Source source(StreamPass pass) {
        CellGrid grid = pass.grid();
        return new Source(
                pass.stream().sampler(grid.view()),
                grid.toCells(pass.stream().bounds()).translateLocal(1.0 - area.left(), 1.0 - area.bottom(), 0),
                pass.hits(),
                grid.fine() * grid.whole().defocusPixels(),
                grid.whole().camera() instanceof Camera.Orbit orbit ? orbit.focus() : 1);
    }

    @Override
    public void add(long from, long to, Histogram histogram, Context context, LongConsumer done) {
        long start = (long) (from / runLength);
        long end = (long) Math.ceil(to / runLength);
        int atOnce = Math.min(
                Adder.threadsWith(BYTES_PER_RUN), 4 * Runtime.getRuntime().availableProcessors());
        List<SortedRun> runs = Stream.generate(() -> new SortedRun(histogram))
                .limit(Math.min(atOnce, end - start))
                .toList();
        for (long next = start; next < end; next += runs.size()) {
            long first = next;
            context.parallel(
                    runs.size(),
                    run -> runs.get(run)
                            .fill(
                                    first + run,
                                    Math.max(0, from - firstOf(first + run)),
                                    Math.min(to, firstOf(first + run + 1)) - firstOf(first + run),
                                    context));
            context.parallel(histogram.blocks(), block -> runs.forEach(run -> run.empty(block)));
            done.accept(Math.min(to, firstOf(first + runs.size())));
        }
    }

    private long firstOf(long run) {
        return Math.round(run * runLength);
    }

    /** The points of some batches, as a list of entries for each block. One more list takes those that miss the image. */
    private final class SortedRun {
        private final Histogram histogram;
        private final PointStream.Batch batch = new PointStream.Batch();

        private final int[][] lists;
        private final int[] lengths;
        private final int[] columns = new int[SIZE];
        private final int[] rows = new int[SIZE];
        private final int[] colors = new int[SIZE];
        private Source source = sources.get(0);

        SortedRun(Histogram histogram) {
            this.histogram = histogram;
            lists = new int[histogram.blocks() + 1][0];
            lengths = new int[lists.length];
        }

        /** Takes the number of a run, and a range of the batches in it. */
        void fill(long run, long from, long to, Context context) {
            source = sources.get((int) (run % sources.size()));
            for (long index = run * RUN + from; index < run * RUN + to; index++) {
                context.checkpoint();
                // Points all weigh the same, so a batch of another share gives fewer of them, or some twice.
                double weight = Math.min(MOST_REPEATS, source.sampler().fill(index, batch) / usualShare);
                Dice dice = new Seed(index).dice();
                int count = (int) (weight * SIZE + dice.nextDouble());
                for (int first = count == SIZE ? 0 : dice.nextInt(SIZE); count > 0; count -= SIZE - first, first = 0) {
                    sort(first, Math.min(SIZE, first + count), dice);
                }
            }
        }

        /** Each step is a loop of its own with no call in it, which keeps its few values in registers. */
        private void sort(int first, int end, Dice dice) {
            if (flat) {
                projectFlat(first, end);
            } else {
                projectDeep(first, end, source.defocus() > 0 ? dice.between(0, 2 * Math.PI) : 0);
            }
            locate(first, end);
            for (int point = append(first, end); point < end; point = append(point, end)) {
                int[] full = lists[rows[point]];
                lists[rows[point]] = Arrays.copyOf(full, full.length + full.length / 2 + 16);
            }
            lengths[histogram.blocks()] = 0;
        }

        /** The matrix counts from one beyond the histogram's corner, since a cast rounds toward 0. */
        private void projectFlat(int first, int end) {
            Matrix4d toCells = source.toCells();
            double across = toCells.m00();
            double up = toCells.m11();
            double right = toCells.m30();
            double above = toCells.m31();
            for (int point = first; point < end; point++) {
                columns[point] = (int) (batch.x(point) * across + right);
                rows[point] = (int) (batch.y(point) * up + above);
                colors[point] = batch.color(point);
            }
        }

        /** Each point is seen from its own place on the lens. The pattern of those is turned by another angle for each batch. */
        private void projectDeep(int first, int end, double angle) {
            Matrix4d m = source.toCells();
            double cosine = source.defocus() * StrictMath.cos(angle);
            double sine = source.defocus() * StrictMath.sin(angle);
            double focus = source.focus();
            double[] lensXs = LensPoints.XS;
            double[] lensYs = LensPoints.YS;
            for (int point = first; point < end; point++) {
                double x = batch.x(point);
                double y = batch.y(point);
                double z = batch.z(point);
                double w = x * m.m03() + y * m.m13() + z * m.m23() + m.m33();
                double nearness = w > 0 ? 1 / w : Double.NaN;
                double right = (w - focus) * (cosine * lensXs[point] - sine * lensYs[point]);
                double up = (w - focus) * (sine * lensXs[point] + cosine * lensYs[point]);
                columns[point] = (int) ((x * m.m00() + y * m.m10() + z * m.m20() + m.m30() + right) * nearness);
                rows[point] = (int) ((x * m.m01() + y * m.m11() + z * m.m21() + m.m31() + up) * nearness);
                colors[point] = batch.color(point);
            }
        }

        /** Turns each row into the point's block, and each column into its entry. With masks in place of branches, it runs on vectors. */
        private void locate(int first, int end) {
            int width = area.width();
            int height = area.height();
            int perRow = histogram.block(0, Histogram.SIDE);
            int missed = histogram.blocks();
            int[] columns = this.columns;
            int[] rows = this.rows;
            for (int point = first; point < end; point++) {
                int column = columns[point] - 1;
                int row = rows[point] - 1;
                int outside = (column | row | (width - 1 - column) | (height - 1 - row)) >> 31;
                rows[point] = (((row >> Histogram.SIDE_BITS) * perRow + (column >> Histogram.SIDE_BITS)) & ~outside)
                        | (missed & outside);
                columns[point] = Histogram.cell(column, row);
            }
        }

        /** Stops at the first point whose list is full. */
        private int append(int first, int end) {
            int[] columns = this.columns;
            int[] rows = this.rows;
            int[] colors = this.colors;
            int[] lengths = this.lengths;
            Hits hits = source.hits();
            int[][] lists = this.lists;
            for (int point = first; point < end; point++) {
                int block = rows[point];
                int length = lengths[block];
                int[] list = lists[block];
                if (length >= list.length) {
                    return point;
                }
                lengths[block] = length + 1;
                list[length] = columns[point] | (hits.place(colors[point]) << Histogram.CELL_BITS);
            }
            return end;
        }

        void empty(int block) {
            if (lengths[block] > 0) {
                histogram.add(block, lists[block], lengths[block], source.hits().table());
            }
            // Where runs land in different places, lists that stayed long would add up to far more than one run.
            lists[block] = lists[block].length > 2 * lengths[block] + 64 ? new int[0] : lists[block];
            lengths[block] = 0;
        }
    }
}
