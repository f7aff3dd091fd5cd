package frond.app.released;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import frond.api.value.Moment;
import frond.app.Built;
import frond.engine.catalog.Catalog;
import frond.engine.catalog.InputPort;
import frond.engine.catalog.NodeType;
import frond.engine.file.GraphFiles;
import frond.engine.file.OpenedDocument;
import frond.engine.file.Upgrade;
import frond.engine.graph.Graph;
import frond.engine.graph.GraphNode;
import frond.engine.graph.Input;
import frond.engine.json.Json;
import frond.engine.literal.Literals;
import frond.engine.message.NumberText;
import frond.engine.plan.Plan;
import frond.engine.plan.PlannedNode;
import frond.engine.plan.Planner;
import frond.engine.run.Evaluator;
import frond.engine.run.Outcome;
import frond.engine.run.Run;
import frond.headless.check.Fingerprint;
import frond.headless.export.FormatType;
import java.io.IOException;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A graph that a release saved still opens, and makes what it made then. */
class ReleasedGraphsIT {
    private static final String EVERY_NODE = "every-node.frond";
    private final Catalog catalog = Built.INSTALLATION.catalog();

    static Stream<Arguments> releasesAndThreads() {
        return Release.all().flatMap(release -> Stream.of(Arguments.of(release, 1), Arguments.of(release, 3)));
    }

    @ParameterizedTest
    @MethodSource("releasesAndThreads")
    void eachNodeMakesWhatItMadeThen(Release release, int threads) throws IOException {
        OpenedDocument opened = new GraphFiles(catalog).open(release.file(EVERY_NODE), Optional.empty());
        Plan plan = new Planner(catalog, opened.folder()).plan(opened.document().graph());
        try (Evaluator evaluator = new Evaluator(threads);
                Run run = evaluator.start(new Moment(1.5, opened.document().duration()))) {
            List<String> lines = plan.all().stream()
                    .flatMap(node -> fingerprints(
                            node, run.outcome(node.path(), node.result()).join()))
                    .sorted()
                    .toList();

            assertThat(release.recorded("every-node.txt", lines)).isNotEmpty().isSubsetOf(lines);
        }
    }

    private static Stream<String> fingerprints(PlannedNode node, Outcome outcome) {
        assertThat(outcome.report().fault()).isEmpty();
        assertThat(outcome.report().warnings()).as("%s", node.path()).isEmpty();
        return IntStream.range(0, outcome.values().size())
                .boxed()
                .flatMap(output -> Stream.concat(
                                Fingerprint.of(outcome.values().get(output)).entrySet().stream()
                                        .map(part -> part.getKey() + " #" + Long.toHexString(part.getValue())),
                                outcome.report().facts().get(output).entries().entrySet().stream()
                                        .map(fact -> fact.getKey() + " " + NumberText.fact(fact.getValue())))
                        .map(line -> node.path() + ":" + output + " " + line.strip()));
    }

    /** A file may leave an input out, so the default that it then gets is part of the promise too. */
    @ParameterizedTest
    @MethodSource("frond.app.released.Release#all")
    void itsNodesAndFormatsKeepTheirPortsChoicesAndDefaults(Release release) throws IOException {
        Map<String, Integer> versions = new HashMap<>();
        Json.parse(Files.readAllBytes(release.file(EVERY_NODE)))
                .findParents("type")
                .forEach(node -> versions.put(
                        node.get("type").asText(), node.path("version").asInt(1)));
        List<String> lines = Stream.concat(
                        catalog.nodes().values().stream()
                                .flatMap(type -> ports(
                                        type,
                                        versions.getOrDefault(
                                                type.name(), type.info().version()))),
                        FormatType.all(catalog).values().stream()
                                .map(FormatType::declaration)
                                .flatMap(format -> format.inputs().stream()
                                        .flatMap(port ->
                                                input("." + format.info().id(), port, port.initial()))))
                .sorted()
                .toList();
        List<String> recorded = release.recorded("ports.txt", lines);

        assertThat(recorded).isNotEmpty().isSubsetOf(lines);
        assertThat(recorded.stream()
                        .filter(line -> line.contains("/"))
                        .filter(line -> !line.startsWith("."))
                        .map(line -> line.split(" ", 2)[0]))
                .as("the nodes of " + EVERY_NODE)
                .isSubsetOf(versions.keySet());
    }

    private Stream<String> ports(NodeType type, int version) {
        GraphNode bare = new Upgrade(catalog)
                .apply(Graph.EMPTY.withNode("a", GraphNode.of(type.name(), version)))
                .node("a");
        return Stream.concat(
                type.inputs().stream()
                        .flatMap(port ->
                                input(type.name(), port, bare.input(port.name()).flatMap(Input::value))),
                IntStream.range(0, type.outputs().size())
                        .mapToObj(place -> type.name() + " gives "
                                + type.outputs().get(place).name() + " at " + place));
    }

    private static Stream<String> input(String owner, InputPort port, Optional<JsonNode> initial) {
        List<String> choices = port.type().isEnum() ? Literals.choices(port.type()) : List.of();
        return Stream.concat(
                        Stream.of(initial.map(json -> " = " + json).orElse("")),
                        choices.stream().map(choice -> " has " + choice + " at " + choices.indexOf(choice)))
                .map(rest -> owner + " " + port.name() + rest);
    }

    static Stream<Arguments> examples() {
        return Release.all()
                .flatMap(release -> Stream.of(release.file("graphs").toFile().list())
                        .sorted()
                        .map(name -> Arguments.of(release, name)));
    }

    @ParameterizedTest
    @MethodSource("examples")
    void itsExamplesKeepTheirFacts(Release release, String name) throws IOException {
        Built.Result result = Built.call("inspect", release.file("graphs").resolve(name), "--json", "--time", 3);
        Map<String, JsonNode> outputs = new HashMap<>();
        for (JsonNode node : Json.parse(result.out()).get("nodes")) {
            assertThat(node.get("warnings")).isEmpty();
            node.get("outputs")
                    .forEach(output -> outputs.put(
                            node.get("id").asText() + "." + output.get("port").asText(), output.get("facts")));
        }

        assertThat(result.err()).isEmpty();
        Json.parse(Files.readAllBytes(release.file("facts.json")))
                .get(name.replace(".frond", ""))
                .forEachEntry((node, ports) -> ports.forEachEntry((port, facts) -> facts.forEachEntry((fact, then) ->
                        assertThat(numbers(outputs.get(node + "." + port).get(fact)))
                                .as("%s.%s %s", node, port, fact)
                                .containsExactly(numbers(then), within(1e-6)))));
    }

    private static double[] numbers(JsonNode fact) {
        return (fact.isArray() ? fact.valueStream() : Stream.of(fact))
                .mapToDouble(JsonNode::asDouble)
                .toArray();
    }
}
