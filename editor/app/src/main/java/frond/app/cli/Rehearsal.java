package frond.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import frond.headless.install.Installation;
import java.util.List;

/**
 * Runs one small job of each common kind in the working folder. The build runs this to record an archive of the classes that
 * commands load, from which the launcher starts them sooner.
 */
public final class Rehearsal {
    private static final List<String> JOBS = List.of(
            "inspect example:star",
            "render example:sketch --size 64x64 -o meshes.png",
            "render example:oak -o model.glb",
            "render example:pearls --size 64x64 -o flame.png",
            "render example:fern --size 64x64 -o points.png",
            "render example:dragon-curve -o plot.svg");

    private Rehearsal() {}

    public static void main(String[] arguments) {
        System.setProperty("joml.nounsafe", "true");
        Installation installation = Installation.ofThisProgram();
        Terminal terminal = new Terminal(Terminal.writer(System.out, UTF_8), Terminal.writer(System.err, UTF_8), false);
        // A job that fails, as a picture does without GL, only leaves its classes out.
        JOBS.forEach(job -> FrondCommand.run(installation, terminal, job.split(" ")));
        System.exit(0);
    }
}
