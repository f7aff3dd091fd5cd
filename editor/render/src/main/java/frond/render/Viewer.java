package frond.render;

import static java.util.Objects.requireNonNull;

import com.jogamp.opengl.GL3;
import frond.api.scene.Glow;
import frond.render.glow.Accumulation;
import frond.render.glow.Refiner;
import frond.render.glow.StreamPicture;
import frond.render.pass.FrameJob;
import frond.render.pass.GpuScene;
import frond.render.view.Passes;
import frond.render.view.Projection;
import frond.render.view.Shot;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a preview up to date without ever holding up the thread that it shares with the user's input. While things
 * change it draws drafts, as rough as the driver's measured speed requires; when they rest it draws the real frame, a few slices at a time and pass after pass; then it does nothing.
 */
public final class Viewer {
    private static final double SLICE_SECONDS = 0.012;
    private static final long TURN_NANOS = 30_000_000;
    /** A real frame that takes no longer than this needs no draft. */
    private static final double QUICK_SECONDS = 0.04;

    private static final double DRAFT_SECONDS = 0.11;
    private static final long REST_NANOS = 180_000_000;
    private static final long FIRST_PICTURE_NANOS = 200_000_000;
    private static final int WAITING_MILLIS = 4;

    private final Refiner refiner;
    private final LongSupplier nanoTime;
    /** In the units of a {@link FrameJob}. It starts at what software GL manages. */
    private double costPerSecond = 1e6;

    private @Nullable GL3 gl;
    private @Nullable Renderer renderer;
    private @Nullable Shot wanted;
    private @Nullable Shot begun;
    private @Nullable FrameJob job;
    private boolean isDraft;
    private Passes passes = Passes.ONE;
    private int pass;
    private long changedAt;
    private long begunAt;
    private boolean lacksGlows;
    private int framesFinished;
    private Map<Glow, StreamPicture> drawnPictures = Map.of();

    public Viewer(Refiner refiner, LongSupplier nanoTime) {
        this.refiner = refiner;
        this.nanoTime = nanoTime;
    }

    /** Starts on a new context. A window may lose its context and get another at any time. */
    public void attach(GL3 context) {
        gl = context;
        renderer = new Renderer(context);
        begun = null;
        job = null;
        lacksGlows = false;
    }

    public boolean isAttached() {
        return renderer != null;
    }

    public void detach() {
        if (renderer != null) {
            renderer.dispose();
        }
        renderer = null;
    }

    public void show(Shot shot) {
        if (!shot.equals(wanted)) {
            wanted = shot;
            changedAt = nanoTime.getAsLong();
        }
    }

    /** How far the real frame has come, from 0 to 1, not counting the refining of streams. */
    public double progress() {
        return wanted == null
                ? 1
                : isDraft || lacksGlows || !wanted.equals(begun)
                        ? 0
                        : (pass + (job == null ? 1 : job.progress())) / passes.count();
    }

    /** Does a little of what is left to do. Gives the milliseconds after which to call again, if anything is left. */
    public OptionalInt work() {
        long start = nanoTime.getAsLong();
        plan();
        while (job != null && nanoTime.getAsLong() - start < TURN_NANOS) {
            // A frame that fails is given up.
            FrameJob running = job;
            boolean underlay = lacksGlows;
            job = null;
            lacksGlows = false;
            long before = nanoTime.getAsLong();
            double cost = running.advance(() -> nanoTime.getAsLong() - before > 1e9 * SLICE_SECONDS);
            learn(cost, (nanoTime.getAsLong() - before) / 1e9);
            job = running.isDone() ? null : running;
            lacksGlows = underlay;
            if (job == null && !lacksGlows) {
                framesFinished++;
                refiner.markSeen();
            }
        }
        if (job == null && lacksGlows) {
            return OptionalInt.of(WAITING_MILLIS);
        }
        if (job != null || !Objects.equals(wanted, begun) || hasNewerPictures()) {
            return OptionalInt.of(0);
        }
        return isDraft || pass + 1 < passes.count()
                ? OptionalInt.of((int) (REST_NANOS / 4_000_000))
                : OptionalInt.empty();
    }

