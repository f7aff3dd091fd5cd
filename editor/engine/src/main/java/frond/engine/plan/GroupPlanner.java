package frond.engine.plan;

import frond.engine.catalog.InputPort;
import frond.engine.graph.GraphNode;
import frond.engine.graph.Group;
import frond.engine.graph.NodePath;
import frond.engine.message.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Plans a group. Its inner nodes are steps like any others. If a list reaches one of its single inputs, the inside is
 * planned again for each item when the list's length is known, and only what depends on the item is evaluated again.
 */
record GroupPlanner(Planner planner, NodePath path, Group group, boolean repeats, Wiring wiring) {
    static final String LIST_OF_LISTS = "A list here would make a list of lists, since the node itself gives a list.";

    NodePlanner.Meaning plan() {
        checkTargets();
        List<Argument> lists = wiring.inputs().stream()
                .map(wiring::argument)
                .filter(Argument::maps)
                .toList();
        Inside inside = new Inside(
                planner,
                path,
                group,
                repeats,
                wiring.inputs().stream()
                        .collect(Collectors.toMap(input -> input, wiring::sources, (first, same) -> first)));
        Plan inner = inside.plan(0);
        List<PlannedOutput> first = group.outputs().stream()
                .map(exposed -> checkedOutput(inner, exposed))
                .toList();
        try {
            first = repeats && wiring.blocked().isEmpty() ? new RepeatPlanner(inside, 0, inner).outputs() : first;
        } catch (BadInputException e) {
            wiring.problem("", e.getMessage());
        }
        if (!lists.isEmpty() && first.stream().anyMatch(PlannedOutput::list)) {
            wiring.problem(lists.get(0).port().name(), LIST_OF_LISTS);
        }
        Source relay = NodePlanner.relay(path, first);
        if (wiring.problems().isEmpty()
                && lists.isEmpty()
                && !(repeats && wiring.blocked().isPresent())) {
            return new NodePlanner.Meaning(first, relay, Optional.of(inner));
        }
        Source result = wiring.blocked()
                .<Source>map(blocked -> blocked)
                .orElseGet(() -> relay instanceof Source.Blocked
                        ? relay
                        : NodePlanner.whole(new Step.Gather(
                                path,
                                lists,
                                group.graph().size(),
                                inside.sources(0, inner),
                                item -> inside.sources(item, inside.plan(item)))));
        List<PlannedOutput> outputs = new ArrayList<>();
        int fed = 0;
        for (PlannedOutput output : first) {
            outputs.add(
                    output.source().isEmpty()
                            ? output
                            : PlannedOutput.of(
                                    output.name(),
                                    NodePlanner.output(result, fed++, output.type(), !lists.isEmpty() || !repeats)));
        }
        return new NodePlanner.Meaning(List.copyOf(outputs), result, Optional.of(inner));
    }

    /** All that planning an item needs. A step keeps this, and so must not keep the plan that it is part of. */
    record Inside(
            Planner planner, NodePath path, Group group, boolean repeats, Map<PlannedInput, List<Source>> inputs) {
        /** A Repeat's first step, or all of a plain group. */
        Plan plan(int item) {
            return plan(item, repeats ? Map.of(GraphNode.STEP, new Source.Constant(0, Integer.class, "0")) : Map.of());
        }

        /** With other sources for some of the exposed inputs, by name. */
        Plan plan(int item, Map<String, Source> replaced) {
            List<GroupArgument> groupArguments = new ArrayList<>();
            for (Group.ExposedInput exposed : group.inputs()) {
                List<Source> sources = replaced.containsKey(exposed.name())
                        ? List.of(replaced.get(exposed.name()))
                        : sources(exposed.name(), item);
                exposed.targets().stream()
                        .filter(target -> !sources.isEmpty() || target.at().isPresent())
                        .forEach(target -> groupArguments.add(new GroupArgument(target, sources)));
            }
            return planner.level(path, group.graph(), groupArguments, group.outputs());
        }

        Optional<PlannedInput> input(String name) {
            return inputs.keySet().stream()
                    .filter(input -> input.name().equals(name))
                    .findFirst();
        }

        /** What reaches one of the group's inputs, for one item. */
        List<Source> sources(String name, int item) {
            return input(name).stream()
                    .flatMap(input -> inputs.getOrDefault(input, List.of()).stream()
                            .map(source -> source instanceof Source.Output output
                                            && output.list()
                                            && input.port().shape() != InputPort.Shape.LIST
                                    ? output.item(
                                            new Source.Item(item, path.ids().size()))
                                    : source))
                    .toList();
        }

        List<Source> sources(int item, Plan inner) {
            Stream<PlannedOutput> outputs = repeats
                    ? new RepeatPlanner(this, item, inner).outputs().stream()
                    : group.outputs().stream().flatMap(exposed -> inner.output(exposed.source()).stream());
            return outputs.flatMap(output -> output.source().stream()).toList();
        }
    }

    private void checkTargets() {
        if (repeats && group.input(GraphNode.STEPS).isPresent()) {
            wiring.problem("", "A Repeat has an input \"steps\" of its own. Rename the exposed input of that name.");
        }
        if (repeats
                && wiring.inputs().stream()
                        .anyMatch(input -> input.name().equals(GraphNode.STEP)
                                && !input.wires().isEmpty())) {
            wiring.problem(
                    GraphNode.STEP,
                    "In a Repeat, the input \"step\" gets the step's number. Rename it to wire something in.");
        }
        for (Group.ExposedInput exposed : group.inputs()) {
            try {
                exposed.targets().forEach(target -> group.graph().node(target.node()));
            } catch (BadInputException e) {
                wiring.problem(exposed.name(), e.getMessage());
            }
        }
    }

    private PlannedOutput checkedOutput(Plan inner, Group.ExposedOutput exposed) {
        try {
            PlannedOutput output =
                    PlanningLevel.output(inner.node(exposed.source().node()), exposed.source());
            return new PlannedOutput(exposed.name(), output.type(), output.source(), output.withheld());
        } catch (BadInputException e) {
            wiring.problem(exposed.name(), e.getMessage());
            return PlannedOutput.of(exposed.name(), wiring.blocked().orElseThrow());
        }
    }
}
