package frond.flames;

import frond.api.geometry.Variation;
import frond.api.value.Dice;
import java.util.List;

/** The places of some points as they go into a transform's variations, and their sums as they come out. */
final class Places {
    private static final double FARTHEST = 1e10;

    /** What a script calls each of the {@link #columns}. A variation's text knows the first four. */
    static final List<String> COLUMNS = List.of("x", "y", "sumX", "sumY", "shade", "newShade");

    final double[] xs;
    final double[] ys;
    final double[] sumXs;
    final double[] sumYs;
    final double[] shades;
    final double[] newShades;
    final double[][] columns;
    final Variation.Point point;

    Places(int count, Dice dice) {
        xs = new double[count];
        ys = new double[count];
        sumXs = new double[count];
        sumYs = new double[count];
        shades = new double[count];
        newShades = new double[count];
        columns = new double[][] {xs, ys, sumXs, sumYs, shades, newShades};
        point = new Variation.Point(xs, ys, sumXs, sumYs, dice);
    }

    /** Whether a sum is too far off, or not a number. */
    boolean isLost(int index) {
        return !(Math.abs(sumXs[index]) <= FARTHEST && Math.abs(sumYs[index]) <= FARTHEST);
    }

    /** Without its sign, a double's bits are ordered as its size is, with NaN last. So this needs no branch, and no floating-point unit. */
    boolean isAnyLost(int from, int to) {
        long farthest = Double.doubleToRawLongBits(FARTHEST);
        long room = 0;
        for (int index = from; index < to; index++) {
            room |= (farthest - (Double.doubleToRawLongBits(sumXs[index]) & Long.MAX_VALUE))
                    | (farthest - (Double.doubleToRawLongBits(sumYs[index]) & Long.MAX_VALUE));
        }
        return room < 0;
    }

    void putAtRandom(int index) {
        sumXs[index] = point.dice().between(-1, 1);
        sumYs[index] = point.dice().between(-1, 1);
    }
}