    /** Rises whenever there is a new picture to {@link #present}. */
    public int framesFinished() {
        return framesFinished;
    }

    /** See {@link Renderer#present}. */
    public boolean present(int width, int height) {
        return requireNonNull(renderer).present(width, height);
    }

    private boolean hasNewerPictures() {
        return begun != null && !refiner.pictures(begun.scene()).equals(drawnPictures);
    }

    private void plan() {
        Shot shot = wanted;
        // A draft is always finished, or a long drag would show nothing new until it ended.
        if (shot == null || (job != null && (isDraft || shot.equals(begun)))) {
            return;
        }
        if (job == null && lacksGlows && begun != null) {
            // A changed stream's first picture is worth a short wait, since drawing its last one again would show
            // nothing new.
            if (refiner.shows(Accumulation.streams(begun.scene()))
                    || nanoTime.getAsLong() - begunAt > FIRST_PICTURE_NANOS) {
                job = newJob();
                addGlows(begun, job);
            }
        } else if (!shot.equals(begun)) {
            double cost = Renderer.pixelCost(shot) + 3 * GpuScene.cost(shot);
            begin(shot, cost > QUICK_SECONDS * costPerSecond || shot.finish() == Shot.Finish.DRAFT);
        } else if (isDraft && shot.finish() != Shot.Finish.DRAFT && nanoTime.getAsLong() - changedAt > REST_NANOS) {
            begin(shot, false);
        } else if (pass + 1 < passes.count() && nanoTime.getAsLong() - changedAt > REST_NANOS) {
            job = newJob();
            requireNonNull(renderer).addUnderlay(job, shot, passes, ++pass, 1);
            addGlows(shot, job);
        } else if (hasNewerPictures()) {
            job = newJob();
            addGlows(shot, job);
        }
    }

    private void begin(Shot shot, boolean draft) {
        begun = shot;
        isDraft = draft;
        double affordable = DRAFT_SECONDS * costPerSecond;
        Shot drawn = draft ? drafted(shot, 0.3 * affordable) : shot;
        double share = draft ? Math.min(1, 0.7 * affordable / GpuScene.cost(shot)) : 1;
        List<Glow> streams = Accumulation.streams(shot.scene());

        // Sums that are already right for the real frame must outlast a draft: an exposure change restarts nothing.
        refiner.want(streams, (refiner.isFor(streams, shot.projection()) ? shot : drawn).projection());
        begunAt = nanoTime.getAsLong();
        lacksGlows = false;
        job = newJob();
        passes = draft ? Passes.ONE : Passes.of(shot, Optional.empty());
        pass = 0;
        requireNonNull(renderer).addUnderlay(job, drawn, passes, 0, share);
        lacksGlows = !streams.isEmpty();
        if (!lacksGlows) {
            addGlows(shot, job);
        }
    }

    private void addGlows(Shot shot, FrameJob frame) {
        lacksGlows = false;
        drawnPictures = refiner.pictures(shot.scene());
        requireNonNull(renderer).addGlows(frame, drawnPictures);
    }

    /** Scaled by a whole number, so that the size of the targets changes seldom. */
    private static Shot drafted(Shot shot, double affordable) {
        int scale = (int) Math.max(1, Math.min(4, Math.round(Math.sqrt(Renderer.pixelCost(shot) / affordable))));
        Projection projection = shot.projection();
        int width = Math.max(1, projection.width() / scale);
        int height = Math.max(1, projection.height() / scale);
        return new Shot(
                shot.scene(),
                new Projection(projection.camera(), width, height),
                shot.moment(),
                Shot.Finish.DRAFT,
                shot.room(),
                shot.wireframe());
    }

    private FrameJob newJob() {
        return new FrameJob(requireNonNull(gl), (long) Math.max(1000, SLICE_SECONDS * costPerSecond));
    }

    /** A slice counts by its length, but one stall, such as a shader being compiled, must not count for too much. */
    private void learn(double cost, double seconds) {
        if (cost > 500 && seconds > 0) {
            double measured = Math.max(costPerSecond / 3, Math.min(costPerSecond * 3, cost / seconds));
            costPerSecond = Math.pow(costPerSecond, 0.85) * Math.pow(measured, 0.15);
        }
    }
}
