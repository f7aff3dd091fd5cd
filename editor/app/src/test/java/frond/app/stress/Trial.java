package frond.app.stress;

import static org.assertj.core.api.Assertions.assertThat;

import frond.api.NodeException;
import frond.api.geometry.PointStream;
import frond.api.value.Moment;
import frond.engine.graph.Document;
import frond.engine.message.BadInputException;
import frond.engine.plan.Plan;
import frond.engine.plan.PlannedNode;
import frond.engine.plan.Planner;
import frond.engine.run.Evaluator;
import frond.engine.run.Outcome;
import frond.engine.run.Run;
import frond.headless.check.Fingerprint;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Evaluates documents under a small budget, and insists on a result or a plain message. */
final class Trial implements AutoCloseable {

    private final Evaluator evaluator = new Evaluator(2, 24 << 20);

    /** Says whether there was a picture. */
    boolean survive(Planner planner, Document document, String what) {
        Plan plan = planner.plan(document.graph());
        try (Run run = evaluator.start(new Moment(1, document.duration()))) {
            for (PlannedNode node : plan.all()) {
                plain(run.outcome(node.path(), node.result()), what);
            }
            Optional<PlannedNode> shown =
                    document.shown().filter(document.graph()::contains).map(plan::node);
            return shown.isPresent() && plain(run.outcome(shown.get().path(), planner.picture(shown.get())), what);
        }
    }

    private static boolean plain(CompletableFuture<Outcome> future, String what) {
        Outcome outcome = assertThat(future)
                .as("%s", what)
                .succeedsWithin(Duration.ofSeconds(60))
                .actual();
        outcome.report()
                .fault()
                .flatMap(fault -> fault.problem().cause())
                .ifPresent(cause -> requirePlain(cause, what));
        try {
            outcome.values().stream().filter(PointStream.class::isInstance).forEach(Fingerprint::of);
        } catch (NodeException e) {
            requirePlain(e, what);
        }
        return outcome.report().fault().isEmpty();
    }

    /** A message that only reports some other exception is not a plain one. */
    static void requirePlain(Throwable thrown, String what) {
        if (String.valueOf(thrown.getMessage()).matches("(?s).*(failed with|overflowed|ran out of).*")
                || !(thrown instanceof NodeException || thrown instanceof BadInputException)) {
            throw new AssertionError(what, thrown);
        }
    }

    @Override
    public void close() {
        evaluator.close();
    }
}
