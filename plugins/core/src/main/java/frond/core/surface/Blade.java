package frond.core.surface;

import frond.api.geometry.Rotation;
import frond.api.value.Vec3;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/** One flat blade of a leaf, with a midrib and veins that leave it in pairs. A needle is a blade with no veins. */
final class Blade {
    /** How far a vein runs toward the tip for each step outward. */
    private static final double SWEEP = 0.85;

    private static final int STEPS = 512;

    /**
     * What a blade is at one place. Lengths are those of the leaf.
     *
     * @param inside how far the place is within its edge; negative outside
     * @param outward from 0 at the midrib to 1 at the edge
     * @param vein from 0 to 1 on a vein
     */
    record Spot(double inside, double outward, double vein, double height) {
        static final Spot OUTSIDE = new Spot(-1, 1, 0, 0);

        /** Where blades overlap, a place belongs to the one that it is deeper in. */
        Spot joined(Spot other) {
            return other.inside > inside ? other : this;
        }
    }

    /** A table of half widths, which many blades can share. */
    static final class Outline {
        private final double[] halfWidths = new double[STEPS + 1];

        Outline(DoubleUnaryOperator halfWidth) {
            Arrays.setAll(halfWidths, step -> Math.max(0, halfWidth.applyAsDouble(step / (double) STEPS)));
        }

        /** An arch whose widest place is somewhere from 0 to 1. The end that this place is near is blunt, and the other is drawn out. */
        static Outline arch(double halfWidth, double widest, boolean needle) {
            return new Outline(along -> {
                double share = along < widest ? along / widest : (1 - along) / (1 - widest);
                double sharpness = needle ? 0.3 : along < widest ? 0.25 + 1.1 * widest : 2.9 * (1 - widest) - 0.55;
                return halfWidth * StrictMath.pow(share * (2 - share), sharpness);
            });
        }
    }

    private final Vec3 foot;
    private final Vec3 heading;
    private final double length;
    private final double lobes;
    private final int veins;
    private final double teeth;
    private final double[] halfWidths;

    /**
     * Takes its turn to the right in degrees.
     *
     * @param outline its half width at each fraction of its length, as a share of that length
     * @param lobes how deep the bays between its veins are, from 0 to 1
     */
    Blade(Vec3 foot, double degrees, double length, Outline outline, double lobes, int veins, double teeth) {
        halfWidths = outline.halfWidths;
        this.foot = foot;
        this.length = length;
        this.lobes = lobes;
        this.veins = veins;
        this.teeth = teeth;
        heading = Rotation.about(Vec3.Z, -degrees).apply(Vec3.Y);
    }

    /** How far it reaches to either side of the leaf's axis. */
    double reach() {
        return Math.abs(foot.x())
                + length
                        * IntStream.rangeClosed(0, STEPS)
                                .mapToDouble(step ->
                                        Math.abs(heading.x()) * step / STEPS + Math.abs(heading.y()) * halfWidths[step])
                                .max()
                                .orElseThrow();
    }

    Spot at(double leafX, double leafY) {

        double x = ((leafX - foot.x()) * heading.y() - (leafY - foot.y()) * heading.x()) / length;
        double y = ((leafX - foot.x()) * heading.x() + (leafY - foot.y()) * heading.y()) / length;
        double out = Math.abs(x);
        if (y <= 0 || y >= 1 || out > 0.05 + halfWidth(y)) {
            return Spot.OUTSIDE;
        }
        double margin = inside(x, y);
        double slope = new Vec3(inside(x + 1e-3, y) - margin, inside(x, y + 1e-3) - margin, 0).length() / 1e-3;
        double outward = Math.min(1, out / (halfWidth(y) + 1e-9));
        double between = offVein(x, y);
        double midrib = TileNoise.step(0.012 * (1.15 - y), 0.003 * (1 - y), out);
        double side = TileNoise.step(0.0075 * (1.25 - outward), 0, between / (veins + 1) * 0.75);
        double bulge = 0.045 / (veins + 1) * between * (1 - between) * TileNoise.step(0, 0.06, out);
        return new Spot(
                length * margin / Math.max(1, Math.min(4, slope)),
                veins == 0 ? y : outward,
                veins == 0 ? 0 : Math.max(midrib, 0.7 * side),
                length * (veins == 0 ? -0.5 * out * outward : 2.4 * bulge + 0.004 * TileNoise.step(0, 0.04, out)));
    }

    private double inside(double x, double y) {
        double bay = 2 * offVein(x, y);
        double saw = 4 * veinPlace(x, y) + 40;
        double lobed = 1
                - lobes * TileNoise.step(0.1, 1, bay * bay) * (0.6 + 0.4 * bay) * TileNoise.step(1, 0.86, y)
                - 0.12 * lobes * bay * bay;
        double toothed = teeth
                * 0.13
                / (veins + 1)
                * (1 - saw % 1)
                * TileNoise.step(0.05, 0.25, y)
                * Math.min(1, 14 * halfWidth(y));
        return halfWidth(y) * lobed - toothed - Math.abs(x);
    }

    /** A whole number on each vein. The two sides are out of step. */
    private double veinPlace(double x, double y) {
        double out = Math.abs(x);
        return (y - SWEEP * out * (0.35 + 0.75 * y + 0.3 * out)) * (veins + 1) + (x < 0 ? 0.3 : 0);
    }

    /** From 0 on a vein to a half between two. */
    private double offVein(double x, double y) {
        double place = veinPlace(x, y);
        return Math.abs(place - Math.rint(place));
    }

    private double halfWidth(double along) {
        double place = Math.max(0, Math.min(0.999999, along)) * STEPS;
        return TileNoise.mix(halfWidths[(int) place], halfWidths[(int) place + 1], place % 1);
    }

    /** Whether any of it may lie between two heights of the leaf. */
    boolean mayLieBetween(double low, double high) {
        return foot.y() + 2 * length >= low && foot.y() - 2 * length <= high;
    }
}
