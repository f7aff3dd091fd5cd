package frond.engine.edit;

import com.fasterxml.jackson.databind.JsonNode;
import frond.api.PlainContext;
import frond.api.motion.Keys;
import frond.api.value.Moment;
import frond.engine.catalog.Conversion;
import frond.engine.catalog.InputPort;
import frond.engine.graph.Document;
import frond.engine.graph.Graph;
import frond.engine.graph.GraphNode;
import frond.engine.graph.Group;
import frond.engine.graph.Input;
import frond.engine.graph.NodePath;
import frond.engine.message.BadInputException;
import frond.engine.plan.Plan;
import frond.engine.plan.PlannedInput;
import frond.engine.plan.PlannedNode;
import frond.engine.plan.Planner;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * The Keys nodes that the editor folds into the inputs that they drive. The user sees the {@link #still} graph, in which each of those inputs has
 * its present value typed in. So widgets and handles need know nothing of keys, and {@link #follow} turns what they type into a key.
 */
public record FoldedKeys(Planner planner, Document document, List<KeyedInput> inputs) {
    /** A Keys node is folded if it has no label, all its own inputs are typed, and it feeds nothing but one input that could be typed. */
    public static FoldedKeys of(Planner planner, Document document, Plan plan) {
        List<KeyedInput> inputs = new ArrayList<>();
        KeysType.in(planner.catalog()).ifPresent(type -> collect(type, plan, Optional.empty(), inputs));
        inputs.removeIf(input -> input.conversion(planner.catalog().kinds()).isEmpty()
                || document.output().equals(Optional.of(input.node().parent().child(input.source())))
                || !hasValidChoices(input, planner));
        return new FoldedKeys(planner, document, List.copyOf(inputs));
    }

    private static boolean hasValidChoices(KeyedInput input, Planner planner) {
        Conversion conversion = input.conversion(planner.catalog().kinds()).orElseThrow();
        try {
            return input.keys().keys().stream()
                    .map(key -> conversion.function().apply(key.value(), new PlainContext()))
                    .allMatch(input.port().valueType()::isInstance);
        } catch (BadInputException e) {
            return false;
        }
    }

    private static void collect(KeysType type, Plan level, Optional<Group> around, List<KeyedInput> found) {
        Map<String, PlannedNode> candidates = new HashMap<>();
        for (PlannedNode node : level.nodes().values()) {
            node.inner().ifPresent(inner -> collect(type, inner, node.node().group(), found));
            if (node.type().equals(Optional.of(type.node()))
                    && node.problems().isEmpty()
                    && !node.node().bypass()
                    && node.node().label().isEmpty()
                    && node.node().wires().isEmpty()) {
                candidates.put(node.path().id(), node);
            }
        }
        if (candidates.isEmpty()) {
            return;
        }
        around.ifPresent(group -> {
            group.outputs()
                    .forEach(exposed -> candidates.remove(exposed.source().node()));
            group.inputs().forEach(exposed -> exposed.targets().forEach(target -> candidates.remove(target.node())));
        });
        Map<String, Long> uses = level.nodes().values().stream()
                .flatMap(node -> node.node().wires().stream())
                .collect(Collectors.groupingBy(Input.Wire::node, Collectors.counting()));
        for (PlannedNode node : level.nodes().values()) {
            for (PlannedInput input : node.inputs()) {
                if (input.input().orElse(null) instanceof Input.Wire wire
                        && !wire.isMuted()
                        && input.port().shape() != InputPort.Shape.LIST
                        && input.port().literal().isPresent()
                        && uses.getOrDefault(wire.node(), 0L) == 1) {
                    Optional.ofNullable(candidates.get(wire.node()))
                            .ifPresent(keys -> found.add(keyed(type, node, input, keys)));
                }
            }
        }
    }

    @SuppressWarnings("unchecked")
    private static KeyedInput keyed(KeysType type, PlannedNode node, PlannedInput input, PlannedNode keys) {
        Function<InputPort, Object> typed = port ->
                keys.input(port.name()).flatMap(PlannedInput::typedValue).orElseThrow();
        return new KeyedInput(
                node.path(),
                input.port(),
                keys.path().id(),
                type,
                (Keys<Object>) typed.apply(type.keys()),
                (Keys.Ease) typed.apply(type.ease()),
                (Boolean) typed.apply(type.loop()));
    }

    public Optional<KeyedInput> of(NodePath node, String port) {
        return inputs.stream()
                .filter(input ->
                        input.node().equals(node) && input.port().name().equals(port))
                .findFirst();
    }

    /** The graph at one moment. Without folded keys it is the document's own. */
    public Graph still(Moment moment) {
        Graph graph = document.graph();
        // The outermost come last, since a value that is typed into a group goes through to its inner nodes.
        for (KeyedInput input : inputs) {
            graph = graph.edit(
                    input.node().parent(),
                    level -> input.unkeyed(
                            level, input.at(moment), planner.catalog().kinds()));
        }
        return graph;
    }

    /** A selection at one level, with the Keys nodes that are folded into it. */
    public Selection withKeys(NodePath level, Selection selection) {
        return selection.plus(new Selection(
                inputs.stream()
                        .filter(input -> input.node().parent().equals(level)
                                && selection.nodes().contains(input.node().id()))
                        .map(KeyedInput::source)
                        .collect(Collectors.toSet()),
                Set.of()));
    }

    /** Completes an edit of the document. A value that it has typed into a keyed input becomes a key, and keys that drive nothing any more go. */
    public Document follow(Document edited, double seconds, Consumer<String> tell) {
        Document result = edited;
        for (KeyedInput input : inputs) {
            NodePath level = input.node().parent();
            if (result.graph().contains(level.child(input.source()))) {
                Input wire = document.graph()
                        .inside(level)
                        .node(input.node().id())
                        .input(input.port().name())
                        .orElseThrow();
                Optional<JsonNode> typed = Optional.ofNullable(result.graph()
                                .inside(level)
                                .nodes()
                                .get(input.node().id()))
                        .flatMap(node -> typed(node, input.port().name(), wire));
                result = typed.isPresent()
                        ? input.set(result, seconds, typed.get())
                                .edit(
                                        level,
                                        graph -> graph.change(
                                                input.node().id(),
                                                node -> node.withInput(
                                                        input.port().name(), wire)))
                        : withoutUnused(result, level, input.source());
                if (result.graph().contains(input.node()) && !result.graph().contains(level.child(input.source()))) {
                    tell.accept(input.port().label() + " has lost its keys. Undo brings them back.");
                }
            }
        }
        return result;
    }

    private Optional<JsonNode> typed(GraphNode node, String port, Input before) {
        Optional<Input> now = node.input(port);
        if (now.isEmpty() && node.group().isPresent()) {
            return planner.plan(Graph.EMPTY.withNode("group", node))
                    .node("group")
                    .input(port)
                    .flatMap(PlannedInput::typed);
        }
        // A handle leaves the wire, and changes the value that lies under it.
        return now.filter(
                        input -> input instanceof Input.Typed || !input.value().equals(before.value()))
                .flatMap(Input::value);
    }

    private static Document withoutUnused(Document edited, NodePath level, String id) {
        boolean used = edited.graph().inside(level).nodes().values().stream()
                .flatMap(node -> node.wires().stream())
                .anyMatch(wire -> wire.node().equals(id));
        return used ? edited : edited.edit(level, graph -> graph.without(Set.of(id)));
    }
}
