package frond.headless;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.NodeLibrary;
import frond.api.Registry;
import frond.api.geometry.Bounds;
import frond.api.geometry.PointStream;
import frond.api.image.Pixels;
import frond.api.io.Exporter;
import frond.api.scene.Glow;
import frond.api.scene.Scene;
import frond.api.value.Color;
import frond.api.value.Moment;
import frond.api.value.Vec3;
import frond.engine.message.BadInputException;
import frond.headless.export.ExportSettings;
import frond.headless.graph.OpenGraph;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class FrondTest implements NodeLibrary {
    private static final List<Double> EVALUATED = Collections.synchronizedList(new ArrayList<>());

    @Info(id = "dots", category = "", doc = "")
    public record Dots(
            @In(value = "1", doc = "") double speed,
            @In(doc = "") Moment moment) implements Node<Scene>, PointStream {
        @Override
        public Scene evaluate(Context context) {
            EVALUATED.add(moment.seconds());
            return Scene.of(new Glow(this, Optional.empty(), Color.BLACK, 1, 0, 1));
        }

        @Override
        public Bounds bounds() {
            return new Bounds(Vec3.ZERO, new Vec3(1 + speed * moment.seconds(), 1, 0));
        }

        @Override
        public int colors() {
            return 1;
        }

        @Override
        public Sampler sampler(View view) {
            return (index, batch) -> 1;
        }
    }

    /** Writes the scene's width now, at 2 seconds and in each frame, and then the brightness of the picture's middle and corner. */
    @Info(id = "report", category = "", holdsTimeline = true, doc = "")
    public record Report() implements Exporter {
        @Override
        public void export(Request request, Context context) throws IOException {
            Writer text = request.writer();
            text.write(request.scene().bounds().size().x() + " "
                    + request.sceneAt(2).bounds().size().x());
            request.forEachFrame(
                    context,
                    (frame, own) ->
                            text.write(" " + frame.scene().bounds().size().x()));
            Pixels pixels = request.pixels(3, 3, Pixels.Finish.DISPLAY);
            text.write(" " + (pixels.row(1)[4] > 0.5) + " " + pixels.row(2)[0]);
        }
    }

    @Info(id = "width", category = "", doc = "")
    public record Width() implements Exporter {
        @Override
        public void export(Request request, Context context) throws IOException {
            request.writer().write("" + request.scene().bounds().size().x());
        }
    }

    @Info(id = "size", category = "", doc = "")
    public record Size() implements Exporter {
        @Override
        public void export(Request request, Context context) throws IOException {
            request.writer().write(request.width() + "x" + request.height());
        }
    }

    @AutoClose
    private final Frond frond = new Frond(Frond.catalogOf(Map.of("lab", this)), 1);

    @TempDir
    Path folder;

    @Override
    public void register(Registry registry) {
        registry.node(Dots.class);
        registry.exporter(Report.class);
        registry.exporter(Width.class);
        registry.exporter(Size.class);
    }

    private OpenGraph open() throws IOException {
        EVALUATED.clear();
        return frond.open(
                new ShortGraphs(folder, frond.catalog()).graph("lab/dots").toString());
    }

    private ExportSettings frames(String name, String range) {
        return new ExportSettings(folder.resolve(name), 8, 8, Map.of(), List.of(), 0, 1, Optional.of(range));
    }

    @Test
    void aChangeGivesAnotherGraphAndLeavesTheFirst() throws IOException {
        OpenGraph graph = open().at(2);

        assertThat(graph.with("dots.speed=3")
                        .value("dots", Scene.class)
                        .bounds()
                        .size()
                        .x())
                .isEqualTo(7);
        assertThat(graph.scene().bounds().size().x()).isEqualTo(3);
        assertThatThrownBy(() -> graph.with("dots.sped=3"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("Did you mean \"speed\"?");
    }

    @Test
    @Timeout(60)
    void anExporterGetsAnyMomentEachFrameAndPixelsEvenOnOneThread() throws IOException {
        frond.export(open(), frames("a.report", "3..4"));
        assertThat(folder.resolve("a.report")).hasContent("4.0 3.0 4.0 5.0 true 0.0");
    }

    @Test
    void aPictureHasTheSizeThatWasAskedFor() throws IOException {
        frond.export(open(), ExportSettings.of(folder.resolve("a.size"), 0).withSize(80, 60));

        assertThat(folder.resolve("a.size")).hasContent("80x60");
    }

    @Test
    void aSequenceThatNeedsNoCameraEvaluatesOnlyItsOwnFrames() throws IOException {
        frond.export(open(), frames("{}.width", "0..3"));

        assertThat(EVALUATED).containsExactly(0.0, 1.0, 2.0, 3.0);
        assertThat(folder.resolve("0003.width")).hasContent("4.0");
    }
}
