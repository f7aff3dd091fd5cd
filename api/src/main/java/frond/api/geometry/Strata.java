package frond.api.geometry;

import java.util.List;

/**
 * A stream cut into small pieces, each of which is an affine image of a pool of points. The renderer gives each piece its exact share of the
 * points, and sends a run of the pool through it. That is several times quicker than batches, whose points land all over the image.
 *
 * @param pools how many pools there are; a stream whose walker has no memory needs one
 * @param sampler gives the points of all the pools, mixed and measured from any one place. A point of the pool {@code p} with the colour
 *     {@code c} has the index {@code p * colors() + c}.
 */
public record Strata(List<Stratum> pieces, int pools, PointStream.Sampler sampler) {
    /**
     * One piece.
     *
     * @param map from the points of its pool to places that are measured from the view's centre
     * @param share of the whole stream
     * @param color the colour index of a point is this, plus {@code colorScale} times the point's colour in the pool
     */
    public record Stratum(Transform map, int pool, double share, double color, double colorScale) {}
}
