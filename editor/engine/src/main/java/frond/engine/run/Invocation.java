package frond.engine.run;

import frond.api.Context;
import frond.api.Draftable;
import frond.api.Expandable;
import frond.api.Limit;
import frond.api.NodeException;
import frond.api.Stepped;
import frond.api.TooLargeException;
import frond.api.geometry.PointStream;
import frond.api.io.Blueprint;
import frond.engine.catalog.InputPort;
import frond.engine.catalog.NodeType;
import frond.engine.catalog.OutputPort;
import frond.engine.message.BadInputException;
import frond.engine.plan.Argument;
import frond.engine.plan.Source;
import frond.engine.plan.Step;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Calls one node whose inputs are ready: once, or for each item of the lists that reach its single inputs. */
final class Invocation {

    private static final int FEWEST_PROBED = 100;

    /** The mean item of a list is taken to be at most this many times smaller than the smallest probe. */
    private static final int MOST_SPREAD = 4;

    private final Step.Call step;

    private final Function<Source, Object> values;
    private final Task task;
    private final Optional<Stepper> stepper;

    private final boolean draft;

    /** With no cache of states. */
    Invocation(Step.Call step, Function<Source, Object> values, Task task) {
        this(step, values, task, Optional.empty(), false);
    }

    Invocation(Step.Call step, Function<Source, Object> values, Task task, Optional<Stepper> stepper, boolean draft) {
        this.draft = draft;
        this.stepper = stepper;
        this.step = step;
        this.values = values;
        this.task = task;
    }

    /** A value for each output; if the node is mapped, a list for each. */
    List<Object> evaluate() {
        if (step.body().isPresent()) {
            int count = (Integer) flattened(step.arguments().get(0)).get(0);
            return new Repetition(step, step.body().get(), values, count).outputs(stepper, task);
        }
        OptionalInt length = commonLength(step.arguments(), values);
        return length.isEmpty() ? once(shared(), 0, task) : mapped(shared(), length.getAsInt());
    }

    /** What an {@link Expandable} node would be turned into. */
    Blueprint expand() {
        if (step.arguments().stream().anyMatch(Argument::maps)) {
            throw new NodeException(
                    "It is evaluated for each item of a list, so no one set of nodes can take its place.");
        }
        return ((Expandable) step.type().declaration().create(arguments(shared()))).expand(task);
    }

    /** What each input gets that no list is mapped over. */
    private Map<String, List<Object>> shared() {
        Map<String, List<Object>> shared = new HashMap<>();
        step.arguments().stream()
                .filter(argument -> !argument.maps())
                .forEach(argument -> shared.put(argument.port().name(), flattened(argument)));
        return shared;
    }

    private List<Object> arguments(Map<String, List<Object>> given) {
        return step.type().inputs().stream().map(port -> shaped(port, given)).toList();
    }

    /** The length of the lists that a node is mapped over, if there are any. */
    static OptionalInt commonLength(List<Argument> arguments, Function<Source, Object> values) {
        ToIntFunction<Argument> length =
                argument -> ((List<?>) values.apply(argument.items().get(0).source())).size();
        List<Argument> lists = arguments.stream().filter(Argument::maps).toList();
        for (Argument list : lists) {
            if (length.applyAsInt(list) != length.applyAsInt(lists.get(0))) {
                throw new NodeException(
                        list.port().name(),
                        "Its list has " + length.applyAsInt(list) + " items, but that of "
                                + lists.get(0).port().name() + " has " + length.applyAsInt(lists.get(0))
                                + ". They must be equally long.");
            }
        }
        return lists.stream().mapToInt(length).findFirst();
    }

    /** A stream takes milliseconds to make and next to no memory, so the budget does not bound a list of them. */
    static void checkLength(Class<?> item, int length) {
        if (PointStream.class.isAssignableFrom(item)) {
            Limit.STREAMS.check(length);
        }
    }

    /** What a source takes from the values of its step's outputs. */
    static Object picked(Source.Output source, List<Object> outputs) {
        Object value = outputs.get(source.output());
        if (source.item().isEmpty()) {
            return value;
        }
        if (((List<?>) value).isEmpty()) {
            throw new NodeException("The list that its group is mapped over is empty.");
        }
        return ((List<?>) value).get(source.item().get().index());
    }

    /** A list for each output, from a row of outputs for each item. */
    static List<Object> columns(List<List<Object>> rows, int outputs) {
        return IntStream.range(0, outputs)
                .<Object>mapToObj(
                        output -> rows.stream().map(row -> row.get(output)).toList())
                .toList();
    }

