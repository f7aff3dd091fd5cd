package frond.engine.run;

import static java.util.Objects.requireNonNull;

import frond.api.Context;
import frond.api.Facts;
import frond.api.Limit;
import frond.api.NodeException;
import frond.api.Stepped;
import frond.api.TooLargeException;
import frond.api.Value;
import frond.engine.message.Words;
import frond.engine.plan.Argument;
import frond.engine.plan.Digest;
import frond.engine.plan.RepeatBody;
import frond.engine.plan.Source;
import frond.engine.plan.Step;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ObjLongConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Takes the steps of a Repeat, as a {@link Stepped} node whose states the host caches. Its first state is that after the Repeat's first step. The nodes
 * of each later step run one after another on the calling thread, and nothing is kept of them but the outputs.
 *
 * @param outside the values of what the Repeat needs
 */
record Repetition(Step.Call step, RepeatBody body, Function<Source, Object> outside, int count)
        implements Stepped<Repetition.State, List<Object>> {
    /** A value for each output. */
    record State(List<Object> values) implements Value {
        @Override
        public Facts facts() {
            return Facts.NONE;
        }

        @Override
        public long bytes() {
            return MemoryBudget.pieces(values).values().stream()
                    .mapToLong(Long::longValue)
                    .sum();
        }

        @Override
        public void countMemory(ObjLongConsumer<Object> counter) {
            MemoryBudget.pieces(values).forEach(counter::accept);
        }
    }

    /** With no step, an output that has no input to give back is that of the first step. */
    List<Object> outputs(Optional<Stepper> stepper, Task task) {
        Limit.STEPS.check(count);
        if (count == 0) {
            return IntStream.range(0, body.later().size())
                    .mapToObj(place -> converted(
                            place,
                            body.atZero().get(place).isEmpty()
                                    ? List.of(body.afterOne().get(place))
                                    : body.atZero().get(place),
                            task))
                    .toList();
        }
        return stepper.isPresent() ? requireNonNull(stepper.get().evaluate(this, task)) : evaluate(task);
    }

    private Object converted(int place, List<Argument.Item> items, Context context) {
        List<Object> all = new ArrayList<>();
        for (Argument.Item item : items) {
            Object value = outside.apply(item.source());
            (item.source().list() ? (List<?>) value : List.of(value))
                    .forEach(each -> all.add(item.conversion().function().apply(each, context)));
        }
        if (!body.later().get(place).list() && all.size() != 1) {
            throw new NodeException(
                    "The output " + Words.quote(body.later().get(place).name())
                            + " is one value, so it cannot give back " + all.size() + ".");
        }
        return body.later().get(place).list() ? List.copyOf(all) : all.get(0);
    }

    @Override
    public double steps() {
        return count - 1;
    }

    @Override
    public State first(Context context) {
        return new State(IntStream.range(0, body.later().size())
                .mapToObj(place -> converted(place, List.of(body.afterOne().get(place)), context))
                .toList());
    }

    @Override
    public State next(State state, int before, Context context) {
        Turn turn = new Turn(
                Stream.concat(state.values().stream(), Stream.of(before + 1)).toList(), before + 1, (Task) context);
        turn.evaluate(body.sources());
        return new State(body.sources().stream().map(turn::value).toList());
    }

    @Override
    public List<Object> result(State state, State next, double share, Context context) {
        return state.values();
    }

    /** The evaluation of one step. */
    private final class Turn {
        private final List<Object> carried;
        private final int number;
        private final Task task;
        private final Set<Digest> ready =
                step.needs().stream().map(need -> need.step().digest()).collect(Collectors.toSet());
        private final Map<Digest, List<Object>> values = new HashMap<>();

        Turn(List<Object> carried, int number, Task task) {
            this.carried = carried;
            this.number = number;
            this.task = task;
        }

        Object value(Source source) {
            return source instanceof Source.Output output
                            && values.containsKey(output.step().digest())
                    ? Invocation.picked(output, values.get(output.step().digest()))
                    : outside.apply(source);
        }

        /** It keeps a stack of its own, so that a long chain of nodes cannot overflow the thread's. */
        void evaluate(List<? extends Source> wanted) {
            Deque<Step> open = new ArrayDeque<>(missing(wanted));
            while (!open.isEmpty()) {
                task.checkpoint();
                Step next = open.element();
                List<Step> first = missing(next.needs());
                if (first.isEmpty()) {
                    open.pop();
                    if (!values.containsKey(next.digest())) {
                        values.put(next.digest(), computed(next));
                    }
                }
                first.forEach(open::push);
            }
        }

        private List<Step> missing(List<? extends Source> sources) {
            return sources.stream()
                    .flatMap(source ->
                            source instanceof Source.Output output ? Stream.of(output.step()) : Stream.empty())
                    .filter(needed -> !ready.contains(needed.digest()) && !values.containsKey(needed.digest()))
                    .toList();
        }

        private List<Object> computed(Step inner) {
            if (inner instanceof Step.Carried standIn) {
                return List.of(carried.get(standIn.place()));
            }
            if (inner instanceof Step.Gather group) {
                List<List<Object>> rows = new ArrayList<>();
                for (int item = 0;
                        item
                                < Invocation.commonLength(group.lists(), this::value)
                                        .orElse(1);
                        item++) {
                    List<Source> sources = group.item(item);
                    evaluate(sources);
                    rows.add(sources.stream().map(this::value).toList());
                }
                return group.lists().isEmpty()
                        ? rows.get(0)
                        : Invocation.columns(rows, group.item(0).size());
            }
            try {
                return new Invocation((Step.Call) inner, this::value, task).evaluate();
            } catch (TooLargeException e) {
                throw new TooLargeException(where(inner) + e.getMessage());
            } catch (NodeException e) {
                throw new NodeException(where(inner) + e.getMessage());
            }
        }

        private String where(Step inner) {
            return "In step " + (number + 1) + ", node " + inner.path().id() + ": ";
        }
    }
}
