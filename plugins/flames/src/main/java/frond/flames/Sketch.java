package frond.flames;

import frond.api.Context;
import frond.api.NodeException;
import frond.api.geometry.Bounds;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A few thousand of a flame's points, by which it is checked and framed. */
@SuppressWarnings("ArrayRecordComponent")
record Sketch(double[] xs, double[] ys) {
    private static final int STEPS = 200;
    private static final int FEWEST_SEEN = 8;

    /** Most flames have faint wisps that reach very far, so this share of the points is left outside the frame at each side. */
    private static final double OUTLIERS = 0.02;

    /** The frame is this many times as large as the rest. */
    private static final double ROOM = 1.15;

    /** Fails if the flame has next to nothing to show. */
    static Sketch of(Rules rules, Seed seed, Context context) {
        Walkers walkers = new Walkers(rules, seed);
        DoubleStream.Builder xs = DoubleStream.builder();
        DoubleStream.Builder ys = DoubleStream.builder();
        for (int step = 0; step < STEPS; step++) {
            context.checkpoint();
            walkers.step();
            IntStream.range(0, walkers.plotted)
                    .filter(point -> !Double.isNaN(walkers.plottedXs[point]))
                    .forEach(point -> {
                        xs.add(walkers.plottedXs[point]);
                        ys.add(walkers.plottedYs[point]);
                    });
        }
        if (walkers.lost >= 0.99 * STEPS * Walkers.COUNT) {
            throw new NodeException(
                    "transforms",
                    "Every point comes out infinite or not a number. A variation may be dividing by a parameter that is 0.");
        }
        Sketch sketch = new Sketch(xs.build().toArray(), ys.build().toArray());
        if (sketch.xs.length < FEWEST_SEEN) {
            throw new NodeException(
                    "transforms", "Next to no point shows. Raise the opacity of a transform that is often chosen.");
        }
        return sketch;
    }

    Bounds bounds() {
        double[] across = DoubleStream.of(xs).sorted().toArray();
        double[] up = DoubleStream.of(ys).sorted().toArray();
        int[] ends = {(int) (OUTLIERS * xs.length), xs.length - 1 - (int) (OUTLIERS * xs.length)};
        Bounds body = Bounds.around(2, end -> new Vec3(across[ends[end]], up[ends[end]], 0));
        return Bounds.around(2, end -> body.center().along(body.size(), (end - 0.5) * ROOM));
    }

    /** In bits: how evenly the points spread over a square grid of this side around the bounds. */
    double entropy(int side) {
        Bounds bounds = bounds();
        double cell = Math.max(bounds.size().x(), bounds.size().y()) / side + Double.MIN_NORMAL;
        int[] counts = new int[side * side];
        for (int point = 0; point < xs.length; point++) {
            double column = (xs[point] - bounds.min().x()) / cell;
            double row = (ys[point] - bounds.min().y()) / cell;
            if (column >= 0 && column < side && row >= 0 && row < side) {
                counts[((int) row) * side + (int) column]++;
            }
        }
        double total = IntStream.of(counts).sum();
        return IntStream.of(counts)
                        .filter(count -> count > 0)
                        .mapToDouble(count -> count / total * StrictMath.log(total / count))
                        .sum()
                / StrictMath.log(2);
    }
}
