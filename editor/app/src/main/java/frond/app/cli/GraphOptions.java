package frond.app.cli;

import frond.engine.catalog.Catalog;
import frond.engine.edit.Assignment;
import frond.engine.file.GraphFiles;
import frond.engine.file.OpenedDocument;
import frond.engine.graph.Document;
import frond.engine.graph.NodePath;
import frond.engine.literal.Literals;
import frond.engine.message.BadInputException;
import frond.engine.message.Words;
import frond.engine.plan.Plan;
import frond.engine.plan.Planner;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options that work wherever a graph is opened. */
@SuppressWarnings("NullAway.Init")
final class GraphOptions {
    private static final int MOST_THREADS = 1024;

    @Spec(Spec.Target.MIXEE)
    CommandSpec command;

    @Option(
            names = "--entry",
            paramLabel = "NAME",
            description = "The entry to take from a file that is a collection: its name, or its number from 1.")
    Optional<String> entry = Optional.empty();

    @Option(names = "--node", paramLabel = "ID", description = "Use this node instead of the graph's output.")
    Optional<String> node = Optional.empty();

    private List<String> assignments = List.of();
    private Optional<Double> seconds = Optional.empty();
    private int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--set", paramLabel = "NODE.PORT=VALUE", description = "Change an input. Repeat it for more.")
    void setAssignments(List<String> given) {
        given.forEach(one -> require(
                one.matches("(?s)[^=]+\\.[^=]+=.*"), "--set takes NODE.PORT=VALUE, not " + Words.quote(one) + "."));
        assignments = given;
    }

    @Option(
            names = "--time",
            paramLabel = "SECONDS",
            description = "The place on the timeline (default: the graph's own, or 0).")
    void setSeconds(String typed) {
        try {
            seconds = Optional.of(Literals.NUMBER.parse(typed));
        } catch (BadInputException e) {
            throw new ParameterException(command.commandLine(), e.in("--time").getMessage(), e);
        }
    }

    @Option(names = "--threads", paramLabel = "N", description = "How many threads evaluate (default: one a core).")
    void setThreads(int count) {
        require(
                count >= 1 && count <= MOST_THREADS,
                "--threads must be from 1 to " + MOST_THREADS + ", not " + count + ".");
        threads = count;
    }

    double seconds(Document document) {
        return seconds.orElseGet(document::seconds);
    }

    int threads() {
        return threads;
    }

    void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new ParameterException(command.commandLine(), otherwise);
        }
    }

    /**
     * The graph, with {@code --set} and {@code --node} applied, and a warning for each assignment that can have no effect.
     *
     * @param onlyShown whether the command uses nothing but the shown node
     */
    OpenedDocument open(String source, Catalog catalog, boolean onlyShown) {
        OpenedDocument opened = new GraphFiles(catalog).open(source, entry);
        Document document = seconds.map(opened.document()::withSeconds).orElse(opened.document());
        Planner planner = new Planner(catalog, opened.folder());
        Plan plan = planner.plan(document.graph());
        List<String> warnings = new ArrayList<>();
        Map<Map.Entry<NodePath, String>, Assignment> changes = new LinkedHashMap<>();
        for (String assignment : assignments) {
            try {
                Assignment change = Assignment.parse(assignment, document, plan);
                document = change.applyTo(document);
                Optional.ofNullable(changes.put(Map.entry(change.node(), change.port()), change))
                        .filter(earlier -> !earlier.equals(change))
                        .ifPresent(earlier -> warnings.add(earlier.idle("a later --set takes its place")));
            } catch (BadInputException e) {
                throw e.in("--set " + Words.brief(assignment));
            }
        }
        if (node.isPresent()) {
            require(!node.get().isEmpty(), "--node needs the id of a node.");
            try {
                document = document.withOutput(
                        plan.node(NodePath.parse(node.get())).path());
            } catch (BadInputException e) {
                throw e.in(source);
            }
        }
        for (Assignment change : changes.values()) {
            change.whyIdle(document, planner, onlyShown || node.isPresent()).ifPresent(warnings::add);
            // A new name is no slip if the formula that would use it is set too.
            if (changes.values().stream()
                    .filter(other -> other.node().equals(change.node()))
                    .allMatch(Assignment::isNamed)) {
                change.whyNew(plan).ifPresent(warnings::add);
            }
        }
        return opened.withDocument(document).withWarnings(warnings);
    }
}
