package frond.app.manual;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import frond.api.value.Moment;
import frond.api.value.Vec3;
import frond.app.Built;
import frond.engine.catalog.Catalog;
import frond.engine.file.GraphFiles;
import frond.engine.graph.Document;
import frond.engine.plan.PlannedNode;
import frond.engine.plan.Planner;
import frond.engine.run.Evaluator;
import frond.engine.run.Outcome;
import frond.engine.run.Report;
import frond.engine.run.Run;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/**
 * Runs the command line on graphs that are short enough for a row of a table, such as
 * {@code ball:sphere radius=2; transform geometry=@ball move=[0,1,0]}.
 *
 * <p>Semicolons part the nodes, and the last is shown. A node's id is the end of its type unless it is given one, and a
 * type with no plugin is core's. A value is JSON or a bare word, with no spaces. {@code @node.port} is a wire, and
 * {@code @a@b} is two.
 */
record Scratch(Path folder) {
    static final ObjectMapper JSON = new ObjectMapper();

    /** One vertex of a PLY file. */
    record Vertex(Vec3 position, Vec3 normal, String color) {}

    Path graph(String nodes) throws IOException {
        return graph(nodes, "{}");
    }

    /** Takes further fields of the file, as JSON with single quotes. */
    Path graph(String nodes, String fields) throws IOException {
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
            return text.matches("[-\\d\\[\"].*|true|false") ? JSON.readTree(text) : TextNode.valueOf(text);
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

    /** Runs a command that must succeed. */
    static Built.Result run(Stream<?> command, Object... more) {
        Built.Result result = Built.call(Stream.concat(command, Stream.of(more)).toArray());
        assertThat(result.status()).as(result.err()).isZero();
        return result;
    }

    /** The outputs of one node, as {@code inspect} gives them. */
    static JsonNode outputs(Object graph, String id, Object... options) throws IOException {
        for (JsonNode node : JSON.readTree(
                        run(Stream.of("inspect", graph, "--json"), options).out())
                .get("nodes")) {
            if (node.get("id").asText().equals(id)) {
                return node.get("outputs");
            }
        }
        throw new AssertionError("There is no node " + id);
    }

    /** The facts of the last node's first output. */
    JsonNode facts(String nodes, Object... options) throws IOException {
        Path graph = graph(nodes);
        return outputs(graph, JSON.readTree(graph.toFile()).get("output").asText(), options)
                .at("/0/facts");
    }

    /** The last node's outcome, on this many threads. */
    Outcome outcome(String nodes, int threads) throws IOException {
        return outcome(graph(nodes), threads);
    }

    Outcome outcome(Path graph, int threads) {
        Catalog catalog = Built.INSTALLATION.catalog();
        Document document =
                new GraphFiles(catalog).open(graph, Optional.empty()).document();
        PlannedNode last = new Planner(catalog, folder).plan(document.graph()).shown(document);
        try (Evaluator evaluator = new Evaluator(threads);
                Run run = evaluator.start(new Moment(0, 1))) {
            return run.outcome(last.path(), last.result()).join();
        }
    }

    /** The last node's first output. */
    <T> T value(Class<T> type, String nodes) throws IOException {
        Outcome outcome = outcome(nodes, 2);
        assertThat(outcome.report().fault().map(Report.Fault::describe)).isEmpty();
        return type.cast(outcome.values().get(0));
    }

    /** The first fault, or else all the warnings. */
    String message(String nodes) throws IOException {
        Outcome outcome = outcome(nodes, 2);
        return outcome.report()
                .fault()
                .map(Report.Fault::describe)
                .orElseGet(() -> outcome.warnings().stream()
                        .map(Outcome.Warning::describe)
                        .toList()
                        .toString());
    }

    Path export(Object graph, String name, Object... options) {
        run(Stream.of("render", graph, "-o", folder.resolve(name)), options);
        return folder.resolve(name);
    }

    BufferedImage picture(Object graph, String size, Object... options) throws IOException {
        Built.needOffscreenGl();
        run(Stream.of("render", graph, "-o", folder.resolve("a.png"), "--size", size), options);
        return ImageIO.read(folder.resolve("a.png").toFile());
    }

    List<Vertex> vertices(String nodes) throws IOException {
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

    static double[] numbers(String text) {
        return Stream.of(text.replaceAll("[\\[\\],]", " ").strip().split("\\s+", -1))
                .mapToDouble(Double::parseDouble)
                .toArray();
    }
}
