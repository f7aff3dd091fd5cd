package frond.formats.plot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import frond.api.Context;
import frond.api.PlainContext;
import frond.api.geometry.Material;
import frond.api.geometry.Mesh;
import frond.api.scene.Camera;
import frond.api.scene.Scene;
import frond.api.value.Color;
import frond.api.value.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PlotTest {
    private final Context context = new PlainContext();

    @Test
    void aGridNeedsOnePathForEveryTwoOddCornersAndLosesNoLength() {
        List<List<PaperPoint>> segments = new ArrayList<>();
        for (int line = 0; line <= 5; line++) {
            for (int step = 0; step < 5; step++) {
                segments.add(List.of(PaperPoint.atMillimetres(line, step), PaperPoint.atMillimetres(line, step + 1)));
                segments.add(List.of(PaperPoint.atMillimetres(step, line), PaperPoint.atMillimetres(step + 1, line)));
            }
        }
        List<List<PaperPoint>> paths = SegmentJoiner.join(segments, context);
        assertThat(paths).hasSize(8);
        assertThat(paths.stream()
                        .flatMapToDouble(path -> IntStream.range(1, path.size())
                                .mapToDouble(end -> path.get(end).distance(path.get(end - 1))))
                        .sum())
                .isEqualTo(60_000);
    }

    @Test
    void shuffledDashesAreDrawnInARow() {
        List<List<PaperPoint>> dashes = IntStream.range(0, 101)
                .map(index -> index * 37 % 101)
                .mapToObj(place -> List.of(
                        PaperPoint.atMillimetres(3 * place + 2 * (place % 2), 7),
                        PaperPoint.atMillimetres(3 * place + 2 - 2 * (place % 2), 7)))
                .toList();
        assertThat(StrokeOrder.travel(StrokeOrder.order(dashes, context))).isEqualTo(100);
    }

    @Test
    void aLineThatPassesTheEyeEndsAtTheEdgeOfTheView() {
        Mesh.Builder lines = Mesh.builder(Mesh.Topology.LINES, Material.PLAIN, context);
        lines.line(
                lines.vertex(Vec3.X, Vec3.Z, 0, 0, Color.BLACK),
                lines.vertex(new Vec3(1, 0, 9), Vec3.Z, 0, 0, Color.BLACK));
        Stroke stroke = new Strokes(
                        Scene.of(lines.build()),
                        new PlotView(new Camera.Orbit(Vec3.ZERO, 4, 0, 0, 90), 2),
                        false,
                        new Strokes.Style(200, 9, 1),
                        context)
                .lines()
                .get(0);
        assertThat(stroke.from().x()).isCloseTo(0.25, within(1e-9));
        assertThat(stroke.to().x()).isCloseTo(2, within(1e-9));
    }
}
