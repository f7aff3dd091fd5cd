package frond.app.preview;

import frond.api.scene.Scene;
import frond.api.value.Moment;
import frond.app.session.Evaluation;
import frond.app.session.Event;
import frond.app.session.Session;
import frond.engine.graph.NodePath;
import frond.engine.plan.Plan;
import frond.engine.plan.Step;
import frond.engine.run.Run;
import java.util.Optional;
import javax.swing.SwingUtilities;

/** Finds the scene that the preview frames, so that a plant grows in a view that stands still. It is the largest of the timeline's last and of those that were shown. */
final class SteadyFraming {
    private record Subject(Plan plan, NodePath shown, double duration) {}

    private final Session session;
    private final Evaluation evaluation;
    private final Runnable onChange;
    private Optional<Subject> subject = Optional.empty();
    private Optional<Run> running = Optional.empty();
    private Scene largest = Scene.EMPTY;

    SteadyFraming(Session session, Evaluation evaluation, Runnable onChange) {
        this.session = session;
        this.evaluation = evaluation;
        this.onChange = onChange;
        Event.listen(() -> largest = Scene.EMPTY, session.opened());
    }

    /** Takes the scene that is shown now. */
    Scene of(Scene now) {
        Optional<Subject> wanted = session.shownNode()
                .map(node -> session.animatedPlan().node(node.path()))
                .filter(node -> node.step().filter(Step::timed).isPresent()
                        && !evaluation.isPaused()
                        && now.camera().or(session.views()::camera).isEmpty())
                .map(node -> new Subject(
                        session.animatedPlan(), node.path(), session.document().duration()));
        // While a value is dragged, the end is not evaluated again for each step.
        if (!wanted.equals(subject) && !(session.isDragging() && wanted.isPresent() && subject.isPresent())) {
            largest = wanted.map(Subject::shown).equals(subject.map(Subject::shown)) ? largest : Scene.EMPTY;
            subject = wanted;
            stop();
            running = wanted.map(this::evaluateEnd);
        }
        if (subject.isPresent() && evaluation.live().currentScene().isPresent() && size(now) > size(largest)) {
            largest = now;
        }
        return largest.bounds().isEmpty() ? now : largest;
    }

    /** Gives up evaluating the timeline's end. */
    void stop() {
        running.ifPresent(Run::close);
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private Run evaluateEnd(Subject asked) {
        Run run = evaluation.evaluator().start(new Moment(asked.duration(), asked.duration()));
        run.outcome(
                        asked.shown(),
                        session.planner().preview(asked.plan(), asked.plan().node(asked.shown())))
                .thenAcceptAsync(
                        outcome -> {
                            run.close();
                            if (subject.equals(Optional.of(asked))) {
                                largest = outcome.report().fault().isEmpty() ? outcome.guardedScene() : Scene.EMPTY;
                                onChange.run();
                            }
                        },
                        SwingUtilities::invokeLater);
        return run;
    }

    private static double size(Scene scene) {
        return scene.bounds().size().length();
    }
}
