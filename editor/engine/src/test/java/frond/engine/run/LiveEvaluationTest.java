package frond.engine.run;

import static org.assertj.core.api.Assertions.assertThat;

import frond.api.geometry.Points;
import frond.api.value.Moment;
import frond.engine.Lab;
import frond.engine.graph.Document;
import frond.engine.graph.GraphNode;
import frond.engine.graph.NodePath;
import frond.engine.plan.Plan;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class LiveEvaluationTest {
    @AutoClose
    private final Lab lab = new Lab();

    private final BlockingQueue<Runnable> owner = new LinkedBlockingQueue<>();
    private final LiveEvaluation live = new LiveEvaluation(lab.evaluator, owner::add, () -> {});
    private Plan plan;

    private static Document gated(String tag, int value) {
        return Lab.document("'gate': {'type': 'lab/gate', 'inputs': {'tag': '" + tag + "', 'value': " + value + "}},"
                        + "'dots': {'type': 'lab/dots', 'inputs': {'count': {'from': 'gate'}}}")
                .withOutput(NodePath.parse("dots"));
    }

    private void submit(Document document, boolean patient) {
        plan = lab.planner.plan(document.graph());
        live.submit(new LiveEvaluation.Request(lab.planner, plan, document, new Moment(0, 1)), patient);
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
    void aNewerEditCancelsTheRunningOneAndTheLastPictureStays() throws InterruptedException {
        Lab.gate("first").countDown();
        submit(gated("first", 1), false);
        runUntil(() -> pointsShown() == 1);
        submit(gated("slow", 2), false);
        runUntil(() -> live.progress(plan.node("gate")).equals(OptionalDouble.of(0.25)));

        submit(gated("newest", 3), false);
        runUntil(() -> Lab.RAN.contains("slow cancelled") && Lab.RAN.contains("newest began"));
        assertThat(pointsShown()).isEqualTo(1);

        Lab.gate("newest").countDown();
        runUntil(() -> !live.isRunning());
        assertThat(pointsShown()).isEqualTo(3);
        assertThat(Lab.RAN).doesNotContain("dots 2");
    }

    @Test
    void duringADragThePictureUnderWayFinishesAndThenOnlyTheNewestStarts() throws InterruptedException {
        submit(gated("a", 1), true);
        runUntil(() -> Lab.RAN.contains("a began"));
        submit(gated("b", 2), true);
        submit(gated("c", 3), true);
        Lab.gate("a").countDown();
        runUntil(() -> Lab.RAN.contains("c began"));

        assertThat(pointsShown()).isEqualTo(1);
        assertThat(Lab.RAN).doesNotContain("a cancelled", "b began");
    }

    @Test
    void anUnrelatedEditLeavesASlowNodeRunning() throws InterruptedException {
        Document document = gated("slow", 4);
        submit(document, false);
        runUntil(() -> Lab.RAN.contains("slow began"));
        submit(document.edit(NodePath.ROOT, graph -> graph.withNode("other", GraphNode.of("lab/add", 1))), false);
        runUntil(() -> live.report(plan.node("other")).isPresent());
        Lab.gate("slow").countDown();
        runUntil(() -> !live.isRunning());

        assertThat(pointsShown()).isEqualTo(4);
        assertThat(Lab.RAN).containsOnlyOnce("slow began").doesNotContain("slow cancelled");
    }

    @Test
    void playingLeavesASlowStillNodeRunning() throws InterruptedException {
        Document document =
                Lab.document("'gate': {'type': 'lab/gate', 'inputs': {'tag': 'slow'}}, 'clock': {'type': 'lab/shapes'},"
                        + "'dots': {'type': 'lab/dots', 'inputs': {'count': {'from': 'clock', 'port': 'seconds'}}}");
        plan = lab.planner.plan(document.graph());
        for (int second : List.of(1, 2, 3)) {
            live.submit(new LiveEvaluation.Request(lab.planner, plan, document, new Moment(second, 9)), true);
            runUntil(() -> pointsShown() == second
                    && Lab.RAN.contains("slow began")
                    && live.report(plan.node("dots"))
                            .orElseThrow()
                            .facts()
                            .get(0)
                            .entries()
                            .get("count")
                            .equals((long) second));
        }
        assertThat(Lab.RAN).containsOnlyOnce("slow began").doesNotContain("slow cancelled");
        live.stop();
    }

    @Test
    void stoppingCancelsAndAFailureKeepsThePicture() throws InterruptedException {
        Lab.gate("good").countDown();
        submit(gated("good", 2), false);
        runUntil(() -> !live.isRunning());
        submit(gated("slow", 5), false);
        runUntil(() -> Lab.RAN.contains("slow began"));
        live.stop();
        runUntil(() -> Lab.RAN.contains("slow cancelled"));

        submit(gated("good", -1), false);
        runUntil(() -> !live.isRunning());
        assertThat(live.pictureFault().orElseThrow().describe()).contains("node dots, port count");
        assertThat(pointsShown()).isEqualTo(2);

        submit(gated("good", 2), false);
        runUntil(() -> !live.isRunning());
        assertThat(live.pictureFault()).isEmpty();
    }

    @Test
    void aSlowNodeBeforeATimedOneRunsOnceThroughScrubbingAndEditsAfterIt() throws InterruptedException {
        Document document = Lab.document(
                        "'gate': {'type': 'lab/gate', 'inputs': {'tag': 'slow'}}, 'clock': {'type': 'lab/shapes'},"
                                + "'add': {'type': 'lab/add', 'inputs': {'a': {'from': 'gate'}, 'b': {'from': 'clock', 'port': 'seconds'}}},"
                                + "'dots': {'type': 'lab/dots', 'inputs': {'count': {'from': 'add'}}}")
                .withOutput(NodePath.parse("dots"));
        for (int second : List.of(1, 2, 3)) {
            Document edited = lab.assign(document, "add.tag=edit" + second);
            plan = lab.planner.plan(edited.graph());
            live.submit(new LiveEvaluation.Request(lab.planner, plan, edited, new Moment(second, 9)), false);
            runUntil(() -> Lab.RAN.contains("slow began")
                    && live.progress(plan.node("clock")).isEmpty());
        }
        Lab.gate("slow").countDown();
        runUntil(() -> !live.isRunning());

        assertThat(pointsShown()).isEqualTo(4);
        assertThat(Lab.RAN).containsOnlyOnce("slow began").doesNotContain("slow cancelled");
    }

    @Test
    void aStandInShowsUntilTheResultIsReadyAndIsNeverTakenForIt() throws InterruptedException {
        Document document = Lab.document(
                        "'add': {'type': 'lab/add', 'inputs': {'a': 3}}, 'slow': {'type': 'lab/drafted', 'inputs': {'tag': 'slow', 'value': {'from': 'add'}}},"
                                + "'dots': {'type': 'lab/dots', 'inputs': {'count': {'from': 'slow'}}}")
                .withOutput(NodePath.parse("dots"));
        submit(document, false);
        submit(document, false);
        runUntil(() -> pointsShown() == 3);
        assertThat(live.showsDraft()).isTrue();
        assertThat(live.currentScene()).isEmpty();
        Lab.gate("slow").countDown();
        runUntil(() -> !live.isRunning());
        assertThat(pointsShown()).isEqualTo(6);
        assertThat(live.showsDraft()).isFalse();
        assertThat(((Points) lab.value(document, "dots")).count()).isEqualTo(6);
    }
}
