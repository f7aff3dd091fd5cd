package frond.render.glow;

import static java.util.Objects.requireNonNull;

import frond.api.Context;
import frond.api.geometry.PointSource;
import frond.api.geometry.PointStream;
import frond.api.scene.Glow;
import frond.api.scene.Scene;
import frond.api.value.Gradient;
import frond.render.view.Passes;
import frond.render.view.Projection;
import frond.render.view.Shot;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;

/** Adds up one stream for one view, in double precision and on all of the host's threads, and makes pictures of the sums. */
public final class Accumulation {
    private static final int SIZE = PointStream.Batch.SIZE;
    private static final int FIRST_ROUND = 32;
    private static final int LONGEST_ROUND = 1 << 13;

    /** Smoothing takes long while points are sparse, so an unfinished picture does without until it has this many a pixel. */
    private static final int SAMPLES_TO_SMOOTH = 16;

    /** All that the sums depend on. A change of exposure, gamma, burn or background leaves it equal. */
    record Key(PointSource stream, Optional<Gradient> palette, boolean flame, int samples, CellGrid grid) {
        static Key of(Glow glow, Projection projection) {
            return new Key(
                    glow.points(),
                    glow.palette(),
                    glow.finish().tone().isPresent(),
                    glow.samples(),
                    CellGrid.of(glow, projection));
        }
    }

    private final CellGrid grid;
    private final long batchesWanted;
    private final Adder adder;
    private final Histogram histogram;
    private final Context context;
    private long batches;

    /** Takes a glow whose points are a stream, and a whole image. */
    public Accumulation(Glow glow, Projection projection, Context context) {
        this(glow, projection, List.of(Map.entry(glow, projection)), context);
    }

    /** The points are shared out among the {@code moments}: the glow and its view at each pass. */
    private Accumulation(Glow glow, Projection projection, List<Map.Entry<Glow, Projection>> moments, Context context) {
        this.context = context;
        grid = CellGrid.of(glow, projection);
        batchesWanted = (long) Math.max(1, Math.ceil((double) glow.samples() * projection.pixels() / SIZE));
        // A stream is a plugin's code, and on the host's threads it can be abandoned if it hangs.
        AtomicReference<Adder> made = new AtomicReference<>();
        context.parallel(
                1,
                only -> made.set(Adder.of(
                        moments.stream()
                                .map(then -> StreamPass.of(
                                        then.getKey(),
                                        new CellGrid(then.getValue().whole(), grid.fine(), grid.margin())))
                                .toList(),
                        batchesWanted,
                        context)));
        adder = requireNonNull(made.get());
        histogram = new Histogram(grid.under(projection), context);
    }

    private Accumulation(Accumulation whole, Projection part, Context context) {
        this.context = context;
        grid = whole.grid;
        batchesWanted = whole.batchesWanted;
        adder = whole.adder;
        histogram = new Histogram(grid.under(part), context);
    }

    /** One for each of a shot's {@link #streams}, blurred over the shutter if there is one. */
    public static List<Accumulation> of(Shot shot, Passes passes, Context context) {
        List<Glow> streams = streams(shot.scene());
        // Only the streams of each moment are kept, since its meshes may be large.
        List<Map.Entry<List<Glow>, Projection>> moments = IntStream.range(
                        0, streams.isEmpty() || passes.shutter().isEmpty() ? 1 : passes.count())
                .mapToObj(pass -> streams.isEmpty() ? shot : passes.momentOf(shot, pass))
                .map(then -> streams(then.scene()).size() == streams.size()
                                && then.projection().isFlat()
                                        == shot.projection().isFlat()
                        ? then
                        : shot)
                .map(then -> Map.entry(streams(then.scene()), then.projection()))
                .toList();
        boolean still = moments.stream().distinct().count() == 1;
        return IntStream.range(0, streams.size())
                .mapToObj(index -> new Accumulation(
                        streams.get(index),
                        shot.projection(),
                        moments.stream()
                                .limit(still ? 1 : moments.size())
                                .map(then -> Map.entry(then.getKey().get(index), then.getValue()))
                                .toList(),
                        context))
                .toList();
    }

