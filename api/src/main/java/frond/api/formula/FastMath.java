package frond.api.formula;

import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Functions that are good to about 11 digits: each looks up the nearest of some hundred values, and goes on from there by a few terms of its series.
 * They are several times quicker than {@link StrictMath}, and also the same on every machine. They avoid branches, since a flame's points are as good as
 * random, and calls, which would cost a loop its registers.
 */
public final class FastMath {
    static final double TURN = 2 * Math.PI;

    private static final double LN_2 = 0.6931471805599453;
    private static final long ONE = Double.doubleToRawLongBits(1);
    private static final int FRACTION_BITS = 52;
    private static final int STEP_BITS = 8;
    private static final int STEPS = 1 << STEP_BITS;
    private static final int ANGLES = 1024;
    private static final double[] SINES =
            table(ANGLES, step -> step % (ANGLES / 2) == 0 ? 0 : StrictMath.sin(TURN * step / ANGLES));
    private static final double[] ARCTANGENTS = table(4 * (STEPS + 1), FastMath::arctangentTerm);
    private static final double[] OCTANT_STARTS =
            table(8, octant -> Math.PI / 2 * new int[] {0, 1, 2, 1}[octant % 4] * (octant < 4 ? 1 : -1));
    private static final double[] OCTANT_WAYS = table(8, octant -> Integer.bitCount(octant) % 2 == 0 ? 1 : -1);
    private static final double[] RECIPROCALS = table(STEPS, step -> 1 / (1 + (step + 0.5) / STEPS));
    private static final double[] LOGARITHMS = table(STEPS, step -> -StrictMath.log(RECIPROCALS[step]));
    private static final double[] POWERS_OF_TWO = table(STEPS, step -> StrictMath.pow(2, step / (double) STEPS));

    private FastMath() {}

    private static double[] table(int length, IntToDoubleFunction entry) {
        return IntStream.range(0, length).mapToDouble(entry).toArray();
    }

    /** Four terms of the series for each step. */
    private static double arctangentTerm(int index) {
        double at = (index >> 2) / (double) STEPS;
        double slope = 1 / (1 + at * at);
        double[] terms = {StrictMath.atan(at), slope, -at * slope * slope, (at * at - 1 / 3.0) * slope * slope * slope};
        return Math.scalb(terms[index % 4], -STEP_BITS * (index % 4));
    }

    /** The sine of an angle in radians. */
    public static double sin(double angle) {
        return sine(angle, 0);
    }

    /** The cosine of an angle in radians. */
    public static double cos(double angle) {
        return sine(angle, ANGLES / 4);
    }

    static double tan(double angle) {
        return sin(angle) / cos(angle);
    }

    /** The compiler shares all but the last line between the sine and the cosine of one angle. */
    private static double sine(double angle, int stepsAhead) {
        double steps = angle * (ANGLES / TURN);
        double whole = Math.rint(steps);
        double rest = (steps - whole) * (TURN / ANGLES);
        double second = rest * rest;
        int step = (int) (long) whole + stepsAhead;
        return SINES[step & (ANGLES - 1)] * (1 - 0.5 * second)
                + SINES[(step + ANGLES / 4) & (ANGLES - 1)] * (rest - rest * second * (1 / 6.0));
    }

    static double atan2(double y, double x) {
        double steps =
                STEPS * Math.min(Math.abs(x), Math.abs(y)) / (Math.max(Math.abs(x), Math.abs(y)) + Double.MIN_VALUE);
        double whole = Math.rint(steps);
        double rest = steps - whole;
        int at = 4 * Math.min(STEPS, (int) whole);
        int octant = signBit(Math.abs(x) - Math.abs(y)) + 2 * signBit(x) + 4 * signBit(y);
        return OCTANT_STARTS[octant]
                + OCTANT_WAYS[octant]
                        * (ARCTANGENTS[at]
                                + rest
                                        * (ARCTANGENTS[at + 1]
                                                + rest * (ARCTANGENTS[at + 2] + rest * ARCTANGENTS[at + 3])));
    }

    private static int signBit(double number) {
        return (int) (Double.doubleToRawLongBits(number) >>> 63);
    }

    static double asin(double sine) {
        return atan2(sine, Math.sqrt((1 - sine) * (1 + sine)));
    }

    static double acos(double cosine) {
        return Math.PI / 2 - asin(cosine);
    }

    static double log(double number) {
        if (!(number > 0 && number <= Double.MAX_VALUE)) {
            return number == 0 ? Double.NEGATIVE_INFINITY : number > 0 ? number : Double.NaN;
        }
        long bits = Double.doubleToRawLongBits(number);
        int step = (int) (bits >>> (FRACTION_BITS - STEP_BITS)) & (STEPS - 1);
        double rest = Double.longBitsToDouble((bits & ((1L << FRACTION_BITS) - 1)) | ONE) * RECIPROCALS[step] - 1;
        return (((bits - ONE) >> FRACTION_BITS) * LN_2 + LOGARITHMS[step])
                + (rest + rest * rest * (rest * (1 / 3.0) - 0.5));
    }

    static double exp(double power) {
        if (!(Math.abs(power) < 700)) {
            return power < 0 ? 0 : power * Double.POSITIVE_INFINITY;
        }
        double steps = Math.rint(power * (STEPS / LN_2));
        double rest = power - steps * (LN_2 / STEPS);
        long whole = (long) steps;
        double scale = Double.longBitsToDouble(Double.doubleToRawLongBits(POWERS_OF_TWO[(int) whole & (STEPS - 1)])
                + ((whole >> STEP_BITS) << FRACTION_BITS));
        return scale * ((1 + rest) + rest * rest * (0.5 + rest * (1 / 6.0)));
    }

    /** A base of 0 or more, raised to a power. */
    public static double pow(double base, double power) {
        return power == 0 ? 1 : base < 0 ? StrictMath.pow(base, power) : exp(power * log(base));
    }

    static double sinh(double number) {
        double grown = exp(number);
        return 0.5 * (grown - 1 / grown);
    }

    static double cosh(double number) {
        double grown = exp(number);
        return 0.5 * (grown + 1 / grown);
    }

    /** With the sign of the first, as {@code %} has it. */
    static double rem(double number, double divisor) {
        return number - divisor * Functions.trunc(number / divisor);
    }
}
