package frond.app.stress;

import static org.assertj.core.api.Assertions.assertThat;

import frond.api.field.NumberField;
import frond.api.field.VectorField;
import frond.api.geometry.AffineMap;
import frond.api.geometry.Force;
import frond.api.geometry.Variation;
import frond.api.geometry.WoodPlace;
import frond.api.geometry.WoodStroke;
import frond.api.motion.Keys;
import frond.api.scene.Camera;
import frond.api.value.Curve;
import frond.api.value.Gradient;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import frond.app.Built;
import frond.engine.catalog.FieldKinds;
import frond.engine.catalog.InputPort;
import frond.engine.catalog.NodeType;
import frond.engine.edit.Assignment;
import frond.engine.file.Upgrade;
import frond.engine.graph.Document;
import frond.engine.graph.Graph;
import frond.engine.graph.GraphNode;
import frond.engine.graph.Input;
import frond.engine.json.Json;
import frond.engine.literal.Literals;
import frond.engine.plan.Plan;
import frond.headless.check.TrialGraph;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every node, with its inputs at their extremes one at a time and together, on geometry that is there and that is empty. */
class SweepIT {
    private static final TrialGraph RIG = new TrialGraph(Built.INSTALLATION.catalog());

    /** The 1,000 that Years allows take a quarter of a minute each time. */
    private static final double MOST_YEARS = 100;

    private static final List<String> FORMULAS = List.of(
            "x * 0",
            "rand()",
            "-1 - y * y",
            "1 / (index - 1)",
            "1e30 * (1 + x * x)",
            "1e-30 + 0 * x",
            "level",
            "nothing");

    /** A value that does its work only in another node: for each such kind, those nodes and the input of each that takes the one before. */
    private static final Map<Class<?>, List<String>> USERS = Map.of(
            Variation.class, List.of("flames/transform variations", "flames/flame transforms"),
            AffineMap.class, List.of("chaos/ifs mapNodes"),
            Force.class, List.of("growth/trunk forces"),
            NumberField.class, List.of("core/displace outward"),
            VectorField.class, List.of("core/displace offset"));

    @Test
    void onlyTheNodesThatReadFilesAreLeftToTheMutationTests() {
        assertThat(Built.INSTALLATION.catalog().nodes().values())
                .filteredOn(type -> RIG.around(type).isEmpty())
                .extracting(NodeType::name)
                .containsExactlyInAnyOrder("formats/image-file", "formats/mesh-file", "formats/scene-file");
    }

    static Stream<String> types() {
        return Built.INSTALLATION.catalog().nodes().values().stream()
                .filter(type -> RIG.around(type).isPresent())
                .map(NodeType::name);
    }

    @ParameterizedTest
    @MethodSource("types")
    void itGivesAResultOrAPlainMessage(String name) {
        NodeType type = Built.INSTALLATION.catalog().node(name).orElseThrow();
        Document usual = used(RIG.around(type).orElseThrow(), type);
        List<String> extremes = type.inputs().stream()
                .filter(port -> port.shape() != InputPort.Shape.NAMED)
                .flatMap(port ->
                        extremes(port).distinct().map(value -> TrialGraph.TRIED + "." + port.name() + "=" + value))
                .collect(Collectors.toCollection(ArrayList::new));
        if (usual.graph().nodes().containsKey(TrialGraph.SAMPLES)) {
            extremes.add(TrialGraph.SAMPLES + ".empty=true");
        }
        List<List<String>> cases =
                new ArrayList<>(extremes.stream().map(List::of).toList());
        Random random = new Random(name.hashCode());
        for (int round = 0; round < 12 * Built.EFFORT && !extremes.isEmpty(); round++) {
            cases.add(random.ints(2 + random.nextInt(4), 0, extremes.size())
                    .mapToObj(extremes::get)
                    .toList());
        }
        Plan plan = RIG.planner().plan(usual.graph());
        try (Trial trial = new Trial()) {
            for (List<String> assignments : cases) {
                Document document = usual;
                for (String assignment : assignments) {
                    document = Assignment.parse(assignment, document, plan).applyTo(document);
                }
                trial.survive(RIG.planner(), document, name + " " + assignments);
            }
            for (InputPort port : type.inputs()) {
                trial.survive(
                        RIG.planner(), withEmptyList(usual, port), name + " with an empty list in " + port.name());
                for (String formula : port.valueType() == Double.class
                                && (FieldKinds.isField(port.type())
                                        || port.spec().perElement())
                        ? FORMULAS
                        : List.<String>of()) {
                    trial.survive(
                            RIG.planner(),
                            withField(usual, port, formula),
                            name + " with " + formula + " in " + port.name());
                }
            }
        }
    }

