package frond.app.cli;

import frond.app.window.Editor;
import frond.engine.catalog.Catalog;
import frond.engine.file.GraphFiles;
import frond.engine.file.OpenedDocument;
import frond.engine.file.PluginNeeds;
import frond.engine.graph.Document;
import frond.engine.library.Library;
import frond.engine.library.LibraryFolder;
import frond.engine.message.BadInputException;
import frond.engine.message.Words;
import frond.headless.Frond;
import frond.headless.export.Export;
import frond.headless.install.Installation;
import frond.headless.install.OperatingSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "frond",
        description = "A node editor for procedural plants and fractals. With no command, it opens the editor.",
        subcommands = {
            RenderCommand.class,
            InspectCommand.class,
            ImportCommand.class,
            PackCommand.class,
            BatchCommand.class,
            ExamplesCommand.class,
            NodesCommand.class,
            PluginsCommand.class
        })
@SuppressWarnings("NullAway.Init")
public final class FrondCommand implements Callable<Integer> {
    static final String GRAPH =
            "A .frond file, example:NAME, a pack, a PNG that holds a graph, or a file that an importer takes.";

    final Terminal terminal;

    private Installation installation;

    @Spec
    CommandSpec spec;

    @Parameters(arity = "0..1", paramLabel = "GRAPH", description = GRAPH)
    Optional<String> graph = Optional.empty();

    @Mixin
    GraphOptions options;

    @Option(
            names = "--plugins",
            paramLabel = "DIR",
            scope = CommandLine.ScopeType.INHERIT,
            description = "Also load the plugins in a build folder. The editor reloads them as they are rebuilt.")
    List<Path> builds = new ArrayList<>();

    @Option(names = "--verbose", scope = CommandLine.ScopeType.INHERIT, description = "Add a stack trace to errors.")
    boolean verbose;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(names = "--version", versionHelp = true, description = "Show Frond's version.")
    boolean version;

    /** The batch that this command is a line of, if any. */
    final Optional<BatchCommand> batch;

    private FrondCommand(Installation installation, Terminal terminal, Optional<BatchCommand> batch) {
        this.batch = batch;
        this.installation = installation;
        this.terminal = terminal;
    }

    /** Runs one call to its end, which for the editor is when its window closes, and gives the exit status. */
    public static int run(Installation installation, Terminal terminal, String... arguments) {
        return run(installation, terminal, Optional.empty(), arguments);
    }

    static int run(Installation installation, Terminal terminal, Optional<BatchCommand> batch, String... arguments) {
        FrondCommand frond = new FrondCommand(installation, terminal, batch);
        CommandLine line = new CommandLine(frond)
                .setOut(terminal.out())
                .setErr(terminal.err())
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((wrong, all) -> frond.wrongCall(wrong))
                .setExecutionExceptionHandler((failure, command, parsed) -> frond.failed(failure));
        line.setExecutionStrategy(parsed -> {
            if (parsed.hasSubcommand()
                    && parsed.matchedArgs().stream()
                            .anyMatch(argument -> argument.scopeType() != CommandLine.ScopeType.INHERIT)) {
                throw new ParameterException(line, "The command comes first, and then its graph and its options.");
            }
            if (batch.isPresent()
                    && (!frond.builds.isEmpty()
                            || (parsed.hasSubcommand()
                                    ? parsed.subcommand().commandSpec().userObject() instanceof BatchCommand
                                    : !frond.help && !frond.version))) {
                throw new ParameterException(
                        line,
                        "A line of a batch cannot open the editor, start another batch or have --plugins. Give --plugins to the batch itself.");
            }
            return new CommandLine.RunLast().execute(parsed);
        });
        line.getCommandSpec().version("Frond " + installation.version());
        try {
            return line.execute(arguments);
        } catch (OutOfMemoryError e) {
            return frond.failed(
                    new BadInputException("Frond ran out of memory. Give it more with " + Words.moreMemory() + ".", e));
        }
    }

    Installation installation() {
        installation = batch.isPresent() ? installation : installation.withBuilds(builds);
        return installation;
    }

    /** The catalog, once the user has been told of any plugin that is missing from it. */
    Catalog catalog() {
        warnOfPlugins();
        return installation().catalog();
    }

    private void warnOfPlugins() {
        installation().pluginFolders().warnings().forEach(terminal::warn);
        installation().plugins().warnings().forEach(terminal::warn);
    }

