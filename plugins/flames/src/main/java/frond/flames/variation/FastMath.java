package frond.flames.variation;

import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Polynomial functions, good to about 14 digits. They are several times quicker than {@link StrictMath}, and also the same on every machine. They
 * avoid branches, since a flame's points are as good as random.
 */
final class FastMath {
    static final double TURN = 2 * Math.PI;

    private static final double LN_2 = 0.6931471805599453;
    private static final long ONE = Double.doubleToRawLongBits(1);
    private static final int FRACTION_BITS = 52;
    private static final double[] ARCTANGENTS = table(17, step -> StrictMath.atan(step / 16.0));
    private static final double[] RECIPROCALS = table(128, step -> 1 / (1 + (step + 0.5) / 128));
    private static final double[] LOGARITHMS = table(128, step -> -StrictMath.log(RECIPROCALS[step]));
    private static final double[] POWERS_OF_TWO = table(64, step -> StrictMath.pow(2, step / 64.0));

    private FastMath() {}

    private static double[] table(int length, IntToDoubleFunction entry) {
        return IntStream.range(0, length).mapToDouble(entry).toArray();
    }

    static double sin(double angle) {
        double turns = angle * (1 / TURN);
        turns -= Math.rint(turns);
        return sineOfTurns(Math.copySign(Math.min(Math.abs(turns), 0.5 - Math.abs(turns)), turns));
    }

    static double cos(double angle) {
        double turns = angle * (1 / TURN);
        return sineOfTurns(0.25 - Math.abs(turns - Math.rint(turns)));
    }

    static double tan(double angle) {
        return sin(angle) / cos(angle);
    }

    /** A Chebyshev fit within a quarter turn of 0, in pairs of terms that need not wait for each other. */
    private static double sineOfTurns(double turns) {
        double second = turns * turns;
        double fourth = second * second;
        double low = (6.283185307179589 - 41.341702240398206 * second)
                + fourth * (81.60524927548954 - 76.70585967667448 * second);
        double high = (42.058689219605526 - 15.094486346256367 * second)
                + fourth * (3.817110984175094 - 0.6912471222761025 * second);
        return turns * (low + fourth * fourth * high);
    }

    static double atan2(double y, double x) {
        double slope = Math.min(Math.abs(x), Math.abs(y)) / (Math.max(Math.abs(x), Math.abs(y)) + Double.MIN_VALUE);
        double step = Math.rint(16 * slope);
        double rest = (16 * slope - step) / (16 + slope * step);
        double second = rest * rest;
        double inOctant = ARCTANGENTS[(int) step]
                + rest * ((1 - second * (1 / 3.0)) + second * second * (0.2 - second * (1 / 7.0)));
        double inQuadrant = Math.PI / 4 - Math.copySign(Math.PI / 4 - inOctant, Math.abs(x) - Math.abs(y));
        return Math.copySign(Math.PI / 2 - Math.copySign(Math.PI / 2 - inQuadrant, x), y);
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
        long bits = Double.doubleToRawLongBits(Math.max(number, Double.MIN_NORMAL));
        int step = (int) (bits >>> (FRACTION_BITS - 7)) & 127;
        double rest = Double.longBitsToDouble((bits & ((1L << FRACTION_BITS) - 1)) | ONE) * RECIPROCALS[step] - 1;
        double second = rest * rest;
        return (((bits - ONE) >> FRACTION_BITS) * LN_2 + LOGARITHMS[step])
                + (rest + second * ((rest * (1 / 3.0) - 0.5) + second * (rest * 0.2 - 0.25)));
    }

    static double exp(double power) {
        if (!(Math.abs(power) < 700)) {
            return power < 0 ? 0 : power * Double.POSITIVE_INFINITY;
        }
        double steps = Math.rint(power * (64 / LN_2));
        double rest = power - steps * (LN_2 / 64);
        double second = rest * rest;
        long whole = (long) steps;
        double scale = POWERS_OF_TWO[(int) whole & 63] * Double.longBitsToDouble(ONE + ((whole >> 6) << FRACTION_BITS));
        return scale * ((1 + rest) + second * ((0.5 + rest * (1 / 6.0)) + second * (1 / 24.0 + rest * (1 / 120.0))));
    }

    /** Takes a base that is not negative. */
    static double pow(double base, double power) {
        return power == 0 ? 1 : exp(power * log(base));
    }

    static double sinh(double number) {
        double grown = exp(number);
        return 0.5 * (grown - 1 / grown);
    }

    static double cosh(double number) {
        double grown = exp(number);
        return 0.5 * (grown + 1 / grown);
    }

    /** Rounds toward 0. */
    static double trunc(double number) {
        return Math.copySign(Math.floor(Math.abs(number)), number);
    }

    /** With the sign of the first, as {@code %} has it. */
    static double rem(double number, double divisor) {
        return number - divisor * trunc(number / divisor);
    }

    /** It is 1 at 0. */
    static double sign(double number) {
        return Math.copySign(1, number + 0.0);
    }

    static double clamp(double number, double limit) {
        return Math.max(-limit, Math.min(limit, number));
    }
}
