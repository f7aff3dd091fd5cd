package frond.benchmarks;

import frond.api.PlainContext;
import frond.api.geometry.Bounds;
import frond.api.geometry.Rotation;
import frond.api.geometry.Transform;
import frond.api.image.Raster;
import frond.api.scene.Part;
import frond.api.scene.Scene;
import frond.api.value.Color;
import frond.api.value.Vec3;
import frond.engine.edit.Assignment;
import frond.engine.file.GraphFiles;
import frond.engine.graph.Document;
import frond.engine.plan.Plan;
import frond.engine.plan.Planner;
import frond.engine.run.Outcome;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Levels of Detail with its defaults, beside the oak that it is given. */
@State(Scope.Benchmark)
@SuppressWarnings("NullAway.Init")
public class LevelsBenchmark {
    private static final int SILHOUETTE_PIXELS = 100;

    /** How many twigs a branch bears. The example has 7. */
    @Param("7")
    public int twigs;

    private Job oak;
    private Scene tree;

    static void report() {
        double oak = Measure.of(LevelsBenchmark.class, "oak").milliseconds();
        double levels = Measure.of(LevelsBenchmark.class, "levels").milliseconds();
        Measure.print("the oak: %.0f ms; its levels: %.0f ms, ratio %.1f", oak, levels, levels / oak);
        double larger = Measure.of(LevelsBenchmark.class, "levels", "twigs", 40).milliseconds();
        Measure.print(
                "%.1f times the triangles: %.0f ms, %.1f times the time",
                job(40).fact("triangles") / job(7).fact("triangles"), larger, larger / levels);
        List.of("oak", "pine").forEach(LevelsBenchmark::reportLikeness);
    }

    /** Each level's silhouette against the plant's, from eight sides. */
    private static void reportLikeness(String name) {
        Scene plant = Job.opening("example:" + name).evaluate().scene();
        Scene levels = (Scene) Graphs.CATALOG
                .node("core/lod")
                .orElseThrow()
                .evaluate(List.of(plant, 8000, 4, 2048, "", Optional.empty()), new PlainContext())
                .get(0);
        double[] whole = silhouettes(plant, plant.bounds());
        for (Scene level : levels.objects().findFirst().orElseThrow().levels()) {
            double[] own = silhouettes(level, plant.bounds());
            double both = IntStream.range(0, own.length)
                    .mapToDouble(pixel -> Math.min(own[pixel], whole[pixel]))
                    .sum();
            double area = Arrays.stream(own).sum();
            double wholeArea = Arrays.stream(whole).sum();
            Measure.print(
                    "%s in %,d triangles: %.2f times the plant's area, overlap %.2f",
                    name, level.triangleCount(), area / wholeArea, both / (area + wholeArea - both));
        }
    }

    private static double[] silhouettes(Scene scene, Bounds bounds) {
        double scale = SILHOUETTE_PIXELS / bounds.size().length();
        return IntStream.range(0, 8)
                .mapToObj(side -> {
                    Transform toPixels = Transform.of(
                                    Vec3.ONE.times(SILHOUETTE_PIXELS / 2.0),
                                    Rotation.about(Vec3.Y, 10 + 22.5 * side),
                                    Vec3.ONE.times(scale))
                            .times(Transform.of(bounds.center().times(-1), Rotation.NONE, Vec3.ONE));
                    Raster raster = new Raster(
                            SILHOUETTE_PIXELS, SILHOUETTE_PIXELS, 8, toPixels, Optional.empty(), new PlainContext());
                    for (Part part : scene.parts()) {
                        IntStream.Builder corners = IntStream.builder();
                        part.mesh()
                                .forEachTriangle(
                                        (a, b, c) -> corners.add(a).add(b).add(c));
                        int[] vertices = corners.build().toArray();
                        for (int instance = 0; instance < part.instances().count(); instance++) {
                            raster.draw(
                                    part.mesh(),
                                    part.instances().transform(instance),
                                    Color.WHITE,
                                    vertices,
                                    0,
                                    vertices.length);
                        }
                    }
                    return raster;
                })
                .flatMapToDouble(raster -> IntStream.range(0, SILHOUETTE_PIXELS * SILHOUETTE_PIXELS)
                        .mapToDouble(pixel -> raster.coverage(pixel % SILHOUETTE_PIXELS, pixel / SILHOUETTE_PIXELS)))
                .toArray();
    }

    private static Job job(int twigs) {
        Document document = new GraphFiles(Graphs.CATALOG).example("oak").document();
        Plan plan = new Planner(Graphs.CATALOG, Path.of("")).plan(document.graph());
        return new Job(Assignment.parse("twigs.count=" + twigs, document, plan).applyTo(document), "scene");
    }

    @Setup
    public void plan() {
        oak = job(twigs);
        tree = (Scene) oak.evaluate().values().get(0);
    }

    @Benchmark
    public Outcome oak() {
        return oak.evaluate();
    }

    @Benchmark
    public List<Object> levels() {
        return Graphs.CATALOG
                .node("core/lod")
                .orElseThrow()
                .evaluate(List.of(tree, 8000, 4, 2048, "", Optional.empty()), new PlainContext());
    }
}
