package frond.engine.plan;

import frond.engine.catalog.InputPort;
import frond.engine.graph.Group;
import frond.engine.graph.NodePath;
import frond.engine.message.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Plans a group. Its inner nodes are steps like any others. If a list reaches one of its single inputs, the inside is
 * planned again for each item when the list's length is known, and only what depends on the item is evaluated again.
 */
record GroupPlanner(Planner planner, NodePath path, Group group, Wiring wiring) {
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
                wiring.inputs().stream().collect(Collectors.toMap(PlannedInput::port, wiring::sources)));
        Plan inner = inside.plan(0);
        List<PlannedOutput> first = group.outputs().stream()
                .map(exposed -> checkedOutput(inner, exposed))
                .toList();
        if (!lists.isEmpty() && first.stream().anyMatch(PlannedOutput::list)) {
            wiring.problem(lists.get(0).port().name(), LIST_OF_LISTS);
        }
        Source relay = NodePlanner.relay(path, first);
        if (wiring.problems().isEmpty() && lists.isEmpty()) {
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
                                inside.sources(inner),
                                item -> inside.sources(inside.plan(item)))));
        List<PlannedOutput> outputs = new ArrayList<>();
        int fed = 0;
        for (PlannedOutput output : first) {
            outputs.add(
                    output.source().isEmpty()
                            ? output
                            : PlannedOutput.of(output.name(), NodePlanner.output(result, fed++, output.type(), true)));
        }
        return new NodePlanner.Meaning(List.copyOf(outputs), result, Optional.of(inner));
    }

    /** All that planning an item needs. A step keeps this, and so must not keep the plan that it is part of. */
    private record Inside(Planner planner, NodePath path, Group group, Map<InputPort, List<Source>> inputs) {
        Plan plan(int item) {
            List<GroupArgument> groupArguments = new ArrayList<>();
            for (Group.ExposedInput exposed : group.inputs()) {
                List<Source> sources = inputs.entrySet().stream()
                        .filter(input -> input.getKey().name().equals(exposed.name()))
                        .flatMap(input -> input.getValue().stream()
                                .map(source -> source instanceof Source.Output output
                                                && output.list()
                                                && input.getKey().shape() != InputPort.Shape.LIST
                                        ? output.item(
                                                new Source.Item(item, path.ids().size()))
                                        : source))
                        .toList();
                exposed.targets().stream()
                        .filter(target -> !sources.isEmpty() || target.at().isPresent())
                        .forEach(target -> groupArguments.add(new GroupArgument(target, sources)));
            }
            return planner.level(path, group.graph(), groupArguments, group.outputs());
        }

        List<Source> sources(Plan inner) {
            return group.outputs().stream()
                    .flatMap(exposed -> inner.output(exposed.source()).flatMap(PlannedOutput::source).stream())
                    .toList();
        }
    }

    private void checkTargets() {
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
