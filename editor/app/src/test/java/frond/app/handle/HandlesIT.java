package frond.app.handle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import frond.api.geometry.Bounds;
import frond.api.geometry.Mesh;
import frond.api.scene.Camera;
import frond.api.scene.Part;
import frond.api.scene.Scene;
import frond.api.value.Vec3;
import frond.app.session.Bench;
import frond.engine.edit.Selection;
import frond.engine.graph.Document;
import frond.engine.graph.NodePath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Handles, with no window. The camera is flat and 10 high, so a spot is a tenth of its place. */
@Timeout(120)
class HandlesIT {
    private static final Camera FLAT = new Camera.Flat(0, 0, 10);
    private static final String BALL =
            "'ball': {'type': 'core/fill-volume', 'inputs': {'count': 9, 'center': [1, 0, 0], 'size': [2, 2, 2]}}";

    @TempDir
    Path home;

    private Bench bench;

    @AfterEach
    void close() {
        bench.close();
    }

    private void open(String nodes, String selected) throws IOException, InterruptedException {
        bench = new Bench(home);
        bench.documents.open(Files.writeString(
                home.resolve("a.frond"),
                ("{'format': 1, 'output': 'out', 'nodes': {" + nodes + "}}").replace('\'', '"')));
        bench.session.select(Selection.ofNode(selected));
        bench.finishEvaluation();
    }

    private Optional<Handles> handles(Camera camera) {
        return Handles.of(bench.session, bench.evaluation.live(), camera);
    }

    private static Vec3 spot(double x, double y) {
        return new Vec3(x / 10, y / 10, 0);
    }

    private void apply(UnaryOperator<Document> edit) throws InterruptedException {
        bench.session.editDocument("Edit", edit);
        bench.finishEvaluation();
    }

    private void drag(double x, double y, double toX, double toY) throws InterruptedException {
        apply(handles(FLAT)
                .orElseThrow()
                .knobAt(spot(x, y), 0.002)
                .orElseThrow()
                .drag()
                .between(spot(x, y), spot(toX, toY)));
    }

