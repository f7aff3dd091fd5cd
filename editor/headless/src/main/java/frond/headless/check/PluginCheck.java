package frond.headless.check;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import frond.api.In;
import frond.api.NodeException;
import frond.api.PlainContext;
import frond.engine.catalog.Catalog;
import frond.engine.catalog.Declaration;
import frond.engine.catalog.Example;
import frond.engine.catalog.InputPort;
import frond.engine.catalog.NodeType;
import frond.engine.catalog.PluginRegistry;
import frond.engine.catalog.TimeLimit;
import frond.engine.edit.Edits;
import frond.engine.file.ClassFiles;
import frond.engine.file.GraphFiles;
import frond.engine.file.OpenedDocument;
import frond.engine.graph.Document;
import frond.engine.graph.Graph;
import frond.engine.graph.NodePath;
import frond.engine.literal.Literals;
import frond.engine.message.BadInputException;
import frond.engine.message.Problem;
import frond.engine.plugin.PluginStatus;
import frond.engine.run.Evaluator;
import frond.engine.run.Outcome;
import frond.engine.run.Report;
import frond.headless.graph.OpenGraph;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;

/** Finds mistakes in a plugin that do not stop it from loading. */
public final class PluginCheck {
    /**
     * The results of a check.
     *
     * @param notes remarks that are not errors, such as nodes that could not be run
     */
    public record Findings(List<String> faults, List<String> notes) {}

    private static final int MANY_THREADS = 4;

    private final Catalog catalog;
    private final String plugin;
    private final TimeLimit timeLimit;
    private final TrialGraph trialGraph;
    private final Findings findings = new Findings(new ArrayList<>(), new ArrayList<>());

    /** For each node type tried so far, its failure message, or empty if it runs. */
    private final Map<String, Optional<String>> trials = new HashMap<>();

    private PluginCheck(Catalog catalog, String plugin, TimeLimit timeLimit) {
        this.plugin = plugin;
        this.catalog = catalog;
        this.timeLimit = timeLimit;
        trialGraph = new TrialGraph(catalog);
    }

    /** Checks a plugin that is running in {@code catalog}, also against any earlier version of it in {@code installed}. */
    public static Findings of(Catalog catalog, PluginStatus plugin, Catalog installed, TimeLimit timeLimit) {
        PluginCheck check = new PluginCheck(catalog, plugin.id(), timeLimit);
        check.require(!plugin.description().isBlank(), "the manifest", "It has no doc: give it a Plugin-Description.");
        if (!plugin.jar().isCode()) {
            check.jar(plugin.jar().file(), requireNonNull(catalog.registries().get(plugin.id())));
        }
        installed
                .nodesOf(plugin.id())
                .forEach(before -> BreakingChanges.faults(before, catalog)
                        .forEach(fault -> check.fault(before.name() + " of the installed version", fault)));
        for (NodeType type : catalog.nodesOf(plugin.id())) {
            check.declaration(type.name(), type.declaration());
            check.node(type);
        }
        catalog.exporters().forEach((extension, exporter) -> {
            if (exporter.plugin().equals(plugin.id())) {
                check.declaration("the exporter of ." + extension, exporter);
            }
        });
        catalog.examples().values().stream()
                .filter(example -> example.plugin().equals(plugin.id()))
                .forEach(check::example);
        return check.findings;
    }

    /** Checks the jar's class files without loading any of them. */
    private void jar(Path jar, PluginRegistry registry) {
        Map<String, String> classes = new TreeMap<>(ClassFiles.in(jar));
        boolean bundled =
                classes.keySet().removeIf(name -> name.startsWith("frond.api.") || name.startsWith("org.pf4j."));
        require(
                !bundled,
                "the jar",
                "It bundles classes of the API (frond.api or org.pf4j). Frond provides those: leave them out.");
        Set<String> registered = registry.classNames();
        // What a library with @Extension(plugins = …) would register is unknown while those plugins are absent.
        boolean waiting = classes.keySet().stream()
                .filter(name -> !registered.contains(name))
                .map(classes::get)
                .anyMatch(code -> Stream.of("frond/api/NodeLibrary", "Lorg/pf4j/Extension;", "plugins")
                        .allMatch(code::contains));
        List<String> found = waiting ? findings.notes() : findings.faults();
        String excuse = waiting ? " One of its libraries waits for an optional plugin." : "";
        classes.forEach((name, code) -> {
            if (code.contains("Lfrond/api/Info;") && code.contains("java/lang/Record") && !registered.contains(name)) {
                found.add("the jar: " + name + " is marked @Info, but the library does not register it." + excuse);
            } else if (code.contains("frond/api/io/Importer")
                    && registry.opens().isEmpty()) {
                found.add("the jar: " + name + " is an importer, but the library registers none." + excuse);
            }
        });
    }

    private void declaration(String name, Declaration declaration) {
        require(!declaration.info().doc().isBlank(), name, "It has no doc.");
        for (InputPort port : declaration.inputs()) {
            String place = name + ", input " + port.name();
            In spec = port.spec();
            require(!spec.doc().isBlank() || port.isClock(), place, "It has no doc.");
            double from = Math.max(spec.min(), spec.softMin());
            double to = Math.min(spec.max(), spec.softMax());
            port.initial()
                    .filter(JsonNode::isNumber)
                    .ifPresent(initial -> require(
                            initial.doubleValue() >= from && initial.doubleValue() <= to,
                            place,
                            "Its default, " + initial + ", lies off its slider. Widen softMin or softMax."));
        }
    }

