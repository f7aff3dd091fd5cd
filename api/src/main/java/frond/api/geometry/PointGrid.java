package frond.api.geometry;

import frond.api.value.Vec3;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * A spatial hash of indexed points, for finding neighbours while points are still being added and removed. Only occupied
 * cells are allocated, so memory use does not depend on how far apart the points are. The grid takes up to 180 bytes per
 * point, which the caller should reserve. It is not thread-safe.
 */
public final class PointGrid {
    /** Receives the points that a search finds. */
    @FunctionalInterface
    public interface Visitor {
        /** Returns false to remove the point from the grid. */
        boolean visit(int point, double squaredDistance);
    }

    private record Key(long x, long y, long z) {
        @Override
        public int hashCode() {
            return (int) ((x * 73_856_093) ^ (y * 19_349_663) ^ (z * 83_492_791));
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Key key && x == key.x && y == key.y && z == key.z;
        }
    }

    /** Stores each point's position next to its index, so that a search reads memory sequentially. */
    private static final class Cell {
        double[] entries = new double[4];
        int length;
    }

    private final Vec3 corner;
    private final double reach;
    private final Map<Key, Cell> cells = new HashMap<>();

    /**
     * Starts an empty grid.
     *
     * @param corner the grid's origin, which is a corner of one cell
     * @param reach the width of a cell, which should be the usual search radius
     */
    public PointGrid(Vec3 corner, double reach) {
        this.corner = corner;
        this.reach = reach;
    }

    /** Adds a point unless another point is closer to it than the grid's {@code reach}. Returns whether the point was added. */
    public boolean addIfClear(int point, Vec3 position) {
        boolean[] clear = {true};
        forEachNear(position, 1, (other, squared) -> {
            clear[0] &= Math.sqrt(squared) >= reach;
            return true;
        });
        if (clear[0]) {
            add(point, position);
        }
        return clear[0];
    }

    /** Adds a point. */
    public void add(int point, Vec3 position) {
        Cell cell = cells.computeIfAbsent(key(position), key -> new Cell());
        if (cell.length == cell.entries.length) {
            cell.entries = Arrays.copyOf(cell.entries, 2 * cell.length);
        }
        System.arraycopy(
                new double[] {position.x(), position.y(), position.z(), point}, 0, cell.entries, cell.length, 4);
        cell.length += 4;
    }

    /** Visits the points within {@code reaches} times the grid's {@code reach} of {@code center}. */
    public void forEachNear(Vec3 center, int reaches, Visitor visitor) {
        Key middle = key(center);
        int side = 2 * reaches + 1;
        double range = reaches * reach;
        for (int neighbour = 0; neighbour < side * side * side; neighbour++) {
            Cell cell = cells.get(new Key(
                    middle.x() + neighbour % side - reaches,
                    middle.y() + neighbour / side % side - reaches,
                    middle.z() + neighbour / side / side - reaches));
            for (int at = cell == null ? -1 : cell.length - 4; cell != null && at >= 0; at -= 4) {
                double[] entries = cell.entries;
                Vec3 way = new Vec3(entries[at], entries[at + 1], entries[at + 2]).minus(center);
                if (way.dot(way) <= range * range && !visitor.visit((int) entries[at + 3], way.dot(way))) {
                    cell.length -= 4;
                    System.arraycopy(entries, cell.length, entries, at, 4);
                }
            }
        }
    }

    private Key key(Vec3 position) {
        Vec3 scaled = position.minus(corner).times(1 / reach);
        return new Key((long) Math.floor(scaled.x()), (long) Math.floor(scaled.y()), (long) Math.floor(scaled.z()));
    }
}
