package frond.render.glow;

import frond.api.scene.FlameTone;
import frond.api.scene.GlowFinish;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Density estimation: spreads each cell over a disc that is the wider, the fewer points lie about that cell. */
final class Smoothing {
    /** Steeper than a flame's usual 0.4, which softens all but the densest parts. */
    private static final double FALLOFF = 0.6;

    /** A float without these bits stands for all counts within 3% of it, which share a disc. */
    private static final int DROPPED_BITS = 18;

    @SuppressWarnings("ArrayRecordComponent")
    private record Disc(int radius, float[] shares) {}

    private final int fine;
    private final double widest;
    private final double narrowest;
    private final double falloff;
    private final boolean losesRim;
    private final @Nullable Disc[] discs = new Disc[1 << (Float.SIZE - 1 - DROPPED_BITS)];

    Smoothing(GlowFinish finish) {
        fine = finish.antialias();
        widest = finish.smoothing() * fine + 1;
        narrowest = Math.max(
                1, Math.min(widest, finish.tone().map(FlameTone::leastSmoothing).orElse(0.0) * fine + 1));
        falloff = Math.max(0, finish.tone().map(FlameTone::smoothingFalloff).orElse(FALLOFF));
        // Flame files count on flam3, which drops the shares that lie a whole radius away along an axis.
        losesRim = finish.tone().isPresent();
    }

    /** From how many cells away a cell can be changed. It is 0 if there is no smoothing. */
    int reach() {
        return widest == 1 ? 0 : (int) widest + fine / 2;
    }

    /**
     * Gives cells of this width and height, four floats each.
     *
     * @param sums those cells and all within reach of them, as a histogram has them
     * @param toned the same cells after their tone
     */
    float[] spread(float[] sums, float[] toned, int width, int height) {
        float[] spread = new float[4 * width * height];
        int reach = reach();
        int across = width + 2 * reach;
        for (int y = fine / 2; y < height + 2 * reach - fine / 2; y++) {
            for (int x = fine / 2; x < across - fine / 2; x++) {
                int cell = 4 * (y * across + x);
                if (sums[cell + 3] > 0) {
                    add(
                            disc(pointsAbout(sums, cell, across)),
                            toned,
                            cell,
                            x - reach,
                            y - reach,
                            spread,
                            width,
                            height);
                }
            }
        }
        return spread;
    }

    /** In about one pixel. */
    private float pointsAbout(float[] sums, int cell, int across) {
        int half = fine / 2;
        float points = 0;
        for (int y = -half; y <= half; y++) {
            for (int x = -half; x <= half; x++) {
                points += sums[cell + 4 * (y * across + x) + 3];
            }
        }
        return (float) Math.ceil(points * fine * fine / ((2 * half + 1) * (2 * half + 1)));
    }

    private static void add(Disc disc, float[] toned, int cell, int x, int y, float[] spread, int width, int height) {
        float red = toned[cell];
        float green = toned[cell + 1];
        float blue = toned[cell + 2];
        float level = toned[cell + 3];
        int radius = disc.radius();
        float[] shares = disc.shares();
        int left = Math.max(0, x - radius);
        int count = Math.min(width, x + radius + 1) - left;
        for (int row = Math.max(0, y - radius); row < Math.min(height, y + radius + 1); row++) {
            int first = (row - y + radius) * (2 * radius + 1) + left - x + radius;
            int at = 4 * (row * width + left);
            for (int tap = first; tap < first + count; tap++, at += 4) {
                float share = shares[tap];
                spread[at] += share * red;
                spread[at + 1] += share * green;
                spread[at + 2] += share * blue;
                spread[at + 3] += share * level;
            }
        }
    }

    /** Two threads may both make a disc, which does no harm. */
    private Disc disc(float points) {
        int key = Float.floatToRawIntBits(points) >>> DROPPED_BITS;
        Disc disc = discs[key];
        if (disc == null) {
            disc = discOfRadius(
                    Math.max(narrowest, widest / Math.pow(Float.intBitsToFloat(key << DROPPED_BITS), falloff)));
            discs[key] = disc;
        }
        return disc;
    }

    private Disc discOfRadius(double exact) {
        int radius = (int) Math.ceil(exact) - 1;
        int side = 2 * radius + 1;
        double[] weights = IntStream.range(0, side * side)
                .mapToDouble(cell -> Math.hypot(cell % side - radius, Math.floorDiv(cell, side) - radius) / exact)
                .map(away -> away <= 1 ? Math.exp(-4.5 * away * away) : 0)
                .toArray();
        double total = Arrays.stream(weights).sum() + (losesRim && exact == radius + 1 ? 4 * Math.exp(-4.5) : 0);
        float[] shares = new float[weights.length];
        for (int cell = 0; cell < shares.length; cell++) {
            shares[cell] = (float) (weights[cell] / total);
        }
        return new Disc(radius, shares);
    }
}
