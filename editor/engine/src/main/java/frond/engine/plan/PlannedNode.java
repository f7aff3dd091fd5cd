package frond.engine.plan;

import frond.engine.catalog.NodeType;
import frond.engine.graph.GraphNode;
import frond.engine.graph.Input;
import frond.engine.graph.NodePath;
import frond.engine.message.Problem;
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
        List<Inlet> inlets,
        List<Outlet> outlets,
        List<Problem> problems,
        Feed result,
        Optional<Plan> inner) {

    public boolean isPlaceholder() {
        return type.isEmpty() && inner.isEmpty();
    }

    public Optional<Step> step() {
        return result instanceof Feed.Source source ? Optional.of(source.step()) : Optional.empty();
    }

    public String title() {
        if (!node.label().isEmpty()) {
            return node.label();
        }
        return type.map(known -> known.declaration().title()).orElse(inner.isPresent() ? "Group" : node.type());
    }

    public Optional<Inlet> inlet(String name) {
        return inlets.stream().filter(inlet -> inlet.name().equals(name)).findFirst();
    }

    /** The output with this name or, without a name, the first. */
    public Optional<Outlet> outlet(Optional<String> name) {
        return outlets.stream()
                .filter(outlet -> name.map(outlet.name()::equals).orElse(true))
                .findFirst();
    }

    /** A wire from one of its outputs, which names the port wherever there is or could come to be a choice. */
    public Input.Wire wire(Outlet outlet) {
        boolean sole = type.isPresent() ? outlets.size() == 1 : outlet.name().isEmpty();
        return new Input.Wire(path.id(), sole ? Optional.empty() : Optional.of(outlet.name()));
    }
}
