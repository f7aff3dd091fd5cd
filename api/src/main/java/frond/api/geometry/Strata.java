package frond.api.geometry;

import java.util.List;

/**
 * A stream split into small pieces for stratified sampling, each an affine image of a pool of points. The renderer gives each piece its exact
 * share of the samples, mapped from a run of the pool. This is several times faster than batches, whose points land all over the image.
 *
 * @param pools the number of pools; one is enough if a walker's next map does not depend on its previous maps
 * @param sampler generates the points of all pools, mixed together and relative to any one origin. A point of pool {@code p}
 *     with colour {@code c} has the colour index {@code p * colors() + c}.
 */
public record Strata(List<Stratum> pieces, int pools, PointStream.Sampler sampler) {
    /**
     * One piece of the stream.
     *
     * @param map transforms the pool's points to positions relative to the view's centre
     * @param share the fraction of the whole stream that lies in this piece
     * @param color a point's colour index is {@code color} plus {@code colorScale} times the point's colour in the pool
     */
    public record Stratum(Transform map, int pool, double share, double color, double colorScale) {}
}
