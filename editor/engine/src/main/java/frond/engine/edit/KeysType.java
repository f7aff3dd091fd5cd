package frond.engine.edit;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import frond.api.geometry.WoodPlace;
import frond.api.geometry.WoodStroke;
import frond.api.motion.Keys;
import frond.api.value.Seed;
import frond.engine.catalog.Catalog;
import frond.engine.catalog.InputPort;
import frond.engine.catalog.NodeType;
import frond.engine.graph.CardState;
import frond.engine.graph.Document;
import frond.engine.graph.Graph;
import frond.engine.graph.GraphNode;
import frond.engine.graph.Input;
import frond.engine.graph.NodePath;
import frond.engine.json.Json;
import frond.engine.layout.CardShape;
import frond.engine.message.Words;
import frond.engine.plan.PlannedInput;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The type of node that holds keys, with its three inputs. It is found by the kinds of those, since the editor knows no plugin's ids. */
public record KeysType(NodeType node, InputPort keys, InputPort ease, InputPort loop) {
    public static Optional<KeysType> in(Catalog catalog) {
        return catalog.nodes().values().stream()
                .flatMap(type -> input(type, Keys.class)
                        .flatMap(keys -> input(type, Keys.Ease.class)
                                .flatMap(ease ->
                                        input(type, Boolean.class).map(loop -> new KeysType(type, keys, ease, loop))))
                        .stream())
                .findFirst();
    }

    private static Optional<InputPort> input(NodeType type, Class<?> kind) {
        return type.inputs().stream().filter(port -> port.type() == kind).findFirst();
    }

    /** Whether an input has one typed value of a kind that keys can hold. */
    public static boolean suits(PlannedInput input) {
        Class<?> type = input.port().type();
        return input.typedValue().isPresent()
                && input.port().shape() != InputPort.Shape.LIST
                && !List.of(Path.class, Keys.class, Keys.Ease.class, WoodPlace.class, WoodStroke.class)
                        .contains(type);
    }

    /** Gives an input its first key. A seed, and a number that must be one of a few, hold instead of blending. */
    public Document add(Document document, NodePath path, InputPort port, double seconds, JsonNode value) {
        GraphNode fresh = GraphNode.of(node.name(), node.info().version())
                .withInput(
                        keys.name(),
                        new Input.Typed(Json.array(List.of(Json.numbers(seconds).add(value)))));
        GraphNode eased = port.type() == Seed.class || !port.among().isEmpty()
                ? fresh.withInput(ease.name(), new Input.Typed(new TextNode(Words.lowerCase(Keys.Ease.HOLD))))
                : fresh;
        return document.edit(path.parent(), graph -> {
            String id = Graph.freeName(node.info().id(), graph.nodes()::containsKey);
            return Edits.add(graph, id, eased, graph.position(path.id()).moved(-CardShape.WIDTH - 60, 0))
                    .change(
                            path.id(),
                            own -> CardState.change(
                                    own.withInput(port.name(), new Input.Wire(id, Optional.empty())),
                                    card -> card.withListed(port.name(), true)));
        });
    }
}
