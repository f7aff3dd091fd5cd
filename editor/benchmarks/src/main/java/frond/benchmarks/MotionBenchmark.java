package frond.benchmarks;

import frond.headless.Frond;
import frond.headless.graph.OpenGraph;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.pf4j.util.FileUtils;

/** What motion blur, a moving camera and animated glTF files cost. The jobs are too long for JMH: each is the median of three runs, after one. */
final class MotionBenchmark {
    private MotionBenchmark() {}

    static void report() {
        try (Frond frond = new Frond(Graphs.CATALOG, 2)) {
            Path folder = Files.createTempDirectory("frond-motion");
            for (String example : List.of("phoenix", "three-flames", "morph", "zoom")) {
                OpenGraph graph = frond.open("example:" + example);
                ToDoubleFunction<String> frame = shutter -> Measure.warmMilliseconds(round -> frond.export(
                        graph.at(3.3 + 0.04 * round), folder.resolve("a.pfm"), Map.of("shutter", shutter)));
                double sharp = frame.applyAsDouble("0");
                Measure.print(
                        "%s: a sharp frame %.0f ms, and a blurred one %.2f times that",
                        example, sharp, frame.applyAsDouble("0.5") / sharp);
            }
            OpenGraph seasons = frond.open("example:seasons");
            Measure.print(
                    "seasons: evaluating a frame takes %.0f ms while the tree grows, and %.1f ms while only the camera, the sun and the wind move",
                    Measure.warmMilliseconds(
                            round -> seasons.at(5 + 0.04 * round).scene()),
                    Measure.warmMilliseconds(
                            round -> seasons.at(9.2 + 0.04 * round).scene()));
            frond.export(frond.open("example:game-oak"), folder.resolve("oak.glb"), Map.of("animate", "true"));
            Measure.print("the game oak with wind: %.1f MB", Files.size(folder.resolve("oak.glb")) / 1e6);
            FileUtils.delete(folder);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
