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
import java.util.function.UnaryOperator;

/**
 * Changes the paths that a graph's file inputs hold, inside groups too.
 *
 * @param changeUnknown is given the texts of the inputs that no plugin describes
 */
record FileInputs(Catalog catalog, UnaryOperator<Path> change, UnaryOperator<Path> changeUnknown) {
    FileInputs(Catalog catalog, UnaryOperator<Path> change) {
        this(catalog, change, UnaryOperator.identity());
    }

    /** A graph in which none changes is given back as it is. */
    Graph apply(Graph graph) {
        Graph changed = graph.withEachNode(node -> {
            Map<String, Input> inputs = new HashMap<>(node.inputs());
            inputs.replaceAll((name, input) -> port(catalog, node, name)
                    .map(port -> port.type() == Path.class ? changed(input, change) : input)
                    .orElseGet(() -> changed(input, changeUnknown)));
            return inputs.equals(node.inputs()) ? node : node.withInputs(inputs);
        });
        return changed.equals(graph) ? graph : changed;
    }

    static Optional<InputPort> port(Catalog catalog, GraphNode node, String input) {
        return catalog.node(node.type(), node.version())
                .flatMap(type -> type.declaration().input(input));
    }

    private static Input changed(Input input, UnaryOperator<Path> change) {
        if (input instanceof Input.Wire wire) {
            return wire.withValue(wire.value().map(json -> changed(json, change)));
        }
        return input.items().equals(List.of(input))
                ? new Input.Typed(changed(input.value().orElseThrow(), change))
                : Input.of(input.items().stream()
                        .map(item -> changed(item, change))
                        .toList());
    }

    /** A malformed path is the plan's to report. */
    private static JsonNode changed(JsonNode json, UnaryOperator<Path> change) {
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
