package frond.app.manual;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import frond.api.Unit;
import frond.app.session.Bench;
import frond.app.session.GraphCommands;
import frond.app.widget.NumberRange;
import frond.engine.catalog.InputPort;
import frond.engine.plan.PlannedNode;
import frond.engine.plan.Relevance;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the manual says of the editor, as far as that needs no window. */
@Timeout(120)
class EditorClaimsIT {
    private Scratch scratch;
    private Bench bench;

    @BeforeEach
    void start(@TempDir Path folder) {
        scratch = new Scratch(folder);
        bench = new Bench(folder.resolve("home"));
    }

    @AfterEach
    void close() {
        bench.close();
    }

    private Path open(String nodes) throws IOException, InterruptedException {
        Path file = scratch.graph(nodes);
        bench.documents.open(file);
        bench.finishEvaluation();
        return file;
    }

    private JsonNode saved(Path file) throws IOException {
        assertThat(bench.documents.save()).isTrue();
        return Scratch.JSON.readTree(file.toFile());
    }

    @ParameterizedTest
    @CsvSource({"growth/trunk, false", "time; growth/trunk, true", "wind; growth/trunk; scene objects=@trunk@wind, true"
    })
    void theTimelineIsThereForATimeNodeOrAWind(String nodes, boolean timed) throws IOException, InterruptedException {
        open(nodes);
        assertThat(bench.evaluation.isTimed()).isEqualTo(timed);
    }

    @ParameterizedTest
    @CsvSource({"growth/trunk, false", "chaos/polygon; growth/trunk path=@polygon, true"})
    void aTrunksHeightIsDimmedByAPath(String nodes, boolean dimmed) throws IOException, InterruptedException {
        open(nodes);
        PlannedNode trunk = bench.session.plan().node("trunk");
        InputPort height = trunk.input("height").orElseThrow().port();
        assertThat(Relevance.whyIdle(
                                trunk,
                                height,
                                bench.session.plan(),
                                bench.session.catalog().kinds())
                        .isPresent())
                .isEqualTo(dimmed);
    }

    @Test
    void anUnpluggedInputHasTheValueThatItsWireKept() throws IOException {
        Path file = Files.writeString(scratch.folder().resolve("a.frond"), """
                {"format": 1, "nodes": {"n": {"type": "core/number"},
                 "ball": {"type": "core/sphere", "inputs": {"radius": {"from": "n", "value": 7}}}}}""");
        bench.documents.open(file);
        GraphCommands commands = new GraphCommands(bench.session);
        commands.selectAll();
        commands.unplug();
        assertThat(saved(file).at("/nodes/ball/inputs/radius")).hasToString("7");
    }

    @Test
    void theClipboardHoldsTheTextOfAGraphFile() throws IOException, InterruptedException {
        open("leaf detail=1; scene objects=@leaf");
        GraphCommands commands = new GraphCommands(bench.session);
        commands.selectAll();
        Path copied = Files.writeString(scratch.folder().resolve("copied.frond"), commands.copy());
        assertThat(Scratch.outputs(copied, "scene").at("/0/facts/triangles").asInt())
                .isEqualTo(2);
    }

    @Test
    void aMeshFileIsReadAgainOnceItHasChanged() throws IOException, InterruptedException {
        String corners = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n";
        Path leaf = Files.writeString(scratch.folder().resolve("leaf.obj"), corners + "f 1 2 3\n");
        open("formats/mesh-file file=leaf.obj");
        assertThat(bench.fact("mesh-file", "triangles").orElseThrow()).hasToString("1");

        Files.writeString(leaf, corners + "f 1 2 3 4\n");
        bench.evaluation.refresh();
        bench.finishEvaluation();
        assertThat(bench.fact("mesh-file", "triangles").orElseThrow()).hasToString("2");
    }

    @Test
    void aDeepCameraIsSavedToTheLastDigit() throws IOException {
        Path file = scratch.graph(
                "chaos/ifs", "{'camera': {'center': [0.30000000000000004, 1.0000000000000002], 'height': 1.5e-12}}");
        bench.documents.open(file);
        bench.set("ifs.seed=2");
        JsonNode camera = saved(file).get("camera");
        assertThat(Scratch.numbers(camera.get("center") + " " + camera.get("height")))
                .containsExactly(0.30000000000000004, 1.0000000000000002, 1.5e-12);
    }

    @Test
    void aDragWithShiftIsFiner() {
        NumberRange span = new NumberRange(0, 100, 0, 10, false, Unit.METRES);
        assertThat(span.dragged(5, 0.2, true)).isStrictlyBetween(5.0, span.dragged(5, 0.2, false));
    }
}
