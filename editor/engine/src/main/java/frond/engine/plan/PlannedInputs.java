package frond.engine.plan;

import com.fasterxml.jackson.databind.JsonNode;
import frond.engine.catalog.Catalog;
import frond.engine.catalog.InputPort;
import frond.engine.catalog.NodeType;
import frond.engine.graph.Graph;
import frond.engine.graph.GraphNode;
import frond.engine.graph.Group;
import frond.engine.graph.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the inputs that a node has, which for a group are those of its inner nodes. */
final class PlannedInputs {
    private PlannedInputs() {}

    /** The type of a node, if a loaded plugin can evaluate it as it was saved. */
    static Optional<NodeType> type(GraphNode node, Catalog catalog) {
        return catalog.node(node.type(), node.version());
    }

    /** The declared inputs in their order, each set that the user names after its members. */
    static List<PlannedInput> of(GraphNode node, Catalog catalog) {
        if (node.group().isPresent()) {
            Group group = node.group().get();
            return Stream.concat(
                            Stream.of(own(node, RepeatPlanner.STEPS)).filter(any -> node.isRepeat()),
                            group.inputs().stream().map(exposed -> exposed(node, group, exposed, catalog)))
                    .toList();
        }
        List<PlannedInput> inputs = new ArrayList<>();
        for (InputPort port : type(node, catalog).map(NodeType::inputs).orElse(List.of())) {
            if (port.shape() == InputPort.Shape.NAMED) {
                node.inputs().keySet().stream()
                        .flatMap(key -> port.memberName(key).stream())
                        .forEach(member -> inputs.add(own(node, port.member(member))));
                inputs.add(new PlannedInput(port, port.type(), Optional.empty()));
            } else if (!port.isClock()) {
                inputs.add(own(node, port));
            }
        }
        return inputs;
    }

    static PlannedInput own(GraphNode node, InputPort port) {
        return new PlannedInput(
                port,
                port.type(),
                node.input(port.name()).or(() -> port.initial().map(Input.Typed::new)));
    }

    /** It is like its first target, and unwired it shows that target's value. */
    private static PlannedInput exposed(GraphNode node, Group group, Group.ExposedInput exposed, Catalog catalog) {
        Optional<Group.Target> target = exposed.targets().stream().findFirst();
        Optional<PlannedInput> inner = target.flatMap(first -> named(group.graph(), first, catalog));
        InputPort port = inner.map(input -> asExposed(input.port(), exposed))
                .orElseGet(() -> InputPort.unknown(
                        exposed.name(),
                        target.filter(first -> first.at().isPresent()).isPresent()));
        Optional<Input> inherited = inner.filter(
                        input -> target.orElseThrow().at().isEmpty())
                .flatMap(PlannedInput::typed)
                .map(Input.Typed::new);
        return new PlannedInput(port, port.type(), node.input(exposed.name()).or(() -> inherited));
    }

    private static InputPort asExposed(InputPort inner, Group.ExposedInput exposed) {
        Optional<JsonNode> range = exposed.own(Group.ExposedInput.RANGE)
                .filter(ends -> ends.path(0).isNumber() && ends.path(1).isNumber());
        return inner.renamed(exposed.name())
                .with(
                        exposed.own(Group.ExposedInput.DEFAULT).or(inner::initial),
                        new InputPort.Hints(
                                "",
                                exposed.own(Group.ExposedInput.DOC)
                                        .map(JsonNode::asText)
                                        .orElse(inner.hints().doc()),
                                range.map(ends -> ends.get(0).doubleValue())
                                        .orElse(inner.hints().softMin()),
                                range.map(ends -> ends.get(1).doubleValue())
                                        .orElse(inner.hints().softMax())));
    }

    private static Optional<PlannedInput> named(Graph graph, Group.Target target, Catalog catalog) {
        GraphNode node = graph.nodes().get(target.node());
        if (node == null) {
            return Optional.empty();
        }
        if (node.group().isPresent()) {
            if (node.isRepeat() && target.port().equals(GraphNode.STEPS)) {
                return Optional.of(own(node, RepeatPlanner.STEPS));
            }
            Group group = node.group().get();
            return group.input(target.port()).map(exposed -> exposed(node, group, exposed, catalog));
        }
        return type(node, catalog)
                .flatMap(type -> type.declaration().input(target.port()))
                .map(port -> own(node, port));
    }
}
