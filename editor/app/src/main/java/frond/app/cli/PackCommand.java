package frond.app.cli;

import frond.engine.file.FileNames;
import frond.engine.file.Pack;
import frond.headless.export.Packing;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "pack", description = "Write a graph and the files that it reads as one file, and list those files.")
@SuppressWarnings("NullAway.Init")
final class PackCommand implements Runnable {
    @ParentCommand
    FrondCommand frond;

    @Parameters(paramLabel = "GRAPH", description = FrondCommand.GRAPH)
    String graph;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT.frondpack",
            description = "The pack to write.")
    Path output;

    @Mixin
    GraphOptions options;

    @Override
    public void run() {
        options.require(
                FileNames.extension(output).equals(Pack.EXTENSION),
                "The output must end in .frondpack, and " + output + " does not.");
        Packing packed = Packing.of(frond.open(graph, options, false), frond.catalog());
        packed.pack().write(output);
        packed.pack().files().forEach(file -> frond.terminal.say(file.toString()));
        packed.warnings().forEach(frond.terminal::warn);
    }
}
