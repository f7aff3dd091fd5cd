package frond.api.scene;

import frond.api.Context;
import frond.api.Facts;
import frond.api.Mixable;
import frond.api.Value;
import frond.api.geometry.PointStream;
import frond.api.value.Curve;

/**
 * The log-density tone map of Draves and Reckase's <i>The Fractal Flame Algorithm</i>. Brightness follows the logarithm of
 * the density per square metre, and colours are summed as sRGB values, not in linear RGB.
 *
 * @param brightness a factor on the log density
 * @param threshold the gamma threshold: below this level, the glow's gamma curve blends into a straight line
 * @param vibrancy at 1, gamma correction preserves each colour's hue; at 0, it is applied to each channel separately
 * @param leastSmoothing the minimum density estimation radius in pixels, which applies even to the densest parts, if the glow has any smoothing
 * @param smoothingFalloff the exponent with which that radius shrinks as a cell's point count grows
 * @param kernel the weight of the glow's pixel filter, as a function of the distance from its centre in filter widths
 * @param reach the filter's support radius, in filter widths. Rounding to whole cells may extend it.
 * @param ignoresScale whether density is measured before the stream was scaled, so that copies of any size are equally bright
 */
public record FlameTone(
        double brightness,
        double threshold,
        double vibrancy,
        double leastSmoothing,
        double smoothingFalloff,
        Curve kernel,
        double reach,
        boolean ignoresScale)
        implements Value, Mixable<FlameTone> {
    /** A tone map that measures density per square metre of world space. */
    public FlameTone(
            double brightness,
            double threshold,
            double vibrancy,
            double leastSmoothing,
            double smoothingFalloff,
            Curve kernel,
            double reach) {
        this(brightness, threshold, vibrancy, leastSmoothing, smoothingFalloff, kernel, reach, false);
    }

    @Override
    public FlameTone mix(FlameTone other, double share, Context context) {
        return new FlameTone(
                Mixable.between(brightness, other.brightness, share),
                Mixable.between(threshold, other.threshold, share),
                Mixable.between(vibrancy, other.vibrancy, share),
                Mixable.between(leastSmoothing, other.leastSmoothing, share),
                Mixable.between(smoothingFalloff, other.smoothingFalloff, share),
                Mixable.between(kernel, other.kernel, share, context),
                Mixable.between(reach, other.reach, share),
                (share < 0.5 ? this : other).ignoresScale);
    }

    /** The factor by which a stream's world-space density is multiplied: its area scale if {@link #ignoresScale}, otherwise 1. */
    public double densityFactor(PointStream stream) {
        return ignoresScale ? stream.areaScale() : 1;
    }

    @Override
    public Facts facts() {
        return Facts.NONE.with("brightness", brightness);
    }

    @Override
    public long bytes() {
        return 0;
    }
}
