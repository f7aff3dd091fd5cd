package frond.engine.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import frond.api.scene.Camera;
import frond.api.value.Vec3;
import frond.engine.graph.Document;
import frond.engine.graph.Graph;
import frond.engine.graph.GraphNode;
import frond.engine.graph.Group;
import frond.engine.graph.Input;
import frond.engine.graph.NodePath;
import frond.engine.graph.Note;
import frond.engine.graph.Position;
import frond.engine.json.Json;
import frond.engine.literal.Literals;
import frond.engine.message.BadInputException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Reads the text of a graph file. It needs no plugin: what an input means is found out later. */
public final class GraphReader {
    public static final int FORMAT = 1;
    public static final int MOST_BYTES = 64 << 20;

    private static final int FARTHEST = 100_000_000;

    private final Map<NodePath, Map<String, Position>> positions = new HashMap<>();
    private final Map<NodePath, List<Note>> notes = new HashMap<>();

    private GraphReader() {}

    /** A failure is a {@link BadInputException} that names the line or the field at fault. */
    public static Document read(byte[] bytes) {
        checkSize(bytes.length);
        if (new String(bytes, 0, Math.min(100, bytes.length), UTF_8).matches("(?s)\uFEFF?\\s*+[\\p{L}<#].*")) {
            throw new BadInputException("It is not a Frond graph: it does not start with {.");
        }
        JsonNode json = Json.parse(bytes);
        if (!json.has("format")) {
            throw new BadInputException(
                    json.isMissingNode() ? "It is empty." : "It is not a Frond graph: it has no \"format\".");
        }
        return new GraphReader().document(new JsonFields("", json));
    }

    static void checkSize(long bytes) {
        if (bytes > MOST_BYTES) {
            throw new BadInputException("It passes the limit of 64 MB for a graph file.");
        }
    }

