package frond.benchmarks;

import static java.util.Objects.requireNonNull;

import frond.api.scene.Glow;
import frond.engine.file.GraphFiles;
import frond.engine.file.OpenedDocument;
import frond.engine.graph.NodePath;
import frond.render.view.Projection;
import java.io.File;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Whole pictures of flames, beside flam3 on one thread. The flames are the examples, or the files in the folder that {@code FLAMES} names. flam3
 * gets each as Frond exports it, so both have the same points, supersampling and smoothing.
 */
final class FlameBenchmark {
    private static final int WIDTH = 640;
    private static final int HEIGHT = 480;
    private static final int SAMPLES = 100;

    private FlameBenchmark() {}

    static void report() {
        DoubleSummaryStatistics logarithms = sources().stream()
                .mapToDouble(FlameBenchmark::ratio)
                .filter(Double::isFinite)
                .map(Math::log)
                .summaryStatistics();
        Measure.print(
                "%d flames: geometric mean %.2f times flam3, lowest %.2f",
                logarithms.getCount(), Math.exp(logarithms.getAverage()), Math.exp(logarithms.getMin()));
    }

    private static List<String> sources() {
        String folder = System.getenv("FLAMES");
        return folder == null
                ? Graphs.CATALOG.examples().values().stream()
                        .filter(example -> example.plugin().equals("flames"))
                        .map(example -> GraphFiles.EXAMPLE + example.name())
                        .toList()
                : Stream.of(requireNonNull(new File(folder).listFiles()))
                        .map(File::getAbsolutePath)
                        .filter(file -> file.matches(".*\\.flam[e3]"))
                        .sorted()
                        .toList();
    }

    /** Not a number for a flame that gets a warning, since the two would not draw the same. */
    private static double ratio(String source) {
        GraphFiles files = new GraphFiles(Graphs.CATALOG);
        Optional<String> entry = source.startsWith(GraphFiles.EXAMPLE)
                ? Optional.empty()
                : files.entries(Path.of(source)).stream().findFirst();
        OpenedDocument opened = files.open(source, entry);
        if (!opened.warnings().isEmpty() || !opened.document().shown().equals(Optional.of(NodePath.parse("glow")))) {
            return Double.NaN;
        }
        Peer.frond(Stream.concat(
                Stream.of(
                        "render",
                        source,
                        "-o",
                        "exported.flame",
                        "--size",
                        WIDTH + "x" + HEIGHT,
                        "--set",
                        "glow.samples=" + SAMPLES),
                entry.stream().map(name -> "--entry=" + name)));
        Job job = new Job(opened.document(), "glow");
        Glow glow = job.evaluate().scene().glows().get(0);
        Projection projection = new Projection(job.camera(WIDTH / (double) HEIGHT), WIDTH, HEIGHT);
        ChaosBenchmark.picture(
                glow.withSamples(SAMPLES / 10), new Projection(projection.camera(), WIDTH / 2, HEIGHT / 2), 1);
        double own = Measure.millisecondsOf(() -> ChaosBenchmark.picture(glow.withSamples(SAMPLES), projection, 1));
        double peer = Peer.flam3Once("exported.flame", "1");
        Measure.print(
                "  %s: %.1f million points a second, %.2f times flam3",
                source.replaceFirst(".*/", ""), SAMPLES * WIDTH * HEIGHT / 1e3 / own, peer / own);
        return peer / own;
    }
}
