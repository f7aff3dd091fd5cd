package frond.app;

import static org.assertj.core.api.Assertions.assertThat;

import frond.app.session.Bench;
import frond.app.session.GraphCommands;
import frond.engine.graph.Position;
import frond.engine.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WarningsIT extends Renders {
    private static final String FULL = "points fit at this spacing";

    @Test
    void aWarningOnALaterItemOfAMappedGroupIsHeard() {
        assertThat(Built.call("inspect", Built.graph("warn-group")).out()).containsPattern("warning: In sc: .*" + FULL);
        assertThat(render(Built.graph("warn-group"), "a.ply").err()).contains("node g/sc", FULL);
    }

    @Test
    void aWarningIsHeardWhenItsResultComesFromTheCache() {
        assertThat(render(Built.graph("warn-cached"), "{}.ply", "--frames", "0..1")
                        .err())
                .containsOnlyOnce(FULL);
    }

    @ParameterizedTest
    @CsvSource({
        "each-ignored, --each, tree/grow.seed=1..3, a wire into its group",
        "each-ignored, --set, tree/grow.seed=2, a wire into its group",
        "each-ignored, --each, tree/grow.leafWidth=20..21, All 2 variants are the same",
        "camera-eye, --set, p.count=4, nothing of it reaches b"
    })
    void aChangeThatCannotHaveAnEffectSaysSo(String graph, String option, String value, String words) {
        Built.Result result = render(
                Built.graph(graph),
                option.equals("--each") ? "{}.ply" : "a.ply",
                option,
                value,
                "--node",
                graph.equals("camera-eye") ? "b" : "tree");

        assertThat(result.status()).isZero();
        assertThat(result.err()).contains(words);
    }

    @Test
    void aMistypedVariableIsNamed() throws IOException {
        Path graph = graph(
                "ball",
                "'size': {'type': 'core/formula', 'inputs': {'formula': 'r1', 'variables.r1': 1}},"
                        + "'ball': {'type': 'core/sphere', 'inputs': {'radius': {'from': 'size'}}}");
        assertThat(render(graph, "a.ply", "--set", "size.variables.R1=2").err())
                .contains("adds an input", "variables.r1");
        assertThat(render(graph, "a.ply", "--set", "size.variables.r1=2").err()).isEmpty();
    }

    @Test
    void soDoesOneThatIsBypassedOrOverridden() throws IOException {
        Path graph = graph(
                "moved",
                "'ball': {'type': 'core/sphere'}, 'moved': {'type': 'core/transform', 'bypass': true, 'inputs': {'geometry': {'from': 'ball'}}}");

        assertThat(render(graph, "a.ply", "--set", "moved.scale=2").err())
                .contains("moved.scale has no effect", "bypassed");
        assertThat(render(graph, "a.ply", "--set", "ball.sides=5", "--set", "ball.sides=6")
                        .err())
                .contains("a later --set");
    }

    @Test
    void aChangeThatCanHaveAnEffectIsSilentEvenAtThePresentValue() {
        assertThat(render(
                                Built.graph("each-ignored"),
                                "{}.ply",
                                "--set",
                                "tree/grow.depth=2",
                                "--each",
                                "tree.seed=1..2")
                        .err())
                .isEmpty();
    }

    @Test
    void whatAFormatChangesOrLeavesOutIsNamed() throws IOException {
        assertThat(render(graph("points", "'points': {'type': 'chaos/polygon'}"), "a.obj")
                        .err())
                .contains("as the beads");
        assertThat(render(
                                graph(
                                        "all",
                                        "'stem': {'type': 'growth/trunk'}, 'sky': {'type': 'core/sky'}, 'all': {'type': 'core/scene', 'inputs': {'objects': [{'from': 'stem'}, {'from': 'sky'}]}}"),
                                "a.svg")
                        .out())
                .contains("The sky is left out");
    }

    @Test
    void anImportersWarningIsHeardOnTheCommandLineOnOpeningAndOnPasting() throws IOException {
        String grammar = "axiom: F+F\nn = 1\nF -> FF";
        Path file = Files.writeString(folder.resolve("a.lsys"), grammar);
        Built.Result result = Built.call("inspect", file, "--json");

        assertThat(result.err()).contains("warning", "angle");
        assertThat(Json.parse(result.out()).get("warnings")).hasSize(1);
        try (Bench bench = new Bench(folder)) {
            bench.documents.open(file);
            new GraphCommands(bench.session).paste(grammar, Position.ORIGIN, bench);
            assertThat(bench.messages).hasSize(2).allMatch(message -> message.contains("angle"));
        }
    }
}