    /** A Frond that is closed after its command, unless a batch keeps it. */
    record FrondInUse(Frond frond, boolean kept) implements AutoCloseable {
        @Override
        public void close() {
            if (!kept) {
                frond.close();
            }
        }
    }

    /** A Frond that warns of a node that seems to be stuck. {@code cached} says whether it may have results of earlier commands. */
    FrondInUse start(Catalog catalog, int threads, boolean cached) {
        return batch.filter(any -> cached)
                .map(running -> new FrondInUse(running.frondFor(catalog, threads), true))
                .orElseGet(() -> new FrondInUse(watched(catalog, threads), false));
    }

    Frond watched(Catalog catalog, int threads) {
        Frond frond = new Frond(catalog, threads);
        frond.evaluator().listen(message -> terminal.warn(message + " Ctrl+C ends Frond."));
        return frond;
    }

    /** Lets an export delete its temporary files if the program is ended meanwhile. */
    void stopAtExit(Export export) {
        batch.ifPresentOrElse(
                running -> running.latestExport = Optional.of(export),
                () -> Runtime.getRuntime().addShutdownHook(new Thread(export::stop)));
    }

    /** Opens a graph for a command, and prints its warnings. */
    OpenedDocument open(String source, GraphOptions given, boolean onlyShown) {
        OpenedDocument opened = given.open(source, installation().catalog(), onlyShown);
        opened.warnings().forEach(warning -> terminal.warn(source + ": " + warning));
        if (spec.commandLine().getParseResult().hasSubcommand()) {
            PluginNeeds.missing(opened.document(), installation().catalog())
                    .forEach(need -> terminal.warn(source + ": It needs " + need.describe()
                            + ". Give its folder with --plugins, or install its jar with \"frond plugins install\"."));
        }
        return opened;
    }

    /** The same, with a warning for each group that is an older copy of one in the library. */
    OpenedDocument openAndCompare(String source, GraphOptions given, boolean onlyShown) {
        OpenedDocument opened = open(source, given, onlyShown);
        if (Library.hasCopies(opened.document().graph())) {
            library()
                    .notices(opened.document().graph())
                    .forEach(notice -> terminal.warn(source + ": " + notice + " \"frond import --update\" takes it."));
        }
        return opened;
    }

    Library library() {
        Library library = Library.read(
                installation().catalog(), LibraryFolder.in(installation().home()));
        library.warnings().forEach(terminal::warn);
        return library;
    }

    @Override
    public Integer call() {
        misspeltCommand().ifPresent(message -> {
            throw new ParameterException(spec.commandLine(), message);
        });
        warnOfPlugins();
        Optional<OpenedDocument> opened = graph.map(source -> open(source, options, false));
        if (!Editor.hasDisplay()) {
            terminal.complain("There is no display, so the editor cannot open. Pictures need none; try:");
            String word =
                    OperatingSystem.ofThisComputer().shellWord(graph.orElse(GraphFiles.EXAMPLE + Editor.FIRST_EXAMPLE));
            terminal.err().println("  frond render " + word + " -o picture.png");
            return 1;
        }
        Editor.open(
                        installation(),
                        opened,
                        options.threads(),
                        options.seconds(opened.map(OpenedDocument::document).orElse(Document.EMPTY)))
                .join();
        return 0;
    }

    private Optional<String> misspeltCommand() {
        return graph.filter(word -> word.matches("[a-z]+") && !Files.exists(Path.of(word)))
                .map(word -> "There is no command or file " + Words.quote(word) + "."
                        + Words.suggest(word, spec.subcommands().keySet()));
    }

    private int wrongCall(ParameterException wrong) {
        CommandSpec command = wrong.getCommandLine().getCommandSpec();
        String message = String.valueOf(wrong.getMessage());
        if (wrong instanceof CommandLine.UnmatchedArgumentException unmatched && unmatched.isUnknownOption()) {
            String hint = Words.suggest(
                    unmatched.getUnmatched().get(0).replaceFirst("=.*", ""),
                    command.optionsMap().keySet());
            message += hint.endsWith("?") ? "." + hint : "";
        }
        terminal.complain(misspeltCommand().orElse(message));
        terminal.err().println("See \"" + command.qualifiedName() + " --help\".");
        return 2;
    }

    private int failed(Exception failure) {
        terminal.complain(
                failure instanceof BadInputException plain
                        ? plain.getMessage()
                        : "Frond itself failed with " + Words.describe(failure)
                                + (verbose ? "." : ". Add --verbose to see where."));
        if (verbose) {
            failure.printStackTrace(terminal.err());
        }
        return 1;
    }
}
