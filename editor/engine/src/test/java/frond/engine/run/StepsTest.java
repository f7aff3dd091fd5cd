package frond.engine.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import frond.api.Context;
import frond.api.Facts;
import frond.api.In;
import frond.api.Info;
import frond.api.NodeLibrary;
import frond.api.Outputs;
import frond.api.Registry;
import frond.api.Stepped;
import frond.api.Value;
import frond.api.geometry.Points;
import frond.api.value.Moment;
import frond.api.value.Vec3;
import frond.engine.Lab;
import frond.engine.catalog.PluginRegistry;
import frond.engine.graph.Document;
import frond.engine.graph.NodePath;
import frond.engine.plan.PlannedNode;
import frond.engine.plan.Planner;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class StepsTest implements NodeLibrary {
    private static final List<Integer> TAKEN = Collections.synchronizedList(new ArrayList<>());
    private static final Semaphore GATE = new Semaphore(0);

    public record Total(long sum, long bytes) implements Value {
        @Override
        public Facts facts() {
            return Facts.NONE;
        }
    }

    /** Adds up 1, 2, 3 and so on, times a factor, and gives as many points. The step {@code waitsAt} waits for the gate. */
    @Info(id = "sum", category = "", doc = "")
    public record Sum(
            @In(value = "0", keepsStates = true, doc = "") double steps,
            @In(value = "1", doc = "") int factor,
            @In(value = "0", doc = "") int bytes,
            @In(value = "-1", doc = "") int waitsAt)
            implements Stepped<Total, Sum.Result> {
        @Outputs
        public record Result(Points points, double sum) {}

        @Override
        public Total first(Context context) {
            TAKEN.add(0);
            return new Total(0, bytes);
        }

        @Override
        public Total next(Total total, int step, Context context) {
            TAKEN.add(step + 1);
            while (step + 1 == waitsAt && !GATE.tryAcquire()) {
                context.checkpoint();
                LockSupport.parkNanos(1_000_000);
            }
            if (step == 1) {
                context.warn("The second step warns.");
            }
            return new Total(total.sum() + factor * (step + 1L), bytes);
        }

        @Override
        public Result result(Total total, Total next, double share, Context context) {
            Points.Builder points = Points.builder(context);
            LongStream.range(0, Math.min(100, total.sum())).forEach(point -> points.add(Vec3.X.times((double) point)));
            return new Result(points.build(), total.sum() + share * (next.sum() - total.sum()));
        }
    }

    private final Planner planner =
            new Planner(Lab.CATALOG.with(new PluginRegistry("steps", 1, List.of(this))), Path.of(""));

    @AutoClose
    private final Evaluator evaluator = new Evaluator(2, 100 << 20);

    private final BlockingQueue<Runnable> owner = new LinkedBlockingQueue<>();
    private final LiveEvaluation live = new LiveEvaluation(evaluator, owner::add, () -> {});

    @Override
    public void register(Registry registry) {
        registry.node(Sum.class);
    }

    @BeforeEach
    void forget() {
        TAKEN.clear();
    }

    private static Document document(String inputs) {
        return Lab.document(
                        "'clock': {'type': 'lab/shapes'}, 'list': {'type': 'lab/range'}, 'sum': {'type': 'steps/sum', 'inputs': {"
                                + inputs + "}}")
                .withOutput(NodePath.parse("sum"));
    }

    private Outcome outcome(String inputs, double seconds) {
        PlannedNode node = planner.plan(document(inputs).graph()).node("sum");
        try (Run run = evaluator.start(new Moment(seconds, 1000))) {
            return run.outcome(node.path(), node.result()).join();
        }
    }

    private Object sum(String inputs) {
        return outcome(inputs, 0).requireValues().get(1);
    }

    private void submit(String inputs) {
        Document document = document(inputs);
        live.submit(
                new LiveEvaluation.Request(planner, planner.plan(document.graph()), document, new Moment(0, 1)), false);
    }

    private void runUntil(BooleanSupplier condition) throws InterruptedException {
        while (!condition.getAsBoolean()) {
            Optional.ofNullable(owner.poll(2, TimeUnit.MILLISECONDS)).ifPresent(Runnable::run);
        }
    }

    private int pointsShown() {
        return live.scene()
                .map(scene -> ((Points) scene.glows().get(0).points()).count())
                .orElse(0);
    }

    @Test
    void playingAndScrubbingTakeEachStepOnce() {
        for (double seconds : new double[] {0, 0.5, 1, 2.25, 10, 3, 9.5}) {
            int whole = (int) seconds;
            assertThat(outcome("'steps': {'from': 'clock', 'port': 'seconds'}", seconds)
                            .values()
                            .get(1))
                    .isEqualTo(whole * (whole + 1) / 2.0 + (seconds - whole) * (whole + 1));
        }
        assertThat(TAKEN).containsExactly(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10);
    }

    @Test
    void anotherInputOrItemStartsAgainButAListOfStepCountsSharesItsStates() {
        assertThat(sum("'steps': {'from': 'list'}")).isEqualTo(List.of(1.0, 3.0, 6.0));
        assertThat(TAKEN).containsExactly(0, 1, 2, 3);
        assertThat(sum("'steps': 3, 'factor': 2")).isEqualTo(12.0);
        assertThat(sum("'steps': 3, 'factor': {'from': 'list'}")).isEqualTo(List.of(6.0, 12.0, 18.0));
    }

    @Test
    void anInputThatFollowsTheTimelineGivesOtherStatesAtEachMoment() {
        String inputs = "'steps': 3, 'factor': {'from': 'clock', 'port': 'seconds'}";

        assertThat(outcome(inputs, 1).values().get(1)).isEqualTo(6.0);
        assertThat(outcome(inputs, 2).values().get(1)).isEqualTo(12.0);
    }

    @Test
    void aResumedRunHasTheWarningsOfItsEarlierSteps() {
        sum("'steps': 4");

        assertThat(outcome("'steps': 5", 0).report().warnings()).containsExactly("The second step warns.");
        assertThat(outcome("'steps': 1", 0).report().warnings()).isEmpty();
    }

    @Test
    void whenMemoryIsShortTheKeptStatesAreSpreadOverTheRun() {
        // A quarter of the budget holds 12 of these 200 states.
        String large = ", 'bytes': " + (2 << 20);
        sum("'steps': 200" + large);
        for (int steps : List.of(150, 90, 45)) {
            TAKEN.clear();
            assertThat(sum("'steps': " + steps + large)).isEqualTo(steps * (steps + 1) / 2.0);
            assertThat(TAKEN).hasSizeLessThan(45).doesNotContain(0, 1);
        }
    }

    @Test
    void aMillionStepsAreTakenAndMoreAreRefused() {
        assertThat(sum("'steps': 1000000")).isEqualTo(500_000_500_000.0);
        assertThatThrownBy(() -> sum("'steps': 1e12")).hasMessageContaining("limit of 1 million steps");
    }

    @Test
    void undoingAfterADraftShowsTheEarlierPictureAgain() throws InterruptedException {
        submit("'steps': 1, 'waitsAt': 4");
        runUntil(() -> !live.isRunning());
        submit("'steps': 7, 'waitsAt': 4");
        runUntil(() -> pointsShown() == 6);
        submit("'steps': 1, 'waitsAt': 4");
        runUntil(() -> !live.isRunning());

        assertThat(pointsShown()).isEqualTo(1);
        live.stop();
    }

    @Test
    void aLongRunShowsItsLatestStateAndScrubbingKeepsTheStepUnderWay() throws InterruptedException {
        submit("'steps': 1, 'waitsAt': 4");
        runUntil(() -> !live.isRunning());
        submit("'steps': 7, 'waitsAt': 4");
        runUntil(() -> pointsShown() == 6);
        submit("'steps': 8, 'waitsAt': 4");
        assertThat(live.currentScene()).isEmpty();
        submit("'steps': 6, 'waitsAt': 4");
        GATE.release();
        runUntil(() -> !live.isRunning());

        assertThat(pointsShown()).isEqualTo(21);
        assertThat(TAKEN).containsExactly(0, 1, 2, 3, 4, 5, 6);
    }
}
