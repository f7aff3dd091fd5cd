package frond.app.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import frond.app.Built;
import frond.app.timeline.KeyEdits;
import frond.app.widget.Editing;
import frond.engine.edit.KeyedInput;
import frond.engine.edit.Selection;
import frond.engine.graph.NodePath;
import frond.engine.json.Json;
import frond.engine.literal.Literals;
import frond.engine.plan.PlannedInput;
import frond.headless.ShortGraphs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Keying inputs in a session, whose Keys nodes are folded out of sight. */
@Timeout(60)
class KeysIT {
    private static final NodePath BALL = NodePath.parse("ball");

    @TempDir
    Path home;

    private Bench bench;
    private Session session;

    /** The ball's radius is 1 at the start, and 3 at four seconds. */
    @BeforeEach
    void keyTheRadius() throws IOException {
        bench = new Bench(home);
        session = bench.session;
        bench.documents.open(new ShortGraphs(home, session.catalog()).graph("ball:sphere radius=1"));
        new KeyCommands(session).toggle(BALL, "radius");
        session.setTime(4, false);
        type(BALL, "radius", 3);
    }

    @AfterEach
    void close() {
        bench.close();
    }

    private void type(NodePath node, String port, double value) {
        Editing.of(
                        session,
                        node,
                        session.wholePlan().node(node).input(port).orElseThrow().port())
                .set(Json.number(value));
    }

    private String keys() {
        return session.keys().inputs().stream()
                .map(input -> Literals.KEYS.write(input.keys()).toString())
                .collect(Collectors.joining(" "));
    }

    @Test
    void aValueTypedAtAnotherMomentIsAKeyAndThePictureFollowsTheTimeline() throws InterruptedException {
        session.setTime(2, false);
        bench.finishEvaluation();

        assertThat(bench.typed("keys", "keys")).isEqualTo("[[0,1],[4,3]]");
        assertThat(session.plan().nodes()).containsOnlyKeys("ball");
        assertThat(session.plan().node("ball").input("radius").flatMap(PlannedInput::typedValue))
                .contains(2.0);
        assertThat(bench.evaluation.live().scene().orElseThrow().bounds().size().y())
                .isCloseTo(4, within(1e-5));
    }

    @Test
    void keysAreCopiedGroupedAndDeletedWithTheirNode() {
        GraphCommands commands = new GraphCommands(session);
        session.select(Selection.ofNode("ball"));
        commands.duplicate();
        new GroupCommands(session).group();
        assertThat(keys()).isEqualTo("[[0,1],[4,3]] [[0,1],[4,3]]");

        commands.selectAll();
        commands.delete(false);
        assertThat(session.graph().nodes()).isEmpty();
    }

    @Test
    void keysMoveCopyAndEaseAndTheLastOneLeavesItsValue() {
        KeyEdits edits = new KeyEdits(session);
        Supplier<KeyedInput> row = () -> edits.rows().get(0);
        IntFunction<KeyEdits.Picked> key =
                index -> new KeyEdits.Picked(row.get(), row.get().keys().keys().get(index));
        session.editDocument("Move", KeyEdits.moving(List.of(key.apply(1)), 5, false));
        session.editDocument("Copy", KeyEdits.moving(List.of(key.apply(0)), 2, true));
        edits.menu(row.get(), Optional.of(key.apply(1).key()))
                .get("Ease from This Key: Hold")
                .run();
        assertThat(keys()).isEqualTo("[[0,1],[2,1,\"hold\"],[5,3]]");

        IntStream.range(0, 3).forEach(any -> edits.delete(key.apply(0)));
        assertThat(session.graph().nodes()).containsOnlyKeys("ball");
        assertThat(bench.typed("ball", "radius")).isEqualTo("3");
    }

    @Test
    void aGroupsInputIsKeyedOnItsOutside() throws IOException {
        bench.documents.show(session.files()
                .open(Built.ROOT.resolve("plugins/growth/src/main/resources/library/beech.frond"), Optional.empty()));
        bench.evaluation.setPaused(true);
        new KeyCommands(session).toggle(NodePath.parse("group"), "age");
        session.setTime(3, false);
        type(NodePath.parse("group"), "age", 5);

        assertThat(keys()).isEqualTo("[[0,90],[3,5]]");
    }

    @Test
    void aSelectionBecomesARepeatWhoseOutputFeedsItsInput() throws IOException, InterruptedException {
        bench.documents.show(session.files()
                .open(
                        new ShortGraphs(home, session.catalog()).graph("box; transform geometry=@box move=[1,0,0]"),
                        Optional.empty()));
        session.select(Selection.ofNode("transform"));
        new GroupCommands(session).repeat();
        bench.finishEvaluation();

        assertThat(bench.evaluation
                        .live()
                        .scene()
                        .orElseThrow()
                        .bounds()
                        .center()
                        .x())
                .isEqualTo(3);
    }
}
