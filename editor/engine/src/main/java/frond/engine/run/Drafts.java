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

/** Shows the latest state of a long run of steps while the picture is being evaluated. The owner's thread calls it, and receives the scenes. */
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

    /** Makes drafts of a picture until {@link #stop} is called. */
    void start(Source picture, Moment moment) {
        stop();
        long own = generation;
        CompletableFuture.delayedExecutor(PAUSE_MILLIS, TimeUnit.MILLISECONDS, owner)
                .execute(() -> {
                    if (own == generation) {
                        draw(picture, moment, own);
                    }
                });
    }

    void stop() {
        generation++;
        run.ifPresent(Run::close);
        run = Optional.empty();
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private void draw(Source picture, Moment moment, long own) {
        run = evaluator.startDraft(moment);
        if (run.isEmpty()) {
            start(picture, moment);
            return;
        }
        run.get()
                .outcome(NodePath.ROOT, picture)
                .thenAcceptAsync(
                        outcome -> {
                            if (own == generation) {
                                start(picture, moment);
                                if (outcome.report().fault().isEmpty()) {
                                    show.accept(outcome.guardedScene());
                                }
                            }
                        },
                        owner);
    }
}
