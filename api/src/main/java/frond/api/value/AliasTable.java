package frond.api.value;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.stream.IntStream;

/** Samples a random index with probability proportional to its weight, in constant time (Walker's alias method). */
public final class AliasTable {
    private final long[] thresholds;
    private final int[] others;

    /** Builds the table. No weight may be negative, and at least one must be positive. */
    public AliasTable(double[] weights) {
        int count = weights.length;
        double total = Arrays.stream(weights).sum();
        double[] left =
                Arrays.stream(weights).map(weight -> weight / total * count).toArray();
        thresholds = new long[count];
        others = IntStream.range(0, count).toArray();
        Deque<Integer> poor = new ArrayDeque<>();
        Deque<Integer> rich = new ArrayDeque<>();
        IntStream.range(0, count).forEach(index -> (left[index] < 1 ? poor : rich).push(index));
        while (!poor.isEmpty() && !rich.isEmpty()) {
            int filled = poor.pop();
            int giver = rich.pop();
            thresholds[filled] = (long) (left[filled] * 0x1p32);
            others[filled] = giver;
            left[giver] -= 1 - left[filled];
            (left[giver] < 1 ? poor : rich).push(giver);
        }
    }

    /** Samples an index, given 64 uniformly random bits. */
    public int draw(long bits) {
        int column = (int) (((bits >>> 32) * others.length) >>> 32);
        // Branchless, because a branch on random bits would often be mispredicted.
        int own = (int) (((bits & 0xffffffffL) - thresholds[column]) >> 63);
        return (column & own) | (others[column] & ~own);
    }
}
