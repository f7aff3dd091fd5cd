package frond.headless;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import frond.api.geometry.Bounds;
import frond.api.value.Vec3;
import frond.engine.catalog.Catalog;
import frond.engine.json.Json;
import frond.engine.message.NumberText;
import frond.engine.run.Outcome;
import frond.engine.run.Report;
import frond.headless.graph.OpenGraph;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Evaluates and exports graphs that are short enough for a row of a table, such as
 * {@code ball:sphere radius=2; transform geometry=@ball move=[0,1,0]}.
 *
 * <p>Semicolons part the nodes, and the last is shown. A node's id is the end of its type unless it is given one, and a
 * type with no plugin is core's. A value is JSON or a bare word, with no spaces. {@code @node.port} is a wire, and
 * {@code @a@b} is two.
 */
public class ShortGraphs {
    public static final ObjectMapper JSON = new ObjectMapper();

    private final Path folder;
    private final Catalog catalog;

    public ShortGraphs(Path folder, Catalog catalog) {
        this.folder = folder;
        this.catalog = catalog;
    }

    public Path folder() {
        return folder;
    }

    /** One vertex of a PLY file. */
    public record Vertex(Vec3 position, Vec3 normal, String color) {}

    public Path graph(String nodes) throws IOException {
        return graph(nodes, "{}");
    }

    /** Takes further fields of the file, as JSON with single quotes. */
    public Path graph(String nodes, String fields) throws IOException {
        ObjectNode file = ((ObjectNode) JSON.readTree(fields.replace('\'', '"'))).put("format", 1);
        ObjectNode all = file.putObject("nodes");
        for (String node : nodes.split(";", -1)) {
            List<String> words = List.of(node.strip().split("\\s+", -1));
            String[] name = words.get(0).split(":", -1);
            String type = name[name.length - 1];
            String id = name[0].substring(name[0].indexOf('/') + 1);
            ObjectNode inputs = all.putObject(id)
                    .put("type", type.contains("/") ? type : "core/" + type)
                    .putObject("inputs");
            for (String input : words.subList(1, words.size())) {
                String[] sides = input.split("=", 2);
                inputs.set(sides[0], value(sides[1]));
            }
            file.put("output", id);
        }
        return Files.writeString(folder.resolve("graph.frond"), file.toString());
    }

    private static JsonNode value(String text) throws IOException {
        if (!text.startsWith("@")) {
            return text.matches("[-\\d\\[{\"].*|true|false") ? JSON.readTree(text) : TextNode.valueOf(text);
        }
        ArrayNode wires = JSON.createArrayNode();
        for (String source : text.substring(1).split("@", -1)) {
            String[] parts = source.split("\\.", 2);
            ObjectNode wire = wires.addObject().put("from", parts[0]);
            if (parts.length > 1) {
                wire.put("port", parts[1]);
            }
        }
        return wires.size() == 1 ? wires.get(0) : wires;
    }

    public Frond frond(int threads) {
        return new Frond(catalog, threads);
    }

    /** The last node's outcome, on this many threads. */
    public Outcome outcome(String nodes, int threads) throws IOException {
        return outcome(graph(nodes), threads);
    }

    public Outcome outcome(Path graph, int threads) {
        try (Frond frond = new Frond(catalog, threads)) {
            OpenGraph opened = frond.open(graph.toString());
            return opened.outcome(opened.shown());
        }
    }

    /** The last node's first output. */
    public <T> T value(Class<T> type, String nodes) throws IOException {
        Outcome outcome = outcome(nodes, 2);
        assertThat(outcome.report().fault().map(Report.Fault::describe)).isEmpty();
        return type.cast(outcome.values().get(0));
    }

    /** The first fault, or else all the warnings. */
    public String message(String nodes) throws IOException {
        Outcome outcome = outcome(nodes, 2);
        return outcome.report()
                .fault()
                .map(Report.Fault::describe)
                .orElseGet(() -> outcome.warnings().stream()
                        .map(Outcome.Warning::describe)
                        .toList()
                        .toString());
    }

    public List<Vertex> vertices(String nodes) throws IOException {
        byte[] bytes = Files.readAllBytes(export(graph(nodes), "a.ply"));
        Matcher header =
                Pattern.compile("(?s)element vertex (\\d+).*?end_header\n").matcher(new String(bytes, ISO_8859_1));
        assertThat(header.find()).isTrue();
        ByteBuffer body = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).position(header.end());
        return IntStream.range(0, Integer.parseInt(header.group(1)))
                .mapToObj(vertex -> new Vertex(
                        vector(body), vector(body), "#%02x%02x%02x".formatted(body.get(), body.get(), body.get())))
                .toList();
    }

    private static Vec3 vector(ByteBuffer bytes) {
        return new Vec3(bytes.getFloat(), bytes.getFloat(), bytes.getFloat());
    }

    public static double[] numbers(String text) {
        return Stream.of(text.replaceAll("[\\[\\],]", " ").strip().split("\\s+", -1))
                .mapToDouble(Double::parseDouble)
                .toArray();
    }

    /** The facts of the last node's first output, as {@code frond inspect} prints them. */
    public JsonNode facts(String nodes) throws IOException {
        Outcome outcome = outcome(nodes, 2);
        outcome.requireValues();
        ObjectNode facts = JSON.createObjectNode();
        outcome.report()
                .facts()
                .get(0)
                .entries()
                .forEach((name, fact) -> facts.set(
                        name,
                        fact instanceof Bounds bounds
                                ? Json.numbers(NumberText.corners(bounds))
                                : Json.fromPlain(fact)));
        return facts;
    }

    /** Gives the warnings. */
    public Set<String> export(Object graph, Path file, Map<String, String> options) {
        try (Frond frond = new Frond(catalog, 2)) {
            return frond.export(frond.open(graph.toString()), file, options).warnings();
        }
    }

    public Path export(Object graph, String name) {
        export(graph, folder.resolve(name), Map.of());
        return folder.resolve(name);
    }
}
