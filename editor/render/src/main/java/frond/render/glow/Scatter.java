package frond.render.glow;

import frond.api.Context;
import frond.api.geometry.PointStream;
import frond.api.scene.Glow;

/** A way to add a stream's points to a histogram. The sums never depend on the number of threads. */
sealed interface Scatter permits BatchScatter, StrataScatter {
    /** How much of the whole stream the points stand for. */
    double share();

    /** Adds the points from one batch's worth up to another's, or at least the first of them, and says how far it came. */
    long add(long from, long to, Histogram histogram, Context context);

    /** By strata if the stream has them. It calls the stream's code. */
    static Scatter of(Glow glow, CellGrid grid, long batches) {
        PointStream stream = (PointStream) glow.points();
        Hits hits = new Hits(glow, stream.colors());
        return StrataScatter.of(stream, grid, hits, batches).orElseGet(() -> new BatchScatter(stream, grid, hits));
    }
}