    private List<Object> mapped(Map<String, List<Object>> shared, int length) {
        for (OutputPort output : step.type().outputs()) {
            checkLength(output.type(), length);
            task.reserve(length * MemoryBudget.bytesPerItem(output.type()));
        }
        List<List<Object>> rows = new ArrayList<>(Collections.nCopies(length, List.of()));
        if (length > FEWEST_PROBED) {
            probe(shared, rows);
        }
        AtomicInteger done = new AtomicInteger();
        task.parallel(length, index -> {
            if (rows.get(index).isEmpty()) {
                fill(shared, rows, index);
            }
            task.progress(done.incrementAndGet() / (double) length);
        });
        return columns(rows, step.type().outputs().size());
    }

    /** Evaluates a few items from all over a long list, and refuses the list at once if even the smallest of those shows that it is far too large. */
    private void probe(Map<String, List<Object>> shared, List<List<Object>> rows) {
        // Two are neighbours, so that no pattern that repeats along the list meets them all alike.
        int[] probes = {0, rows.size() / 2, rows.size() / 2 + 1, rows.size() - 1};
        long[] sizes = new long[probes.length];
        try {
            task.parallel(probes.length, probe -> sizes[probe] = fill(shared, rows, probes[probe]));
        } catch (TooLargeException e) {
            throw e;
        } catch (NodeException e) {
            // The whole pass reports the first item that fails.
            return;
        }
        task.requireRoom((double) Arrays.stream(sizes).min().orElseThrow() * rows.size() / MOST_SPREAD);
    }

    /** Evaluates one item, and says how much memory its result holds. */
    private long fill(Map<String, List<Object>> shared, List<List<Object>> rows, int index) {
        try (Task item = task.item()) {
            rows.set(index, once(shared, index, item));
            return task.keep(
                    item,
                    MemoryBudget.pieces(rows.get(index)).values().stream()
                            .mapToLong(Long::longValue)
                            .sum());
        } catch (TooLargeException e) {
            throw e;
        } catch (NodeException e) {
            String message = e.getMessage() + " (Item " + (index + 1) + " of " + rows.size() + ".)";
            throw new NodeException(e.port(), e.line(), e.column(), message);
        }
    }

    private List<Object> once(Map<String, List<Object>> shared, int item, Task context) {
        Map<String, List<Object>> given = new TreeMap<>(shared);
        for (Argument argument : step.arguments()) {
            if (argument.maps()) {
                Argument.Item wired = argument.items().get(0);
                Object value = ((List<?>) values.apply(wired.source())).get(item);
                given.put(argument.port().name(), List.of(admitted(argument.port(), wired, value, context)));
            }
        }
        NodeType type = step.type();
        List<Object> results = stepper.isPresent()
                ? type.outputsOf(stepper.get()
                        .item(item)
                        .evaluate((Stepped<?, ?>) type.declaration().create(arguments(given)), context))
                : draft && type.declaration().isDraftable()
                        ? type.outputsOf(((Draftable<?>) type.declaration().create(arguments(given))).draft(context))
                        : PerElement.evaluate(type, arguments(given), context);
        ResultCheck.requireSound(results);
        return results;
    }

    private static Object shaped(InputPort port, Map<String, List<Object>> given) {
        List<Object> own = given.getOrDefault(port.name(), List.of());
        return switch (port.shape()) {
            case SINGLE -> own.get(0);
            case OPTIONAL -> own.stream().findFirst();
            case LIST -> own;
            case NAMED -> {
                Map<String, Object> members = new TreeMap<>();
                given.forEach(
                        (name, value) -> port.memberName(name).ifPresent(member -> members.put(member, value.get(0))));
                yield Collections.unmodifiableMap(members);
            }
        };
    }

    private List<Object> flattened(Argument argument) {
        for (Argument.Item wired : argument.items()) {
            if (wired.source().list()) {
                task.reserve(((List<?>) values.apply(wired.source())).size()
                        * MemoryBudget.bytesPerItem(wired.conversion().to()));
            }
        }
        List<Object> all = new ArrayList<>();
        for (Argument.Item wired : argument.items()) {
            Object value = values.apply(wired.source());
            for (Object item : wired.source().list() ? (List<?>) value : List.of(value)) {
                task.checkpoint();
                all.add(admitted(argument.port(), wired, item, task));
            }
        }
        return Collections.unmodifiableList(all);
    }

    /** A value as its port takes it: converted, in range and, if it names a file, readable. */
    private static Object admitted(InputPort port, Argument.Item wired, Object value, Context context) {
        try {
            if (value instanceof Path file && !(Files.isRegularFile(file) && Files.isReadable(file))) {
                throw new BadInputException("Cannot read the file " + file + ".");
            }
            Object converted = wired.conversion().function().apply(value, context);
            if (!port.typeFor(converted.getClass()).isInstance(converted)) {
                throw new BadInputException(
                        "A node on the way here has turned it into another kind. Wire it in directly.");
            }
            return CheckedField.around(port.checked(converted), port);
        } catch (BadInputException e) {
            throw new NodeException(port.name(), e.getMessage());
        }
    }
}
