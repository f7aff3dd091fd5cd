package frond.app.cli;

import frond.engine.catalog.Catalog;
import frond.engine.file.FileNames;
import frond.engine.file.GraphFiles;
import frond.engine.file.OpenedDocument;
import frond.engine.graph.NodePath;
import frond.engine.library.Update;
import frond.engine.message.Words;
import frond.engine.plan.Plan;
import frond.engine.plan.PlannedNode;
import frond.engine.plan.Planner;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "import", description = "Write an ordinary, editable graph file.")
@SuppressWarnings("NullAway.Init")
final class ImportCommand implements Runnable {
    @ParentCommand
    FrondCommand frond;

    @Parameters(paramLabel = "FILE", description = FrondCommand.GRAPH)
    String file;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT.frond",
            description = "The graph file to write.")
    Optional<Path> output = Optional.empty();

    @Option(names = "--list", description = "Print the names of the file's entries instead.")
    boolean list;

    @Option(names = "--update", description = "Bring older copies of the library's groups up to date.")
    boolean update;

    @Option(
            names = "--discard-edits",
            description = "With --update, also replace the copies that have been changed inside.")
    boolean discardEdits;

    @Mixin
    GraphOptions options;

    @Override
    public void run() {
        options.require(list != output.isPresent(), "Give either -o OUT.frond or --list.");
        options.require(update || !discardEdits, "--discard-edits needs --update.");
        output.ifPresent(path -> options.require(
                FileNames.extension(path).equals(GraphFiles.EXTENSION),
                "The output must end in .frond, and " + path + " does not."));
        Catalog catalog = frond.catalog();
        GraphFiles files = new GraphFiles(catalog);
        if (list) {
            List<String> entries = files.entries(Path.of(file));
            if (entries.isEmpty()) {
                // It is no collection. Opening it tells whether it is anything at all.
                frond.open(file, options, false);
            }
            entries.forEach(frond.terminal.out()::println);
        } else {
            OpenedDocument opened = frond.open(file, options, false);
            if (opened.stored().isEmpty()) {
                Plan plan = new Planner(catalog, opened.folder())
                        .plan(opened.document().graph());
                for (PlannedNode node : plan.all()) {
                    node.problems()
                            .forEach(problem -> frond.terminal.warn(file + ": " + problem.describe(node.path())));
                }
            }
            files.save(update ? updated(opened, catalog) : opened, output.orElseThrow())
                    .warnings()
                    .forEach(frond.terminal::warn);
        }
    }

    private OpenedDocument updated(OpenedDocument opened, Catalog catalog) {
        Update updated = Update.of(
                opened.document(), NodePath.ROOT, frond.library(), new Planner(catalog, opened.folder()), discardEdits);
        for (NodePath path : updated.edited()) {
            frond.terminal.warn(
                    "node " + path + ": "
                            + Words.quote(updated.document()
                                    .graph()
                                    .inside(path.parent())
                                    .node(path.id())
                                    .label())
                            + " is not updated, since it may have changes of its own, which would be lost. Add --discard-edits to update it.");
        }
        updated.losses().forEach(frond.terminal::warn);
        return opened.withDocument(updated.document());
    }
}
