package frond.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import frond.api.formula.FastMath;
import frond.api.geometry.Transform;
import frond.api.geometry.Variation;
import frond.api.value.Dice;
import frond.api.value.Seed;
import java.io.OutputStream;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.function.Failable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** A typed variation against the same one in Java, and a batch against single runs. */
@State(Scope.Benchmark)
@SuppressWarnings("NullAway.Init")
public class ScriptBenchmark {
    /** About as many as one transform of a flame gets at once. */
    private static final int POINTS = 40;

    private static final int JOBS = 30;

    private Variation.Point point;
    private Variation typed;
    private final Variation java = each -> {
        while (each.next()) {
            double squared = each.x() * each.x() + each.y() * each.y();
            double sine = FastMath.sin(squared);
            double cosine = FastMath.cos(squared);
            each.add(0.7 * (each.x() * sine - each.y() * cosine), 0.7 * (each.x() * cosine + each.y() * sine));
        }
    };

    static void report() {
        double typed = Measure.of(ScriptBenchmark.class, "typed").milliseconds();
        Measure.print(
                "swirl: typed %.1f ns a point, %.2f times the same in Java",
                1e6 * typed / POINTS,
                typed / Measure.of(ScriptBenchmark.class, "java").milliseconds());
        double single = Measure.median(IntStream.range(0, 5)
                .mapToDouble(round -> frond("", "inspect", "example:bush"))
                .toArray());
        String lines = IntStream.range(0, JOBS)
                .mapToObj(seed -> "[\"inspect\", \"example:bush\", \"--set\", \"trunk.seed=" + seed + "\"]\n")
                .collect(Collectors.joining());
        double batch = frond(lines, "batch");
        Measure.print("30 jobs in a batch: %.0f ms, as long as %.1f single runs", batch, batch / single);
    }

    /** The milliseconds of a whole run. */
    private static double frond(String input, String... arguments) {
        return Measure.millisecondsOf(() -> Failable.run(() -> {
            Process process = new ProcessBuilder(Stream.concat(
                                    Stream.of(
                                            "sh",
                                            Graphs.DISTRIBUTION.resolve("frond").toString()),
                                    Stream.of(arguments))
                            .toList())
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
            try (OutputStream lines = process.getOutputStream()) {
                lines.write(input.getBytes(UTF_8));
            }
            if (process.waitFor() != 0) {
                throw new IllegalStateException("frond " + arguments[0] + " failed.");
            }
        }));
    }

    @Setup
    public void prepare() {
        Dice dice = new Seed(1).dice();
        Supplier<double[]> column = () ->
                DoubleStream.generate(() -> dice.between(-1, 1)).limit(POINTS).toArray();
        point = new Variation.Point(column.get(), column.get(), column.get(), column.get(), dice);
        typed = (Variation) new Job("""
                'out': {'type': 'flames/typed-variation', 'inputs': {'amount': 0.7, 'text':
                  ['variation own', 'let s = sin(r2); let c = cos(r2)', 'addTimes(amount, x * s - y * c, x * c + y * s)']}}""").evaluate().values().get(0);
    }

    @Benchmark
    public void typed() {
        typed.apply(point.before(0, POINTS, Transform.NONE));
    }

    @Benchmark
    public void java() {
        java.apply(point.before(0, POINTS, Transform.NONE));
    }
}
