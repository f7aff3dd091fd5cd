package frond.engine.run;

import frond.api.Context;
import frond.api.Limit;
import frond.api.NodeException;
import frond.api.Stepped;
import frond.api.Value;
import frond.engine.plan.Argument;
import frond.engine.plan.Digest;
import frond.engine.plan.Step;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Evaluates a {@link Stepped} node from its nearest cached state. Each stride of steps is one of the {@link RunningCalls}, so two
 * requests never take the same step, and a step that is under way finishes as long as any request wants that sequence of states.
 *
 * @param states identifies the sequence in the plan
 * @param key identifies it in the cache, with the moment and the files that it depends on
 * @param draft whether to take no step, and give the result of the latest state that there is
 */
record Stepper(
        MemoryBudget memory,
        RunningCalls running,
        BooleanSupplier runClosed,
        Step.Call states,
        Digest key,
        boolean draft) {
    /** A long run of quick steps caches about this many of its states. */
    private static final int STRIDES = 256;

    private static final long LONGEST_STRIDE_MILLIS = 50;

    /** The stepper for one item of a mapped node. Items that differ only in their number of steps share their states. */
    Stepper item(int index) {
        return states.arguments().stream().anyMatch(Argument::maps)
                ? new Stepper(memory, running, runClosed, states, Digest.of(List.of(key, index)), draft)
                : this;
    }

    @SuppressWarnings("unchecked")
    <S extends Value, R> @Nullable R evaluate(Stepped<S, R> node, Task task) {
        Limit.STEPS.check(node.steps());
        int whole = (int) Math.max(0, node.steps());
        int last = (int) Math.ceil(Math.max(0, node.steps()));
        StateCache.State state = draft ? cached(whole) : reach(node, Optional.empty(), whole, task);
        StateCache.State next = state.step() < whole || last == whole
                ? state
                : draft ? cached(last) : reach(node, Optional.of(state), last, task);
        next.warnings().forEach(task::warn);
        return node.result(
                (S) state.value(), (S) next.value(), next.step() > state.step() ? node.steps() - whole : 0, task);
    }

    private StateCache.State cached(int step) {
        return memory.nearestState(key, step).orElseThrow(() -> new NodeException("It has no state yet."));
    }

    /** {@code from} is a state to fall back on, since the cache may drop any state at any time. */
    private <S extends Value> StateCache.State reach(
            Stepped<S, ?> node, Optional<StateCache.State> from, int step, Task task) {
        Optional<StateCache.State> latest = nearest(from, step);
        while (latest.isEmpty() || latest.get().step() < step) {
            task.checkpoint();
            CountDownLatch othersEnded = new CountDownLatch(1);
            Optional<RunningCalls.Call> turn = running.start(key, states, false, runClosed, othersEnded::countDown);
            if (turn.isEmpty()) {
                await(othersEnded);
                latest = nearest(latest, step);
                continue;
            }
            try (RunningCalls.Call call = turn.get()) {
                latest = nearest(latest, step);
                latest = Optional.of(
                        latest.isEmpty()
                                ? computed(0, List.of(), node::first, task, call)
                                : stride(node, latest.get(), step, task, call));
                memory.putState(key, latest.get());
            }
            task.progress(latest.get().step() / Math.max(1, node.steps()));
        }
        return latest.get();
    }

    private Optional<StateCache.State> nearest(Optional<StateCache.State> known, int step) {
        return Stream.concat(known.stream(), memory.nearestState(key, step).stream())
                .max(Comparator.comparingInt(StateCache.State::step));
    }

    @SuppressWarnings("unchecked")
    private static <S extends Value> StateCache.State stride(
            Stepped<S, ?> node, StateCache.State from, int goal, Task task, RunningCalls.Call call) {
        int end = Math.min(goal, from.step() + 1 + goal / STRIDES);
        long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(LONGEST_STRIDE_MILLIS);
        StateCache.State state = from;
        while (state.step() < end && System.nanoTime() - deadline < 0) {
            StateCache.State before = state;
            state = computed(
                    before.step() + 1,
                    before.warnings(),
                    own -> node.next((S) before.value(), before.step(), own),
                    task,
                    call);
        }
        return state;
    }

    /** Each step has its own claim on the memory budget, which ends with the step. */
    private static StateCache.State computed(
            int step,
            List<String> earlier,
            Function<Context, ? extends @Nullable Value> work,
            Task task,
            RunningCalls.Call call) {
        try (Task own = task.apart(call::isCancelled)) {
            earlier.forEach(own::warn);
            Value value = work.apply(own);
            if (value == null) {
                throw new NodeException("Its plugin gave null as a state.");
            }
            return new StateCache.State(step, value, own.warnings(), MemoryBudget.pieces(List.of(value)));
        }
    }

    /** Returns within a moment even if the other call goes on, so that the caller can pass a checkpoint. */
    private static void await(CountDownLatch ended) {
        try {
            boolean unused = ended.await(LONGEST_STRIDE_MILLIS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            throw new CancellationException();
        }
    }
}
