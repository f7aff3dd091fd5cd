package frond.core.solid;

import frond.api.Context;
import frond.api.geometry.Bounds;
import frond.api.value.Color;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Signed distances at whole-numbered places, which are negative inside. Only blocks near a surface exist, so memory follows the area. The middle of
 * a thick shape counts as outside: it becomes a closed void, which {@link OuterSurface} drops.
 */
final class DistanceGrid {
    static final int MOST_CELLS = 100_000;
    static final int SIDE = 8;

    /** Distances beyond this many cells from a surface are not needed. */
    static final double BAND = 1.5;

    /** A sample holds the distance in its top bits and 18 bits of colour below, so the least of two samples is the union of their shapes. */
    static final int OUTSIDE = Integer.MAX_VALUE;

    private static final int COLOR_BITS = 18;
    private static final double STEPS = 2048;

    /** A distance in cells. It changes no faster than the place. */
    interface Shape {
        double distance(double x, double y, double z);
    }

    /** Its coordinates are those of its first sample, divided by {@link #SIDE}. */
    static final class Block {
        final int x;
        final int y;
        final int z;
        final int[] samples = new int[SIDE * SIDE * SIDE];

        private Block(int x, int y, int z) {
            this.x = x;
            this.y = y;
            this.z = z;
            Arrays.fill(samples, OUTSIDE);
        }
    }

    private final Map<Long, Block> blocks = new ConcurrentHashMap<>();
    private final Context context;

    DistanceGrid(Context context) {
        this.context = context;
    }

    static double distance(int sample) {
        return ((sample >> COLOR_BITS) + 0.5) / STEPS;
    }

    static Color color(int sample) {
        return new Color((sample & 0x3f000) << 6 | (sample & 0xfc0) << 4 | (sample & 0x3f) << 2 | 0x020202);
    }

    @Nullable
    Block find(int x, int y, int z) {
        return blocks.get(key(x, y, z));
    }

    Block block(int x, int y, int z) {
        Block known = find(x, y, z);
        return known != null
                ? known
                : blocks.computeIfAbsent(key(x, y, z), absent -> {
                    context.reserve(Integer.BYTES * SIDE * SIDE * SIDE + 500);
                    return new Block(x, y, z);
                });
    }

    /** In an order that does not depend on the threads. */
    List<Block> blocks() {
        return blocks.values().stream()
                .sorted(Comparator.<Block>comparingInt(block -> block.z)
                        .thenComparingInt(block -> block.y)
                        .thenComparingInt(block -> block.x))
                .toList();
    }

    /** The multiplication spreads the bits for the hash table, and loses none. */
    private static long key(int x, int y, int z) {
        return (((long) x << 42) + ((long) y << 21) + z) * 0x9e3779b97f4a7c15L;
    }

    /** Adds a shape that lies within a box. Any thread may call this. */
    void add(Shape shape, Bounds box, Color color) {
        int rgb = color.rgb();
        int[] low = {
            (int) Math.ceil(box.min().x() - 1),
            (int) Math.ceil(box.min().y() - 1),
            (int) Math.ceil(box.min().z() - 1)
        };
        int[] high = {
            (int) Math.floor(box.max().x() + 1),
            (int) Math.floor(box.max().y() + 1),
            (int) Math.floor(box.max().z() + 1)
        };
        add(shape, low, high, (rgb >> 6 & 0x3f000) | (rgb >> 4 & 0xfc0) | (rgb >> 2 & 0x3f));
    }

    /** Halves a box of samples between its blocks, and leaves out each part that the surface does not come near. */
    private void add(Shape shape, int[] low, int[] high, int color) {
        int widest = 0;
        double squared = 0;
        for (int axis = 0; axis < 3; axis++) {
            widest = (high[axis] >> 3) - (low[axis] >> 3) > (high[widest] >> 3) - (low[widest] >> 3) ? axis : widest;
            squared += (double) (high[axis] - low[axis]) * (high[axis] - low[axis]);
        }
        double middle = shape.distance((low[0] + high[0]) / 2.0, (low[1] + high[1]) / 2.0, (low[2] + high[2]) / 2.0);
        if (Math.abs(middle + BAND / 2) > Math.sqrt(squared) / 2 + BAND + 0.25) {
            return;
        }
        if (high[widest] >> 3 == low[widest] >> 3) {
            fill(shape, low, high, color);
            return;
        }
        context.checkpoint();
        int split = Math.floorDiv((high[widest] >> 3) + (low[widest] >> 3) + 1, 2) * SIDE;
        int[] lowerEnd = high.clone();
        int[] upperStart = low.clone();
        lowerEnd[widest] = split - 1;
        upperStart[widest] = split;
        add(shape, low, lowerEnd, color);
        add(shape, upperStart, high, color);
    }

    /** Far from the surface it skips along a row, since the distance cannot fall faster than that. */
    private void fill(Shape shape, int[] low, int[] high, int color) {
        Block block = block(low[0] >> 3, low[1] >> 3, low[2] >> 3);
        int deep = (int) -STEPS << COLOR_BITS;
        synchronized (block) {
            for (int z = low[2]; z <= high[2]; z++) {
                for (int y = low[1]; y <= high[1]; y++) {
                    int row = ((z & 7) * SIDE + (y & 7)) * SIDE;
                    for (int x = low[0]; x <= high[0]; x++) {
                        if (block.samples[row + (x & 7)] >= deep) {
                            double distance = shape.distance(x, y, z);
                            if (distance < 1) {
                                block.samples[row + (x & 7)] = Math.min(
                                        block.samples[row + (x & 7)],
                                        (int) Math.floor(Math.max(-BAND, distance) * STEPS) << COLOR_BITS | color);
                            } else {
                                x += (int) (distance - 1);
                            }
                        }
                    }
                }
            }
        }
    }
}
