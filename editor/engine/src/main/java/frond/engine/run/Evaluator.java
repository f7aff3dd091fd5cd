package frond.engine.run;

import frond.api.value.Moment;
import java.util.function.BooleanSupplier;

/** The threads and the cache, which last from one evaluation to the next. */
public final class Evaluator implements AutoCloseable {
    /** The rest of the heap is for the editor, and for the moment in which a growing array exists twice. */
    private static final double HEAP_SHARE = 0.55;

    private final Workers workers;
    private final Memory memory;

    public Evaluator(int threads) {
        this(threads, (long) (Runtime.getRuntime().maxMemory() * HEAP_SHARE));
    }

    public Evaluator(int threads, long budgetBytes) {
        workers = new Workers(threads);
        memory = new Memory(budgetBytes);
    }

    /** Starts an evaluation, which does nothing until it is asked for a result. */
    public Run start(Moment moment) {
        return new Run(workers, memory, moment);
    }

    /** A context for work that is not a node's, on the same threads and the same budget. */
    public Task task(BooleanSupplier cancelled) {
        return new Task(workers, memory, cancelled);
    }

    @Override
    public void close() {
        workers.close();
    }
}