    /** The glows of a scene that are added up here and not drawn as points. */
    public static List<Glow> streams(Scene scene) {
        return scene.glows().stream()
                .filter(glow -> glow.points() instanceof PointStream)
                .toList();
    }

    public boolean isDone() {
        return batches == batchesWanted;
    }

    /** Adds three times as many points as there are, so that the first picture comes at once and later ones less often. */
    public void refine() {
        addUpTo(Math.min(batchesWanted, batches + Math.max(FIRST_ROUND, Math.min(LONGEST_ROUND, 3 * batches))));
    }

    /** Adds all the points that are still wanted. */
    public Accumulation finish() {
        addUpTo(batchesWanted);
        return this;
    }

    /**
     * Finished sums that hold a part of the image. No point is played twice for the parts of a poster: strata are added only where they
     * lie, and batches once for the whole.
     */
    public Accumulation finish(Projection part, Context partContext) {
        return (!(adder instanceof BatchAdder) ? new Accumulation(this, part, partContext) : this).finish();
    }

    private void addUpTo(long end) {
        if (batches < end) {
            adder.add(batches, end, histogram, context, done -> context.progress(done / (double) batchesWanted));
            batches = end;
        }
    }

    /** Of the whole image. */
    public Metering meter() {
        Projection whole = grid.whole();
        LightMeter meter = new LightMeter(whole);
        context.parallel(meter.rows(), row -> meter.addRow(row, histogram, grid.fine()));
        return new Metering(meter.typical() * sharePerPoint() * whole.pixels(), meter.total() * sharePerPoint());
    }

    /** The whole image, under its own exposure. */
    public StreamPicture picture(Glow glow, Shot.Finish finish) {
        return picture(glow, grid.whole(), meter(), finish);
    }

    /** Takes a glow with the same {@link Key} as the one that was added up. A draft is not smoothed. */
    public StreamPicture picture(Glow glow, Projection part, Metering metering, Shot.Finish finish) {
        context.checkpoint();
        int fine = grid.fine();
        double exposed = Math.pow(2, glow.exposure()) * grid.whole().exposure() * sharePerPoint();
        double perPoint = exposed == 0 ? 0 : exposed * grid.whole().pixels() / metering.exposure();
        Developer developer = finish == Shot.Finish.LINEAR
                ? new Developer(fine, Tone.linear(perPoint, fine * fine), Optional.empty(), PixelFilter.box(fine))
                : new Developer(
                        fine,
                        glow.finish()
                                .tone()
                                .<Tone>map(tone -> new LogTone(
                                        glow,
                                        tone,
                                        tone.densityFactor((PointStream) glow.points())
                                                * exposed
                                                / grid.metresPerCell()
                                                / grid.metresPerCell()))
                                .orElseGet(() -> new MeteredTone(glow, perPoint * fine * fine)),
                        Optional.of(new Smoothing(glow.finish()))
                                .filter(smoothing -> smoothing.reach() > 0
                                        && finish != Shot.Finish.DRAFT
                                        && (isDone()
                                                || batches * SIZE
                                                        >= SAMPLES_TO_SMOOTH
                                                                * grid.whole().pixels())),
                        PixelFilter.of(glow.finish()));
        return new StreamPicture(
                part,
                developer.develop(histogram, part, context),
                metering,
                batches * SIZE,
                batches / (double) batchesWanted);
    }

    /** What a picture takes, which whoever keeps it must reserve. */
    public static long pictureBytes(Projection projection) {
        return 4L * Float.BYTES * projection.pixels();
    }

    private double sharePerPoint() {
        return adder.share() / batches / SIZE;
    }
}
