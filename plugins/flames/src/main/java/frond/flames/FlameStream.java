package frond.flames;

import frond.api.Context;
import frond.api.Facts;
import frond.api.Mixable;
import frond.api.geometry.Bounds;
import frond.api.geometry.PointStream;
import frond.api.geometry.Transform;
import frond.api.value.Vec3;

/** The points of a flame. It stays a flame under a transform, so that it can still be exported as one. */
public final class FlameStream implements PointStream, Mixable<FlameStream> {
    private static final double FAR_OUTSIDE = 1e100;

    /** A batch gives up on a flame that hides more than this many points for each that it shows. */
    private static final long MOST_PASSED_OVER = 20_000;

    private final Flame flame;
    private final Rules rules;
    private final Bounds own;
    private final Transform frame;

    private FlameStream(Flame flame, Rules rules, Bounds own, Transform frame) {
        this.flame = flame;
        this.rules = rules;
        this.own = own;
        this.frame = frame;
    }

    static FlameStream of(Flame flame, Context context) {
        Rules rules = new Rules(flame, context);
        return new FlameStream(
                flame, rules, Sketch.of(rules, flame.seed(), context).bounds(), Transform.NONE);
    }

    public Flame flame() {
        return flame;
    }

    @Override
    public FlameStream mix(FlameStream other, double share, Context context) {
        return (FlameStream)
                of(new Morph(share).flame(flame, other.flame), context).moved(frame.mix(other.frame, share));
    }

    /** The same flame, with its transforms turned further. It keeps its bounds, so that its framing stays still. */
    FlameStream spun(double degrees, Context context) {
        Flame turned = new Flame(
                flame.transforms(),
                flame.finalTransform(),
                flame.spin() + degrees,
                flame.stepped(),
                flame.seed(),
                flame.undrawn());
        return new FlameStream(turned, new Rules(turned, context), own, frame);
    }

    /** From the flame's own plane to the scene. */
    public Transform frame() {
        return frame;
    }

    @Override
    public Sampler sampler(View view) {
        return Sampler.inRuns(run -> new Run(new Walkers(rules, flame.seed().child(run)), view)::fill);
    }

    /** Hands the points of some walkers out in batches. */
    private final class Run {
        private final Walkers walkers;
        private final Transform toView;
        private final boolean flat;
        private int next;

        Run(Walkers walkers, View view) {
            this.walkers = walkers;
            toView = new Transform(
                    frame.x(), frame.y(), frame.z(), frame.origin().minus(view.center()));
            flat = Double.isFinite(view.halfWidth());
        }

        double fill(Batch batch) {
            long tried = 0;
            for (int filled = 0; filled < Batch.SIZE; ) {
                while (next >= walkers.plotted) {
                    walkers.step();
                    next = 0;
                }
                int count = Math.min(walkers.plotted - next, Batch.SIZE - filled);
                filled = put(next, next + count, batch, filled, flat || tried > MOST_PASSED_OVER * (filled + 1));
                next += count;
                tried += count;
            }
            return Batch.SIZE / (double) tried;
        }

        /**
         * In a flat view all are put, and a hidden point counts as one that misses it. Elsewhere that is passed over, as are the far wisps, which Take
         * has no use for. Gives how far the batch is then full.
         */
        private int put(int from, int to, Batch batch, int first, boolean all) {
            int colors = colors();
            double rounding = flame.stepped() ? 0 : 0.5;
            double[] xs = walkers.plottedXs;
            double[] ys = walkers.plottedYs;
            double[] shades = walkers.plottedColors;
            Vec3 across = toView.x();
            Vec3 up = toView.y();
            Vec3 origin = toView.origin();
            int filled = first;
            for (int index = from; index < to; index++) {
                double x = Double.isNaN(xs[index]) ? FAR_OUTSIDE : xs[index];
                double y = ys[index];
                if (all || isNear(x, y)) {
                    batch.set(
                            filled++,
                            origin.x() + across.x() * x + up.x() * y,
                            origin.y() + across.y() * x + up.y() * y,
                            origin.z() + across.z() * x + up.z() * y,
                            Math.max(0, Math.min(colors - 1, (int) (shades[index] * colors + rounding))));
                }
            }
            return filled;
        }
    }

    private boolean isNear(double x, double y) {
        double reach = 0.25
                        * (own.max().x()
                                - own.min().x()
                                + own.max().y()
                                - own.min().y())
                + 1e-9;
        return x >= own.min().x() - reach
                && x <= own.max().x() + reach
                && y >= own.min().y() - reach
                && y <= own.max().y() + reach;
    }

    @Override
    public int colors() {
        return flame.stepped() ? 256 : 16_384;
    }

    @Override
    public Bounds bounds() {
        return frame.apply(own);
    }

    @Override
    public PointStream moved(Transform further) {
        return new FlameStream(flame, rules, own, further.times(frame));
    }

    @Override
    public double areaScale() {
        return frame.x().cross(frame.y()).length();
    }

    @Override
    public Facts facts() {
        return Facts.NONE.with("transforms", rules.steps.length).with("bounds", bounds());
    }

    @Override
    public long bytes() {
        return rules.bytes();
    }
}
