package frond.engine.file;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import frond.engine.graph.Document;
import frond.engine.graph.Graph;
import frond.engine.graph.GraphNode;
import frond.engine.graph.Group;
import frond.engine.graph.Input;
import frond.engine.graph.NodePath;
import frond.engine.graph.Note;
import frond.engine.json.Json;
import frond.engine.json.JsonPrinter;
import frond.engine.literal.Literals;
import java.util.Map;
import java.util.function.Function;

/** Writes the text of a graph file. The same document always gives the same text. */
public final class GraphWriter {
    private final ObjectNode positions = Json.NODES.objectNode();
    private final ArrayNode frames = Json.NODES.arrayNode();

    private GraphWriter() {}

    public static String write(Document document) {
        return JsonPrinter.sorted(new GraphWriter().file(document));
    }

    private ObjectNode file(Document document) {
        Function<String, ObjectNode> extras = place -> object(document.extras().getOrDefault(place, Map.of()));
        ObjectNode file = extras.apply("").put("format", GraphReader.FORMAT);
        file.set("duration", Json.number(document.duration()));
        file.set("nodes", nodes(NodePath.ROOT, document.graph()));
        document.output().ifPresent(path -> file.put("output", path.toString()));

        ObjectNode camera = extras.apply("camera");
        document.camera().ifPresent(view -> camera.setAll((ObjectNode) Literals.VIEW.write(view)));
        document.cameraNode().ifPresent(path -> camera.put("node", path.toString()));
        setUnlessEmpty(file, "camera", camera);

        ObjectNode layout = extras.apply("layout");
        setUnlessEmpty(layout, "nodes", positions);
        setUnlessEmpty(layout, "frames", frames);
        setUnlessEmpty(file, "layout", layout);
        return file;
    }

    private ObjectNode nodes(NodePath path, Graph graph) {
        graph.positions().forEach((id, at) -> positions.set(path.child(id).toString(), Json.numbers(at.x(), at.y())));
        graph.notes().forEach(note -> frames.add(frame(path, note)));
        ObjectNode nodes = Json.NODES.objectNode();
        graph.nodes().forEach((id, node) -> nodes.set(id, node(path.child(id), node)));
        return nodes;
    }

    private static ObjectNode frame(NodePath group, Note note) {
        ObjectNode frame = object(note.extras()).put("title", note.title());
        frame.set("position", Json.numbers(note.position().x(), note.position().y()));
        frame.set("size", Json.numbers(note.width(), note.height()));
        if (!note.text().isEmpty()) {
            frame.set("text", Literals.TEXT.write(note.text()));
        }
        return group.isRoot() ? frame : frame.put("in", group.toString());
    }

    private ObjectNode node(NodePath path, GraphNode node) {
        ObjectNode json = object(node.extras()).put("type", node.type());
        setUnlessEmpty(json, "inputs", inputs(node.inputs()));
        if (node.version() != 1) {
            json.put("version", node.version());
        }
        if (!node.label().isEmpty()) {
            json.put("label", node.label());
        }
        if (node.bypass()) {
            json.put("bypass", true);
        }
        node.group().ifPresent(group -> {
            json.set("nodes", nodes(path, group.graph()));
            ArrayNode inputs = json.putArray("exposedInputs");
            group.inputs().forEach(exposed -> inputs.add(exposed(exposed)));
            ArrayNode outputs = json.putArray("exposedOutputs");
            group.outputs()
                    .forEach(exposed -> outputs.add(wire(exposed.source()).put("name", exposed.name())));
        });
        return json;
    }

    private static ObjectNode exposed(Group.ExposedInput exposed) {
        ObjectNode json = object(exposed.extras()).put("name", exposed.name());
        ArrayNode targets = json.putArray("to");
        for (Group.Target target : exposed.targets()) {
            ObjectNode port = object(target.extras()).put("node", target.node()).put("port", target.port());
            target.at().ifPresent(place -> port.put("at", place));
            targets.add(port);
        }
        return json;
    }

    static ObjectNode inputs(Map<String, Input> inputs) {
        ObjectNode json = Json.NODES.objectNode();
        inputs.forEach((port, input) -> json.set(port, input(input)));
        return json;
    }

    private static JsonNode input(Input input) {
        if (input instanceof Input.Typed typed) {
            return typed.json();
        }
        return input instanceof Input.Wire wire
                ? wire(wire)
                : Json.array(input.items().stream().map(GraphWriter::input).toList());
    }

    private static ObjectNode wire(Input.Wire wire) {
        ObjectNode json = object(wire.extras()).put("from", wire.node());
        wire.port().ifPresent(port -> json.put("port", port));
        return json;
    }

    private static ObjectNode object(Map<String, JsonNode> extras) {
        return Json.NODES.objectNode().setAll(extras);
    }

    private static void setUnlessEmpty(ObjectNode json, String name, JsonNode value) {
        if (!value.isEmpty()) {
            json.set(name, value);
        }
    }
}
