package frond.benchmarks;

import static java.util.Objects.requireNonNull;

import frond.api.PlainContext;
import frond.api.geometry.Mesh;
import frond.engine.file.GraphFiles;
import frond.engine.file.OpenedDocument;
import frond.engine.graph.Document;
import frond.headless.Frond;
import frond.headless.graph.OpenGraph;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.pf4j.util.FileUtils;

/** Solid, reading and writing glTF, and drawing a limb. */
final class ExchangeBenchmark {
    private ExchangeBenchmark() {}

    static void report() {
        Job oak = Job.opening("example:oak");
        Document example = new GraphFiles(Graphs.CATALOG).example("oak").document();
        Object wood = new Job(example, "twigs").evaluate().values().get(0);
        double own = Measure.warmMilliseconds(round -> oak.evaluate());
        for (double detail : new double[] {2.5, 5}) {
            List<Object> inputs = List.of(List.of(wood), Optional.empty(), detail);
            Supplier<Mesh> solid = () -> (Mesh) Graphs.CATALOG
                    .node("core/solid")
                    .orElseThrow()
                    .evaluate(inputs, new PlainContext())
                    .get(0);
            double time = Measure.warmMilliseconds(round -> requireNonNull(solid.get()));
            Measure.print(
                    "Solid of the bare oak, %,d triangles: %.0f ms, %.1f times the oak's %.0f ms",
                    solid.get().triangleCount(), time, time / own, own);
        }
        Document bonsai = new GraphFiles(Graphs.CATALOG).example("bonsai").document();
        try (Frond frond = new Frond(Graphs.CATALOG, 1)) {
            OpenGraph drawn =
                    new OpenGraph(OpenedDocument.untitled().withDocument(bonsai), Graphs.CATALOG, frond.evaluator());
            Measure.print(
                    "the bonsai after a change to its drawn limbs: %.0f ms",
                    Measure.warmMilliseconds(
                            round -> drawn.with("limbs.tip=0.1" + round).scene()));
            Path folder = Files.createTempDirectory("frond-exchange");
            OpenGraph land = new OpenGraph(
                    OpenedDocument.untitled()
                            .withDocument(Graphs.of("'out': {'type': 'core/ground', 'inputs': {'detail': 409}}")),
                    Graphs.CATALOG,
                    frond.evaluator());
            double writing = Measure.warmMilliseconds(round -> frond.export(land, folder.resolve("a.glb"), Map.of()));
            double reading = Measure.warmMilliseconds(round -> Graphs.CATALOG
                    .node("formats/scene-file")
                    .orElseThrow()
                    .evaluate(List.of(folder.resolve("a.glb")), new PlainContext()));
            Measure.print(
                    "a GLB of %,d triangles: writing %.0f ms, reading %.2f times that",
                    land.scene().triangleCount(), writing, reading / writing);
            FileUtils.delete(folder);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
