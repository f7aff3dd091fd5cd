package frond.api.geometry;

import frond.api.Facts;
import frond.api.Value;
import frond.api.value.Dice;

/**
 * A function of the plane that bends a fractal flame. A transform of a flame sends its point through an affine map, and adds up what each of its
 * variations makes of that. It is called on many threads, so it must keep no state. Its result may be infinite or
 * not a number, which only costs that point.
 */
@FunctionalInterface
public interface Variation extends Value {
    /** Goes through the points, {@code while (point.next())}, and {@link Point#add adds} to the sum of each. */
    void apply(Point point);

    /** Whether what it adds moves the point before the other variations see it, and is no part of the sum. */
    default boolean comesFirst() {
        return false;
    }

    @Override
    default Facts facts() {
        return Facts.NONE;
    }

    @Override
    default long bytes() {
        return 0;
    }

    /** Goes through some points on their way through a transform, and keeps a sum for each. */
    final class Point {
        private final double[] xs;
        private final double[] ys;
        private final double[] sumXs;
        private final double[] sumYs;
        private final double[][] columns;
        private final Dice dice;
        private Transform map = Transform.NONE;
        private int index;
        private int end;

        /** Reads places from the first two arrays, and adds to the next two. */
        public Point(double[] xs, double[] ys, double[] sumXs, double[] sumYs, Dice dice) {
            this.xs = xs;
            this.ys = ys;
            this.sumXs = sumXs;
            this.sumYs = sumYs;
            columns = new double[][] {xs, ys, sumXs, sumYs};
            this.dice = dice;
        }

        /** Stands before the points from one index up to another, which have come through this map. */
        public Point before(int first, int afterLast, Transform through) {
            index = first - 1;
            end = afterLast;
            map = through;
            return this;
        }

        /** Moves on to the next point, and says whether there is one. */
        public boolean next() {
            return ++index < end;
        }

        /** How far it is to the right, after the affine map. */
        public double x() {
            return xs[index];
        }

        /** How far it is up, after the affine map. */
        public double y() {
            return ys[index];
        }

        /** The affine map that it has come through. */
        public Transform map() {
            return map;
        }

        /** The only randomness that a variation may use. */
        public Dice dice() {
            return dice;
        }

        /** For a loop of your own: the arrays of x, y and the two sums. */
        public double[][] columns() {
            return columns;
        }

        /** For a loop of your own: the index of the point that {@link #next} would move to. */
        public int first() {
            return index + 1;
        }

        /** For a loop of your own: one more than the index of the last point. */
        public int end() {
            return end;
        }

        /** Adds to its sum. */
        public void add(double right, double up) {
            sumXs[index] += right;
            sumYs[index] += up;
        }
    }
}
