package frond.render.glow;

import frond.render.view.Lens;

/**
 * What a stream has added up to so far.
 *
 * @param sums four floats a pixel, from the bottom row up: the linear colours of its points added up, and their number
 * @param typical the points in a pixel of typical density
 * @param points how many have been drawn, in view or not
 * @param shareInView how much of the whole stream is in view
 * @param sharePerPoint how much of the whole stream one point stands for
 * @param progress from 0 to 1, when the glow has all its samples
 */
@SuppressWarnings("ArrayRecordComponent")
public record Density(
        Lens lens,
        float[] sums,
        double typical,
        long points,
        double shareInView,
        double sharePerPoint,
        double progress) {
    /** These sums, of one tile, exposed as a smaller picture of the whole image was. */
    public Density exposedLike(Density whole) {
        double typicalShare = whole.typical
                * whole.sharePerPoint
                * whole.lens.pixels()
                / lens.whole().pixels();
        return new Density(
                lens,
                sums,
                sharePerPoint == 0 ? 1 : typicalShare / sharePerPoint,
                points,
                shareInView,
                sharePerPoint,
                progress);
    }
}
