package frond.api.geometry;

import frond.api.Context;
import frond.api.Facts;
import frond.api.value.Vec3;
import java.util.Optional;

/**
 * A recipe for an endless, seeded supply of points, such as a chaos game. It holds no picture: the renderer adds up as
 * many points as its camera and image size call for, on many threads, long after the node has finished.
 *
 * <p>{@link #bounds} need only be close: they frame the picture. If a stream throws while it is drawn, the failure is
 * shown on the node that made it.
 */
public non-sealed interface PointStream extends PointSource {
    /** How many colour indices the points use; at least 1. */
    int colors();

    /** Prepares to give points for one view. */
    Sampler sampler(View view);

    /**
     * The points in a view as small pieces, if the stream is made of affine images of itself. The renderer asks for these first.
     *
     * @param size how wide and high a piece should be at most, in metres. Up to eight times that is of use.
     * @param most about how many pieces there may be
     */
    default Optional<Strata> strata(View view, double size, int most) {
        return Optional.empty();
    }

    /** The same points under a transform that does not flatten them. A stream of a plugin's own kind overrides this to stay of that kind. */
    default PointStream moved(Transform transform) {
        return new MovedStream(this, transform);
    }

    @Override
    default PointStream transformed(Transform transform, Context context) {
        return moved(transform);
    }

    /** How many times larger {@link #moved} has made areas of its XY plane. A flame's tone uses this to look the same at any size. */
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
     * The part of space that is looked at: a rectangle in XY around a centre, of any depth. A stream may leave out
     * points beyond it, which is what makes a deep zoom quick, and need not.
     */
    record View(Vec3 center, double halfWidth, double halfHeight) {
        /** All of space, measured from {@code center}. */
        public static View everything(Vec3 center) {
            return new View(center, Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY);
        }
    }

    /** Gives the points for one view. Many threads call it at once, each with a batch of its own. */
    @FunctionalInterface
    interface Sampler {
        /**
         * The renderer asks for the batches from one multiple of this to the next in order. A stream whose walks are longer than a batch can
         * keep its walkers for the next, as long as it plays them again for a batch that is asked out of turn.
         */
        int RUN = 128;

        /**
         * Sets every point of {@code batch}. The same index always gives the same points, so draw them from
         * {@code seed.child(index)}. All points weigh the same.
         *
         * @return the share of the whole stream that these points stand for: 1, unless points were left out
         */
        double fill(long index, Batch batch);
    }

    /** Room for {@link #SIZE} points, which is used again and again. */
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
         * Sets one point. Its coordinates are <b>relative to the view's centre</b>: far into a zoom, world coordinates
         * would have too few digits left to tell pixels apart.
         *
         * @param color an index below {@link PointStream#colors}
         */
        public void set(int point, double x, double y, double z, int color) {
            xs[point] = x;
            ys[point] = y;
            zs[point] = z;
            colors[point] = color;
        }

        /** How far a point is to the right of the view's centre. */
        public double x(int point) {
            return xs[point];
        }

        /** How far a point is above the view's centre. */
        public double y(int point) {
            return ys[point];
        }

        /** How far a point is in front of the view's centre. */
        public double z(int point) {
            return zs[point];
        }

        /** The colour index of a point. */
        public int color(int point) {
            return colors[point];
        }
    }
}
