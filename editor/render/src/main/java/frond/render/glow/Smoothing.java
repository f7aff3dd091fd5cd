package frond.render.glow;

import frond.api.scene.FlameTone;
import frond.api.scene.GlowFinish;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Density estimation: spreads each cell over a disc that is the wider, the fewer points lie about that cell. A wide disc is drawn on a coarser
 * sheet, which is then enlarged, so that no cell costs more than about a hundred additions.
 */
final class Smoothing {
    /** Steeper than a flame's usual 0.4, which softens all but the densest parts. */
    private static final double FALLOFF = 0.6;

    /** A float without these bits stands for all counts within 3% of it, which share a disc. */
    private static final int DROPPED_BITS = 18;

    /** A disc moves to the next sheet while it would keep this radius there. */
    private static final double LEAST_COARSE_RADIUS = 2.6;

    /** The cells of sheet k are 2^k wide. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Disc(int sheet, int radius, float[] shares) {}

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
        return widest == 1 ? 0 : (int) widest + 2 * ((1 << sheetFor(widest)) - 1) + fine / 2;
    }

    /**
     * Gives the cells of an area, four floats each.
     *
     * @param points the number in each cell of that area and within reach of it
     * @param toned the same cells after their tone
     */
    float[] spread(float[] points, float[] toned, Area area) {
        List<Sheet> sheets = Stream.iterate(new Sheet(area), Sheet::coarser)
                .limit(sheetFor(widest) + 1)
                .toList();
        Area read = area.grown(reach());
        int half = fine / 2;
        float perPixel = fine * fine / (float) ((2 * half + 1) * (2 * half + 1));
        float[] columns = new float[read.width()];
        for (int y = half; y < read.height() - half; y++) {
            Arrays.fill(columns, 0);
            for (int row = y - half; row <= y + half; row++) {
                for (int x = 0; x < columns.length; x++) {
                    columns[x] += points[row * read.width() + x];
                }
            }
            for (int x = half; x < read.width() - half; x++) {
                if (points[y * read.width() + x] > 0) {
                    float about = 0;
                    for (int column = x - half; column <= x + half; column++) {
                        about += columns[column];
                    }
                    Disc disc = disc((float) Math.ceil(about * perPixel - 1e-4));
                    sheets.get(disc.sheet())
                            .add(
                                    disc.radius(),
                                    disc.shares(),
                                    (read.left() + x) >> disc.sheet(),
                                    (read.bottom() + y) >> disc.sheet(),
                                    toned,
                                    4 * (y * read.width() + x));
                }
            }
        }
        for (int sheet = sheets.size() - 1; sheet > 0; sheet--) {
            sheets.get(sheet - 1).addEnlarged(sheets.get(sheet));
        }
        return sheets.get(0).cells;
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

    private static int sheetFor(double radius) {
        return Math.max(0, Math.getExponent(radius / LEAST_COARSE_RADIUS));
    }

    /** Coarse cells and their enlarging blur by themselves, so the disc on them is that much narrower. */
    private Disc discOfRadius(double wanted) {
        int sheet = sheetFor(wanted);
        double exact = Math.sqrt(wanted * wanted - 3 * ((1 << (2 * sheet)) - 1)) / (1 << sheet);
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
        return new Disc(sheet, radius, shares);
    }
}
