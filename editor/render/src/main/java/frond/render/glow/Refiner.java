package frond.render.glow;

import static java.util.Objects.requireNonNull;

import frond.api.Context;
import frond.api.scene.Glow;
import frond.api.scene.Scene;
import frond.render.view.Projection;
import frond.render.view.Shot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Keeps the streams of the preview refining on a thread of its own, always for the newest view, and then rests. It keeps their sums, and makes
 * new pictures of those if only their look changes.
 */
public final class Refiner implements AutoCloseable {
    /** Lends a context, whose claim on memory ends when the work returns. */
    public interface Host {
        void run(BooleanSupplier cancelled, Consumer<Context> work);
    }

    private record Drawn(Glow glow, StreamPicture picture) {
        boolean isOf(Glow other) {
            return glow.points().equals(other.points()) && glow.palette().equals(other.palette());
        }
    }

    private static final long SEEING_MILLIS = 250;

    private final Host host;
    private final Runnable onRefined;
    private final Consumer<Throwable> onFailure;
    private final ExecutorService thread = Executors.newSingleThreadExecutor(task -> {
        Thread daemon = new Thread(task, "frond-refiner");
        daemon.setDaemon(true);
        return daemon;
    });
    private final AtomicLong newest = new AtomicLong();
    private final Semaphore changes = new Semaphore(0);
    private final Semaphore seen = new Semaphore(0);
    private List<Accumulation.Key> wanted = List.of();
    private AtomicReference<List<Glow>> looks = new AtomicReference<>(List.of());
    private volatile List<Drawn> drawn = List.of();
    private volatile boolean stopped;
    private volatile boolean failed;

    /** Both callbacks are called on the refiner's thread. */
    public Refiner(Host host, Runnable onRefined, Consumer<Throwable> onFailure) {
        this.host = host;
        this.onRefined = onRefined;
        this.onFailure = onFailure;
    }

    /** The newest pictures of a scene's streams. Until a changed stream has its own, that of the one that it replaced stands in. */
    public Map<Glow, StreamPicture> pictures(Scene scene) {
        List<Drawn> known = drawn;
        List<Glow> streams = Accumulation.streams(scene);
        List<Drawn> replaced = new ArrayList<>(known);
        replaced.removeIf(old -> streams.stream().anyMatch(old::isOf));
        Map<Glow, StreamPicture> pictures = new HashMap<>();
        for (Glow glow : streams) {
            known.stream()
                    .filter(own -> own.isOf(glow))
                    .min(Comparator.comparing(own -> !own.glow().equals(glow)))
                    .or(() -> Optional.ofNullable(replaced.isEmpty() ? null : replaced.remove(0)))
                    .ifPresent(found -> pictures.put(glow, found.picture()));
        }
        return pictures;
    }

    /** Whether these streams are the ones being added up, and for this projection. */
    public boolean isFor(List<Glow> streams, Projection projection) {
        return keys(streams, projection).equals(wanted);
    }

    /** Whether the pictures show these glows with their present look. */
    public boolean shows(List<Glow> streams) {
        return drawn.stream().map(Drawn::glow).toList().equals(streams);
    }

    /** Starts afresh, unless it is already at these streams and this projection. */
    public void want(List<Glow> streams, Projection projection) {
        if (isFor(streams, projection) && (!failed || streams.equals(looks.get()))) {
            looks.set(streams);
        } else {
            wanted = keys(streams, projection);
            stopped = false;
            failed = false;
            AtomicReference<List<Glow>> own = new AtomicReference<>(streams);
            looks = own;
            long request = newest.incrementAndGet();
            thread.execute(() -> serve(request, own, projection));
            seen.release();
        }
        changes.release();
    }

    private static List<Accumulation.Key> keys(List<Glow> streams, Projection projection) {
        return streams.stream()
                .map(glow -> Accumulation.Key.of(glow, projection))
                .toList();
    }

    /** Says that a frame with its newest pictures has been drawn. */
    public void markSeen() {
        seen.release();
    }

    /** Adds no more points than the round that is under way. */
    public void stop() {
        stopped = true;
    }

    public boolean isStopped() {
        return stopped && !wanted.isEmpty();
    }

    @Override
    public void close() {
        newest.incrementAndGet();
        changes.release();
        thread.shutdown();
    }

    private void serve(long request, AtomicReference<List<Glow>> glows, Projection projection) {
        List<Glow> streams = requireNonNull(glows.get());
        if (request != newest.get() || streams.isEmpty()) {
            drawn = streams.isEmpty() ? List.of() : drawn;
            return;
        }
        // The first round gets some time to finish, or a long drag would show nothing new until it ended.
        AtomicBoolean shown = new AtomicBoolean();
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(1);
        try {
            host.run(() -> request != newest.get() && (shown.get() || System.nanoTime() - deadline > 0), context -> {
                context.reserve(streams.size() * Accumulation.pictureBytes(projection));
                List<Accumulation> all = streams.stream()
                        .map(glow -> new Accumulation(glow, projection, context))
                        .toList();
                for (boolean rough = false; !shown.get() || request == newest.get(); shown.set(true)) {
                    List<Glow> look = requireNonNull(glows.get());
                    if (shown.get() && !shows(look)) {
                        // Smoothing may take seconds, so a new look is first shown without.
                        rough = look.stream().anyMatch(glow -> glow.finish().smoothing() > 0);
                        draw(all, look, rough ? Shot.Finish.DRAFT : Shot.Finish.DISPLAY);
                    } else if (rough
                            || !shown.get()
                            || !(stopped || all.stream().allMatch(Accumulation::isDone))) {
                        if (!rough) {
                            all.forEach(Accumulation::refine);
                        }
                        rough = false;
                        draw(all, look, Shot.Finish.DISPLAY);
                        if (!shown.get()) {
                            awaitSeen(request);
                        }
                    } else {
                        changes.acquireUninterruptibly();
                    }
                }
            });
        } catch (CancellationException e) {
            // A newer request is next in the queue.
        } catch (RuntimeException | Error e) {
            failed = request == newest.get();
            onFailure.accept(e);
        }
    }

    /** With software GL, adding more points would take the cores that are drawing the first picture. */
    private void awaitSeen(long request) {
        try {
            seen.drainPermits();
            if (request == newest.get()) {
                boolean unused = seen.tryAcquire(SEEING_MILLIS, TimeUnit.MILLISECONDS);
            }
        } catch (InterruptedException e) {
            throw new CancellationException();
        }
    }

    private void draw(List<Accumulation> all, List<Glow> glows, Shot.Finish finish) {
        drawn = IntStream.range(0, all.size())
                .mapToObj(place -> new Drawn(glows.get(place), all.get(place).picture(glows.get(place), finish)))
                .toList();
        onRefined.run();
    }
}
