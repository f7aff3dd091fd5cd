package frond.app.session;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import frond.engine.edit.History;
import frond.engine.edit.Selection;
import frond.engine.edit.WireList;
import frond.engine.file.GraphReader;
import frond.engine.file.GraphWriter;
import frond.engine.graph.Input;
import frond.engine.graph.Position;
import frond.engine.layout.Alignment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ListsAndTabsIT {
    @TempDir
    Path home;

    private Bench bench;
    private Session session;

    @BeforeEach
    void open() {
        bench = new Bench(home);
        session = bench.session;
        bench.documents.openExample("pearls");
    }

    @AfterEach
    void close() {
        bench.answers.addAll(Collections.nCopies(3, UserPrompts.Unsaved.DISCARD));
        bench.close();
    }

    private WireList transforms() {
        return new WireList(session.plan(), "flame", "transforms");
    }

    private List<List<Double>> xaos() {
        WireList.Table table = transforms().table().orElseThrow();
        int count = table.rows().size();
        return IntStream.range(0, count)
                .mapToObj(row -> IntStream.range(0, count)
                        .mapToObj(column -> table.at(row, column))
                        .toList())
                .toList();
    }

    @Test
    void aLinkedTransformAlwaysFollowsItsSourceAndOnlyThat() {
        session.edit("Xaos", graph -> transforms().table().orElseThrow().with(graph, 1, 0, 5));
        session.select(Selection.ofNode("transform2"));
        new GraphCommands(session).addLinked();

        assertThat(xaos())
                .containsExactly(
                        List.of(1.0, 1.0, 1.0, 0.0),
                        List.of(0.0, 0.0, 0.0, 1.0),
                        List.of(1.0, 1.0, 1.0, 0.0),
                        List.of(5.0, 1.0, 1.0, 0.0));
        assertThat(bench.typed("transform2", "opacity")).isEqualTo("0");
        assertThat(bench.typed("transform4", "opacity")).isEqualTo("1");
        assertThat(bench.typed("transform4", "colorSpeed")).isEqualTo("0");
        assertThat(session.history().undoLabels()).containsExactly("Add Linked", "Xaos");
    }

    @Test
    void rowsTakeTheirFactorsAlongAndMutingLosesNone() {
        session.edit("Xaos", graph -> transforms().table().orElseThrow().with(graph, 0, 1, 7));
        session.edit("Move", graph -> transforms().moved(graph, 1, 1));
        session.edit("Solo", graph -> transforms().soloed(graph, 0));

        assertThat(transforms().wires())
                .extracting(Input.Wire::node, Input.Wire::isMuted)
                .containsExactly(tuple("transform1", false), tuple("transform3", true), tuple("transform2", true));
        session.edit("Solo", graph -> transforms().soloed(graph, 0));
        assertThat(transforms().wires()).noneMatch(Input.Wire::isMuted);
        assertThat(xaos().get(0)).containsExactly(1.0, 1.0, 7.0);
    }

    @Test
    void aMutedWireCarriesNothingAlsoAfterSaving() throws InterruptedException {
        bench.documents.openExample("sketch");
        bench.finishEvaluation();
        Object whole = bench.fact("scene", "triangles").orElseThrow();
        session.edit("Mute", graph -> new WireList(session.plan(), "scene", "objects").muted(graph, 0, true));
        session.open(
                session.asSaved()
                        .withDocument(GraphReader.read(
                                GraphWriter.write(session.document()).getBytes(UTF_8))),
                false);
        bench.finishEvaluation();

        assertThat((Long) bench.fact("scene", "triangles").orElseThrow()).isLessThan((Long) whole);
    }

    @Test
    void nodesThatShareATitleAreNumberedInTheOrderOfTheList() {
        session.edit(
                "Unname",
                graph -> graph.change("transform1", node -> node.withLabel(""))
                        .change("transform2", node -> node.withLabel("")));
        session.edit("Move", graph -> transforms().moved(graph, 0, 1));

        assertThat(session.plan().title("transform2")).isEqualTo("Flame Transform 1");
        assertThat(session.plan().title("transform1")).isEqualTo("Flame Transform 2");
    }

    @Test
    void eachTabHasItsOwnStepsAndItsOwnCopyForRecovery() throws IOException {
        Tabs tabs = bench.documents.tabs();
        bench.set("tone.brightness=7");
        tabs.add();
        bench.documents.openExample("sketch");
        bench.set("grow.seed=5");
        bench.set("grow.seed=6");
        bench.documents.flushAutosave();
        try (Stream<Path> copies = Files.list(home.resolve("recovery"))) {
            assertThat(copies.filter(file -> file.toString().endsWith(".frond")))
                    .hasSize(2);
        }

        tabs.select(0);
        assertThat(bench.typed("tone", "brightness")).isEqualTo("7");
        assertThat(session.history().undoLabels()).hasSize(1);
        bench.answers.addAll(List.of(UserPrompts.Unsaved.DISCARD, UserPrompts.Unsaved.CANCEL));
        assertThat(bench.documents.close())
                .as("the second tab's work stops the quitting")
                .isFalse();
        session.travel(-1);
        assertThat(bench.typed("grow", "seed")).isEqualTo("5");
        bench.answers.add(UserPrompts.Unsaved.DISCARD);
        bench.documents.closeTab();
        assertThat(tabs.count()).isEqualTo(1);
        assertThat(bench.typed("tone", "brightness")).isEqualTo("7");
    }

    @Test
    void aSnapshotOutlastsUndoAndFurtherEdits() {
        bench.set("tone.brightness=7");
        session.takeSnapshot();
        session.undo();
        bench.set("tone.brightness=2");
        History.Snapshot kept = session.history().snapshots().get(0);
        session.compare(kept);
        assertThat(bench.typed("tone", "brightness")).isEqualTo("7");
        session.abortGesture();
        assertThat(bench.typed("tone", "brightness")).isEqualTo("2");
        session.restore(kept);
        bench.answers.add(false);
        bench.documents.createNew();

        assertThat(bench.typed("tone", "brightness"))
                .as("the user has kept the snapshots")
                .isEqualTo("7");
        session.dropSnapshot(kept);
    }

    @Test
    void distributingMakesTheGapsEqualAndAligningOneEdge() {
        session.edit(
                "Place",
                graph -> graph.withPositions(Map.of(
                        "flame", new Position(0, 5), "tone", new Position(210, 40), "glow", new Position(1000, 90))));
        session.select(new Selection(Set.of("flame", "tone", "glow"), Set.of()));
        new GraphCommands(session).align(Alignment.DISTRIBUTE_ACROSS, "Distribute");
        new GraphCommands(session).align(Alignment.ALIGN_TOP, "Align");

        assertThat(Stream.of("flame", "tone", "glow").map(session.graph()::position))
                .containsExactly(new Position(0, 5), new Position(500, 5), new Position(1000, 5));
    }
}
