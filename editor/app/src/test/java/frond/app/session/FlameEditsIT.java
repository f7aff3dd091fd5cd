package frond.app.session;

import static org.assertj.core.api.Assertions.assertThat;

import frond.api.value.Seed;
import frond.app.Built;
import frond.app.sheet.Mutation;
import frond.engine.edit.Selection;
import frond.engine.graph.Graph;
import frond.engine.graph.GraphNode;
import frond.engine.graph.Input;
import frond.engine.graph.Position;
import frond.engine.plan.PlannedNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A flame's xaos refers to its transforms by position, and follows them through edits. */
class FlameEditsIT {
    private static final Path LINKED = Path.of("src/test/resources/brought/flames/linked-xaos.frond");

    @TempDir
    Path home;

    private Bench bench;
    private GraphCommands commands;

    @BeforeEach
    void open() {
        bench = new Bench(home);
        commands = new GraphCommands(bench.session);
        bench.documents.open(LINKED);
    }

    @AfterEach
    void close() {
        bench.close();
    }

    private String exported() throws IOException {
        bench.session.files().save(bench.session.asSaved(), home.resolve("a.frond"));
        assertThat(Built.call("render", home.resolve("a.frond"), "-o", home.resolve("a.flame"))
                        .status())
                .isZero();
        return Files.readString(home.resolve("a.flame"));
    }

    @Test
    void aDeletedTransformTakesItsColumnAlongAndABypassedOneDrawsTheSame() throws IOException {
        bench.session.select(Selection.ofNode("transform3"));
        commands.toggleBypass();
        String bypassed = exported();
        bench.session.undo();
        commands.delete(false);

        assertThat(bench.typed("transform", "xaos")).isEqualTo("[1,1,1,0]");
        assertThat(bench.typed("transform4", "xaos")).isEqualTo("[0,0,0]");
        assertThat(exported()).isEqualTo(bypassed.replace("0.0 0.0 0.0 1.0", "0.0 0.0 0.0"));
    }

    @Test
    void entriesFollowReorderedWiresPastASymmetry() throws InterruptedException {
        Function<List<String>, UnaryOperator<Graph>> wired = ids -> graph -> graph.change(
                "flame",
                node -> node.withInput(
                        "transforms",
                        Input.of(ids.stream()
                                .<Input>map(id -> new Input.Wire(id, Optional.empty()))
                                .toList())));
        bench.session.edit("", graph -> graph.withNode("turns", GraphNode.of("flames/symmetry", 1)));
        bench.finishEvaluation();

        bench.session.edit(
                "", wired.apply(List.of("transform6", "turns", "transform4", "transform", "transform2", "transform3")));
        // A Symmetry of five is four transforms.
        assertThat(bench.typed("transform4", "xaos")).isEqualTo("[1,1,1,1,1,0,0,0,0]");
        assertThat(bench.typed("transform", "xaos")).isEqualTo("[0]");
    }

    @Test
    void aBypassedSymmetryKeepsThePositionsOfThoseAfterIt() throws IOException {
        String without = exported();
        bench.session.edit("", graph -> graph.withNode("turns", GraphNode.of("flames/symmetry", 1)));
        bench.session.edit(
                "",
                graph -> graph.change("flame", node -> {
                    List<Input> items = new ArrayList<>(
                            node.input("transforms").orElseThrow().items());
                    items.add(0, new Input.Wire("turns", Optional.empty()));
                    return node.withInput("transforms", Input.of(items));
                }));
        Stream.of("transform", "transform2", "transform3", "transform6")
                .forEach(id -> bench.set(id + ".xaos=1 1 1 1 1 1 1 1 0"));
        bench.set("transform4.xaos=1 1 1 1 0 0 0 0 1");
        bench.session.edit("", graph -> graph.withBypass(Set.of("turns"), true));

        assertThat(exported()).isEqualTo(without);
    }

    @Test
    void groupingATransformMovesNoEntry() {
        bench.session.select(Selection.ofNode("transform3"));
        new GroupCommands(commands.session()).group();
        assertThat(bench.typed("transform4", "xaos")).isEqualTo("[0,0,0,0]");
    }

    @Test
    void mutatingLeavesOpacitiesAlone() {
        List<PlannedNode> parts = Mutation.withParts(
                bench.session.plan(), Set.of("flame"), bench.session.catalog().kinds());
        for (int seed = 0; seed < 20; seed++) {
            Graph mutated = new Mutation(1, new Seed(seed))
                    .apply(bench.session.document(), parts)
                    .graph();
            assertThat(mutated.node("transform5").input("opacity"))
                    .isEqualTo(bench.session.graph().node("transform5").input("opacity"));
        }
    }

    @Test
    void aPastedCollectionOffersItsEntries() {
        bench.documents.createNew();
        bench.answers.add("second");
        commands.paste(
                "<flame name='first'><xform weight='1' linear='1'/></flame><flame name='second'><xform weight='7' linear='1'/></flame>",
                Position.ORIGIN,
                bench);
        assertThat(bench.typed("transform1-map", "weight")).startsWith("7");
    }
}
