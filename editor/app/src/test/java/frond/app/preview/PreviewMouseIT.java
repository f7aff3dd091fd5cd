package frond.app.preview;

import static org.assertj.core.api.Assertions.assertThat;

import frond.api.scene.Camera;
import frond.api.value.Vec3;
import frond.app.handle.Handles;
import frond.app.look.Theme;
import frond.app.session.Bench;
import frond.app.session.KeyCommands;
import frond.engine.edit.Selection;
import frond.engine.graph.Document;
import frond.engine.graph.NodePath;
import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The mouse over a picture that is 200 pixels and 10 metres square. */
@Timeout(120)
class PreviewMouseIT {
    private static final String POINTS = "'out': {'type': 'chaos/point-list', 'inputs': {'points': ['0 0', '2 0']}}";

    @TempDir
    Path home;

    private Bench bench;
    private Cameras cameras;
    private Overlay area;
    private PreviewMouse mouse;

    private void open(String nodes) throws IOException, InterruptedException {
        Theme.DARK.apply();
        bench = new Bench(home);
        bench.documents.open(Files.writeString(
                home.resolve("a.frond"),
                ("{'format': 1, 'output': 'out', 'camera': {'center': [0, 0], 'height': 10}, 'nodes': {" + nodes + "}}")
                        .replace('\'', '"')));
        bench.session.select(Selection.ofNode("out"));
        cameras = new Cameras(bench.session, List::of);
        area = new Overlay(() -> {}, () -> {}, () -> {}, () -> {});
        area.setSize(200, 200);
        mouse = new PreviewMouse(
                area,
                bench.session,
                cameras,
                () -> Handles.of(bench.session, bench.evaluation.live(), cameras.camera()));
        settle();
    }

    @AfterEach
    void close() {
        bench.close();
    }

    private void settle() throws InterruptedException {
        bench.finishEvaluation();
        cameras.follow(
                bench.evaluation.live().scene().orElseThrow(),
                bench.evaluation.live().scene().orElseThrow(),
                1);
    }

    private MouseEvent at(int x, int y, int keys, int clicks) {
        return new MouseEvent(
                area,
                MouseEvent.MOUSE_PRESSED,
                0,
                InputEvent.BUTTON1_DOWN_MASK | keys,
                x,
                y,
                clicks,
                false,
                MouseEvent.BUTTON1);
    }

    private void click(MouseEvent event) throws InterruptedException {
        mouse.mousePressed(event);
        mouse.mouseReleased(event);
        settle();
    }

    private void dragFromTheMiddle() throws InterruptedException {
        mouse.mousePressed(at(100, 100, 0, 1));
        for (int y : new int[] {90, 80, 60}) {
            mouse.mouseDragged(at(100, y, 0, 1));
            settle();
        }
    }

    @Test
    void aDragIsOneUndoStepAndEscPutsItBack() throws IOException, InterruptedException {
        open(POINTS);
        dragFromTheMiddle();
        assertThat(bench.typed("out", "points")).isEqualTo("[\"0 2\",\"2 0\"]");
        bench.session.abortGesture();
        mouse.mouseReleased(at(100, 60, 0, 1));
        assertThat(bench.session.isModified()).isFalse();

        settle();
        dragFromTheMiddle();
        mouse.mouseReleased(at(100, 60, 0, 1));
        assertThat(bench.session.undoLabel()).contains("Drag Handle");
        bench.session.undo();
        assertThat(bench.session.undoLabel()).isEmpty();
    }

    @Test
    void ctrlClickAddsAPointOrRemovesTheOneUnderThePointer() throws IOException, InterruptedException {
        open(POINTS);
        click(at(180, 80, InputEvent.CTRL_DOWN_MASK, 1));
        click(at(102, 101, InputEvent.CTRL_DOWN_MASK, 1));
        assertThat(bench.typed("out", "points")).isEqualTo("[\"2 0\",\"4 1\"]");
    }

    @Test
    void aDoubleClickPutsWhatItHitsInTheMiddle() throws IOException, InterruptedException {
        open("'out': {'type': 'core/sphere', 'inputs': {'radius': 3}}");
        click(at(120, 60, 0, 2));
        assertThat(cameras.camera().center().minus(new Vec3(1, 2, 0)).length()).isLessThan(1e-6);
    }

    @Test
    void aDragAimsTheNodeThatSetsTheCamera() throws IOException, InterruptedException {
        open(
                "'ball': {'type': 'core/sphere'}, 'eye': {'type': 'core/flat-camera', 'inputs': {'height': 100, 'zoom': 1}}, 'out': {'type': 'core/scene', 'inputs': {'objects': [{'from': 'ball'}, {'from': 'eye'}]}}");
        cameras.setAims(true);
        dragFromTheMiddle();
        mouse.mouseReleased(at(100, 60, 0, 1));
        assertThat(List.of(bench.typed("eye", "center"), bench.typed("eye", "zoom")))
                .containsExactly("[0,-2,0]", "1");
        bench.session.undo();
        assertThat(bench.session.undoLabel()).isEmpty();
    }

    @Test
    void lookingAroundLeavesTheCameraNodeUntilTheViewIsKeyed() throws IOException, InterruptedException {
        open("'out': {'type': 'core/sphere'}");
        cameras.keyView();
        bench.session.setTime(2, false);
        settle();
        Document before = bench.session.document();
        cameras.drag(0.1, 0, true);
        assertThat(bench.session.document()).isEqualTo(before);

        cameras.keyView();
        bench.session.setTime(1, false);
        settle();
        assertThat(cameras.camera()).isEqualTo(new Camera.Flat(-0.5, 0, 10));
    }

    @Test
    void aHandleThatIsDraggedAtAnotherMomentSetsAKey() throws IOException, InterruptedException {
        open(
                "'ball': {'type': 'core/sphere'}, 'out': {'type': 'core/transform', 'inputs': {'geometry': {'from': 'ball'}}}");
        new KeyCommands(bench.session).toggle(NodePath.parse("out"), "move");
        bench.session.setTime(2, false);
        settle();
        dragFromTheMiddle();
        mouse.mouseReleased(at(100, 60, 0, 1));

        assertThat(bench.typed("keys", "keys")).isEqualTo("[[0,[0,0,0]],[2,[0,2,0]]]");
    }

    @Test
    void aDragFromTheWoodDrawsALimbWhosePointsStayDraggable() throws IOException, InterruptedException {
        open(
                "'t': {'type': 'growth/trunk', 'inputs': {'height': 4, 'crookedness': 0}}, 'out': {'type': 'growth/draw-limbs', 'inputs': {'skeleton': {'from': 't'}}}");
        drag(100, 60, 120, 60, 140, 60, 140, 40);
        assertThat(bench.session.undoLabel()).contains("Draw");
        assertThat(bench.typed("out", "limbs"))
                .contains("\"along\":0.5", "\"limb\":\"0\"", "\"points\":[[2,0,0],[2,1,0]]");
        drag(140, 40, 160, 20);
        assertThat(bench.typed("out", "limbs")).contains("\"points\":[[2,0,0],[3,2,0]]");
        drag(20, 150, 30, 170);
        assertThat(bench.session.undoLabel()).contains("Drag Handle");
    }

    private void drag(int... way) throws InterruptedException {
        mouse.mousePressed(at(way[0], way[1], 0, 1));
        for (int place = 2; place < way.length; place += 2) {
            mouse.mouseDragged(at(way[place], way[place + 1], 0, 1));
            settle();
        }
        mouse.mouseReleased(at(way[way.length - 2], way[way.length - 1], 0, 1));
        settle();
    }
}
