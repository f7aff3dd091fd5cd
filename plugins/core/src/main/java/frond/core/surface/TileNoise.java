package frond.core.surface;

import frond.api.value.Seed;

/** Noise over the unit square that repeats in both directions. Each kind takes how many cells it has across and up. */
final class TileNoise {
    private final int key;

    /**
     * The cell of a Voronoi pattern that a place is in.
     *
     * @param edge how far the place is from that cell's border, in cells' widths
     * @param chance a number from 0 to 1 that is the same all over the cell
     * @param across how far the place is to the right of the cell's point, in cells' widths
     * @param up how far it is above that point, in cells' heights
     */
    record Cell(double edge, double chance, double across, double up) {}

    TileNoise(Seed seed) {
        key = (int) seed.dice().nextLong();
    }

    /** Smooth, between about -1 and 1. */
    double smooth(double u, double v, int columns, int rows) {
        double x = wrapped(u) * columns;
        double y = wrapped(v) * rows;
        int left = (int) x;
        int bottom = (int) y;
        int right = left + 1 >= columns ? 0 : left + 1;
        int top = bottom + 1 >= rows ? 0 : bottom + 1;
        int layer = 131 * columns + rows;
        x -= left;
        y -= bottom;
        double across = x * x * (3 - 2 * x);
        double below = mix(slope(hash(left, bottom, layer), x, y), slope(hash(right, bottom, layer), x - 1, y), across);
        double above =
                mix(slope(hash(left, top, layer), x, y - 1), slope(hash(right, top, layer), x - 1, y - 1), across);
        return 2 * mix(below, above, y * y * (3 - 2 * y));
    }

    /** Several layers of smooth noise, each twice as fine as the last and about half as strong. */
    double rough(double u, double v, int columns, int rows, int layers) {
        double sum = 0;
        double weight = 0.7;
        for (int layer = 0; layer < layers; layer++, weight *= 0.58) {
            sum += weight * smooth(u + 0.37 * layer, v + 0.61 * layer, columns << layer, rows << layer);
        }
        return sum;
    }

    Cell cell(double u, double v, int columns, int rows) {
        double x = wrapped(u) * columns;
        double y = wrapped(v) * rows;
        double[] ways = new double[18];
        int nearest = 0;
        int owner = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int near = 0; near < ways.length; near += 2) {
            int column = (int) x + near / 2 % 3 - 1;
            int row = (int) y + near / 6 - 1;
            int bits = hash(
                    column < 0 ? columns - 1 : column < columns ? column : 0,
                    row < 0 ? rows - 1 : row < rows ? row : 0,
                    257 * columns + rows);
            ways[near] = x - column - 0.05 - (bits & 0x3ff) * (0.9 / 1024);
            ways[near + 1] = y - row - 0.05 - (bits >> 10 & 0x3ff) * (0.9 / 1024);
            double squared = ways[near] * ways[near] + ways[near + 1] * ways[near + 1];
            if (squared < least) {
                least = squared;
                nearest = near;
                owner = bits;
            }
        }
        // Borders are measured on the tile, so a crack across a tall cell is no wider than one along it.
        double flatness = rows / (double) columns;
        double edge = Double.POSITIVE_INFINITY;
        for (int near = 0; near < ways.length; near += 2) {
            double apartX = ways[near] - ways[nearest];
            double apartY = (ways[near + 1] - ways[nearest + 1]) * flatness;
            double farther = ways[near] * ways[near] + ways[near + 1] * ways[near + 1] - least;
            edge = near == nearest ? edge : Math.min(edge, farther * farther / (apartX * apartX + apartY * apartY));
        }
        return new Cell(Math.sqrt(edge) / 2, (owner >>> 20) / 4096.0, ways[nearest], ways[nearest + 1]);
    }

    /** 0 up to {@code from}, 1 from {@code to} on, and smooth between. {@code to} may be the lower. */
    static double step(double from, double to, double value) {
        double share = Math.max(0, Math.min(1, (value - from) / (to - from)));
        return share * share * (3 - 2 * share);
    }

    static double mix(double from, double to, double share) {
        return from + (to - from) * share;
    }

    private static double wrapped(double place) {
        return (place - Math.floor(place)) * 0.9999999999;
    }

    private static double slope(int bits, double x, double y) {
        return ((short) bits * x + (bits >> 16) * y) * 0x1p-15;
    }

    private int hash(int x, int y, int layer) {
        int bits = key + x * 0x27d4eb2f + y * 0x165667b1 + layer * 0x3c6ef372;
        bits = (bits ^ bits >>> 15) * 0x2c1b3c6d;
        bits = (bits ^ bits >>> 12) * 0x297a2d39;
        return bits ^ bits >>> 15;
    }
}
