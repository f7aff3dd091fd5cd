package frond.api.scene;

import frond.api.geometry.PointSource;
import frond.api.geometry.Points;
import frond.api.value.Color;
import frond.api.value.Gradient;
import java.util.Optional;

/**
 * Points that are rendered additively, as light. A pixel's brightness follows the logarithm of its point density, relative
 * to the typical density in the view, so it does not depend on the number of points, the image size or the zoom.
 *
 * @param points a finite point set, which meshes occlude, or a stream, which they do not
 * @param palette sampled at k/n for a stream's colour index, or a point's variant, k of n. Points that have their own
 *     colours keep them. Without a palette, all points are white or, on a light background, black.
 * @param background the colour behind the points, unless the scene has a sky
 * @param samples how many points of a stream are drawn for each pixel of the image
 * @param exposure in stops: each stop doubles the density
 * @param gamma above 1 brightens the faint parts, below 1 darkens them
 * @param size the radius in metres over which each point of a finite set is splatted; at 0, a point covers one pixel
 * @param finish how a stream's histogram is converted to pixels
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

    /** A glow whose points cover one pixel each. */
    public Glow(
            PointSource points,
            Optional<Gradient> palette,
            Color background,
            int samples,
            double exposure,
            double gamma) {
        this(points, palette, background, samples, exposure, gamma, 0);
    }
    /** A copy with another number of samples per pixel. */
    public Glow withSamples(int other) {
        return new Glow(points, palette, background, other, exposure, gamma, size, finish);
    }

    /** A copy with other points. */
    public Glow withPoints(PointSource others) {
        return new Glow(others, palette, background, samples, exposure, gamma, size, finish);
    }

    /** Whether the points are drawn black, because the glow has no palette and the backdrop is too light for white points. */
    public boolean isInkOn(Color backdrop) {
        return palette.isEmpty() && backdrop.isLight();
    }

    /** The palette colour for a stream's colour index {@code k} of {@code n}, or white if there is no palette. */
    public Color color(int k, int n) {
        return palette.isPresent() ? palette.get().at(k / (double) n) : Color.WHITE;
    }

    /** The colour of one point of a finite set. Points with neither colours nor variants sample the palette by their index. */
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
