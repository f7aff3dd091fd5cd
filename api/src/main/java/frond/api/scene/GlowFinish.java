package frond.api.scene;

import java.util.Optional;

/**
 * How a {@link Glow} turns the sums of a stream into pixels: it adds up in cells that are finer than a pixel, takes each cell's tone, smooths,
 * and filters. Of all this, finite points get only the burn.
 *
 * @param antialias how many cells wide a pixel is
 * @param filter the width of the filter, in pixels; at 0 a pixel is the plain mean of its cells
 * @param smoothing the radius in pixels over which a lone point is spread; the more points a cell has, the less it is spread
 * @param burn how quickly the densest parts fade to white. Only a flame's tone takes it below 0, where the channels are clipped.
 * @param tone without one, brightness is measured against what is typical in the view
 */
public record GlowFinish(int antialias, double filter, double smoothing, double burn, Optional<FlameTone> tone) {
    /** The most cells across a pixel. */
    public static final int MOST_ANTIALIAS = 4;

    /** The widest filter, in pixels. */
    public static final int MOST_FILTER = 8;

    /** The widest smoothing, in pixels. */
    public static final int MOST_SMOOTHING = 40;

    /** Each pixel shows its own points. */
    public static final GlowFinish PLAIN = new GlowFinish(1, 0, 0, 0, Optional.empty());

    /** With smooth edges. */
    public static final GlowFinish USUAL = new GlowFinish(2, 0.6, 0, 0, Optional.empty());

    /** Refuses what is beyond the limits. */
    public GlowFinish {
        if (!(antialias >= 1
                && antialias <= MOST_ANTIALIAS
                && filter >= 0
                && filter <= MOST_FILTER
                && smoothing >= 0
                && smoothing <= MOST_SMOOTHING)) {
            throw new IllegalArgumentException("A glow's antialias, filter or smoothing is beyond its limits.");
        }
    }
}
