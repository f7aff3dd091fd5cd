package frond.growth.years;

import frond.api.value.Vec3;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.RandomAccess;

/** Buds in flat arrays. The cache keeps every year's buds, and as objects they would keep the garbage collector busy. */
final class BudList extends AbstractList<Bud> implements RandomAccess {
    private static final int BYTES_PER_BUD = 44;

    private static final int FLOATS = 8;

    private int[] nodes;
    private long[] ids;
    private float[] numbers;
    private int size;

    BudList(int expected) {
        nodes = new int[expected + 8];
        ids = new long[nodes.length];
        numbers = new float[FLOATS * nodes.length];
    }

    @Override
    public boolean add(Bud bud) {
        if (size == nodes.length) {
            resize(size + size / 4 + 8);
        }
        nodes[size] = bud.node();
        ids[size] = bud.id();
        int at = FLOATS * size++;
        numbers[at] = (float) bud.heading().x();
        numbers[at + 1] = (float) bud.heading().y();
        numbers[at + 2] = (float) bud.heading().z();
        numbers[at + 3] = bud.vigor();
        numbers[at + 4] = bud.slope();
        numbers[at + 5] = bud.run();
        numbers[at + 6] = bud.saved();
        numbers[at + 7] = bud.roll();
        return true;
    }

    @Override
    public Bud get(int index) {
        int at = FLOATS * index;
        return new Bud(
                nodes[index],
                ids[index],
                new Vec3(numbers[at], numbers[at + 1], numbers[at + 2]),
                numbers[at + 3],
                numbers[at + 4],
                numbers[at + 5],
                numbers[at + 6],
                numbers[at + 7]);
    }

    /** Frees the unused capacity, since the cache may keep the list for long. */
    BudList trimmed() {
        resize(size);
        return this;
    }

    long bytes() {
        return (long) BYTES_PER_BUD * nodes.length;
    }

    private void resize(int capacity) {
        nodes = Arrays.copyOf(nodes, capacity);
        ids = Arrays.copyOf(ids, capacity);
        numbers = Arrays.copyOf(numbers, FLOATS * capacity);
    }

    /** The node of one bud, for a loop that needs no more of it. */
    int node(int index) {
        return nodes[index];
    }

    @Override
    public int size() {
        return size;
    }
}
