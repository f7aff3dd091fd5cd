package frond.benchmarks;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * What one call of a benchmark takes.
 *
 * @param milliseconds the median of the measured iterations
 * @param megabytes how much it allocates
 */
record Measure(double milliseconds, double megabytes) {
    /** Runs one benchmark method in a JVM of its own, which inherits the launcher's options from this one. Parameters are names and values in turn. */
    static Measure of(Class<?> suite, String method, Object... parameters) {
        var options = new OptionsBuilder()
                .include(Pattern.quote(suite.getName() + "." + method) + "$")
                .mode(org.openjdk.jmh.annotations.Mode.AverageTime)
                .timeUnit(TimeUnit.MILLISECONDS)
                .forks(1)
                .jvmArgsAppend("-Djava.awt.headless=true")
                .warmupIterations(4)
                .warmupTime(TimeValue.seconds(1))
                .measurementIterations(5)
                .measurementTime(TimeValue.seconds(1))
                .addProfiler(GCProfiler.class)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
        for (int index = 0; index < parameters.length; index += 2) {
            options.param(parameters[index].toString(), parameters[index + 1].toString());
        }
        try {
            RunResult result = new Runner(options.build()).runSingle();
            double bytes = requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm"))
                    .getScore();
            return new Measure(result.getPrimaryResult().getStatistics().getPercentile(50), bytes / 1e6);
        } catch (RunnerException e) {
            throw new IllegalStateException(e);
        }
    }

    static double millisecondsOf(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e6;
    }

    /** Of an odd number of values. */
    static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }

    static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }

    /** For a job that is too long for JMH: the median of three runs, after one. */
    static double warmMilliseconds(IntConsumer round) {
        return median(IntStream.range(0, 4)
                .mapToDouble(each -> millisecondsOf(() -> round.accept(each)))
                .skip(1)
                .toArray());
    }
}
