package frond.benchmarks;

import frond.engine.run.Outcome;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Figures 1.24f and 2.6a of The Algorithmic Beauty of Plants, and one deep nest of branches. */
@State(Scope.Benchmark)
@SuppressWarnings("NullAway.Init")
public class LSystemBenchmark {
    private static final String DERIVE =
            "{'type': 'lsystem/derive', 'inputs': {'axiom': '%s', 'generations': %d, 'rules': [%s]}}";
    private static final String BRACKETED = "'X -> F-[[X]+X]+F[+FX]-X', 'F -> FF'";
    private static final String PARAMETRIC = """
            'A(l,w) -> !(w)F(l)[&(45)B(l*0.6,w*0.707)]/(137.5)A(l*0.9,w*0.707)',
            'B(l,w) -> !(w)F(l)[-(45)$C(l*0.6,w*0.707)]C(l*0.9,w*0.707)',
            'C(l,w) -> !(w)F(l)[+(45)$B(l*0.6,w*0.707)]B(l*0.9,w*0.707)'
            """;

    @Param("bracketed")
    public String what;

    /** How deep the nest is. */
    @Param("100000")
    public int depth;

    private Job job;

    static void report() {
        compare("bracketed");
        compare("parametric");
        for (String what : List.of("context", "turtle")) {
            double small = Measure.of(LSystemBenchmark.class, "make", "what", what, "depth", 100_000)
                    .milliseconds();
            double large = Measure.of(LSystemBenchmark.class, "make", "what", what, "depth", 1_000_000)
                    .milliseconds();
            Measure.print(
                    "%s: 100,000 deep %.0f ms, a million deep %.0f ms, ratio %.1f", what, small, large, large / small);
        }
    }

    private static void compare(String what) {
        Peer peer = Peer.node(what);
        Measure measure = Measure.of(LSystemBenchmark.class, "make", "what", what);
        double modules = job(what, 0).fact("modules");
        if (modules != peer.size()) {
            throw new IllegalStateException("The words differ: " + modules + " and " + peer.size() + " modules.");
        }
        Measure.print(
                "%s: %.0f modules, %.1f ms, %.1f bytes allocated a module; lindenmayer %.0f ms, ratio %.1f",
                what,
                modules,
                measure.milliseconds(),
                1e6 * measure.megabytes() / modules,
                peer.milliseconds(),
                peer.milliseconds() / measure.milliseconds());
    }

    private static Job job(String what, int depth) {
        String nest = "B" + "F[+".repeat(depth) + "]F".repeat(depth);
        return new Job(
                switch (what) {
                    case "bracketed" -> "'out': " + DERIVE.formatted("X", 10, BRACKETED);
                    case "parametric" -> "'out': " + DERIVE.formatted("A(1,10)", 17, PARAMETRIC);
                    case "context" -> "'out': " + DERIVE.formatted(nest, 4, "'#ignore: +', 'B < F > F -> B'");
                    default ->
                        "'out': {'type': 'lsystem/turtle', 'inputs': {'word': {'from': 'derive'}}}, 'derive': "
                                + DERIVE.formatted(nest, 0, "''");
                });
    }

    @Setup
    public void plan() {
        job = job(what, depth);
    }

    @Benchmark
    public Outcome make() {
        return job.evaluate();
    }
}
