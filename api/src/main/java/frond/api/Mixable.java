package frond.api;

/**
 * A kind of value that the Mix node can blend. Implement it on your own kind, and blend its parts with {@link #between}.
 *
 * @param <T> the implementing class
 */
public interface Mixable<T> {
    /**
     * The value part of the way from this one to another of the same class. It must change continuously with {@code share}, which is above
     * 0 and below 1.
     *
     * @throws NodeException to tell the user why these two cannot be mixed
     */
    T mix(T other, double share, Context context);

    /**
     * Blends two numbers, vectors, colours, gradients, curves or {@link Mixable} values. A {@code share} of 0 or less gives {@code a} itself,
     * and one of 1 or more gives {@code b}.
     *
     * @throws NodeException if the two cannot be mixed
     */
    static <T> T between(T a, T b, double share, Context context) {
        return Mixing.between(a, b, share, context);
    }

    /** Interpolates linearly between two numbers. The result is never beyond either. */
    static double between(double a, double b, double share) {
        return Math.max(Math.min(a, b), Math.min(Math.max(a, b), a * (1 - share) + b * share));
    }
}
