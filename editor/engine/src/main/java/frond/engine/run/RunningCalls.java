package frond.engine.run;

import frond.engine.plan.Digest;
import frond.engine.plan.Step;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;

/**
 * The calls of nodes that are under way, in any {@link Run}. A run that needs one of them waits for it, instead of starting it again.
 * A call outlives its own run while the editor still wants its result.
 */
final class RunningCalls {
    /** One call. Once it is cancelled it stays so, and no run waits for it any longer. */
    final class Call implements AutoCloseable {
        private final Digest key;
        private final Step.Call step;
        private final boolean draft;
        private final BooleanSupplier runClosed;
        private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
        private volatile boolean cancelled;
        private volatile DoubleSupplier progress = () -> 0;

        private Call(Digest key, Step.Call step, boolean draft, BooleanSupplier runClosed) {
            this.draft = draft;
            this.key = key;
            this.step = step;
            this.runClosed = runClosed;
        }

        boolean isCancelled() {
            return cancelled;
        }

        void report(DoubleSupplier fractionDone) {
            progress = fractionDone;
        }

        @Override
        public void close() {
            calls.remove(key, this);
            ended.complete(true);
        }
    }

    private final Map<Digest, Call> calls = new ConcurrentHashMap<>();
    private volatile Set<Digest> wanted = Set.of();

    /**
     * Gives a call to carry out or, if an equal one is under way, nothing; {@code retry} then runs when that one ends. A call that
     * makes a draft never outlives its run.
     */
    @SuppressWarnings("FutureReturnValueIgnored")
    Optional<Call> start(Digest key, Step.Call step, boolean draft, BooleanSupplier runClosed, Runnable retry) {
        Call call = new Call(key, step, draft, runClosed);
        Call other = calls.putIfAbsent(key, call);
        if (other != null) {
            other.ended.thenRun(retry);
            return Optional.empty();
        }
        cancelUnwanted();
        return Optional.of(call);
    }

    OptionalDouble progress(Step step) {
        return calls.values().stream()
                .filter(call -> !call.draft && call.step.digest().equals(step.digest()))
                .mapToDouble(call -> call.progress.getAsDouble())
                .findFirst();
    }

    boolean hasSteppedCall() {
        return calls.values().stream()
                .anyMatch(call -> call.step.type().declaration().isStepped());
    }

    /** Names the steps whose calls go on after their run is closed. */
    void want(Set<Digest> steps) {
        wanted = steps;
        cancelUnwanted();
    }

    void cancelUnwanted() {
        for (Call call : calls.values()) {
            if (call.runClosed.getAsBoolean() && (call.draft || !wanted.contains(call.step.digest()))) {
                call.cancelled = true;
                call.close();
            }
        }
    }
}
