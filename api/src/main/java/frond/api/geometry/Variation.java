package frond.api.geometry;

import frond.api.Facts;
import frond.api.Value;
import frond.api.value.Dice;

/**
 * A function of the plane that bends a fractal flame. A transform of a flame sends its point through an affine map, and adds up what each of its
 * variations makes of that. It is called for every point, on many threads, so it should be quick and keep no state. Its result may be infinite or
 * not a number, which only costs that point.
 */
@FunctionalInterface
public interface Variation extends Value {
    /** Reads the point, and {@link Point#add adds} to the sum. */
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

    /** One point on its way through a transform, and the sum so far. */
    final class Point {
        private final Dice dice;
        private double x;
        private double y;
        private double sumX;
        private double sumY;
        private Transform map = Transform.NONE;

        /** A point at the origin, with these random numbers. */
        public Point(Dice dice) {
            this.dice = dice;
        }

        /** Says which affine map the next points have come through. */
        public void comeThrough(Transform other) {
            map = other;
        }

        /** Puts the point at a place, with a sum of 0. */
        public void start(double atX, double atY) {
            x = atX;
            y = atY;
            sumX = 0;
            sumY = 0;
        }

        /** How far it is to the right, after the affine map. */
        public double x() {
            return x;
        }

        /** How far it is up, after the affine map. */
        public double y() {
            return y;
        }

        /** The affine map that it has come through. */
        public Transform map() {
            return map;
        }

        /** The only randomness that a variation may use. */
        public Dice dice() {
            return dice;
        }

        /** Adds to the sum. */
        public void add(double right, double up) {
            sumX += right;
            sumY += up;
        }

        /** The x of the sum. */
        public double sumX() {
            return sumX;
        }

        /** The y of the sum. */
        public double sumY() {
            return sumY;
        }
    }
}
