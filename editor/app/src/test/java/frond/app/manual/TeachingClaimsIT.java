package frond.app.manual;

import static org.assertj.core.api.Assertions.assertThat;

import frond.api.geometry.Mesh;
import frond.api.geometry.Points;
import frond.api.geometry.Skeleton;
import frond.api.value.Vec3;
import frond.app.Built;
import frond.app.session.Bench;
import frond.app.session.Session;
import frond.app.timeline.Playback;
import frond.engine.literal.Literals;
import frond.engine.plan.PlannedNode;
import frond.engine.plan.Relevance;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TeachingClaimsIT {
    @TempDir
    Path folder;

    /** Of the four modules, 5/8 are two and half of the third. */
    @Test
    void theTurtleStopsWithinASymbolAndSaysWhich() throws IOException {
        List<Object> outputs = new Scratch(folder)
                .outcome(
                        "lsystem/derive generations=0 axiom=F-F(4)F; lsystem/turtle word=@derive angle=90 progress=0.625",
                        1)
                .values();

        assertThat(((Skeleton) outputs.get(0))
                        .bounds()
                        .max()
                        .minus(new Vec3(2, 1, 0))
                        .length())
                .isLessThan(1e-6);
        assertThat(((Mesh) outputs.get(3))
                        .bounds()
                        .center()
                        .minus(new Vec3(2, 1, 0))
                        .length())
                .isLessThan(0.1);
        assertThat(outputs.get(4)).isEqualTo("F(4)");
    }

    @Test
    void eachJumpGoesHalfWayToACornerAndThePathIsTheLastOfThem() throws IOException {
        List<Object> outputs = new Scratch(folder)
                .outcome(
                        "chaos/polygon count=3; chaos/game attractors=@polygon; chaos/jumps stream=@game count=20 last=3",
                        1)
                .values();
        Points corners = new Scratch(folder).value(Points.class, "chaos/polygon count=3");
        Points points = (Points) outputs.get(0);
        Skeleton path = (Skeleton) outputs.get(1);

        assertThat(IntStream.range(1, 20))
                .allSatisfy(jump -> assertThat(points.position(jump)
                                .times(2)
                                .minus(points.position(jump - 1))
                                .minus(corners.position(points.variant(jump)))
                                .length())
                        .isLessThan(1e-9));
        assertThat(path.segmentCount()).isEqualTo(3);
        assertThat(path.position(0).minus(points.position(16)).length()).isLessThan(1e-6);
    }

    @Test
    void theTimelineStepsToWholeFramesAndStopsAtItsStart() {
        Session session = new Session(Built.INSTALLATION.catalog());
        Playback playback = new Playback(session, () -> 0);
        session.setTime(0.05, true);

        assertThat(Stream.of(1, 1, -1, -1, -1, -1).map(frames -> {
                    playback.step(frames);
                    return session.moment().seconds();
                }))
                .containsExactly(0.08, 0.12, 0.08, 0.04, 0.0, 0.0);
    }

    @ParameterizedTest
    @CsvSource({"13*2+2, 28", "0.1*3, 0.3", "360/sqrt(16), 90"})
    void aNumberMayBeTypedAsAFormula(String typed, double value) {
        assertThat(Literals.NUMBER.parse(typed)).isEqualTo(value);
    }

    @Test
    void whatHasNoEffectIsKnownAndAWordHasAnEmptyPreviewWithNoFault() throws IOException, InterruptedException {
        try (Bench bench = new Bench(folder)) {
            bench.documents.open(
                    new Scratch(folder).graph("growth/trunk; growth/branches skeleton=@trunk; lsystem/derive"));
            Supplier<Optional<String>> whorl = () -> {
                PlannedNode node = bench.session.plan().node("branches");
                return Relevance.whyIdle(
                        node,
                        node.input("whorl").orElseThrow().port(),
                        bench.session.plan(),
                        bench.session.catalog().kinds());
            };
            assertThat(whorl.get()).contains("It has no effect while Arrangement is spiral.");
            bench.set("branches.arrangement=whorled");
            assertThat(whorl.get()).isEmpty();

            bench.finishEvaluation();
            assertThat(bench.evaluation.live().currentScene()).isPresent();
        }
    }
}
