package frond.api.scene;

import frond.api.Facts;
import frond.api.Value;
import frond.api.geometry.PointStream;
import frond.api.value.Curve;

/**
 * The tone map of Draves and Reckase's <i>The Fractal Flame Algorithm</i>. Brightness follows the logarithm of the density for each square
 * metre, and colours are added as they are written, not as linear light.
 *
 * @param brightness a factor on that logarithm
 * @param threshold below this, the glow's gamma gives way to a straight line
 * @param vibrancy at 1 the gamma keeps each colour's hue; at 0 it works on each channel
 * @param leastSmoothing the radius in pixels that even the densest parts are spread over, if the glow smooths at all
 * @param smoothingFalloff the radius falls with this power of the number of points
 * @param kernel the weights of the glow's filter, from the middle outward, in widths of the filter
 * @param reach how many of those widths the filter takes in. Rounding to whole cells may take it further.
 * @param ignoresScale whether density is measured before the stream was scaled, so that copies of any size have the same tone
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
        implements Value {
    /** A tone that measures density in the scene's square metres. */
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

    /** What a stream's density for each square metre of the scene is multiplied by. */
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
