package frond.engine.plan;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.engine.catalog.Conversion;
import frond.engine.catalog.InputPort;
import frond.engine.catalog.Kinds;
import frond.engine.catalog.NodeType;
import frond.engine.graph.GraphNode;
import frond.engine.graph.Group;
import frond.engine.message.BadInputException;
import frond.engine.message.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Plans a Repeat. Its first step is planned as a group is, and is what the cards inside it show. The later steps share one more plan, in which each
 * carried input comes from a {@link Step.Carried}.
 *
 * @param item the item that is planned, if the Repeat is mapped over a list
 * @param first the plan of the first step
 */
record RepeatPlanner(GroupPlanner.Inside inside, int item, Plan first) {

    static final NodeType TYPE = NodeType.internal(Repeat.class);
    static final InputPort STEPS = TYPE.inputs().get(0);

    /** How often a carried value may change its kind, as from a mesh to a scene, before it must stay. */
    private static final int MOST_CHANGES = 3;

    /** It only declares the inputs. {@code Repetition} takes the steps. */
    @Info(id = "repeat", category = "", doc = "")
    record Repeat(
            @In(
                    value = "3",
                    min = 0,
                    softMax = 20,
                    card = true,
                    costly = true,
                    doc = "How many times it runs. With 0, it gives its inputs back.")
            int steps,

            @In(doc = "All that the steps read from outside.")
            List<Object> needs)
            implements Node<Double> {
        @Override
        public Double evaluate(Context context) {
            throw new IllegalStateException("A Repeat is evaluated from its body.");
        }
    }

    List<PlannedOutput> outputs() {
        List<Group.ExposedOutput> exposed = inside.group().outputs();
        List<PlannedOutput> once = outputsOf(first);
        Optional<Source.Blocked> blocked = blocked(once);
        if (blocked.isPresent()) {
            return failed(blocked.get(), once);
        }
        if (exposed.stream()
                .allMatch(output -> inside.group().input(output.name()).isEmpty())) {
            throw new BadInputException(
                    "No output has the name of an input, so nothing goes on from one step to the next. Give the two one name.");
        }
        List<PlannedOutput> before = once;
        for (int change = 0; change < MOST_CHANGES; change++) {
            Map<String, Source> carried = carried(before);
            List<PlannedOutput> later = outputsOf(inside.plan(item, carried));
            if (blocked(later).isPresent()) {
                Source.Blocked fault = blocked(later).get();
                throw new BadInputException("After the first step, node "
                        + fault.origin().id() + " fails: " + fault.problem().message());
            }
            if (shapes(later).equals(shapes(before))) {
                return loop(once, later);
            }
            before = later;
        }
        throw new BadInputException("The kinds of its outputs change from one step to the next.");
    }

    private List<PlannedOutput> outputsOf(Plan plan) {
        return inside.group().outputs().stream()
                .map(exposed -> PlannedOutput.of(
                        exposed.name(),
                        plan.output(exposed.source())
                                .flatMap(PlannedOutput::source)
                                .orElseThrow(() -> new BadInputException(
                                        "Its output " + Words.quote(exposed.name()) + " carries nothing."))))
                .toList();
    }

    private static Optional<Source.Blocked> blocked(List<PlannedOutput> outputs) {
        return Wiring.firstBlocked(outputs.stream().flatMap(output -> output.source().stream()));
    }

    private static List<PlannedOutput> failed(Source.Blocked blocked, List<PlannedOutput> outputs) {
        return outputs.stream()
                .map(output -> PlannedOutput.of(output.name(), NodePlanner.output(blocked, 0, output.type(), false)))
                .toList();
    }

    private static List<List<?>> shapes(List<PlannedOutput> outputs) {
        return outputs.stream()
                .<List<?>>map(output -> List.of(output.type(), output.list()))
                .toList();
    }

    /** Each output of the step before has its place among the outputs, and the step's number comes after them. */
    private Map<String, Source> carried(List<PlannedOutput> outputs) {
        Map<String, Source> carried = new HashMap<>();
        carried.put(GraphNode.STEP, standIn(outputs.size(), Integer.class, false));
        for (int place = 0; place < outputs.size(); place++) {
            PlannedOutput output = outputs.get(place);
            carried.put(output.name(), standIn(place, output.type(), output.list()));
        }
        return carried;
    }

    private Source standIn(int place, Class<?> type, boolean list) {
        return new Source.Output(new Step.Carried(inside.path(), place, type, list), 0, Optional.empty(), type, list);
    }

    private List<PlannedOutput> loop(List<PlannedOutput> once, List<PlannedOutput> later) {
        List<Argument.Item> afterOne = new ArrayList<>();
        List<List<Argument.Item>> atZero = new ArrayList<>();
        for (int place = 0; place < later.size(); place++) {
            PlannedOutput output = later.get(place);
            afterOne.add(as(once.get(place).source().orElseThrow(), output)
                    .orElseThrow(() -> new BadInputException(
                            "The kind of " + Words.quote(output.name()) + " changes from one step to the next.")));
            atZero.add(given(output.name()).stream()
                    .flatMap(source -> as(source, output).stream())
                    .toList());
        }
        Source count = inside.sources(GraphNode.STEPS, item).get(0);
        Argument steps = new Argument(
                STEPS,
                List.of(new Argument.Item(
                        count, kinds().conversion(count.type(), STEPS.type()).orElseThrow())));
        RepeatBody body = new RepeatBody(inside.path(), atZero, afterOne, later);
        Argument needs = new Argument(
                TYPE.inputs().get(1),
                (count instanceof Source.Constant typed && typed.value().equals(0) ? body.needsAtZero() : body.needs())
                        .stream()
                                .map(source -> new Argument.Item(source, Conversion.NONE))
                                .toList());
        Source result = NodePlanner.whole(new Step.Call(inside.path(), TYPE, List.of(steps, needs), Optional.of(body)));
        return IntStream.range(0, later.size())
                .mapToObj(place -> PlannedOutput.of(
                        later.get(place).name(),
                        NodePlanner.output(
                                result,
                                place,
                                later.get(place).type(),
                                later.get(place).list())))
                .toList();
    }

    /** What is wired or typed into the input of this name. */
    private List<Source> given(String name) {
        List<Source> wired = inside.sources(name, item);
        return !wired.isEmpty()
                ? wired
                : inside.input(name).stream()
                        .flatMap(input -> input
                                .typedValue()
                                .<Source>map(value ->
                                        new Source.Constant(value, input.port().valueType(), value.toString()))
                                .stream())
                        .toList();
    }

    private Optional<Argument.Item> as(Source source, PlannedOutput output) {
        return kinds().conversion(source.type(), output.type())
                .map(conversion -> new Argument.Item(source, conversion));
    }

    private Kinds kinds() {
        return inside.planner().catalog().kinds();
    }
}
