package frond.app.export;

import frond.api.Context;
import frond.api.Unit;
import frond.api.scene.Scene;
import frond.api.value.Moment;
import frond.engine.edit.Assignment;
import frond.engine.file.GraphFiles;
import frond.engine.file.OpenedDocument;
import frond.engine.graph.Document;
import frond.engine.message.BadInputException;
import frond.engine.message.NumberText;
import frond.engine.message.Words;
import frond.engine.plan.Plan;
import frond.engine.plan.PlannedNode;
import frond.engine.plan.Planner;
import frond.engine.run.Evaluator;
import frond.engine.run.Outcome;
import frond.engine.run.Run;
import frond.render.view.Shot;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** One state of a graph, whose shown node can be evaluated at any place on the timeline. */
record ExportedGraph(
        String name, Document document, Plan plan, Planner planner, Evaluator evaluator, Consumer<String> warnings) {
    /** Takes the name by which errors call the graph. */
    ExportedGraph(String name, Document document, Planner planner, Evaluator evaluator, Consumer<String> warnings) {
        this(name, document, planner.plan(document.graph()), planner, evaluator, warnings);
    }

    /** With an assignment as {@code --set} takes it. One that cannot reach the picture gets a warning. */
    ExportedGraph with(String assignment) {
        try {
            Assignment change = Assignment.parse(assignment, document, plan);
            change.whyIdle(document, planner, true).ifPresent(warnings);
            return new ExportedGraph(name, change.applyTo(document), planner, evaluator, warnings);
        } catch (BadInputException e) {
            throw e.in(Words.brief(assignment));
        }
    }

    /** As a graph file in {@code folder} that opens on this shot, for others to see. */
    String text(Shot shot, Path folder) {
        Document seen = document.withSeconds(shot.moment().seconds())
                .withCamera(Optional.of(shot.projection().camera())
                        .filter(any -> shot.scene().camera().isEmpty()));
        return new GraphFiles(planner.catalog())
                .textToShare(new OpenedDocument(seen, name, planner.folder(), Optional.empty()), folder);
    }

    boolean isTimed() {
        return plan.usesTime();
    }

    Set<Path> filesRead() {
        return evaluator.namedFiles().withNamed(plan.files());
    }

    Outcome at(double seconds, Context context) {
        try {
            Outcome picture = evaluate(seconds, context);
            picture.warnings().forEach(warning -> warnings.accept(warning.describe()));
            // This throws if there is no picture.
            picture.scene();
            return picture;
        } catch (BadInputException e) {
            throw e.in(isTimed() ? name + " at " + NumberText.measure(seconds, 6, Unit.SECONDS) : name);
        }
    }

    /** A look at a moment that may be in no file, so neither its warnings nor its failure are heard. */
    Optional<Scene> peek(double seconds, Context context) {
        return Optional.of(evaluate(seconds, context))
                .filter(picture -> picture.report().fault().isEmpty())
                .map(Outcome::guardedScene);
    }

    private Outcome evaluate(double seconds, Context context) {
        try (Run run = evaluator.start(new Moment(seconds, document.duration()))) {
            PlannedNode shown = plan.shown(document);
            return Export.await(run.outcome(shown.path(), planner.picture(shown)), context);
        }
    }
}
