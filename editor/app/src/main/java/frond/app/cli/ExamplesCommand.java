package frond.app.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.ParentCommand;

@Command(name = "examples", description = "List the examples. Each opens as example:NAME.")
@SuppressWarnings("NullAway.Init")
final class ExamplesCommand implements Runnable {
    @ParentCommand
    FrondCommand frond;

    @Override
    public void run() {
        frond.catalog()
                .examples()
                .values()
                .forEach(example -> frond.terminal.out().printf("%-22s %s%n", example.name(), example.doc()));
    }
}
