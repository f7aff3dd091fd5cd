package frond.benchmarks;

import static java.util.Objects.requireNonNull;

import frond.api.geometry.Column;
import frond.api.geometry.Skeleton;
import frond.engine.run.Evaluator;
import frond.engine.run.Outcome;
import java.util.List;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Years for one tree and for a stand, and a timeline that drives it. */
@State(Scope.Benchmark)
@SuppressWarnings("NullAway.Init")
public class YearsBenchmark {
    private static final String STAND = """
            'plot': {'type': 'core/ground', 'inputs': {'radius': 22, 'height': 0}},
            'seedlings': {'type': 'core/scatter', 'inputs': {'mesh': {'from': 'plot'}, 'count': 100, 'spacing': 2.5}},
            'out': {'type': 'growth/years', 'inputs': {'start': {'from': 'seedlings'}, 'years': 40}}
            """;

    @Param("65")
    public int years;

    @Param("1")
    public int threads;

    private Job tree;
    private Job stand;

    static void report() {
        Peer peer = Peer.node("oak");
        for (int years : List.of(65, 130)) {
            double milliseconds =
                    Measure.of(YearsBenchmark.class, "tree", "years", years).milliseconds();
            double living = livingSegments(tree(years));
            Measure.print(
                    "a tree of %d years: %.0f living segments, %.0f ms, %.0f a second, %.2f times ez-tree's triangles a second",
                    years,
                    living,
                    milliseconds,
                    1000 * living / milliseconds,
                    1000 * living / milliseconds / peer.perSecond());
        }
        double one = Measure.of(YearsBenchmark.class, "stand", "threads", 1).milliseconds();
        double two = Measure.of(YearsBenchmark.class, "stand", "threads", 2).milliseconds();
        Measure.print(
                "100 trees of 40 years: %.0f living segments, %.0f ms, and %.2f times as fast on two threads",
                livingSegments(new Job(STAND)), one, one / two);
        double played = Measure.of(YearsBenchmark.class, "play").milliseconds();
        double parts = Measure.of(YearsBenchmark.class, "tree").milliseconds()
                + Measure.of(YearsBenchmark.class, "replay").milliseconds();
        Measure.print(
                "playing 65 years in 100 frames: %.0f ms, %.2f times one run plus the meshing", played, played / parts);
    }

    private static Job tree(int years) {
        return new Job("'out': {'type': 'growth/years', 'inputs': {'years': " + years + "}}");
    }

    private static double livingSegments(Job job) {
        Skeleton skeleton = (Skeleton) job.evaluate().values().get(0);
        Column.Numbers dead = requireNonNull(skeleton.attributes().asNumbers().get("dead"));
        return IntStream.range(0, skeleton.branchCount())
                .mapToLong(branch -> IntStream.range(skeleton.start(branch) + 1, skeleton.end(branch))
                        .filter(vertex -> dead.at(vertex) == 0)
                        .count())
                .sum();
    }

    private static void frames(Evaluator evaluator, double firstYear) {
        for (int frame = 0; frame < 100; frame++) {
            new Job("'years': {'type': 'growth/years', 'inputs': {'years': " + (firstYear + 0.65 * frame)
                            + "}}, 'out': {'type': 'core/tubes', 'inputs': {'skeleton': {'from': 'years'}}}")
                    .evaluate(evaluator);
        }
    }

    /** An evaluator that holds the states of all the years. */
    @State(Scope.Benchmark)
    public static class Grown {
        final Evaluator evaluator = new Evaluator(1);
        double offset;

        @Setup
        public void grow() {
            YearsBenchmark.tree(66).evaluate(evaluator);
        }
    }

    @Setup
    public void plan() {
        tree = tree(years);
        stand = new Job(STAND);
    }

    @Benchmark
    public Outcome tree() {
        return tree.evaluate();
    }

    @Benchmark
    public Outcome stand() {
        try (Evaluator evaluator = new Evaluator(threads)) {
            return stand.evaluate(evaluator);
        }
    }

    @Benchmark
    public void play() {
        try (Evaluator evaluator = new Evaluator(1)) {
            frames(evaluator, 0.01);
        }
    }

    /** The frames differ a little each time, so that no mesh comes from the cache. */
    @Benchmark
    public void replay(Grown grown) {
        grown.offset += 0.0001;
        frames(grown.evaluator, grown.offset);
    }
}
