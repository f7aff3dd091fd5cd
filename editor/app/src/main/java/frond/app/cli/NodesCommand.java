package frond.app.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import frond.api.Unit;
import frond.engine.catalog.Catalog;
import frond.engine.catalog.InputPort;
import frond.engine.catalog.Kinds;
import frond.engine.catalog.NodeType;
import frond.engine.json.Json;
import frond.engine.json.JsonPrinter;
import frond.engine.literal.Literals;
import frond.engine.message.BadInputException;
import frond.engine.message.Words;
import java.io.PrintWriter;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "nodes", description = "List the node types, or describe them in full.")
@SuppressWarnings("NullAway.Init")
final class NodesCommand implements Runnable {
    @ParentCommand
    FrondCommand frond;

    @Option(names = "--json", description = "Print every port, with its kind, default, range and doc.")
    boolean json;

    @Option(names = "--markdown", description = "Print the same as a page of the manual.")
    boolean markdown;

    @Parameters(arity = "0..1", paramLabel = "TYPE", description = "Describe only this one.")
    Optional<String> chosen = Optional.empty();

    @Override
    public void run() {
        Catalog catalog = frond.catalog();
        List<NodeType> types = catalog.nodes().values().stream()
                .filter(type -> chosen.map(name -> Stream.of(
                                        type.name(),
                                        type.info().id(),
                                        type.declaration().title())
                                .anyMatch(name::equalsIgnoreCase))
                        .orElse(true))
                .sorted(Comparator.comparing(NodeType::name))
                .toList();
        if (types.isEmpty() && chosen.isPresent()) {
            throw new BadInputException("There is no node type " + Words.quote(chosen.get()) + "."
                    + Words.suggest(chosen.get(), catalog.nodes().keySet()));
        }
        NodeReference reference = new NodeReference(catalog.kinds());
        PrintWriter out = frond.terminal.out();
        if (json) {
            ArrayNode nodes = Json.NODES.arrayNode();
            types.forEach(type -> nodes.add(describe(type, catalog.kinds())));
            out.println(JsonPrinter.inOrder(Json.NODES.objectNode().set("nodes", nodes))
                    .stripTrailing());
        } else if (chosen.isPresent()) {
            types.forEach(type -> out.println(reference.section(type).stripTrailing()));
        } else if (markdown) {
            out.println(reference.page(types).stripTrailing());
        } else {
            types.forEach(
                    type -> out.printf("%-22s %s%n", type.name(), type.info().doc()));
        }
    }

    private static ObjectNode describe(NodeType type, Kinds kinds) {
        ObjectNode node = Json.NODES
                .objectNode()
                .put("type", type.name())
                .put("title", type.declaration().title())
                .put("category", type.info().category())
                .put("version", type.info().version())
                .put("doc", type.info().doc());
        ArrayNode inputs = node.putArray("inputs");
        type.inputs().stream().filter(port -> !port.isClock()).forEach(port -> inputs.add(describe(port, kinds)));
        ArrayNode outputs = node.putArray("outputs");
        type.outputs()
                .forEach(port -> outputs.addObject()
                        .put("port", port.name())
                        .put("kind", kinds.of(port.type()).name())
                        .put("list", port.list()));
        return node;
    }

    private static ObjectNode describe(InputPort port, Kinds kinds) {
        ObjectNode input = Json.NODES
                .objectNode()
                .put("port", port.name())
                .put("kind", kinds.of(port.valueType()).name())
                .put("shape", Words.lowerCase(port.shape()));
        if (port.takesField()) {
            input.put("field", true);
        }
        port.initial().ifPresent(value -> input.set("default", value));
        if (port.type().isEnum()) {
            input.set("choices", Json.fromPlain(Literals.choices(port.type())));
        }
        if (Double.isFinite(port.spec().min())) {
            input.set("min", Json.number(port.spec().min()));
        }
        if (Double.isFinite(port.spec().max())) {
            input.set("max", Json.number(port.spec().max()));
        }
        if (port.spec().unit() != Unit.NONE) {
            input.put("unit", Words.lowerCase(port.spec().unit()));
        }
        return input.put("doc", port.spec().doc());
    }
}
