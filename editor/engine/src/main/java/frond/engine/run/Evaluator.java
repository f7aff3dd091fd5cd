package frond.engine.run;

import frond.api.value.Moment;
import frond.engine.plan.Digest;
import frond.engine.plan.Plan;
import frond.engine.plan.Step;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;

/** The threads and the cache, which last from one evaluation to the next. */
public final class Evaluator implements AutoCloseable {
    /** The rest of the heap is for the editor, and for the moment in which a growing array exists twice. */
    private static final double HEAP_SHARE = 0.55;

    /** Hears of plugin code that has stopped answering, on a thread of the evaluator's. */
    public interface Listener {
        /** A node has passed no checkpoint for a long time. */
        void unanswered(String message);

        /** The number of threads that are still in abandoned calls has changed. If it has fallen, a refused node may run. */
        default void abandoned(int threads) {}
    }

    private final Workers workers;
    private final MemoryBudget memory;
    private final NamedFiles namedFiles = new NamedFiles();
    private final RunningCalls running = new RunningCalls();
    private volatile boolean closed;

    public Evaluator(int threads) {
        this(threads, (long) (Runtime.getRuntime().maxMemory() * HEAP_SHARE));
    }

    public Evaluator(int threads, long budgetBytes) {
        workers = new Workers(threads);
        memory = new MemoryBudget(budgetBytes);
    }

    public void listen(Listener listener) {
        workers.watchdog().listen(listener);
    }

    /** Drops the cached results that are not of this plan. They may hold the classes of a plugin that has gone. */
    public void keepOnly(Plan plan) {
        memory.keepOnly(plan.all().stream()
                .flatMap(node -> node.step().stream())
                .map(Step::digest)
                .collect(Collectors.toSet()));
    }

    public NamedFiles namedFiles() {
        return namedFiles;
    }

    /** Starts an evaluation, which does nothing until it is asked for a result. */
    public Run start(Moment moment) {
        return start(moment, false);
    }

    /** An evaluation that waits for no stepped or draftable node. None starts if it might take memory that the real one needs. */
    Optional<Run> startDraft(Moment moment) {
        return !closed && !memory.isShort() ? Optional.of(start(moment, true)) : Optional.empty();
    }

    boolean isStepping() {
        return running.hasSteppedCall();
    }

    private Run start(Moment moment, boolean draft) {
        if (closed) {
            throw new CancellationException("The evaluator is closed.");
        }
        return new Run(workers, memory, namedFiles, running, moment, draft);
    }

    /** Lets the calls of these steps finish even if their run is closed, so that the next run finds their results. */
    void keepRunning(Set<Digest> steps) {
        running.want(steps);
    }

    /** A context for work that is not a node's, on the same threads and the same budget. */
    public Task task(BooleanSupplier cancelled) {
        return new Task(workers, memory, cancelled);
    }

    @Override
    public void close() {
        closed = true;
        memory.keepOnly(Set.of());
        workers.close();
    }
}