    private static Document used(Document document, NodeType type) {
        Graph graph = document.graph().withNode("solid", GraphNode.of("core/box", 1));
        String before = TrialGraph.TRIED;
        for (String user : USERS.getOrDefault(type.outputs().get(0).type(), List.of())) {
            String[] typeAndPort = user.split(" ", 2);
            GraphNode node = Upgrade.fresh(
                            Built.INSTALLATION.catalog().node(typeAndPort[0]).orElseThrow())
                    .withInput(typeAndPort[1], wire(before));
            before = "after-" + before;
            graph = graph.withNode(
                    before, user.startsWith("core/displace") ? node.withInput("geometry", wire("solid")) : node);
        }
        return document.withGraph(graph);
    }

    private static Document withField(Document document, InputPort port, String formula) {
        String name = port.shape() == InputPort.Shape.NAMED ? port.member("a").name() : port.name();
        return document.withGraph(document.graph()
                .withNode(
                        "varying",
                        GraphNode.of("core/field", 1)
                                .withInput("formula", new Input.Typed(Json.NODES.textNode(formula))))
                .change(TrialGraph.TRIED, node -> node.withInput(name, wire("varying"))));
    }

    private static Input wire(String node) {
        return new Input.Wire(node, Optional.empty());
    }

    private static Document withEmptyList(Document document, InputPort port) {
        Graph graph = document.graph()
                .withNode("none", GraphNode.of("core/range", 1).withInput("count", new Input.Typed(Json.number(0))));
        boolean numeric = port.literal().isPresent() && port.shape() != InputPort.Shape.NAMED;
        return document.withGraph(graph.change(
                TrialGraph.TRIED,
                node -> numeric ? node.withInput(port.name(), wire("none")) : node.withoutInput(port.name())));
    }

    private static Stream<String> extremes(InputPort port) {
        Class<?> type = port.type();
        if (Number.class.isAssignableFrom(type)) {
            DoubleStream numbers = type == Integer.class
                    ? DoubleStream.of(Integer.MIN_VALUE, -1, 0, 1, 100_000, Integer.MAX_VALUE)
                    : DoubleStream.of(-Double.MAX_VALUE, -1e30, -1e-300, 0, 1e-300, 1e-20, 1e9, 1e30, Double.MAX_VALUE);
            return numbers.map(value -> Math.max(
                            port.spec().min(),
                            Math.min(
                                    port.name().equals("years")
                                            ? MOST_YEARS
                                            : port.spec().max(),
                                    value)))
                    .mapToObj(value -> Json.number(value).asText());
        }
        return type.isEnum()
                ? Literals.choices(type).stream()
                : Map.<Class<?>, List<String>>of(
                        Boolean.class,
                        List.of("true", "false"),
                        String.class,
                        List.of("", "0", "]", "\n\n"),
                        Seed.class,
                        List.of("0", String.valueOf(Long.MIN_VALUE)),
                        Vec3.class,
                        List.of("0 0 0", "0 -1 0", "1e-300 0 0", "1e30 -1e30 1e30", "1e308 1e308 -1e308"),
                        Gradient.class,
                        List.of(
                                "#000000",
                                "[[-1e308, \"#000\"], [1e308, \"#fff\"]]",
                                "[[0.5, \"#000\"], [0.5, \"#fff\"]]"),
                        Curve.class,
                        List.of("[[0, 0]]", "[[0, -1e308], [1, 1e308]]", "[[0.5, 0], [0.5, 1e30]]"),
                        Keys.class,
                        List.of("[[0, 0]]", "[[-1e308, -1e308], [1e308, 1e308]]", "[[1, 0], [1, 1]]"),
                        Camera.class,
                        List.of("{\"height\": 1e-300}", "{\"distance\": 1e308, \"pitch\": 90, \"fov\": 179.9}"),
                        WoodPlace.class,
                        Stream.of(
                                        "[0, 0, 0]",
                                        "[1e308, 1e308, -1e308]",
                                        "{\"at\": [0, 0, 0], \"limb\": \"0\", \"along\": 1}",
                                        "{\"at\": [0, 0, 0], \"limb\": \"s1:0/7\", \"along\": 0}")
                                .map(place ->
                                        port.shape() == InputPort.Shape.LIST ? "[" + place + "," + place + "]" : place)
                                .toList(),
                        WoodStroke.class,
                        Stream.of(
                                        "",
                                        "[0, 0, 0]",
                                        "[0, 1, 0], [0, 1, 0], [0, 0, 0]",
                                        "[1e30, -1e30, 0]",
                                        "[1e308, 1e308, 0]")
                                .map(points -> "[{\"foot\": [0, 0, 0], \"points\": [" + points + "]}]")
                                .toList())
                        .getOrDefault(type, List.of())
                        .stream();
    }
}
