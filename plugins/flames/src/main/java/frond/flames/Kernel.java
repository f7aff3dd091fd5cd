package frond.flames;

import frond.api.value.Curve;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The shapes of filter that flame files name. */
public enum Kernel {
    GAUSSIAN(1.5, away -> StrictMath.exp(-2 * away * away)),
    BOX(0.5, away -> 1),
    TRIANGLE(1, away -> 1 - away),
    HERMITE(1, away -> (2 * away - 3) * away * away + 1),
    BELL(1.5, away -> away < 0.5 ? 0.75 - away * away : 0.5 * (away - 1.5) * (away - 1.5)),
    BSPLINE(2, away -> cubic(away, 1, 0)),
    MITCHELL(2, away -> cubic(away, 1 / 3.0, 1 / 3.0)),
    CATROM(2, away -> cubic(away, 0, 0.5)),
    BLACKMAN(1, away -> sinc(away) * (0.42 + 0.5 * wave(away) + 0.08 * wave(2 * away))),
    HANNING(1, away -> sinc(away) * (0.5 + 0.5 * wave(away))),
    HAMMING(1, away -> sinc(away) * (0.54 + 0.46 * wave(away))),
    LANCZOS2(2, away -> sinc(away) * sinc(away / 2) * sinc(away / 2)),
    LANCZOS3(3, away -> sinc(away) * sinc(away / 3) * sinc(away / 3));

    private static final int KNOTS = 96;

    final double reach;

    @SuppressWarnings("ImmutableEnumChecker")
    private final DoubleUnaryOperator weight;

    Kernel(double reach, DoubleUnaryOperator weight) {
        this.reach = reach;
        this.weight = weight;
    }

    /** It ends in a step to 0. The Gaussian has no end, and is followed until it is negligible. */
    public Curve curve() {
        double end = this == GAUSSIAN ? 2 * reach : reach;
        Stream<Curve.Knot> knots = IntStream.rangeClosed(0, KNOTS)
                .mapToDouble(knot -> end * knot / KNOTS)
                .mapToObj(away -> new Curve.Knot(away, weight.applyAsDouble(away)));
        return new Curve(Stream.concat(knots, Stream.of(new Curve.Knot(Math.nextUp(end), 0)))
                .toList());
    }

    /** Mitchell and Netravali's family. */
    private static double cubic(double x, double b, double c) {
        return (x < 1
                        ? ((12 - 9 * b - 6 * c) * x + (12 * b + 6 * c - 18)) * x * x + 6 - 2 * b
                        : (((-b - 6 * c) * x + 6 * b + 30 * c) * x - 12 * b - 48 * c) * x + 8 * b + 24 * c)
                / 6;
    }

    private static double sinc(double x) {
        return x == 0 ? 1 : StrictMath.sin(Math.PI * x) / (Math.PI * x);
    }

    private static double wave(double x) {
        return StrictMath.cos(Math.PI * x);
    }
}