    private Document document(JsonFields file) {
        int format = file.require("format", Literals.INTEGER);
        if (format > FORMAT) {
            throw new BadInputException("It was saved by a newer Frond, in format " + format
                    + ". This one reads up to format " + FORMAT + ": update Frond to open it.");
        }
        file.positive("format", format);
        JsonFields layout = file.object("layout");
        readLayout(layout);
        Graph graph = graph(NodePath.ROOT, file.object("nodes")).checked();
        JsonFields camera = file.object("camera");
        return new Document(
                graph,
                file.take("output", Literals.TEXT).map(NodePath::parse).filter(path -> !path.isRoot()),
                camera(camera),
                camera.take("node", Literals.TEXT).map(NodePath::parse),
                file.positive("duration", file.take("duration", Literals.NUMBER).orElse(Document.USUAL_DURATION)),
                Map.of("", file.rest(), "layout", layout.rest(), "camera", camera.rest()).entrySet().stream()
                        .filter(extras -> !extras.getValue().isEmpty())
                        .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue)));
    }

    private static Optional<Camera> camera(JsonFields camera) {
        boolean flat = camera.has("height") || camera.has("center");
        if (!flat && !camera.has("distance") && !camera.has("target")) {
            return Optional.empty();
        }
        String size = flat ? "height" : "distance";
        ObjectNode view = Json.NODES.objectNode().put(size, camera.require(size, Literals.NUMBER));
        for (String name : flat ? List.of("center") : List.of("target", "yaw", "pitch", "fov")) {
            camera.take(name).ifPresent(json -> view.set(name, json));
        }
        try {
            return Optional.of(Literals.VIEW.read(view));
        } catch (BadInputException e) {
            throw new BadInputException("camera." + e.getMessage(), e);
        }
    }

    private void readLayout(JsonFields layout) {
        JsonFields placed = layout.object("nodes");
        for (String key : placed.rest().keySet()) {
            NodePath path = NodePath.parse(key);
            if (!path.isRoot()) {
                positions
                        .computeIfAbsent(path.parent(), group -> new HashMap<>())
                        .put(path.id(), position(placed, key));
            }
        }
        for (JsonFields frame : layout.objects("frames")) {
            NodePath group = NodePath.parse(frame.take("in", Literals.TEXT).orElse(""));
            Position size = position(frame, "size");
            notes.computeIfAbsent(group, key -> new ArrayList<>())
                    .add(new Note(
                            frame.take("title", Literals.TEXT).orElse(""),
                            frame.take("text", Literals.TEXT).orElse(""),
                            position(frame, "position"),
                            size.x(),
                            size.y(),
                            frame.rest()));
        }
    }

    private static Position position(JsonFields fields, String name) {
        Vec3 place = fields.require(name, Literals.VECTOR);
        if (place.length() > FARTHEST) {
            throw fields.bad(name, "It is too far from the middle of the canvas.");
        }
        return new Position((int) Math.round(place.x()), (int) Math.round(place.y()));
    }

    private Graph graph(NodePath path, JsonFields fields) {
        Graph.checkSize(fields.rest().size());
        Map<String, GraphNode> nodes = new HashMap<>();
        for (String id : new TreeSet<>(fields.rest().keySet())) {
            if (id.isEmpty() || id.contains("/")) {
                throw fields.bad(id, "A node's id cannot be empty or hold a slash.");
            }
            nodes.put(id, node(path.child(id), fields.object(id)));
        }
        Map<String, Position> placed = new HashMap<>(positions.getOrDefault(path, Map.of()));
        placed.keySet().retainAll(nodes.keySet());
        return new Graph(nodes, placed, notes.getOrDefault(path, List.of()));
    }

    private GraphNode node(NodePath path, JsonFields node) {
        String type = node.require("type", Literals.TEXT);
        return new GraphNode(
                type,
                (int) node.positive(
                        "version", node.take("version", Literals.INTEGER).orElse(1)),
                inputs(node.object("inputs")),
                node.take("label", Literals.TEXT).orElse(""),
                node.take("bypass", Literals.BOOLEAN).orElse(false),
                type.equals(GraphNode.GROUP) || type.equals(GraphNode.REPEAT)
                        ? Optional.of(group(path, node))
                        : Optional.empty(),
                node.rest());
    }

    private Group group(NodePath path, JsonFields node) {
        List<Group.ExposedInput> inputs = node.objects("exposedInputs").stream()
                .map(exposed -> new Group.ExposedInput(
                        exposed.require("name", Literals.TEXT),
                        exposed.objects("to").stream().map(GraphReader::target).toList(),
                        exposed.rest()))
                .toList();
        List<Group.ExposedOutput> outputs = node.objects("exposedOutputs").stream()
                .map(exposed -> new Group.ExposedOutput(exposed.require("name", Literals.TEXT), wire(exposed)))
                .toList();
        if (inputs.stream().map(Group.ExposedInput::name).distinct().count() < inputs.size()) {
            throw node.bad("exposedInputs", "Two have the same name.");
        }
        if (outputs.stream().map(Group.ExposedOutput::name).distinct().count() < outputs.size()) {
            throw node.bad("exposedOutputs", "Two have the same name.");
        }
        return new Group(graph(path, node.object("nodes")), inputs, outputs);
    }

    private static Group.Target target(JsonFields target) {
        return new Group.Target(
                target.require("node", Literals.TEXT),
                target.require("port", Literals.TEXT),
                target.take("at", Literals.INTEGER).map(OptionalInt::of).orElse(OptionalInt.empty()),
                target.rest());
    }

    static Map<String, Input> inputs(JsonFields fields) {
        Map<String, Input> inputs = new HashMap<>();
        fields.rest().forEach((port, json) -> inputs.put(port, input(fields.placeOf(port), json)));
        return inputs;
    }

    private static Input input(String place, JsonNode json) {
        if (json.isArray() && json.valueStream().anyMatch(GraphReader::isWire)) {
            return Input.of(json.valueStream()
                    .<Input>map(item -> isWire(item) ? wire(new JsonFields(place, item)) : new Input.Typed(item))
                    .toList());
        }
        return isWire(json) ? wire(new JsonFields(place, json)) : new Input.Typed(json);
    }

    private static boolean isWire(JsonNode json) {
        return json.path("from").isTextual();
    }

    private static Input.Wire wire(JsonFields wire) {
        return new Input.Wire(wire.require("from", Literals.TEXT), wire.take("port", Literals.TEXT), wire.rest());
    }
}
