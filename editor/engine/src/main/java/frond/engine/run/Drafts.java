package frond.engine.run;

import frond.api.scene.Scene;
import frond.api.value.Moment;
import frond.engine.graph.NodePath;
import frond.engine.plan.Source;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Shows stand-ins, and the latest state of a long run of steps, while the picture is being evaluated. The owner's thread calls it, and receives the scenes. */
final class Drafts {
    /** The wait before each draft. A draft takes threads from the run, and a quick run needs none. */
    private static final long PAUSE_MILLIS = 600;

    private final Evaluator evaluator;
    private final Executor owner;
    private final Consumer<Scene> show;
    private Optional<Run> run = Optional.empty();
    private long generation;

    Drafts(Evaluator evaluator, Executor owner, Consumer<Scene> show) {
        this.evaluator = evaluator;
        this.owner = owner;
        this.show = show;
    }

    /** Makes drafts of a picture from time to time while a node is stepping, until {@link #stop} is called. */
    void start(Source.Output picture, Moment moment) {
        stop();
        long own = generation;
        if (picture.step().stepped()) {
            CompletableFuture.delayedExecutor(PAUSE_MILLIS, TimeUnit.MILLISECONDS, owner)
                    .execute(() -> {
                        if (own == generation && evaluator.isStepping()) {
                            var unused = startNow(picture, moment);
                        } else if (own == generation) {
                            start(picture, moment);
                        }
                    });
        }
    }

    /** The same, with a first draft at once. The future completes when that is done, and is cancelled by {@link #stop}. */
    CompletableFuture<?> startNow(Source.Output picture, Moment moment) {
        stop();
        long own = generation;
        run = evaluator.startDraft(moment);
        if (run.isEmpty()) {
            start(picture, moment);
            return CompletableFuture.completedFuture(null);
        }
        CompletableFuture<Outcome> drawn = run.get().outcome(NodePath.ROOT, picture);
        var unused = drawn.thenAcceptAsync(
                outcome -> {
                    if (own == generation) {
                        start(picture, moment);
                        if (outcome.report().fault().isEmpty()) {
                            show.accept(outcome.guardedScene());
                        }
                    }
                },
                owner);
        return drawn;
    }

    void stop() {
        generation++;
        run.ifPresent(Run::close);
        run = Optional.empty();
    }
}