    private void node(NodeType type) {
        require(!type.info().category().isBlank(), type.name(), "It has no category.");
        for (int version = 1; version < type.info().version(); version++) {
            require(
                    type.migratesFrom(version),
                    type.name(),
                    "It has no migration from version " + version + ", so graphs saved with that one would not run.");
        }
        Optional<Document> document = trialGraph.around(type);
        if (document.isEmpty()) {
            findings.notes().add(type.name() + ": It was not run, since it needs a file or a kind that no node gives.");
        } else if (canRun(type.name(), document.get().graph().without(Set.of(TrialGraph.TRIED)))) {
            trial(type).ifPresent(message -> fault(type.name(), message));
        }
    }

    /** A failing node is reported once, by its own trial. A graph that depends on that node only gets a note. */
    private boolean canRun(String place, Graph graph) {
        Optional<NodeType> failing = trialGraph.planner().plan(graph).all().stream()
                .flatMap(node -> node.type().stream())
                .filter(type -> type.declaration().plugin().equals(plugin)
                        && trial(type).isPresent())
                .findFirst();
        failing.ifPresent(type ->
                findings.notes().add(place + ": It was not run, since it needs " + type.name() + ", which fails."));
        return failing.isEmpty();
    }

    private Optional<String> trial(NodeType type) {
        if (!trials.containsKey(type.name())) {
            trials.put(type.name(), trialGraph.around(type).flatMap(document -> failure(() -> run(type, document))));
        }
        return trials.getOrDefault(type.name(), Optional.empty());
    }

    private void run(NodeType type, Document document) {
        if (!fingerprint(document, 1).equals(fingerprint(document, MANY_THREADS))) {
            throw new BadInputException(
                    "Its results differ between runs. Take all randomness from a Seed input, and keep no state between calls.");
        }
        for (InputPort port : type.inputs()) {
            for (String choice : port.type().isEnum() && port.shape() == InputPort.Shape.SINGLE
                    ? Literals.choices(port.type())
                    : List.<String>of()) {
                Document chosen =
                        Edits.set(document, NodePath.ROOT.child(TrialGraph.TRIED), port.name(), port.parse(choice));
                evaluate(chosen, 1, false, outcome -> outcome.report().fault())
                        .map(Report.Fault::problem)
                        .filter(problem -> problem.cause()
                                .filter(NodeException.class::isInstance)
                                .isEmpty())
                        .ifPresent(problem ->
                                fault(type.name() + " with " + port.name() + " = " + choice, problem.describe()));
            }
        }
    }

    private void example(Example example) {
        String name = GraphFiles.EXAMPLE + example.name();
        require(!example.doc().isBlank(), name, "It has no doc.");
        if (example.thumbnail().get().isEmpty()) {
            findings.notes().add(name + ": It has no thumbnail for the gallery.");
        }
        failure(() -> {
                    Document document =
                            new GraphFiles(catalog).example(example.name()).document();
                    if (canRun(name, document.graph())) {
                        evaluate(document, MANY_THREADS, true, Outcome::scene);
                    }
                })
                .ifPresent(message -> fault(name, message));
    }

    /** Fingerprints the node's outputs and also their preview scene, which is the only way to compare a plugin's own kinds. */
    private List<Map<String, Long>> fingerprint(Document document, int threads) {
        Map<String, Long> outputs = evaluate(document, threads, false, outcome -> {
            outcome.report().fault().ifPresent(fault -> {
                throw new BadInputException("With its default inputs it fails. "
                        + (fault.own() ? fault.problem().describe() : fault.describe()));
            });
            return Fingerprint.of(outcome.values());
        });
        return List.of(outputs, evaluate(document, threads, true, outcome -> {
            // A kind with no conversion to a scene is not an error, but a conversion that throws is.
            boolean thrown = outcome.report()
                    .fault()
                    .flatMap(fault -> fault.problem().cause())
                    .isPresent();
            return Fingerprint.of(thrown ? outcome.scene() : outcome.values());
        }));
    }

    private <T> T evaluate(Document document, int threads, boolean picture, Function<Outcome, T> reader) {
        try (Evaluator evaluator = new Evaluator(threads)) {
            OpenGraph graph =
                    new OpenGraph(OpenedDocument.untitled().withDocument(document), trialGraph.planner(), evaluator);
            CompletableFuture<Outcome> outcome = CompletableFuture.supplyAsync(
                    () -> picture ? graph.picture(0, new PlainContext()) : graph.outcome(graph.shown()),
                    work -> BasicThreadFactory.builder()
                            .daemon(true)
                            .build()
                            .newThread(work)
                            .start());
            evaluator.listen(
                    message -> outcome.complete(Outcome.failed(graph.shown().path(), Problem.at("", message))));
            return timeLimit.await("running", () -> reader.apply(outcome.get()));
        }
    }

    private static Optional<String> failure(Runnable trial) {
        try {
            trial.run();
            return Optional.empty();
        } catch (BadInputException e) {
            return Optional.of(e.getMessage().replace("node " + TrialGraph.TRIED + ": ", ""));
        }
    }

    private void require(boolean condition, String place, String otherwise) {
        if (!condition) {
            fault(place, otherwise);
        }
    }

    private void fault(String place, String message) {
        findings.faults().add(place + ": " + message);
    }
}
