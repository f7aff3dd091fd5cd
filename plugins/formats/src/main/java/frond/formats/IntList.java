package frond.formats;

import frond.api.Context;
import frond.api.value.Vec3;
import java.util.Arrays;

/** A growing list of ints or of floats, for the millions of numbers in a large model. It reserves its memory as it grows. */
final class IntList {
    private static final int BLOCK_BITS = 14;
    private static final int BLOCK = 1 << BLOCK_BITS;

    private final Context context;
    private int[][] blocks = new int[1][];
    private int size;

    IntList(Context context) {
        this.context = context;
    }

    int size() {
        return size;
    }

    void add(int value) {
        int block = size >> BLOCK_BITS;
        if (size % BLOCK == 0) {
            context.reserve(size == Integer.MAX_VALUE - BLOCK + 1 ? -1 : (long) Integer.BYTES * BLOCK);
            blocks = block < blocks.length ? blocks : Arrays.copyOf(blocks, 2 * block);
            blocks[block] = new int[BLOCK];
        }
        set(size++, value);
    }

    int get(int index) {
        return blocks[index >> BLOCK_BITS][index % BLOCK];
    }

    void set(int index, int value) {
        blocks[index >> BLOCK_BITS][index % BLOCK] = value;
    }

    /** Takes three entries. */
    void addVector(Vec3 vector) {
        add(Float.floatToRawIntBits((float) vector.x()));
        add(Float.floatToRawIntBits((float) vector.y()));
        add(Float.floatToRawIntBits((float) vector.z()));
    }

    int vectorCount() {
        return size / 3;
    }

    Vec3 vector(int index) {
        return new Vec3(
                Float.intBitsToFloat(get(3 * index)),
                Float.intBitsToFloat(get(3 * index + 1)),
                Float.intBitsToFloat(get(3 * index + 2)));
    }
}
