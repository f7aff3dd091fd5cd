package frond.engine.graph;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * One node as a graph file has it, whether or not a plugin knows its type.
 *
 * @param inputs by port name; an absent one takes its default
 * @param label the user's name for it, or the empty string
 * @param group what it holds, if its type is {@value #GROUP} or {@value #REPEAT}
 */
public record GraphNode(
        String type,
        int version,
        Map<String, Input> inputs,
        String label,
        boolean bypass,
        Optional<Group> group,
        Map<String, JsonNode> extras) {
    public static final String GROUP = "group";
    /** The type of a group that runs several times, and the name of its input that says how often. */
    public static final String REPEAT = "repeat";

    public static final String STEPS = "steps";

    /** The name of a Repeat's input that gets the number of the step. */
    public static final String STEP = "step";

    private static final String DOC = "doc";

    public GraphNode {
        inputs = Maps.sorted(inputs);
    }

    public static GraphNode of(String type, int version) {
        return new GraphNode(type, version, Map.of(), "", false, Optional.empty(), Map.of());
    }

    public boolean isRepeat() {
        return type.equals(REPEAT);
    }

    public Optional<Input> input(String port) {
        return Optional.ofNullable(inputs.get(port));
    }

    public List<Input.Wire> wires() {
        return inputs.values().stream().flatMap(input -> input.wires().stream()).toList();
    }

    public GraphNode withInputs(Map<String, Input> others) {
        return new GraphNode(type, version, others, label, bypass, group, extras);
    }

    public GraphNode withInput(String port, Input input) {
        return withInputs(Maps.with(inputs, Map.of(port, input)));
    }

    public GraphNode withoutInput(String port) {
        return withInputs(Maps.without(inputs, Set.of(port)));
    }

    /** With an input under another name, and its pin, card row and reroute points too. */
    public GraphNode withInputRenamed(String from, String to) {
        GraphNode moved = input(from)
                .map(input -> withoutInput(from).withInput(to, input))
                .orElse(this);
        return CardState.change(moved, card -> card.withInputRenamed(from, to));
    }

    public GraphNode withType(String other) {
        return new GraphNode(other, version, inputs, label, bypass, group, extras);
    }

    /** Whether it differs from another in nothing but where things stand inside it. */
    @SuppressWarnings("ReferenceEquality")
    public boolean meansTheSameAs(GraphNode other) {
        if (this == other || group.isEmpty() || other.group.isEmpty()) {
            return this == other;
        }
        Group mine = group.get();
        Group theirs = other.group.get();
        Map<String, GraphNode> inner = theirs.graph().nodes();
        return equals(other.withGroup(new Group(mine.graph(), theirs.inputs(), theirs.outputs())))
                && mine.graph().nodes().keySet().equals(inner.keySet())
                && inner.entrySet().stream()
                        .allMatch(node ->
                                node.getValue().meansTheSameAs(mine.graph().node(node.getKey())));
    }

    public GraphNode withVersion(int other) {
        return new GraphNode(type, other, inputs, label, bypass, group, extras);
    }

    public GraphNode withLabel(String other) {
        return new GraphNode(type, version, inputs, other, bypass, group, extras);
    }

    public GraphNode withBypass(boolean other) {
        return new GraphNode(type, version, inputs, label, other, group, extras);
    }

    public GraphNode withGroup(Group other) {
        return new GraphNode(type, version, inputs, label, bypass, Optional.of(other), extras);
    }

    /** Each wire replaced or taken out. If none changes, this very node, so that its plan is kept. */
    public GraphNode rewired(Function<Input.Wire, Optional<Input.Wire>> change) {
        Map<String, Input> changed = new HashMap<>();
        Map<String, String> keys = new HashMap<>();
        inputs.forEach((port, input) -> input.rewired(wire -> {
                    Optional<Input.Wire> other = change.apply(wire);
                    other.ifPresent(kept -> keys.put(CardState.wireKey(port, wire), CardState.wireKey(port, kept)));
                    return other;
                })
                .ifPresent(kept -> changed.put(port, kept)));
        return changed.equals(inputs) ? this : CardState.change(withInputs(changed), card -> card.withWireKeys(keys));
    }

    public Optional<JsonNode> extra(String name) {
        return Optional.ofNullable(extras.get(name));
    }

    /** With a field that means nothing to the evaluation, or without it. */
    public GraphNode withExtra(String name, Optional<JsonNode> value) {
        return new GraphNode(type, version, inputs, label, bypass, group, Maps.changed(extras, name, value));
    }

    /** What the user says that a group is for, or the empty string. */
    public String doc() {
        return extra(DOC).map(JsonNode::asText).orElse("");
    }

    public GraphNode withDoc(String doc) {
        return withExtra(DOC, Optional.of(doc).filter(text -> !text.isEmpty()).map(TextNode::new));
    }
}
