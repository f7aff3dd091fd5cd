package frond.api.geometry;

import frond.api.value.Vec3;
import java.util.Arrays;

/** Sorts positions along a Z-order (Morton) curve, which mostly keeps neighbours together. A key holds the Morton code above the item's index. */
final class ZOrder {
    private static final int BITS_PER_AXIS = 11;
    private static final int ITEM_BITS = 30;

    private ZOrder() {}

    static long[] of(int count, Column.Vectors places, Bounds bounds) {
        Vec3 size = bounds.size();
        double scale = ((1 << BITS_PER_AXIS) - 1) / Math.max(1e-300, Math.max(size.x(), Math.max(size.y(), size.z())));
        long[] keys = new long[count];
        for (int item = 0; item < count; item++) {
            Vec3 cell = places.at(item).minus(bounds.min()).times(scale);
            keys[item] = (spread(cell.x()) | spread(cell.y()) << 1 | spread(cell.z()) << 2) << ITEM_BITS | item;
        }
        Arrays.sort(keys);
        return keys;
    }

    static int item(long key) {
        return (int) key & ((1 << ITEM_BITS) - 1);
    }

    /** The index at which to split a range of two or more keys: where their highest differing bit flips, which halves the space. */
    static int split(long[] keys, int from, int to) {
        int found = Arrays.binarySearch(keys, from, to, keys[to - 1] & -Long.highestOneBit(keys[from] ^ keys[to - 1]));
        return found < 0 ? -found - 1 : found;
    }

    /** Inserts two zero bits after each bit, for interleaving three coordinates. */
    private static long spread(double coordinate) {
        long bits = (long) coordinate & ((1 << BITS_PER_AXIS) - 1);
        bits = (bits | bits << 16) & 0xff0000ffL;
        bits = (bits | bits << 8) & 0xf00f00f00fL;
        bits = (bits | bits << 4) & 0xc30c30c30c3L;
        return (bits | bits << 2) & 0x249249249249L;
    }
}
