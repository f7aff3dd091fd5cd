package frond.engine.edit;

import com.fasterxml.jackson.databind.JsonNode;
import frond.engine.catalog.InputPort;
import frond.engine.catalog.NodeType;
import frond.engine.graph.Document;
import frond.engine.graph.Graph;
import frond.engine.graph.GraphNode;
import frond.engine.graph.Group;
import frond.engine.graph.Input;
import frond.engine.graph.NodePath;
import frond.engine.graph.Position;
import frond.engine.message.BadInputException;
import frond.engine.message.Words;
import frond.engine.plan.Inlet;
import frond.engine.plan.Plan;
import frond.engine.plan.PlannedNode;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The changes to single nodes and their inputs. */
public final class Edits {
    private Edits() {}

    /** An id for a new node of this type. */
    public static String freeId(Graph graph, NodeType type) {
        return Graph.freeName(type.info().id(), graph.nodes()::containsKey);
    }

    public static Graph add(Graph graph, String id, GraphNode node, Position position) {
        return graph.withNode(id, node).withPositions(Map.of(id, position));
    }

    /** Sets an input. A value typed into a group goes through to the inner nodes that the input stands for. */
    public static GraphNode set(GraphNode node, String port, Input input) {
        if (input instanceof Input.Wire wire) {
            return node.withInput(port, wire.withValue(node.input(port).flatMap(Input::value)));
        }
        Optional<Group.Entrance> entrance = node.group().flatMap(group -> group.input(port));
        if (entrance.isEmpty() || !(input instanceof Input.Typed)) {
            return node.withInput(port, input);
        }
        Group group = node.group().orElseThrow();
        Graph inner = group.graph();
        List<Group.Target> targets = entrance.get().targets();
        if (targets.isEmpty()
                || targets.stream()
                        .anyMatch(target -> target.at().isPresent()
                                || !group.graph().nodes().containsKey(target.node()))) {
            return node.withInput(port, input);
        }
        for (Group.Target target : targets) {
            inner = inner.change(target.node(), within -> set(within, target.port(), input));
        }
        return node.withoutInput(port).withGroup(group.withGraph(inner));
    }

    /** Types a value into an input of the node at {@code path}. */
    public static Document set(Document document, NodePath path, String port, JsonNode value) {
        return document.edit(
                path.parent(), graph -> graph.change(path.id(), node -> set(node, port, new Input.Typed(value))));
    }

    /**
     * Sets an input as {@code --set} does.
     *
     * @param assignment {@code NODE.PORT=VALUE}, where the node may be {@code group/node}
     */
    public static Document assign(Document document, Plan plan, String assignment) {
        Matcher parts =
                Pattern.compile("([^=]+?)\\.([^=]+)=(.*)", Pattern.DOTALL).matcher(assignment);
        if (!parts.matches()) {
            throw new BadInputException("Expected NODE.PORT=VALUE.");
        }
        // An id may hold dots, and so does a port that the user has named.
        String address = parts.group(1) + "." + parts.group(2);
        int dot = IntStream.range(1, address.length())
                .filter(at -> address.charAt(at) == '.'
                        && document.graph().contains(NodePath.parse(address.substring(0, at))))
                .findFirst()
                .orElse(parts.end(1));
        PlannedNode node = plan.node(NodePath.parse(address.substring(0, dot)));
        String name = address.substring(dot + 1);
        InputPort port = node.type()
                .map(type -> type.declaration().input(name))
                .orElseGet(() -> node.inlet(name).map(Inlet::port))
                .orElseThrow(() -> new BadInputException("The node " + node.path() + " has no input "
                        + Words.quote(name) + "."
                        + Words.suggest(
                                name, node.inlets().stream().map(Inlet::name).toList())));
        return set(document, node.path(), name, port.parse(parts.group(3)));
    }
}
