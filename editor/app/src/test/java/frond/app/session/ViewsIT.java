package frond.app.session;

import static org.assertj.core.api.Assertions.assertThat;

import frond.api.scene.Camera;
import frond.api.value.Vec3;
import frond.app.Built;
import frond.engine.file.GraphReader;
import frond.engine.graph.NodePath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class ViewsIT {
    private static final Optional<Camera> DEEP = Optional.of(new Camera.Flat(0, 1, 1e-6));

    @TempDir
    Path home;

    private Bench bench;
    private Path file;

    @BeforeEach
    void open() throws IOException, InterruptedException {
        file = Files.copy(Built.graph("camera-eye"), home.resolve("a.frond"));
        bench = new Bench(home);
        bench.documents.open(file);
        bench.finishEvaluation();
    }

    @AfterEach
    void close() {
        bench.close();
    }

    private Optional<Camera> lookAt(String node) throws InterruptedException {
        bench.session.show(NodePath.parse(node));
        bench.finishEvaluation();
        return bench.session.views().camera();
    }

    @Test
    void lookingAtAnotherNodeAndOrbitingItKeepsTheSavedCameraForItsOwnNode() throws IOException, InterruptedException {
        assertThat(lookAt("b")).isEmpty();
        bench.session.views().move(Optional.of(new Camera.Orbit(Vec3.ZERO, 5, 10, 10, 30)));
        bench.documents.save();
        assertThat(GraphReader.read(Files.readAllBytes(file)).camera()).isEqualTo(DEEP);

        bench.documents.open(file);
        bench.finishEvaluation();
        assertThat(bench.session.views().camera()).as("the sphere is framed").isEmpty();
        assertThat(lookAt("g")).isEqualTo(DEEP);
        bench.documents.save();
        assertThat(file).content().doesNotContain("\"node\"");
    }

    @Test
    void aDeepViewIsUnsavedWorkAndAnOrdinaryOneIsNot() {
        bench.session.views().move(Optional.of(new Camera.Flat(0, 0, 1)));
        assertThat(bench.session.isModified()).isFalse();

        bench.session.views().move(Optional.of(new Camera.Flat(0.25, 0.5, 1e-9)));
        bench.documents.flushAutosave();
        bench.answers.add(UserPrompts.Unsaved.CANCEL);
        assertThat(bench.documents.close()).isFalse();
        assertThat(home.resolve("recovery")).isDirectoryContaining("glob:**.frond");

        bench.documents.save();
        assertThat(bench.session.isModified()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anotherFigureDoesNotTakeOverADeepViewAndFramingItLosesNothing(boolean goBack)
            throws IOException, InterruptedException {
        assertThat(lookAt("p")).isEmpty();
        bench.session.views().move(Optional.of(new Camera.Flat(0, 1, 2e-6)));
        bench.session.views().move(Optional.empty());
        if (goBack) {
            assertThat(lookAt("g")).isEqualTo(DEEP);
        }
        bench.documents.save();
        assertThat(GraphReader.read(Files.readAllBytes(file)).camera()).isEqualTo(DEEP);
    }

    @Test
    void zoomingOutOfADeepViewIsSavedAfterAGlanceAtALikeNode() throws IOException, InterruptedException {
        lookAt("p");
        lookAt("g");
        Optional<Camera> wide = Optional.of(new Camera.Flat(0, 0, 1));
        bench.session.views().move(wide);
        bench.documents.save();
        assertThat(GraphReader.read(Files.readAllBytes(file)).camera()).isEqualTo(wide);
    }
}
