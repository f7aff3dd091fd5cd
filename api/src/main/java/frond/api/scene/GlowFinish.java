package frond.api.scene;

import java.util.Optional;

/**
 * How a {@link Glow} converts a stream to pixels: it accumulates points in a supersampled histogram, tone-maps each cell,
 * smooths by density estimation, and filters down to pixels. Only {@code burn} also applies to finite point sets.
 *
 * @param antialias the supersampling factor: the number of histogram cells across one pixel
 * @param filter the width of the pixel filter, in pixels; at 0, a pixel is the unweighted mean of its cells
 * @param smoothing the density estimation radius in pixels for an isolated point; cells with more points are blurred less
 * @param burn how quickly the densest parts fade to white. Values below 0 clip the channels instead, and apply only with a {@link FlameTone}.
 * @param tone a flame's tone map; if empty, brightness is relative to the typical density in the view
 */
public record GlowFinish(int antialias, double filter, double smoothing, double burn, Optional<FlameTone> tone) {
    /** The highest supersampling factor. */
    public static final int MOST_ANTIALIAS = 4;

    /** The widest filter, in pixels. */
    public static final int MOST_FILTER = 8;

    /** The largest smoothing radius, in pixels. */
    public static final int MOST_SMOOTHING = 40;

    /** No supersampling, filter or smoothing: each pixel shows only the points that fall in it. */
    public static final GlowFinish PLAIN = new GlowFinish(1, 0, 0, 0, Optional.empty());

    /** Antialiased, with 2 by 2 supersampling and a narrow filter. */
    public static final GlowFinish USUAL = new GlowFinish(2, 0.6, 0, 0, Optional.empty());

    /** Throws if the antialias, filter or smoothing is out of range. */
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
