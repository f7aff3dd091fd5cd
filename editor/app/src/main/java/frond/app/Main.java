package frond.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import frond.app.cli.FrondCommand;
import frond.app.cli.Terminal;
import frond.app.install.Installation;
import java.io.Console;
import java.io.PrintWriter;

public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        System.setProperty("joml.nounsafe", "true");
        Installation installation = Installation.ofThisProgram();

        Terminal terminal = new Terminal(
                new PrintWriter(System.out, true, UTF_8), new PrintWriter(System.err, true, UTF_8), isTerminal());
        System.exit(FrondCommand.run(installation, terminal, arguments));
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
