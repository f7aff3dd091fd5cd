package frond.core.tube;

/**
 * The texture coordinates of one tube. An image closes around a tube only in a whole number of repeats, and that number cannot
 * change along it without a seam. A trunk takes such a number. On a limb, u runs out along one half and back along the other,
 * which closes at any girth, and so keeps the grain's size out to the thinnest twig.
 */
final class BarkMap {
    /** The fastest that the mapped radius may change for each metre. Where wood flares more, its grain spreads and does not slant. */
    private static final double STEEPEST_TAPER = 0.08;

    private final double[] radii;
    private final int sides;
    private final double grain;
    private final double[] vs;

    /** How many repeats go round, or 0 if u runs out and back. */
    private final long repeats;

    /** For each ring, how far u then runs. */
    private final double[] spans;

    /** Takes any number by which this tube's bark is shifted against that of the others. */
    BarkMap(double[] radii, double[] distances, int sides, double grain, boolean trunk, int shift) {
        this.radii = radii;
        this.sides = sides;
        this.grain = grain;
        vs = new double[radii.length];
        vs[0] = grain == 0 ? 0 : shift * 0.618 % 1;
        double area = 0;
        double volume = 0;
        for (int ring = 1; ring < radii.length; ring++) {
            double length = distances[ring] - distances[ring - 1];
            double girth = Math.PI * (radii[ring] + radii[ring - 1]);
            vs[ring] = vs[ring - 1] + length / (grain == 0 ? girth : grain);
            area += length * girth;
            volume += length * girth * girth;
        }
        repeats = grain == 0 ? 1 : trunk && volume / area > 0.7 * grain ? Math.round(volume / area / grain) : 0;
        spans = new double[repeats == 0 ? radii.length : 0];
        for (int ring = spans.length - 1; ring >= 0; ring--) {
            spans[ring] = Math.PI * radii[ring] / grain;
            if (ring < spans.length - 1) {
                spans[ring] =
                        Math.min(spans[ring], spans[ring + 1] + Math.PI * STEEPEST_TAPER * (vs[ring + 1] - vs[ring]));
            }
        }
    }

    double u(int ring, int corner) {
        int half = sides / 2;
        return repeats > 0
                ? repeats * corner / (double) sides
                : spans[ring]
                        * ((corner <= half ? corner / (double) half : (sides - corner) / (double) (sides - half))
                                - 0.5);
    }

    double v(int ring) {
        return vs[ring];
    }

    /** The u of a cap's middle. */
    double middle() {
        return repeats / 2.0;
    }

    double vPerMetre(int ring) {
        return 1 / (grain == 0 ? 2 * Math.PI * radii[ring] : grain);
    }

    /** How far v runs from a ring to the middle of its cap. It is never so little that a float would lose it. */
    double capDepth(int ring) {
        return Math.max(radii[ring] * vPerMetre(ring), 1e-5 * (1 + vs[ring]));
    }
}
