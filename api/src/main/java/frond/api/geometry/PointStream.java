package frond.api.geometry;

import frond.api.Context;
import frond.api.Facts;
import frond.api.value.Vec3;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongFunction;
import java.util.function.ToDoubleFunction;

/**
 * An endless, seeded generator of points, such as a chaos game. It stores no image: the renderer accumulates as many points
 * as its camera and image size call for, on many threads, long after the node has finished.
 *
 * <p>{@link #bounds} may be approximate, since it serves to frame the view. If a stream throws while it is drawn, the
 * failure is shown on the node that made it.
 */
public non-sealed interface PointStream extends PointSource {
    /** How many colour indices the points use; at least 1. */
    int colors();

    /** Creates a sampler for one view. */
    Sampler sampler(View view);

    /**
     * The points in a view as {@link Strata}, if the stream is a union of affine copies of itself. The renderer tries this before {@link #sampler}.
     *
     * @param size the target maximum width and height of a piece, in metres. Pieces up to eight times as large are still useful.
     * @param most the approximate maximum number of pieces
     */
    default Optional<Strata> strata(View view, double size, int most) {
        return Optional.empty();
    }

    /** This stream under an invertible transform. Override this if a transformed stream should keep your plugin's own type. */
    default PointStream moved(Transform transform) {
        return new MovedStream(this, transform);
    }

    @Override
    default PointStream transformed(Transform transform, Context context) {
        return moved(transform);
    }

    /** The factor by which {@link #moved} has scaled areas of the stream's XY plane. A flame's tone map uses this to look the same at any size. */
    default double areaScale() {
        return 1;
    }

    @Override
    default Facts facts() {
        return Facts.NONE.with("colors", colors()).with("bounds", bounds());
    }

    @Override
    default long bytes() {
        return 0;
    }

    /**
     * The visible region: a rectangle in XY around a centre, unbounded in Z. A stream may cull the points outside it, which
     * makes a deep zoom fast, but culling is optional.
     */
    record View(Vec3 center, double halfWidth, double halfHeight) {
        /** An unbounded view, whose points are relative to {@code center}. */
        public static View everything(Vec3 center) {
            return new View(center, Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY);
        }
    }

    /** Generates the points for one view. Many threads call it at once, each with its own batch. */
    @FunctionalInterface
    interface Sampler {
        /**
         * The renderer requests batches in order within each run of this many, starting at a multiple of it. A stream whose walks are longer
         * than a batch can keep its walkers for the next batch, provided that it replays them when a batch is requested out of order.
         */
        int RUN = 128;

        /**
         * Sets every point of {@code batch}. The same index must always give the same points, so take randomness from
         * {@code seed.child(index)}. All points have equal weight.
         *
         * @return the fraction of the whole stream that these points represent: 1, unless points were culled
         */
        double fill(long index, Batch batch);

        /**
         * A sampler for walks that are longer than a batch. It keeps each run's walkers for that run's next batch, and replays a run whose batches are
         * requested out of order.
         *
         * @param runs takes the number of a run, and starts its walkers. What it returns fills one batch after another, as {@link #fill} does.
         */
        static Sampler inRuns(LongFunction<ToDoubleFunction<Batch>> runs) {
            Map<Long, ToDoubleFunction<Batch>> waiting = new ConcurrentHashMap<>();
            return (index, batch) -> {
                ToDoubleFunction<Batch> run = waiting.remove(index);
                long first = run == null ? index - index % RUN : index;
                run = run == null ? runs.apply(index / RUN) : run;
                double share = 0;
                for (long next = first; next <= index; next++) {
                    share = run.applyAsDouble(batch);
                }
                if ((index + 1) % RUN != 0) {
                    waiting.put(index + 1, run);
                }
                return share;
            };
        }
    }

    /** A reusable buffer of {@link #SIZE} points. */
    final class Batch {
        /** How many points a batch holds. */
        public static final int SIZE = 8192;

        private final double[] xs = new double[SIZE];
        private final double[] ys = new double[SIZE];
        private final double[] zs = new double[SIZE];
        private final int[] colors = new int[SIZE];

        /** Starts with every point at the view's centre. */
        public Batch() {}

        /**
         * Sets one point. Its coordinates are <b>relative to the view's centre</b>: in a deep zoom, world coordinates would
         * have too little precision to tell pixels apart.
         *
         * @param color an index below {@link PointStream#colors}
         */
        public void set(int point, double x, double y, double z, int color) {
            xs[point] = x;
            ys[point] = y;
            zs[point] = z;
            colors[point] = color;
        }

        /** A point's x, relative to the view's centre. */
        public double x(int point) {
            return xs[point];
        }

        /** A point's y, relative to the view's centre. */
        public double y(int point) {
            return ys[point];
        }

        /** A point's z, relative to the view's centre. */
        public double z(int point) {
            return zs[point];
        }

        /** The colour index of a point. */
        public int color(int point) {
            return colors[point];
        }
    }
}
