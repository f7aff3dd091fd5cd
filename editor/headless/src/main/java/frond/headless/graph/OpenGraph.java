package frond.headless.graph;

import frond.api.Context;
import frond.api.PlainContext;
import frond.api.scene.Scene;
import frond.api.value.Moment;
import frond.engine.catalog.Catalog;
import frond.engine.edit.Assignment;
import frond.engine.file.OpenedDocument;
import frond.engine.graph.Document;
import frond.engine.graph.NodePath;
import frond.engine.message.BadInputException;
import frond.engine.message.Words;
import frond.engine.plan.Plan;
import frond.engine.plan.PlannedNode;
import frond.engine.plan.Planner;
import frond.engine.plan.Step;
import frond.engine.run.Evaluator;
import frond.engine.run.Outcome;
import frond.engine.run.Run;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** An immutable snapshot of a graph, whose nodes can be evaluated. Each change returns a new snapshot, and all snapshots share one cache. */
public final class OpenGraph {
    private final OpenedDocument opened;
    private final Planner planner;
    private final Plan plan;
    private final Evaluator evaluator;

    public OpenGraph(OpenedDocument opened, Catalog catalog, Evaluator evaluator) {
        this(opened, new Planner(catalog, opened.folder()), evaluator);
    }

    public OpenGraph(OpenedDocument opened, Planner planner, Evaluator evaluator) {
        this.opened = opened;
        this.planner = planner;
        this.evaluator = evaluator;
        plan = planner.plan(opened.document().graph());
    }

    /** A copy with one input changed, written as {@code NODE.PORT=VALUE}. A change that cannot affect the shown node adds a warning. */
    public OpenGraph with(String assignment) {
        try {
            Assignment change = Assignment.parse(assignment, document(), plan);
            List<String> warnings =
                    change.whyIdle(document(), planner, true).stream().toList();
            return new OpenGraph(
                    opened.withDocument(change.applyTo(document())).withWarnings(warnings), planner, evaluator);
        } catch (BadInputException e) {
            throw e.in(Words.brief(assignment));
        }
    }

    /** A copy that shows and exports another node. A node in a group is written {@code group/node}. */
    public OpenGraph showing(String node) {
        return with(document().withOutput(plan.node(NodePath.parse(node)).path()));
    }

    /** A copy at another time on the timeline. */
    public OpenGraph at(double seconds) {
        return with(document().withSeconds(seconds));
    }

    public OpenGraph with(Document other) {
        return new OpenGraph(opened.withDocument(other), planner, evaluator);
    }

    /**
     * Evaluates a node, and returns its first output.
     *
     * @throws BadInputException if there is no result; the message names the node at fault
     */
    public <T> T value(String node, Class<T> type) {
        Object value = outcome(plan.node(NodePath.parse(node))).requireValues().get(0);
        if (!type.isInstance(value)) {
            throw new BadInputException(
                            "It gives a " + value.getClass().getSimpleName() + ", not a " + type.getSimpleName() + ".")
                    .in("node " + node);
        }
        return type.cast(value);
    }

    /** Evaluates the shown node as a scene. */
    public Scene scene() {
        return picture(document().seconds(), new PlainContext()).scene();
    }

    /** Evaluates a node, and returns all its outputs, facts and warnings, or its failure. */
    public Outcome outcome(PlannedNode node) {
        return outcomes(List.of(node)).get(0);
    }

    /** Evaluates several nodes in parallel, and returns the {@link #outcome} of each. */
    public List<Outcome> outcomes(List<PlannedNode> nodes) {
        try (Run run = evaluator.start(moment(document().seconds()))) {
            List<CompletableFuture<Outcome>> started = nodes.stream()
                    .map(node -> run.outcome(node.path(), node.result()))
                    .toList();
            return started.stream()
                    .map(outcome -> await(outcome, new PlainContext()))
                    .toList();
        }
    }

    /** Evaluates the shown node as a scene at a time, and returns the outcome. Evaluation stops when the context is cancelled. */
    public Outcome picture(double seconds, Context context) {
        try (Run run = evaluator.start(moment(seconds))) {
            return await(run.outcome(shown().path(), planner.picture(shown())), context);
        }
    }

    /** Starts to evaluate the scene at a time, so that {@link #picture} finds it in the cache. Close the run when that has been asked for. */
    @SuppressWarnings("FutureReturnValueIgnored")
    public Run prepare(double seconds) {
        Run run = evaluator.start(moment(seconds));
        run.outcome(shown().path(), planner.picture(shown()));
        return run;
    }

    /** Whether the shown node depends on the timeline. */
    public boolean isTimed() {
        return shown().step().filter(Step::timed).isPresent();
    }

    /** Waits for a result, unless the context is cancelled first. */
    public static <T> T await(Future<T> future, Context context) {
        while (true) {
            context.checkpoint();
            try {
                return future.get(50, TimeUnit.MILLISECONDS);
            } catch (TimeoutException e) {
                // It is time for the next checkpoint.
            } catch (InterruptedException | ExecutionException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    /** The files that the graph's inputs name, and the files that those are so far known to refer to. */
    public Set<Path> filesRead() {
        return evaluator.namedFiles().withNamed(plan.files());
    }

    public Moment moment(double seconds) {
        return new Moment(seconds, document().duration());
    }

    public PlannedNode shown() {
        return plan.shown(document());
    }

    public Document document() {
        return opened.document();
    }

    /** The document with its source, and the warnings from opening it and from later changes. */
    public OpenedDocument opened() {
        return opened;
    }

    public Plan plan() {
        return plan;
    }

    public Catalog catalog() {
        return planner.catalog();
    }

    public Evaluator evaluator() {
        return evaluator;
    }
}
