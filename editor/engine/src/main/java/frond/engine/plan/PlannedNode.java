package frond.engine.plan;

import frond.engine.catalog.NodeType;
import frond.engine.graph.GraphNode;
import frond.engine.graph.Input;
import frond.engine.graph.NodePath;
import frond.engine.message.Problem;
import frond.engine.message.Words;
import java.util.List;
import java.util.Optional;

/**
 * One node with its meaning worked out.
 *
 * @param type nothing for a group, and for a placeholder: a node that no loaded plugin can evaluate
 * @param problems what is wrong with the node itself
 * @param result its step, or why it has none
 * @param inner the plan inside a group; if the group is mapped, for its first item
 */
public record PlannedNode(
        NodePath path,
        GraphNode node,
        Optional<NodeType> type,
        List<PlannedInput> inputs,
        List<PlannedOutput> outputs,
        List<Problem> problems,
        Source result,
        Optional<Plan> inner) {
    public boolean isPlaceholder() {
        return type.isEmpty() && inner.isEmpty();
    }

    public Optional<Step> step() {
        return result instanceof Source.Output source ? Optional.of(source.step()) : Optional.empty();
    }

    /** Several nodes may have this title. {@link Plan#title} tells them apart. */
    public String title() {
        if (!node.label().isEmpty()) {
            return node.label();
        }
        return inputs.stream()
                .filter(input -> type.isPresent() && input.port().spec().namesNode())
                .flatMap(input -> input.typed().stream())
                .map(choice -> Words.sentenceCase(choice.asText()))
                .findFirst()
                .or(() -> type.map(known -> known.declaration().title()))
                .orElse(inner.isPresent() ? Words.sentenceCase(node.type()) : node.type());
    }

    public Optional<PlannedInput> input(String name) {
        return inputs.stream().filter(input -> input.name().equals(name)).findFirst();
    }

    /** The output with this name or, without a name, the first. */
    public Optional<PlannedOutput> output(Optional<String> name) {
        return outputs.stream()
                .filter(output -> name.map(output.name()::equals).orElse(true))
                .findFirst();
    }

    /** A wire from one of its outputs, which names the port wherever there is or could come to be a choice. */
    public Input.Wire wire(PlannedOutput output) {
        boolean sole = type.isPresent() ? outputs.size() == 1 : output.name().isEmpty();
        return new Input.Wire(path.id(), sole ? Optional.empty() : Optional.of(output.name()));
    }
}
