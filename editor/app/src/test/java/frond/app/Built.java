package frond.app;

import static org.assertj.core.api.Assertions.assertThat;

import frond.app.cli.FrondCommand;
import frond.app.cli.Terminal;
import frond.headless.install.Installation;
import frond.render.image.Drivers;
import frond.render.image.NoGlException;
import frond.render.image.OffscreenGl;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** The distribution as the build has just made it, with its real plugin jars. */
public final class Built {
    public static final Path FOLDER = Path.of(System.getProperty("frond.distribution"));
    public static final Path ROOT = Path.of("../..").toAbsolutePath().normalize();
    public static final Installation INSTALLATION = installation(FOLDER.resolveSibling("no-home"));

    /** Multiplies the rounds of the seeded stress tests, for a long run by hand. */
    public static final int EFFORT = Integer.getInteger("frond.effort", 1);

    /** How a process or a command ended. */
    public record Result(int status, String out, String err) {}

    private Built() {}

    public static Installation installation(Path home) {
        return new Installation(FOLDER, () -> home, "0.3.0");
    }

    public static Path graph(String name) {
        return Path.of("src/test/resources/graphs", name + ".frond").toAbsolutePath();
    }

    /** Runs a command in this JVM. */
    public static Result call(Installation installation, Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = FrondCommand.run(
                installation,
                new Terminal(new PrintWriter(out, true), new PrintWriter(err, true), false),
                Stream.of(arguments).map(Object::toString).toArray(String[]::new));
        return new Result(status, out.toString(), err.toString());
    }

    public static Result call(Object... arguments) {
        return call(INSTALLATION, arguments);
    }

    /** Runs the real program. */
    public static Result launch(Path folder, List<String> javaOptions, Object... arguments)
            throws IOException, InterruptedException {
        ProcessBuilder builder = java(Stream.of(
                        javaOptions.stream(), Stream.of("-jar", FOLDER.resolve("frond-app.jar")), Stream.of(arguments))
                .<Object>flatMap(part -> part));
        return run(builder, folder);
    }

    /** Runs a process in {@code folder}, with no display and with a user's folder of its own. */
    public static Result run(ProcessBuilder builder, Path folder) throws IOException, InterruptedException {
        builder.environment().remove("DISPLAY");
        builder.environment().put("FROND_HOME", folder.resolve("home").toString());
        Process process = builder.directory(folder.toFile())
                .redirectOutput(folder.resolve("out").toFile())
                .redirectError(folder.resolve("err").toFile())
                .start();
        return new Result(
                process.waitFor(), Files.readString(folder.resolve("out")), Files.readString(folder.resolve("err")));
    }

    public static ProcessBuilder java(Stream<?> arguments) {
        return new ProcessBuilder(
                Stream.concat(Stream.of(Path.of(System.getProperty("java.home"), "bin", "java")), arguments)
                        .map(Object::toString)
                        .toList());
    }

    /** Skips a test for want of something, and says so. In CI that is a failure. */
    public static void need(boolean available, String what) {
        assertThat(available || !Boolean.getBoolean("frond.noSkips"))
                .as("This test needs " + what)
                .isTrue();
        if (!available) {
            System.out.println("Skipped, for want of " + what);
        }
        Assumptions.assumeTrue(available, "It needs " + what);
    }

    public static void needOffscreenGl() {
        Drivers.doWithoutDisplay();
        try {
            new OffscreenGl().close();
        } catch (NoGlException e) {
            need(false, "GL: " + e.getMessage());
        }
    }
}
