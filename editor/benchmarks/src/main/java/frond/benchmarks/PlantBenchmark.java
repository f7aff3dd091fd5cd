package frond.benchmarks;

import frond.engine.run.Outcome;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Growing and meshing a plant, and colonising a ball of points. */
@State(Scope.Benchmark)
@SuppressWarnings("NullAway.Init")
public class PlantBenchmark {
    /** What is made, and how large: a plant by its trunk's segments, a crown by its points. */
    @Param("plant 1")
    public String what;

    private Job job;

    static void report() {
        Peer peer = Peer.node("oak");
        Measure.print("ez-tree: %.0f triangles, %.1f million a second", peer.size(), peer.perSecond() / 1e6);
        for (String plant : List.of("plant 18", "plant 32")) {
            Measure measure = Measure.of(PlantBenchmark.class, "make", "what", plant);
            double triangles = job(plant).fact("triangles");
            double rate = 1000 * triangles / measure.milliseconds();
            Measure.print(
                    "grow and mesh: %.0f triangles, %.1f ms, %.0f MB allocated, %.1f million a second, %.1f times ez-tree",
                    triangles, measure.milliseconds(), measure.megabytes(), rate / 1e6, rate / peer.perSecond());
        }
        double few =
                Measure.of(PlantBenchmark.class, "make", "what", "crown 5000").milliseconds();
        double many =
                Measure.of(PlantBenchmark.class, "make", "what", "crown 50000").milliseconds();
        Measure.print("colonise: 5,000 points %.0f ms, 50,000 points %.0f ms, ratio %.1f", few, many, many / few);
    }

    private static Job job(String what) {
        String size = what.substring(what.indexOf(' ') + 1);
        return new Job((what.startsWith("plant") ? """
                'grow': {'type': 'growth/grow', 'inputs': {'segments': SIZE}},
                'tubes': {'type': 'core/tubes', 'inputs': {'skeleton': {'from': 'grow'}}},
                'out': {'type': 'core/scene', 'inputs': {'objects': [{'from': 'tubes'}, {'from': 'grow', 'port': 'leaves'}]}}
                """ : """
                'ball': {'type': 'core/fill-volume', 'inputs': {'count': SIZE}},
                'out': {'type': 'growth/colonize', 'inputs': {'points': {'from': 'ball'}}}
                """).replace("SIZE", size));
    }

    @Setup
    public void plan() {
        job = job(what);
    }

    @Benchmark
    public Outcome make() {
        return job.evaluate();
    }
}
