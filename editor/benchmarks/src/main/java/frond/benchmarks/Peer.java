package frond.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Map;
import java.util.Scanner;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * What another program takes for a job, on one thread.
 *
 * @param size how many triangles, modules or points it makes
 */
record Peer(double milliseconds, double size) {
    private static final File FOLDER = new File("target/peers");

    /** One of the jobs in {@code peers.mjs}. */
    static Peer node(String job) {
        Scanner output = new Scanner(run(new ProcessBuilder("node", "peers.mjs", job))).useLocale(Locale.ROOT);
        return new Peer(output.nextDouble(), output.nextDouble());
    }

    /** The median of three whole runs, less that of runs with a hundredth of the points: start-up and the picture cancel. */
    static Peer flam3(String file, double points) {
        return new Peer(flam3(file, "1") - flam3(file, "0.01"), 0.99 * points);
    }

    double perSecond() {
        return 1000 * size / milliseconds;
    }

    private static double flam3(String file, String shareOfPoints) {
        return Measure.median(DoubleStream.generate(() -> flam3Once(file, shareOfPoints))
                .limit(3)
                .toArray());
    }

    /** The milliseconds of one whole run, which writes an uncompressed picture. */
    static double flam3Once(String file, String shareOfPoints) {
        ProcessBuilder command = new ProcessBuilder("flam3-render");
        command.environment()
                .putAll(Map.of(
                        "in",
                        file,
                        "out",
                        "flam3.ppm",
                        "format",
                        "ppm",
                        "nthreads",
                        "1",
                        "verbose",
                        "0",
                        "qs",
                        shareOfPoints));
        return Measure.millisecondsOf(() -> run(command));
    }

    /** Runs Frond in the peers' folder. An export in this JVM would leave it unable to open a window. */
    static void frond(Stream<String> arguments) {
        ProcessBuilder command = new ProcessBuilder(Stream.concat(
                        Stream.of("sh", Graphs.DISTRIBUTION.toAbsolutePath() + "/frond"), arguments)
                .toList());
        command.environment().put("FROND_HOME", "home");
        run(command);
    }

    private static String run(ProcessBuilder command) {
        try {
            Process process =
                    command.directory(FOLDER).redirectErrorStream(true).start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            if (process.onExit().join().exitValue() != 0) {
                throw new IllegalStateException(command.command() + " failed: " + output);
            }
            return output;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
