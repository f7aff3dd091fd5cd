package frond.engine.edit;

import frond.engine.catalog.InputPort;
import frond.engine.graph.Graph;
import frond.engine.graph.GraphNode;
import frond.engine.graph.Input;
import frond.engine.graph.NodePath;
import frond.engine.json.Json;
import frond.engine.plan.Plan;
import frond.engine.plan.PlannedInput;
import frond.engine.plan.PlannedNode;
import frond.engine.plan.Source;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Keeps each entry of a {@link frond.api.In#perSibling} list with the wire that it refers to, when an edit removes or reorders the
 * wires of a list input.
 *
 * @param before the plan of the whole graph before the edit
 * @param lengths how many items a node's list holds, if the node has been evaluated
 */
public record SiblingLists(Plan before, Function<PlannedNode, OptionalInt> lengths, Consumer<String> warn) {
    private static final Input NEUTRAL = new Input.Typed(Json.number(1));

    /** A wire's items among all those of an input. A new wire starts beyond any list. */
    private record Span(int start, int length) {}

    /** The edited graph, with the entries moved. */
    public Graph follow(Graph edited) {
        Graph graph = edited;
        for (PlannedNode node : before.all()) {
            for (PlannedInput input : node.inputs()) {
                if (input.port().shape() == InputPort.Shape.LIST
                        && !input.port().generic()
                        && !input.wires().isEmpty()
                        && edited.contains(node.path())) {
                    graph = follow(graph, node, input);
                }
            }
        }
        return graph;
    }

    private Graph follow(Graph edited, PlannedNode target, PlannedInput input) {
        Plan level = before.inside(target.path().parent());
        List<Input.Wire> then = input.wires();
        List<Input.Wire> now = nodeAt(edited, target.path())
                .input(input.name())
                .map(Input::wires)
                .orElse(List.of());
        if (Collections.indexOfSubList(now, then) == 0) {
            return edited;
        }
        Graph graph = edited;
        for (PlannedNode sibling : siblings(level, then)) {
            for (PlannedInput list : sibling.inputs()) {
                Optional<Input> entries =
                        sibling.node().input(list.name()).filter(given -> !(given instanceof Input.Wire));
                if (list.port().spec().perSibling()
                        && entries.filter(given -> !given.items().isEmpty()).isPresent()
                        && graph.contains(sibling.path())
                        && nodeAt(graph, sibling.path()).input(list.name()).equals(entries)) {
                    if (isAlsoIn(level, sibling, target)) {
                        warn.accept(sibling.title() + " is in several lists, so its "
                                + list.port().label() + " is left as it is. Check it.");
                        continue;
                    }
                    Input moved = moved(entries.get().items(), spans(level, then, now, offset(target, input)));
                    graph = graph.edit(
                            sibling.path().parent(),
                            inner -> inner.change(sibling.path().id(), node -> node.withInput(list.name(), moved)));
                }
            }
        }
        return graph;
    }

    private static boolean isAlsoIn(Plan level, PlannedNode sibling, PlannedNode target) {
        return level.nodes().values().stream()
                .filter(other -> !other.path().equals(target.path()))
                .flatMap(other -> other.inputs().stream())
                .filter(input -> input.port().shape() == InputPort.Shape.LIST
                        && !input.port().generic())
                .flatMap(input -> input.wires().stream())
                .anyMatch(wire ->
                        wire.node().equals(sibling.path().id()) && level.nodes().containsValue(sibling));
    }

    /** The nodes that make the items, which may lie inside groups or behind a node that only hands them on. */
    private static Set<PlannedNode> siblings(Plan level, List<Input.Wire> wires) {
        Set<PlannedNode> found = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<Input.Wire> open = new ArrayDeque<>(wires);
        while (!open.isEmpty()) {
            Input.Wire wire = open.remove();
            PlannedNode node = level.nodes().get(wire.node());
            if (node != null && found.add(node)) {
                node.inputs().stream()
                        .filter(input -> input.port().generic())
                        .forEach(input -> open.addAll(input.wires()));
                node.node()
                        .group()
                        .flatMap(group -> group.output(wire.port()))
                        .ifPresent(
                                output -> found.addAll(siblings(node.inner().orElseThrow(), List.of(output.source()))));
            }
        }
        return found;
    }

    /** A group may put the wires of its input after some of its own. */
    private static int offset(PlannedNode target, PlannedInput input) {
        return target.node().group().flatMap(group -> group.input(input.name())).stream()
                .flatMap(exposed -> exposed.targets().stream().limit(1))
                .mapToInt(first -> first.at().orElse(0))
                .sum();
    }

    /** Where the items of each present wire were. A wire that has taken another's position inherits its entries. */
    private List<Span> spans(Plan level, List<Input.Wire> then, List<Input.Wire> now, int offset) {
        Map<Input.Wire, Span> old = new HashMap<>();
        int start = offset;
        for (Input.Wire wire : then) {
            Span span = new Span(start, length(level, wire));
            old.put(wire, span);
            start += span.length();
        }
        List<Span> spans = new ArrayList<>(List.of(new Span(0, offset)));
        for (Input.Wire wire : now) {
            int position = spans.size() - 1;
            boolean replaces = now.size() == then.size() && !old.containsKey(wire) && !now.contains(then.get(position));
            Span span = old.get(replaces ? then.get(position) : wire);
            spans.add(span != null ? span : new Span(Integer.MAX_VALUE, length(level, wire)));
        }
        return spans;
    }

    private int length(Plan level, Input.Wire wire) {
        if (level.output(wire)
                .flatMap(output -> output.source().or(output::withheld))
                .filter(Source::list)
                .isEmpty()) {
            return 1;
        }
        PlannedNode node = level.node(wire.node());
        return lengths.apply(node).orElseGet(() -> {
            warn.accept(
                    node.title()
                            + " has not been evaluated, so it was counted as one item. Check the lists that have an entry for each item.");
            return 1;
        });
    }

    private static Input moved(List<Input> entries, List<Span> spans) {
        List<Input> moved = new ArrayList<>();
        for (Span span : spans) {
            for (long index = span.start(); index < (long) span.start() + span.length(); index++) {
                moved.add(index < entries.size() ? entries.get((int) index) : NEUTRAL);
            }
        }
        while (!moved.isEmpty() && moved.get(moved.size() - 1).equals(NEUTRAL)) {
            moved.remove(moved.size() - 1);
        }
        return Input.of(moved);
    }

    private static GraphNode nodeAt(Graph graph, NodePath path) {
        return graph.inside(path.parent()).node(path.id());
    }
}
