package frond.benchmarks;

import frond.api.PlainContext;
import frond.api.scene.Scene;
import frond.engine.edit.Assignment;
import frond.engine.file.GraphFiles;
import frond.engine.graph.Document;
import frond.engine.plan.Plan;
import frond.engine.plan.Planner;
import frond.engine.run.Outcome;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Levels of Detail with its defaults, beside the oak that it is given. */
@State(Scope.Benchmark)
@SuppressWarnings("NullAway.Init")
public class LevelsBenchmark {
    /** How many twigs a branch bears. The example has 7. */
    @Param("7")
    public int twigs;

    private Job oak;
    private Scene tree;

    static void report() {
        double oak = Measure.of(LevelsBenchmark.class, "oak").milliseconds();
        double levels = Measure.of(LevelsBenchmark.class, "levels").milliseconds();
        Measure.print(
                "the oak: %.0f ms; its levels: %.0f ms, ratio %.1f (target: at most 30)", oak, levels, levels / oak);
        double larger = Measure.of(LevelsBenchmark.class, "levels", "twigs", 40).milliseconds();
        Measure.print(
                "%.1f times the triangles: %.0f ms, %.1f times the time (target: linear)",
                job(40).fact("triangles") / job(7).fact("triangles"), larger, larger / levels);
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
