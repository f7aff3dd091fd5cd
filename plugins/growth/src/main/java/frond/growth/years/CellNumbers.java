package frond.growth.years;

import java.util.Arrays;

/** Numbers the keys that it is given, from 0 in the order of their first use. It is an open-addressing hash table. */
final class CellNumbers {
    private long[] keys;

    /** Each slot holds a key's number plus 1, or 0. */
    private int[] slots;

    private int count;

    CellNumbers(int expected) {
        slots = new int[Integer.highestOneBit(Math.max(8, expected)) * 4];
        keys = new long[slots.length / 2];
    }

    int count() {
        return count;
    }

    long key(int number) {
        return keys[number];
    }

    int numberOf(long key) {
        if (count == keys.length) {
            keys = Arrays.copyOf(keys, 2 * count);
            slots = new int[4 * count];
            for (int number = 0; number < count; number++) {
                slots[slotOf(keys[number])] = number + 1;
            }
        }
        int slot = slotOf(key);
        if (slots[slot] == 0) {
            keys[count] = key;
            slots[slot] = ++count;
        }
        return slots[slot] - 1;
    }

    private int slotOf(long key) {
        int slot = (int) ((key * 0x9e3779b97f4a7c15L) >>> Long.numberOfLeadingZeros(slots.length - 1L));
        while (slots[slot] != 0 && keys[slots[slot] - 1] != key) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }
}
