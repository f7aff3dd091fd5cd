package frond.app.export;

import frond.api.Context;
import frond.api.scene.Scene;
import frond.api.value.Moment;
import frond.engine.edit.Edits;
import frond.engine.graph.Document;
import frond.engine.message.BadInputException;
import frond.engine.message.Words;
import frond.engine.plan.Plan;
import frond.engine.plan.PlannedNode;
import frond.engine.plan.Planner;
import frond.engine.run.Evaluator;
import frond.engine.run.Outcome;
import frond.engine.run.Run;
import java.nio.file.Path;
import java.util.Set;
import java.util.function.Consumer;

/** One state of a graph, whose shown node can be evaluated at any place on the timeline. */
final class Subject {

    private final String name;
    private final Document document;
    private final Planner planner;
    private final Evaluator evaluator;
    private final Consumer<String> warnings;
    private final Plan plan;

    /** Takes the name by which errors call the graph. */
    Subject(String name, Document document, Planner planner, Evaluator evaluator, Consumer<String> warnings) {
        this.name = name;
        this.document = document;
        this.planner = planner;
        this.evaluator = evaluator;
        this.warnings = warnings;
        plan = planner.plan(document.graph());
    }

    Document document() {
        return document;
    }

    Subject with(String assignment) {
        try {
            return new Subject(name, Edits.assign(document, plan, assignment), planner, evaluator, warnings);
        } catch (BadInputException e) {
            throw e.in(Words.brief(assignment));
        }
    }

    Set<Path> filesRead() {
        return plan.files();
    }

    Scene at(double seconds, Context context) {
        return evaluate(seconds, context, warnings);
    }

    /** A look at the scene that may be in no file, so its warnings are not heard. */
    Scene glimpse(double fractionOfTimeline, Context context) {
        return evaluate(document.duration() * fractionOfTimeline, context, warning -> {});
    }

    private Scene evaluate(double seconds, Context context, Consumer<String> heard) {
        try (Run run = evaluator.start(new Moment(seconds, document.duration()))) {
            PlannedNode shown = plan.shown(document);
            Outcome picture = Export.await(run.outcome(shown.path(), planner.picture(shown)), context);
            Scene scene = picture.scene();
            for (PlannedNode node : plan.feeding(shown.path())) {
                node.step().stream()
                        .flatMap(step -> run.warnings(step).stream())
                        .forEach(warning -> heard.accept("node " + node.path() + ": " + warning));
            }
            picture.report().warnings().forEach(warning -> heard.accept("node " + shown.path() + ": " + warning));
            return scene;
        } catch (BadInputException e) {
            throw e.in(name);
        }
    }
}
