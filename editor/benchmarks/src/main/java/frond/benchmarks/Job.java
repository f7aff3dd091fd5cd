package frond.benchmarks;

import static java.util.Objects.requireNonNull;

import frond.api.scene.Camera;
import frond.engine.file.GraphFiles;
import frond.engine.file.OpenedDocument;
import frond.engine.graph.Document;
import frond.engine.plan.PlannedNode;
import frond.engine.plan.Planner;
import frond.engine.run.Evaluator;
import frond.engine.run.Outcome;
import frond.headless.graph.OpenGraph;
import frond.render.view.Framing;
import java.nio.file.Path;
import java.util.Optional;

/** A planned graph, one of whose nodes can be evaluated again and again with nothing cached. */
final class Job {
    private final PlannedNode out;
    private final Document document;
    private final Planner planner = new Planner(Graphs.CATALOG, Path.of(""));

    /** Takes nodes as {@link Graphs#of} does, of which {@code out} is evaluated. */
    Job(String nodes) {
        this(Graphs.of(nodes), "out");
    }

    Job(Document document, String node) {
        this.document = document;
        out = planner.plan(document.graph()).node(node);
    }

    /** The node that an example or a file shows. */
    static Job opening(String source) {
        Document opened =
                new GraphFiles(Graphs.CATALOG).open(source, Optional.empty()).document();
        return new Job(opened, opened.shown().orElseThrow().id());
    }

    /** The camera that its picture is seen through. */
    Camera camera(double aspect) {
        return Framing.camera(evaluate().scene(), document.camera(), aspect);
    }

    /** Evaluates it on one thread. */
    Outcome evaluate() {
        try (Evaluator evaluator = new Evaluator(1)) {
            return evaluate(evaluator);
        }
    }

    Outcome evaluate(Evaluator evaluator) {
        Outcome outcome =
                new OpenGraph(OpenedDocument.untitled().withDocument(document), planner, evaluator).outcome(out);
        outcome.requireValues();
        return outcome;
    }

    /** A count among the facts of the first output. */
    double fact(String name) {
        return ((Number) requireNonNull(
                        evaluate().report().facts().get(0).entries().get(name)))
                .doubleValue();
    }
}
