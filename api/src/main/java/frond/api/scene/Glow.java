package frond.api.scene;

import frond.api.geometry.PointSource;
import frond.api.geometry.Points;
import frond.api.value.Color;
import frond.api.value.Gradient;
import java.util.Optional;

/**
 * Points that add up as light. How bright a pixel is follows the logarithm of its density, measured against what is
 * typical in the view, so it depends neither on the number of points nor on the image's size or zoom.
 *
 * @param points a finite set, which hides behind meshes, or a stream, which does not
 * @param palette colours a stream's index k of n, or a point's variant, by its colour at k/n. Points that have colours
 *     keep them. Without a palette all are white or, on a light background, black.
 * @param background what is behind the points, unless the scene has a sky
 * @param samples how many points of a stream are drawn for each pixel of the image
 * @param exposure in stops: each doubles the density
 * @param gamma above 1 lifts the faint parts, below 1 sinks them
 * @param size the radius in metres over which each finite point is spread; at 0 it is a pixel
 * @param finish how a stream's sums become pixels
 */
public record Glow(
        PointSource points,
        Optional<Gradient> palette,
        Color background,
        int samples,
        double exposure,
        double gamma,
        double size,
        GlowFinish finish) {
    /** A glow with the {@link GlowFinish#PLAIN plain} finish. */
    public Glow(
            PointSource points,
            Optional<Gradient> palette,
            Color background,
            int samples,
            double exposure,
            double gamma,
            double size) {
        this(points, palette, background, samples, exposure, gamma, size, GlowFinish.PLAIN);
    }

    /** A glow whose points are a pixel each. */
    public Glow(
            PointSource points,
            Optional<Gradient> palette,
            Color background,
            int samples,
            double exposure,
            double gamma) {
        this(points, palette, background, samples, exposure, gamma, 0);
    }
    /** The same glow, with another number of samples. */
    public Glow withSamples(int other) {
        return new Glow(points, palette, background, other, exposure, gamma, size, finish);
    }

    /** The same glow of other points. */
    public Glow withPoints(PointSource others) {
        return new Glow(others, palette, background, samples, exposure, gamma, size, finish);
    }

    /** Whether its points are black: it has no palette, and white would be lost on this backdrop. */
    public boolean isInkOn(Color backdrop) {
        return palette.isEmpty() && backdrop.isLight();
    }

    /** The colour of index {@code k} of {@code n}, as a stream's points have them. */
    public Color color(int k, int n) {
        return palette.isPresent() ? palette.get().at(k / (double) n) : Color.WHITE;
    }

    /** The colour of one point of a finite set. Points with neither colours nor variants take the palette in their order. */
    public Color color(int point) {
        Points finite = (Points) points;
        if (palette.isPresent() && finite.hasColors()) {
            return finite.color(point);
        }
        return finite.variantCount() > 0
                ? color(finite.variant(point), finite.variantCount())
                : color(point, finite.count());
    }
}
