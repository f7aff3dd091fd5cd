package frond.app.session;

import frond.api.value.Moment;
import frond.engine.graph.NodePath;
import frond.engine.plan.Plan;
import frond.engine.run.Evaluator;
import frond.engine.run.LiveEvaluation;
import frond.render.view.Shot;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.stream.Stream;

/** Keeps a session evaluated, unless the user has stopped or paused that. */
public final class Evaluation {
    private record State(Plan plan, Optional<NodePath> shown, Moment moment) {}

    private final Session session;
    private final Evaluator evaluator;
    private final LiveEvaluation live;
    private final Event changed = new Event();
    private Optional<State> submitted = Optional.empty();

    private int abandoned;
    private boolean paused;
    private boolean stopped;
    private boolean patient;

    /** Takes the executor of the thread that the session belongs to. */
    public Evaluation(Session session, Evaluator evaluator, Executor owner) {
        this.session = session;
        this.evaluator = evaluator;
        live = new LiveEvaluation(evaluator, owner, this::arrived);
        session.setListLengths(node -> live.report(node).stream()
                .flatMap(report -> report.facts().stream())
                .flatMap(facts -> Stream.ofNullable(facts.entries().get("items")))
                .mapToInt(items -> ((Number) items).intValue())
                .findFirst());
        Event.listen(live::reset, session.opened());
        Event.listen(() -> evaluator.keepOnly(session.animatedPlan()), session.catalogChanged());
        Event.listen(this::follow, session.documentChanged(), session.timeChanged());
        evaluator.listen(new Evaluator.Listener() {
            @Override
            public void unanswered(String message) {
                owner.execute(() -> session.say(message + " Esc abandons it."));
            }

            @Override
            public void abandoned(int threads) {
                owner.execute(() -> setAbandoned(threads));
            }
        });
    }

    /** Results have arrived, or the evaluation has stopped or gone on. */
    public Event changed() {
        return changed;
    }

    public Evaluator evaluator() {
        return evaluator;
    }

    public LiveEvaluation live() {
        return live;
    }

    /** Whether the picture changes along the timeline. */
    public boolean isTimed() {
        return session.animatedPlan().usesTime()
                || live.scene().filter(Shot::isWindy).isPresent();
    }

    /** Whether nothing is evaluated until the user says so. */
    public boolean isPaused() {
        return paused;
    }

    /** Whether the user cancelled the evaluation of the present state. */
    public boolean isStopped() {
        return stopped;
    }

    public void setPaused(boolean pause) {
        paused = pause;
        if (pause) {
            live.stop();
        }
        refresh();
    }

    /** Cancels what is running, until the next edit. */
    public void stop() {
        stopped |= live.isRunning();
        live.stop();
        changed.fire();
    }

    /** Asks again for all that is missing, and for all that reads a file. */
    public void refresh() {
        submitted = Optional.empty();
        follow();
        changed.fire();
    }

    /** How many threads are still busy with calls that were abandoned. */
    public int abandoned() {
        return abandoned;
    }

    private void arrived() {
        live.currentScene().ifPresent(scene -> session.views().follow(session.shown(), scene.bounds()));
        changed.fire();
    }

    private void setAbandoned(int threads) {
        boolean returned = threads < abandoned;
        abandoned = threads;
        if (returned && !stopped) {
            refresh();
        } else {
            changed.fire();
        }
    }

    private void follow() {
        // A plan is kept for as long as no node changes, so moving a card gets no further than this.
        Optional<State> state = Optional.of(new State(session.animatedPlan(), session.shown(), session.moment()));
        boolean cameToRest = patient && !session.isInMotion() && !stopped;
        if (!paused && (!state.equals(submitted) || cameToRest)) {
            submitted = state;
            stopped = false;
            patient = session.isInMotion();
            live.submit(
                    new LiveEvaluation.Request(
                            session.planner(), session.animatedPlan(), session.document(), session.moment()),
                    patient);
        }
    }
}
