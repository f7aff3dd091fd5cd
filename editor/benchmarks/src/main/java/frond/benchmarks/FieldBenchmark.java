package frond.benchmarks;

import frond.api.Context;
import frond.api.PlainContext;
import frond.api.field.Elements;
import frond.api.field.NumberField;
import frond.api.formula.FieldFormula;
import frond.api.geometry.Column;
import frond.api.geometry.Mesh;
import frond.api.geometry.Points;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import frond.engine.run.Outcome;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** A formula over a million points, and Distance and Avoid against a coarse and a fine ball. */
@State(Scope.Benchmark)
@SuppressWarnings("NullAway.Init")
public class FieldBenchmark {
    private static final int COARSE = 32;
    private static final int FINE = 318;

    @Param("32")
    public int sides;

    private final Context context = new PlainContext();
    private final NumberField formula =
            new FieldFormula("1.2 - height / 2 + 0.1 * sqrt(x * x + z * z)", Map.of(), new Seed(1));
    private Points cloud;
    private Points fewer;
    private Mesh ball;
    private Job rock;
    private Job tree;

    static void report() {
        double field = Measure.of(FieldBenchmark.class, "formula").milliseconds();
        double loop = Measure.of(FieldBenchmark.class, "loop").milliseconds();
        Measure.print("a million points: formula %.1f ms, loop %.1f ms, ratio %.2f", field, loop, field / loop);
        for (String job : List.of("distance", "avoid")) {
            double coarse =
                    Measure.of(FieldBenchmark.class, job, "sides", COARSE).milliseconds() - making(job, COARSE);
            double fine = Measure.of(FieldBenchmark.class, job, "sides", FINE).milliseconds() - making(job, FINE);
            Measure.print(
                    "%s: 960 triangles %.0f ms, 100,488 triangles %.0f ms, ratio %.1f",
                    job, coarse, fine, fine / coarse);
        }
    }

    /** The tree's graph also makes the ball, which is no part of avoiding it. */
    private static double making(String job, int sides) {
        return job.equals("avoid")
                ? Measure.of(FieldBenchmark.class, "ball", "sides", sides).milliseconds()
                : 0;
    }

    @Setup
    public void prepare() {
        String obstacle = "'ball': {'type': 'core/sphere', 'inputs': {'radius': 2.5, 'sides': " + sides + "}}, "
                + "'ID': {'type': 'core/transform', 'inputs': {'geometry': {'from': 'ball'}, 'move': [3.5, 5, 0]}}";
        cloud = points(1_000_000);
        fewer = points(200_000);
        rock = new Job(obstacle.replace("ID", "out"));
        ball = (Mesh) rock.evaluate().values().get(0);
        tree = new Job(obstacle.replace("ID", "rock") + """
   , 'avoid': {'type': 'growth/avoid', 'inputs': {'obstacle': {'from': 'rock'}}},
   'trunk': {'type': 'growth/trunk', 'inputs': {'forces': [{'from': 'avoid'}]}},
   'limbs': {'type': 'growth/branches', 'inputs': {'skeleton': {'from': 'trunk'}, 'count': 24, 'length': 0.8, 'segments': 12, 'forces': [{'from': 'avoid'}]}},
   'boughs': {'type': 'growth/branches', 'inputs': {'skeleton': {'from': 'limbs'}, 'forces': [{'from': 'avoid'}]}},
   'branches': {'type': 'growth/branches', 'inputs': {'skeleton': {'from': 'boughs'}, 'forces': [{'from': 'avoid'}]}},
   'out': {'type': 'growth/branches', 'inputs': {'skeleton': {'from': 'branches'}, 'segments': 4, 'forces': [{'from': 'avoid'}]}}
   """);
    }

    private static Points points(int count) {
        return (Points) new Job(
                        "'out': {'type': 'core/fill-volume', 'inputs': {'center': [0, 5, 0], 'size': [12, 10, 12], 'count': "
                                + count + "}}")
                .evaluate()
                .values()
                .get(0);
    }

    @Benchmark
    public Column formula() {
        return Elements.of(cloud).numbers(formula, context);
    }

    @Benchmark
    public double[] loop() {
        double[] values = new double[cloud.count()];
        double lowest = cloud.bounds().min().y();
        double span = cloud.bounds().size().y();
        for (int point = 0; point < values.length; point++) {
            Vec3 place = cloud.position(point);
            values[point] = 1.2
                    - (place.y() - lowest) / span / 2
                    + 0.1 * Math.sqrt(place.x() * place.x() + place.z() * place.z());
        }
        return values;
    }

    /** It includes sorting the mesh. */
    @Benchmark
    public Column distance() {
        return Elements.of(fewer)
                .column(
                        (NumberField) Graphs.CATALOG
                                .node("core/distance")
                                .orElseThrow()
                                .evaluate(List.of(ball), context)
                                .get(0),
                        context);
    }

    @Benchmark
    public Outcome ball() {
        return rock.evaluate();
    }

    /** It includes sorting the mesh. */
    @Benchmark
    public Outcome avoid() {
        return tree.evaluate();
    }
}
