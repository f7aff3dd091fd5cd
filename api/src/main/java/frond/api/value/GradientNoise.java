package frond.api.value;

/** Noise after Perlin: a random slope at each corner of a grid, blended across its cells, in several layers. */
public final class GradientNoise {
    /** The sum seldom comes near its limits, so it is stretched to fill the range. */
    private static final double STRETCH = 2.6;

    private final long[] keys;
    private final Vec3[] shifts;

    /** Each layer has patches half as large and half as strong as the one before. */
    public GradientNoise(Seed seed, int layers) {
        Dice dice = seed.dice();
        keys = new long[layers];
        shifts = new Vec3[layers];
        for (int layer = 0; layer < layers; layer++) {
            keys[layer] = dice.nextLong();
            // Each layer is 0 at its grid's corners, so no two grids may line up.
            shifts[layer] = new Vec3(dice.nextDouble(), dice.nextDouble(), dice.nextDouble());
        }
    }

    /** Between 0 and 1. Its patches are about 1 across. */
    public double at(Vec3 place) {
        double sum = 0;
        for (int layer = 0; layer < keys.length; layer++) {
            sum += layer(keys[layer], shifts[layer].along(place, 1 << layer)) / (1 << layer);
        }
        double stretched = STRETCH * sum;
        return 0.5 + 0.5 * stretched / Math.sqrt(1 + stretched * stretched);
    }

    private static double layer(long key, Vec3 place) {
        double sum = 0;
        for (int corner = 0; corner < 8; corner++) {
            Vec3 grid = new Vec3(
                    Math.floor(place.x()) + (corner & 1),
                    Math.floor(place.y()) + (corner >> 1 & 1),
                    Math.floor(place.z()) + (corner >> 2));
            Vec3 way = place.minus(grid);
            long bits = new Seed(key
                            + 0x632be59bd9b4e019L * (long) grid.x()
                            + 0x2545f4914f6cdd1dL * (long) grid.y()
                            + (long) grid.z())
                    .dice()
                    .nextLong();
            Vec3 slope = new Vec3((short) bits, (short) (bits >> 16), (short) (bits >> 32)).times(0x1p-15);
            sum += weight(way.x()) * weight(way.y()) * weight(way.z()) * slope.dot(way);
        }
        return sum;
    }

    private static double weight(double gap) {
        double near = 1 - Math.abs(gap);
        return near * near * near * (near * (6 * near - 15) + 10);
    }
}
