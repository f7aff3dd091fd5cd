package frond.growth.years;

import frond.api.Context;
import frond.api.TooLargeException;
import frond.api.value.Vec3;
import java.util.Arrays;

/**
 * One tree's internodes, as flat arrays with parents before children, so that each step of a year is one pass up or down them. Node 0 is
 * the foot, and each other node is the end of the internode that comes from its parent. Only the {@link Season} that makes a Wood changes it.
 */
final class Wood {
    static final int BYTES_PER_NODE = 52;

    /** The value of {@link #died} for living wood. */
    static final int ALIVE = Integer.MAX_VALUE;

    /** The value of {@link #died} for wood that falls off in this year. The next year's copy leaves it out. */
    static final int FALLEN = -1;

    private static final int MOST_NODES = 2_000_000;

    int count;
    int[] parent = {};

    /** Stays the same from year to year, while the index of a node does not. */
    int[] id = {};

    /** The element of the start geometry that a node is, or has grown from. */
    int[] source = {};

    /** The year in which it died. */
    int[] died = {};

    /** The year, with its fraction, in which it reached its full length. */
    float[] born = {};

    /** The cross-section in the pipe model: 1 for a new twig. */
    float[] pipes = {};

    /** How many buds it carries. */
    int[] buds = {};

    float[] light = {};

    /** The path length from the foot, in which a step sideways counts more. Shoots slow down as this nears the mature height. */
    float[] pathCost = {};

    private float[] positions = {};

    Vec3 position(int node) {
        return new Vec3(positions[3 * node], positions[3 * node + 1], positions[3 * node + 2]);
    }

    void move(int node, Vec3 position) {
        positions[3 * node] = (float) position.x();
        positions[3 * node + 1] = (float) position.y();
        positions[3 * node + 2] = (float) position.z();
    }

    Vec3 internode(int node) {
        return position(node).minus(position(parent[node]));
    }

    /** Whether it is the foot, or wood that the user drew. Such wood keeps its shape, and never falls. */
    boolean isFixed(int node) {
        return born[node] == 0;
    }

    boolean isAlive(int node) {
        return died[node] == ALIVE;
    }

    /** Adds a living twig, which inherits its parent's source and light. The foot is its own parent. */
    int add(int from, int identity, Vec3 position, double year, double length, Context context) {
        if (count >= MOST_NODES) {
            throw new TooLargeException("One tree would pass the limit of 2 million segments.");
        }
        context.checkpoint();
        if (count == parent.length) {
            resize(Math.max(16, count + count / 2), context);
        }
        parent[count] = from;
        id[count] = identity;
        source[count] = source[from];
        died[count] = ALIVE;
        born[count] = (float) year;
        pipes[count] = 1;
        light[count] = count == 0 ? 1 : light[from];
        pathCost[count] = (float) (pathCost[from] + length);
        move(count, position);
        return count++;
    }

    /** A copy without the wood that has fallen. {@code places} receives each node's index in the copy. */
    Wood standing(int[] places, Context context) {
        Wood copy = new Wood();
        copy.resize(count + count / 5, context);
        // Little falls in a year, so whole runs of nodes are copied.
        for (int start = 0, end = 0; start < count; start = ++end) {
            for (; end < count && died[end] != FALLEN; end++) {
                places[end] = copy.count + end - start;
                copy.parent[places[end]] = places[parent[end]];
            }
            System.arraycopy(id, start, copy.id, copy.count, end - start);
            System.arraycopy(source, start, copy.source, copy.count, end - start);
            System.arraycopy(died, start, copy.died, copy.count, end - start);
            System.arraycopy(born, start, copy.born, copy.count, end - start);
            System.arraycopy(pipes, start, copy.pipes, copy.count, end - start);
            System.arraycopy(light, start, copy.light, copy.count, end - start);
            System.arraycopy(pathCost, start, copy.pathCost, copy.count, end - start);
            System.arraycopy(positions, 3 * start, copy.positions, 3 * copy.count, 3 * (end - start));
            copy.count += end - start;
        }
        return copy;
    }

    /** Counts the buds that each node carries. */
    void carry(BudList all) {
        Arrays.fill(buds, 0);
        for (int bud = 0; bud < all.size(); bud++) {
            buds[all.node(bud)]++;
        }
        for (int node = count - 1; node > 0; node--) {
            buds[parent[node]] += buds[node];
        }
    }

    /** For each node, its child with the most {@code weight}, or 0 for none. */
    int[] heaviestChildren(float[] weight) {
        int[] heaviest = new int[count];
        for (int node = 1; node < count; node++) {
            int rival = heaviest[parent[node]];
            if (weight[node] > (rival == 0 ? 0 : weight[rival])) {
                heaviest[parent[node]] = node;
            }
        }
        return heaviest;
    }

    long bytes() {
        return (long) BYTES_PER_NODE * parent.length;
    }

    private void resize(int size, Context context) {
        context.reserve((long) BYTES_PER_NODE * (size - parent.length));
        parent = Arrays.copyOf(parent, size);
        id = Arrays.copyOf(id, size);
        source = Arrays.copyOf(source, size);
        died = Arrays.copyOf(died, size);
        born = Arrays.copyOf(born, size);
        pipes = Arrays.copyOf(pipes, size);
        buds = Arrays.copyOf(buds, size);
        light = Arrays.copyOf(light, size);
        pathCost = Arrays.copyOf(pathCost, size);
        positions = Arrays.copyOf(positions, 3 * size);
    }
}