    @Test
    void aHandleFollowsTransformsAndADragGoesBackThroughThem() throws IOException, InterruptedException {
        open(
                BALL
                        + ", 'out': {'type': 'core/transform', 'inputs': {'geometry': {'from': 'ball'}, 'turn': [0, 0, 90], 'scale': 2, 'move': [1, 0, 0]}}",
                "ball");
        assertThat(handles(FLAT)
                        .orElseThrow()
                        .knobs()
                        .get(0)
                        .place()
                        .minus(new Vec3(1, 2, 0))
                        .length())
                .isLessThan(1e-9);
        drag(1, 4, 1, 4.5);
        assertThat(bench.typed("ball", "size")).isEqualTo("[2.5,2,2]");
        drag(1, 2, 0, 3);
        assertThat(bench.typed("ball", "center")).isEqualTo("[1.5,0.5,0]");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'core/displace', 'inputs': {'geometry': {'from': 'ball'}}",
                "'core/transform', 'inputs': {'geometry': {'from': 'ball'}, 'scale': {'from': 'two'}}",
                "'core/instance', 'inputs': {'objects': [{'from': 'ball'}], 'points': {'from': 'corners'}}",
                "'core/sphere'"
            })
    void noneIsShownWhereItsPlaceIsNotCertain(String shown) throws IOException, InterruptedException {
        open(
                BALL + ", 'two': {'type': 'core/number'}, 'corners': {'type': 'chaos/polygon'}, 'out': {'type': "
                        + shown + "}",
                "ball");
        assertThat(handles(FLAT)).isEmpty();
        bench.session.show(NodePath.parse("ball"));
        assertThat(handles(FLAT)).isPresent();
    }

    @Test
    void aTransformIsMovedAlongAnAxisTurnedAndScaled() throws IOException, InterruptedException {
        open(BALL + ", 'out': {'type': 'core/transform', 'inputs': {'geometry': {'from': 'ball'}}}", "out");
        double onRing = 1.95 * Math.sqrt(0.5);
        drag(0, 0.825, 0, 1.65);
        drag(onRing, onRing, -onRing, onRing);
        drag(1.5, 0, 3.5, 4);
        assertThat(List.of(bench.typed("out", "stretch"), bench.typed("out", "turn"), bench.typed("out", "move")))
                .containsExactly("[1,2,1]", "[0,0,90]", "[2,0,0]");
    }

    @Test
    void aKnobStaysUnderThePointerInPerspective() throws IOException, InterruptedException {
        Camera orbit = new Camera.Orbit(new Vec3(0, 1, 0), 9, 40, 25, 35);
        open(BALL.replace("ball", "out"), "out");
        Knob middle = handles(orbit).orElseThrow().knobs().get(0);
        apply(middle.drag().between(orbit.project(middle.place()).orElseThrow(), new Vec3(-0.3, 0.2, 0)));
        Vec3 seen = orbit.project(handles(orbit).orElseThrow().knobs().get(0).place())
                .orElseThrow();
        assertThat(new double[] {seen.x(), seen.y()}).containsExactly(new double[] {-0.3, 0.2}, within(0.002));
    }

    @Test
    void typedAttractorsAreDraggedAddedAndRemovedAndKeepTheirComments() throws IOException, InterruptedException {
        open(
                "'list': {'type': 'chaos/point-list', 'inputs': {'points': ['# mine', '0 1  # top', '1 0', '-1 0']}}, 'out': {'type': 'chaos/game', 'inputs': {'attractors': {'from': 'list'}}}",
                "out");
        drag(0, 1, 0.5, 2);
        apply(handles(FLAT).orElseThrow().adding(spot(0, -0.5)).orElseThrow());
        apply(handles(FLAT)
                .orElseThrow()
                .knobAt(spot(1, 0), 0.002)
                .flatMap(Knob::removal)
                .orElseThrow());
        assertThat(bench.typed("list", "points")).isEqualTo("[\"# mine\",\"0.5 2  # top\",\"0 -0.5\",\"-1 0\"]");
    }

    @Test
    void aPolygonGivesWayToAListInOneUndoStep() throws IOException, InterruptedException {
        open(
                "'corners': {'type': 'chaos/polygon', 'version': 2}, 'out': {'type': 'chaos/game', 'inputs': {'attractors': {'from': 'corners'}}}",
                "out");
        Document before = bench.session.document();
        drag(0, 1, 0, 3);
        assertThat(bench.typed("point-list", "points")).startsWith("[\"0 3\",\"0.866");
        assertThat(handles(FLAT).orElseThrow().knobs()).hasSize(3);
        bench.session.undo();
        assertThat(bench.session.document()).isEqualTo(before);
    }

    @Test
    void aClickPicksTheWoodThatIsSeenThere() throws IOException, InterruptedException {
        open(
                "'trunk': {'type': 'growth/trunk', 'inputs': {'crookedness': 0}}, 'cut': {'type': 'core/cut-limb', 'inputs': {'skeleton': {'from': 'trunk'}}},"
                        + "'out': {'type': 'core/transform', 'inputs': {'geometry': {'from': 'cut'}, 'move': [2, -1, 0]}}",
                "cut");
        Scene scene = bench.evaluation.live().scene().orElseThrow();
        assertThat(handles(FLAT).orElseThrow().picking(spot(0, 2), scene)).isEmpty();
        apply(handles(FLAT).orElseThrow().picking(spot(2, 2), scene).orElseThrow());
        assertThat(((Bounds) bench.fact("cut", "bounds").orElseThrow()).max().y())
                .isCloseTo(3, within(0.01));
    }

    @Test
    void aCameraNodeTakesAViewAndIsAimedWithoutLosingItsTurns() throws IOException, InterruptedException {
        open(
                BALL
                        + ", 'eye': {'type': 'core/camera', 'inputs': {'turns': 0.25}}, 'out': {'type': 'core/scene', 'inputs': {'objects': [{'from': 'ball'}, {'from': 'eye'}]}}",
                "ball");
        Supplier<Camera> seen =
                () -> bench.evaluation.live().scene().flatMap(Scene::camera).orElseThrow();
        Camera wanted = new Camera.Orbit(new Vec3(1, 2, 3), 8, 100, 20, 30);
        apply(CameraPorts.ofPicture(bench.session).orElseThrow().moving(seen.get(), wanted));
        assertThat(seen.get()).isEqualTo(wanted);
        assertThat(bench.typed("eye", "turns")).isEqualTo("0.25");
        Camera other = new Camera.Orbit(Vec3.ZERO, 4, -30, 5, 50);
        apply(CameraPorts.ofPicture(bench.session).orElseThrow().taking(other));
        assertThat(seen.get()).isEqualTo(other);
    }

    @Test
    void aFieldIsShownOnWhatUsesItAndSitesOnTheirSkeleton() throws IOException, InterruptedException {
        open(
                "'trunk': {'type': 'growth/trunk', 'inputs': {'crookedness': 0}}, 'out': {'type': 'core/field', 'inputs': {'formula': 'y'}},"
                        + "'curve': {'type': 'core/curve', 'inputs': {'position': {'from': 'out'}}}, 'sites': {'type': 'core/leaf-sites', 'inputs': {'skeleton': {'from': 'trunk'}}},"
                        + "'tubes': {'type': 'core/tubes', 'inputs': {'skeleton': {'from': 'trunk'}, 'thickness': {'from': 'curve', 'port': 'height'}}}",
                "out");
        Mesh wood = bench.evaluation
                .live()
                .currentScene()
                .orElseThrow()
                .parts()
                .get(0)
                .mesh();
        assertThat(bench.evaluation.live().pictureNotes()).containsExactly("Blue is 0 and yellow is 8.");
        assertThat(wood.color(0).blue()).isGreaterThan(wood.color(0).red());
        assertThat(wood.color(wood.vertexCount() - 1).blue())
                .isLessThan(wood.color(wood.vertexCount() - 1).red());

        bench.session.show(NodePath.parse("sites"));
        bench.finishEvaluation();
        List<Part> parts = bench.evaluation.live().currentScene().orElseThrow().parts();
        assertThat(parts.get(0).mesh().topology()).isEqualTo(Mesh.Topology.LINES);
        assertThat(parts.get(1).instances().count()).isEqualTo(7);
    }

    private static final String MAPS =
            "'a': {'type': 'core/map', 'inputs': {'scale': 0.5, 'move': [1, 1, 0]}}, 'b': {'type': 'core/map', 'inputs': {'move': [-3, 0, 0], 'turn': {'from': 'n'}}},"
                    + "'n': {'type': 'core/number'}, 'out': {'type': 'chaos/ifs', 'inputs': {'mapNodes': [{'from': 'a'}, {'from': 'b'}]}}";

    @Test
    void aMapsFrameIsMovedTurnedShearedAndStretchedFromItsIfs() throws IOException, InterruptedException {
        open(MAPS, "out");
        drag(1, 1, 2, 1);
        drag(2.5, 1, 2, 1.8);
        drag(1.2, 1, 1.6, 1.4);
        drag(1.8, 2, 1.8, 1.6);

        assertThat(Stream.of("move", "turn", "scale", "shear", "stretch").map(port -> bench.typed("a", port)))
                .containsExactly("[2,1,0]", "90", "0.8", "0.5", "[0.5,0.5,1]");
    }

    @Test
    void aMapWithAWiredShapeShowsOnlyItsCorner() throws IOException, InterruptedException {
        open(MAPS, "b");

        assertThat(handles(FLAT).orElseThrow().knobs()).extracting(Knob::place).containsExactly(new Vec3(-3, 0, 0));
    }

    @Test
    void aimingACameraKeepsAWireFromABypassedNode() throws IOException, InterruptedException {
        open(
                BALL
                        + ", 'off': {'type': 'core/number', 'bypass': true}, 'eye': {'type': 'core/camera', 'inputs': {'yaw': {'from': 'off'}}}, 'out': {'type': 'core/scene', 'inputs': {'objects': [{'from': 'ball'}, {'from': 'eye'}]}}",
                "ball");
        Camera wanted = new Camera.Orbit(Vec3.ZERO, 4, -30, 5, 50);
        apply(CameraPorts.ofPicture(bench.session).orElseThrow().taking(wanted));
        assertThat(bench.evaluation.live().scene().flatMap(Scene::camera)).contains(wanted);
        assertThat(bench.session.graph().node("eye").wires()).hasSize(1);
    }

    @Test
    void aFieldThatNoGeometryUsesIsShownOnASquare() throws IOException, InterruptedException {
        open("'out': {'type': 'core/noise'}", "out");
        assertThat(bench.evaluation.live().currentScene().orElseThrow().bounds().size())
                .isEqualTo(new Vec3(8, 8, 0));
    }
}
