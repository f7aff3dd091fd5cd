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
final class GroupPlanner {
    static final String LIST_OF_LISTS = "A list here would make a list of lists, since the node itself gives a list.";

    private final Planner planner;
    private final NodePath path;
    private final Group group;
    private final Wiring wiring;

    GroupPlanner(Planner planner, NodePath path, Group group, Wiring wiring) {
        this.planner = planner;
        this.path = path;
        this.group = group;
        this.wiring = wiring;
    }

    NodePlanner.Meaning plan() {
        checkTargets();
        List<Argument> lists = wiring.inlets().stream()
                .map(wiring::argument)
                .filter(Argument::maps)
                .toList();
        Inside inside = new Inside(
                planner, path, group, wiring.inlets().stream().collect(Collectors.toMap(Inlet::port, wiring::feeds)));
        Plan inner = inside.plan(0);
        List<Outlet> first =
                group.outputs().stream().map(exit -> checkedOutlet(inner, exit)).toList();
        if (!lists.isEmpty() && first.stream().anyMatch(Outlet::list)) {
            wiring.problem(lists.get(0).port().name(), LIST_OF_LISTS);
        }
        Feed relay = NodePlanner.relay(path, first);
        if (wiring.problems().isEmpty() && lists.isEmpty()) {
            return new NodePlanner.Meaning(first, relay, Optional.of(inner));
        }
        Feed result = wiring.blocked()
                .<Feed>map(blocked -> blocked)
                .orElseGet(() -> relay instanceof Feed.Blocked
                        ? relay
                        : NodePlanner.whole(new Step.Gather(
                                path,
                                lists,
                                group.graph().size(),
                                inside.feeds(inner),
                                item -> inside.feeds(inside.plan(item)))));
        List<Outlet> outlets = new ArrayList<>();
        int fed = 0;
        for (Outlet outlet : first) {
            outlets.add(
                    outlet.feed().isEmpty()
                            ? outlet
                            : Outlet.of(outlet.name(), NodePlanner.output(result, fed++, outlet.type(), true)));
        }
        return new NodePlanner.Meaning(List.copyOf(outlets), result, Optional.of(inner));
    }

    /** All that planning an item needs. A step keeps this, and so must not keep the plan that it is part of. */
    private record Inside(Planner planner, NodePath path, Group group, Map<InputPort, List<Feed>> inputs) {
        Plan plan(int item) {
            List<Binding> bindings = new ArrayList<>();
            for (Group.Entrance entrance : group.inputs()) {
                List<Feed> feeds = inputs.entrySet().stream()
                        .filter(input -> input.getKey().name().equals(entrance.name()))
                        .flatMap(input -> input.getValue().stream()
                                .map(feed -> feed instanceof Feed.Source source
                                                && source.list()
                                                && input.getKey().shape() != InputPort.Shape.LIST
                                        ? source.item(
                                                new Feed.Item(item, path.ids().size()))
                                        : feed))
                        .toList();
                entrance.targets().stream()
                        .filter(target -> !feeds.isEmpty() || target.at().isPresent())
                        .forEach(target -> bindings.add(new Binding(target, feeds)));
            }
            return planner.level(path, group.graph(), bindings, group.outputs());
        }

        List<Feed> feeds(Plan inner) {
            return group.outputs().stream()
                    .flatMap(exit -> inner.outlet(exit.source()).flatMap(Outlet::feed).stream())
                    .toList();
        }
    }

    private void checkTargets() {
        for (Group.Entrance entrance : group.inputs()) {
            try {
                entrance.targets().forEach(target -> group.graph().node(target.node()));
            } catch (BadInputException e) {
                wiring.problem(entrance.name(), e.getMessage());
            }
        }
    }

    private Outlet checkedOutlet(Plan inner, Group.Exit exit) {
        try {
            Outlet outlet = Level.outlet(inner.node(exit.source().node()), exit.source());
            return new Outlet(exit.name(), outlet.type(), outlet.feed());
        } catch (BadInputException e) {
            wiring.problem(exit.name(), e.getMessage());
            return Outlet.of(exit.name(), wiring.blocked().orElseThrow());
        }
    }
}
