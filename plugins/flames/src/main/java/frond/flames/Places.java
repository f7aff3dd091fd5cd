package frond.flames;

import frond.api.geometry.Variation;
import frond.api.value.Dice;
import java.util.Arrays;

/** The places of some points as they go into a transform's variations, and their sums as they come out. */
final class Places {
    private static final double FARTHEST = 1e10;

    final double[] xs;
    final double[] ys;
    final double[] sumXs;
    final double[] sumYs;
    final Variation.Point point;

    Places(int count, Dice dice) {
        xs = new double[count];
        ys = new double[count];
        sumXs = new double[count];
        sumYs = new double[count];
        point = new Variation.Point(xs, ys, sumXs, sumYs, dice);
    }

    void clearSums() {
        Arrays.fill(sumXs, 0);
        Arrays.fill(sumYs, 0);
    }

    /** Whether a sum is too far off, or not a number. */
    boolean isLost(int index) {
        return !(Math.abs(sumXs[index]) <= FARTHEST && Math.abs(sumYs[index]) <= FARTHEST);
    }

    void putAtRandom(int index) {
        sumXs[index] = point.dice().between(-1, 1);
        sumYs[index] = point.dice().between(-1, 1);
    }
}
