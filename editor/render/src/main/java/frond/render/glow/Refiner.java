package frond.render.glow;

import frond.api.Context;
import frond.api.scene.Glow;
import frond.render.view.Lens;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** Keeps the streams of the preview refining on a thread of its own, always for the newest view, and then rests. */
public final class Refiner implements AutoCloseable {
    /** Lends a context, whose claim on memory ends when the work returns. */
    public interface Host {
        void run(BooleanSupplier cancelled, Consumer<Context> work);
    }

    private final Host host;
    private final Consumer<List<Density>> onDensities;
    private final Consumer<RuntimeException> onFailure;
    private final ExecutorService thread = Executors.newSingleThreadExecutor(task -> {
        Thread daemon = new Thread(task, "frond-refiner");
        daemon.setDaemon(true);
        return daemon;
    });
    private final AtomicLong newest = new AtomicLong();
    private List<Accumulation.Key> wanted = List.of();
    private boolean stopped;

    /** The two consumers are called on the refiner's thread. */
    public Refiner(Host host, Consumer<List<Density>> onDensities, Consumer<RuntimeException> onFailure) {
        this.host = host;
        this.onDensities = onDensities;
        this.onFailure = onFailure;
    }

    /** Whether these streams are the ones being added up, and for this lens. */
    public boolean isFor(List<Glow> streams, Lens lens) {
        return keys(streams, lens).equals(wanted);
    }

    /** Starts afresh, unless it is already at these streams and this lens. */
    public void want(List<Glow> streams, Lens lens) {
        if (!isFor(streams, lens)) {
            wanted = keys(streams, lens);
            stopped = false;
            long request = newest.incrementAndGet();
            thread.execute(() -> refine(request, streams, lens));
        }
    }

    private static List<Accumulation.Key> keys(List<Glow> streams, Lens lens) {
        return streams.stream().map(glow -> Accumulation.Key.of(glow, lens)).toList();
    }

    /** Leaves the picture as it is now. */
    public void stop() {
        stopped = true;
        newest.incrementAndGet();
    }

    public boolean isStopped() {
        return stopped && !wanted.isEmpty();
    }

    @Override
    public void close() {
        stop();
        thread.shutdown();
    }

    private void refine(long request, List<Glow> streams, Lens lens) {
        if (request != newest.get() || streams.isEmpty()) {
            return;
        }
        // The first round gets some time to finish, or a long drag would show nothing new until it ended.
        AtomicBoolean shown = new AtomicBoolean();
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(1);
        try {
            host.run(() -> request != newest.get() && (shown.get() || System.nanoTime() - deadline > 0), context -> {
                List<Accumulation> all = streams.stream()
                        .map(glow -> new Accumulation(glow, lens, context))
                        .toList();
                while (!all.stream().allMatch(Accumulation::isDone)) {
                    all.forEach(Accumulation::refine);
                    onDensities.accept(all.stream().map(Accumulation::density).toList());
                    shown.set(true);
                }
            });
        } catch (CancellationException e) {
            // A newer request is next in the queue.
        } catch (RuntimeException e) {
            onFailure.accept(e);
        }
    }
}
