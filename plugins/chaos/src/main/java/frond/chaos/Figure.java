package frond.chaos;

import frond.api.geometry.PointStream;
import frond.api.geometry.Strata;
import frond.api.value.Seed;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * What the chaos game and the IFS share: a figure that is made of affine images of itself. That gives its strata, and its deep zoom.
 *
 * @param walk the plain game, measured from the origin, with each point's state as its pool (see {@link Strata})
 */
record Figure(MarkovChain chain, WalkColors colors, PointStream.Sampler walk) {
    private static final int MOST_MOVES = 20_000;
    private static final int MOST_OVERSIZE = 8;

    /** Nothing where the pieces overlap so much that there would be too many. */
    Optional<Strata> strata(PointStream.View view, double size, int most) {
        double largest = Math.min(MOST_OVERSIZE * size, Math.max(view.halfWidth(), view.halfHeight()));
        return compositions(view, Math.min(size, largest)).flatMap(compositions -> {
            Compositions.Tree tree = compositions.root();
            compositions.split(tree, most);
            if (tree.open().stream().anyMatch(piece -> compositions.width(piece) > largest)) {
                return Optional.empty();
            }
            List<Strata.Stratum> pieces = compositions.lightened(tree, most).stream()
                    .map(Compositions.Piece::stratum)
                    .toList();
            return Optional.of(new Strata(pieces, chain.states(), walk));
        });
    }

    /** A sampler that keeps to the view, if that gains anything, and otherwise the plain one. */
    PointStream.Sampler sampler(PointStream.View view, PointStream.Sampler plain, Seed seed) {
        return compositions(view, Double.POSITIVE_INFINITY)
                .flatMap(compositions -> DeepZoom.of(this, compositions, shareInView(view, plain), seed))
                .orElse(plain);
    }

    private Optional<Compositions> compositions(PointStream.View view, double size) {
        if (chain.moves().size() > MOST_MOVES || !Double.isFinite(view.halfWidth() * view.halfHeight())) {
            return Optional.empty();
        }
        return Optional.of(Extent.of(chain, walk))
                .filter(extent -> Double.isFinite(extent.radius()))
                .map(extent -> new Compositions(this, view, extent, size));
    }

    private static double shareInView(PointStream.View view, PointStream.Sampler plain) {
        PointStream.Batch batch = new PointStream.Batch();
        plain.fill(0, batch);
        return IntStream.range(0, PointStream.Batch.SIZE)
                        .filter(point -> Math.abs(batch.x(point)) <= view.halfWidth()
                                && Math.abs(batch.y(point)) <= view.halfHeight())
                        .count()
                / (double) PointStream.Batch.SIZE;
    }
}
