package frond.app;

import frond.app.cli.FrondCommand;
import frond.app.cli.Terminal;
import frond.headless.install.Installation;
import frond.headless.install.OperatingSystem;
import java.io.Console;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

public final class Main {
    private Main() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        // The toolkit reads Apple's properties as it starts, which the first question about a display makes it do.
        System.setProperty("apple.laf.useScreenMenuBar", "true");
        System.setProperty("apple.awt.application.name", "Frond");
        System.setProperty("joml.nounsafe", "true");
        OperatingSystem system = OperatingSystem.ofThisComputer();
        Optional<String> launcher = system.launcherLackingEgl()
                .filter(any -> !Collections.disjoint(List.of(arguments), List.of("render", "batch")));
        if (launcher.isPresent()) {
            System.exit(relaunch(launcher.get(), arguments));
        }
        Terminal terminal = new Terminal(
                Terminal.writer(System.out, system.encoding("stdout")),
                Terminal.writer(System.err, system.encoding("stderr")),
                isTerminal());
        Installation installation = Installation.ofThisProgram();
        CompletableFuture<?> loading = loadEarly(installation, arguments);
        int status = FrondCommand.run(installation, terminal, arguments);
        loading.join();
        System.exit(status);
    }

    /** Loads the plugins while the command line is parsed, unless it may ask for others or for none. A command meets any failure again. */
    private static CompletableFuture<?> loadEarly(Installation installation, String[] arguments) {
        return Stream.of(arguments).anyMatch(word -> word.matches("-h|--help|--version|--plugins.*|plugins"))
                ? CompletableFuture.completedFuture(null)
                : CompletableFuture.runAsync(installation::plugins, load -> new Thread(load, "frond-plugins").start())
                        .exceptionally(failure -> null);
    }

    private static int relaunch(String launcher, String[] arguments) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(
                        Stream.concat(Stream.of(launcher), Stream.of(arguments)).toList())
                .inheritIO();
        builder.environment().put("EGL_PLATFORM", "surfaceless");
        builder.environment().putIfAbsent("EGL_LOG_LEVEL", "fatal");
        // With this, the launcher would take itself to be half way through its own start.
        builder.environment().remove("_JPACKAGE_LAUNCHER");
        Process child = builder.start();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            child.destroy();
            child.onExit().join();
        }));
        return child.waitFor();
    }

    /** From Java 22 to 24 there is a console even when output is redirected, and only it knows. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean isTerminal() {
        Console console = System.console();
        try {
            return console != null
                    && Console.class.getMethod("isTerminal").invoke(console).equals(true);
        } catch (ReflectiveOperationException beforeJava22) {
            return true;
        }
    }
}
