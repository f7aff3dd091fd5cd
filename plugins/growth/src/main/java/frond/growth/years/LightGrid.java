package frond.growth.years;

import frond.api.value.Vec3;

/**
 * The cubic cells in which one year's light is computed. A cell is known by a key that packs its three coordinates, which wrap round
 * after two million cells. The grid is turned and shifted anew each year, so that crowns do not take on its axes.
 */
final class LightGrid {
    private static final int BITS = 21;
    private static final long MASK = (1L << BITS) - 1;
    private static final long MIDDLE = 1L << (BITS - 1);

    final double size;
    private final Vec3 origin;
    private final Vec3 across;
    private final Vec3 ahead;

    LightGrid(Vec3 middle, double size, int year) {
        this.size = size;
        double turn = Traits.GOLDEN_ANGLE * year;
        across = new Vec3(StrictMath.cos(turn), 0, StrictMath.sin(turn));
        ahead = across.cross(Vec3.Y);
        origin = middle.along(new Vec3(0.5497 * year % 1, 0.8192 * year % 1, 0.671 * year % 1), size);
    }

    long keyOf(Vec3 position) {
        Vec3 cells = position.minus(origin).times(1 / size);
        return key(
                (long) Math.floor(cells.dot(across)) + MIDDLE,
                (long) Math.floor(cells.y()) + MIDDLE,
                (long) Math.floor(cells.dot(ahead)) + MIDDLE);
    }

    static int layer(long key) {
        return (int) (key >>> (2 * BITS));
    }

    /** A key that is equal for all the cells on a line that rises one layer for each such step sideways. */
    static long line(long key, int stepAcross, int stepAhead) {
        long layer = layer(key);
        return key((key >>> BITS) - stepAcross * layer, 0, key - stepAhead * layer);
    }

    Vec3 direction(int stepAcross, int stepAhead) {
        return Vec3.Y.along(across, stepAcross).along(ahead, stepAhead);
    }

    Vec3 center(long key) {
        return origin.along(across, size * (((key >>> BITS) & MASK) - MIDDLE + 0.5))
                .along(Vec3.Y, size * (layer(key) - MIDDLE + 0.5))
                .along(ahead, size * ((key & MASK) - MIDDLE + 0.5));
    }

    private static long key(long x, long y, long z) {
        return (y & MASK) << (2 * BITS) | (x & MASK) << BITS | (z & MASK);
    }
}
