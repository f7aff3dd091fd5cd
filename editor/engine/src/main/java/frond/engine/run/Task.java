package frond.engine.run;

import frond.api.Context;
import frond.api.TooLargeException;
import java.nio.file.Path;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import java.util.function.Predicate;

/** The {@link Context} of one piece of work: a node, an export or the drawing of a stream. Closing it frees its claim. */
public final class Task implements Context, AutoCloseable {
    private static final int MOST_WARNINGS = 20;

    private final Workers workers;
    private final MemoryBudget memory;
    private final BooleanSupplier cancelled;
    private final NavigableSet<String> warnings;
    private final Set<Path> filesRead;
    private Predicate<Path> readable = file -> true;
    private long claimed;
    private volatile double progress;

    Task(Workers workers, MemoryBudget memory, BooleanSupplier cancelled) {
        this(workers, memory, cancelled, new TreeSet<>(), ConcurrentHashMap.newKeySet());
    }

    private Task(
            Workers workers,
            MemoryBudget memory,
            BooleanSupplier cancelled,
            NavigableSet<String> warnings,
            Set<Path> filesRead) {
        this.filesRead = filesRead;
        this.workers = workers;
        this.memory = memory;
        this.cancelled = cancelled;
        this.warnings = warnings;
    }

    /** For one item of a mapped node. It shares the warnings, and has its own progress and its own claim. */
    Task item() {
        return new Task(workers, memory, cancelled, warnings, filesRead).reading(readable);
    }

    /** For one step of a stepped node. It has its own warnings and its own claim, and is cancelled on its own. */
    Task apart(BooleanSupplier ownCancelled) {
        return new Task(workers, memory, ownCancelled, new TreeSet<>(), filesRead).reading(readable);
    }

    /** This task, which from now on may read only some of the files that its files name. */
    Task reading(Predicate<Path> allowed) {
        readable = allowed;
        return this;
    }

    @Override
    public boolean mayRead(Path file) {
        return readable.test(file);
    }

    /** Takes over as much of an item's claim as the item's result goes on holding, and says how much that is. */
    long keep(Task item, long bytes) {
        long kept = item.giveUp(bytes);
        synchronized (this) {
            claimed += kept;
        }
        return kept;
    }

    /** Refuses what even an empty budget could not hold. */
    void requireRoom(double bytes) {
        memory.requireRoom(bytes);
    }

    private synchronized long giveUp(long most) {
        long given = Math.min(claimed, most);
        claimed -= given;
        return given;
    }

    public double fractionDone() {
        return progress;
    }

    /** Sorted, since the threads that gave them ran in no fixed order. */
    public List<String> warnings() {
        synchronized (warnings) {
            return List.copyOf(warnings);
        }
    }

    @Override
    public void checkpoint() {
        if (cancelled.getAsBoolean()) {
            throw new CancellationException();
        }
        Watchdog.heard();
    }

    @Override
    public void progress(double fraction) {
        progress = fraction > 0 ? Math.min(1, fraction) : 0;
    }

    @Override
    public void warn(String message) {
        synchronized (warnings) {
            warnings.add(String.valueOf(message));
            if (warnings.size() > MOST_WARNINGS) {
                warnings.pollLast();
            }
        }
    }

    Set<Path> filesRead() {
        return filesRead;
    }

    @Override
    public void reads(Path file) {
        filesRead.add(file.toAbsolutePath());
    }

    @Override
    public void parallel(int count, IntConsumer body) {
        workers.parallel(count, cancelled, index -> {
            checkpoint();
            body.accept(index);
        });
    }

    @Override
    public synchronized void reserve(long bytes) {
        if (bytes < 0) {
            throw new TooLargeException("This would need more memory than can be counted.");
        }
        memory.reserve(bytes);
        claimed += bytes;
    }

    @Override
    public void close() {
        memory.release(giveUp(Long.MAX_VALUE));
    }
}
