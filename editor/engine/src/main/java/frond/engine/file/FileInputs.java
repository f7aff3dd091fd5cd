package frond.engine.file;

import com.fasterxml.jackson.databind.JsonNode;
import frond.engine.catalog.Catalog;
import frond.engine.catalog.InputPort;
import frond.engine.graph.Graph;
import frond.engine.graph.GraphNode;
import frond.engine.graph.Input;
import frond.engine.literal.Literals;
import frond.engine.message.BadInputException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Changes the paths that a graph's file inputs hold, inside groups too. */
record FileInputs(Catalog catalog, UnaryOperator<Path> change, Predicate<Input> guess) {
    /** Leaves alone the inputs that no plugin describes. Otherwise {@code guess} says which of those hold files. */
    FileInputs(Catalog catalog, UnaryOperator<Path> change) {
        this(catalog, change, input -> false);
    }

    /** A graph in which none changes is given back as it is. */
    Graph apply(Graph graph) {
        Map<String, GraphNode> changed = new HashMap<>();
        graph.nodes().forEach((id, node) -> {
            Map<String, Input> inputs = new HashMap<>(node.inputs());
            inputs.replaceAll((name, input) -> port(catalog, node, name)
                            .map(port -> port.type() == Path.class)
                            .orElseGet(() -> guess.test(input))
                    ? changed(input)
                    : input);
            GraphNode other = node.group()
                    .map(group -> node.withGroup(group.withGraph(apply(group.graph()))))
                    .orElse(node)
                    .withInputs(inputs);
            if (!other.equals(node)) {
                changed.put(id, other);
            }
        });
        return changed.isEmpty() ? graph : graph.withNodes(changed);
    }

    static Optional<InputPort> port(Catalog catalog, GraphNode node, String input) {
        return catalog.node(node.type(), node.version())
                .flatMap(type -> type.declaration().input(input));
    }

    private Input changed(Input input) {
        if (input instanceof Input.Wire wire) {
            return wire.withValue(wire.value().map(this::changed));
        }
        return input.items().equals(List.of(input))
                ? new Input.Typed(changed(input.value().orElseThrow()))
                : Input.of(input.items().stream().map(this::changed).toList());
    }

    /** A malformed path is the plan's to report. */
    private JsonNode changed(JsonNode json) {
        Path written;
        try {
            written = Literals.FILE.read(json);
        } catch (BadInputException e) {
            return json;
        }
        Path other = json.asText().isEmpty() ? written : change.apply(written);
        return other.equals(written) ? json : Literals.FILE.write(other);
    }
}
