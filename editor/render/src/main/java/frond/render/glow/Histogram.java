package frond.render.glow;

import frond.api.Context;
import java.nio.LongBuffer;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * The sums of {@link Hits} in an area, in square blocks that exist only where points fall. Like the digits of a number, a cell that is full
 * is carried as one point into the same cell of the next level. Threads may add at once, but never to the same cell.
 */
final class Histogram {
    static final int SIDE_BITS = 8;
    static final int SIDE = 1 << SIDE_BITS;

    /** A cell in a block takes this many of an entry's low bits. The place of its colour takes the rest. */
    static final int CELL_BITS = 2 * SIDE_BITS;

    private static final int LEVELS = 7;

    private final Area area;
    private final int columns;
    private final int blocks;
    private final AtomicReferenceArray<@Nullable LongBuffer> levels;
    private final BlockStore store;

    Histogram(Area area, Context context) {
        this.area = area;
        columns = (area.width() + SIDE - 1) / SIDE;
        blocks = columns * ((area.height() + SIDE - 1) / SIDE);
        levels = new AtomicReferenceArray<>(LEVELS * blocks);
        store = new BlockStore(SIDE * SIDE, blocks, context);
    }

    Area area() {
        return area;
    }

    int blocks() {
        return blocks;
    }

    /** Takes a cell that is counted from the area's own corner. */
    int block(int x, int y) {
        return (y >> SIDE_BITS) * columns + (x >> SIDE_BITS);
    }

    static int cell(int x, int y) {
        return ((y & (SIDE - 1)) << SIDE_BITS) | (x & (SIDE - 1));
    }

    /** Adds a point for each entry. The block fits the cache, and no addition waits for the last. */
    void add(int block, int[] entries, int count, long[] hits) {
        LongBuffer cells = made(block);
        for (int index = add(cells, entries, 0, count, hits);
                index < count;
                index = add(cells, entries, index + 1, count, hits)) {
            int cell = entries[index] & (SIDE * SIDE - 1);
            add(block + blocks, cell, Hits.mean(cells.get(cell), 0));
            cells.put(cell, 0);
        }
    }

    /** Stops at an entry that fills its cell, since a call within the loop would cost the registers. */
    private static int add(LongBuffer cells, int[] entries, int first, int end, long[] hits) {
        for (int index = first; index < end; index++) {
            int cell = entries[index] & (SIDE * SIDE - 1);
            long sum = cells.get(cell) + hits[entries[index] >>> CELL_BITS];
            cells.put(cell, sum);
            if (sum < 0) {
                return index;
            }
        }
        return end;
    }

    /** Adds a sum of up to {@value Hits#UNIT} points to a cell of the image, unless that is outside the area. */
    void addAt(int x, int y, long sum) {
        if (x >= area.left() && x < area.right() && y >= area.bottom() && y < area.top()) {
            add(block(x - area.left(), y - area.bottom()), cell(x - area.left(), y - area.bottom()), sum);
        }
    }

    private void add(int block, int cell, long sum) {
        LongBuffer cells = made(block);
        long before = cells.get(cell);
        int excess = Hits.count(before) + Hits.count(sum) - Hits.UNIT;
        if (excess < 0) {
            cells.put(cell, before + sum);
        } else {
            long mean = Hits.mean(before, sum);
            cells.put(cell, excess * mean);
            add(block + blocks, cell, mean);
        }
    }

    /**
     * Adds the cells of a part of the image to an array, from the bottom row up, as four floats each: red, green and blue summed over the
     * points, and their number. Says whether there may have been any.
     */
    boolean read(Area part, float[] sums) {
        return sumOver(part, (cells, first, count, worth, place) -> {
                    for (int cell = 0, at = 4 * place; cell < count; cell++, at += 4) {
                        long sum = cells.get(first + cell);
                        if (sum != 0) {
                            sums[at] += worth * Hits.light(sum, 0);
                            sums[at + 1] += worth * Hits.light(sum, 1);
                            sums[at + 2] += worth * Hits.light(sum, 2);
                            sums[at + 3] += worth * Hits.count(sum);
                        }
                    }
                    return 1;
                })
                > 0;
    }

    /** How many points are in a part of the image. */
    double count(Area part) {
        return sumOver(part, (cells, first, count, worth, place) -> {
            int points = 0;
            for (int cell = first; cell < first + count; cell++) {
                points += Hits.count(cells.get(cell));
            }
            return (double) worth * points;
        });
    }

    /** Some cells in a row of one block, where one point is worth so many, and where the first is in the part that is read. */
    private interface Stretch {
        double read(LongBuffer cells, int first, int count, float worth, int place);
    }

    private double sumOver(Area part, Stretch stretch) {
        double sum = 0;
        int left = Math.max(part.left(), area.left()) - area.left();
        int right = Math.min(part.right(), area.right()) - area.left();
        for (int row = Math.max(part.bottom(), area.bottom()); row < Math.min(part.top(), area.top()); row++) {
            int y = row - area.bottom();
            for (int x = left, end; x < right; x = end) {
                end = Math.min(right, (x | (SIDE - 1)) + 1);
                int place = (row - part.bottom()) * part.width() + x + area.left() - part.left();
                float worth = 1;
                for (int block = block(x, y); levels.get(block) != null; block += blocks, worth *= Hits.UNIT) {
                    sum += stretch.read(made(block), cell(x, y), end - x, worth, place);
                }
            }
        }
        return sum;
    }

    private LongBuffer made(int block) {
        LongBuffer known = levels.get(block);
        return known != null ? known : make(block);
    }

    private synchronized LongBuffer make(int block) {
        LongBuffer cells = Objects.requireNonNullElseGet(levels.get(block), store::next);
        levels.set(block, cells);
        return cells;
    }
}
