package frond.engine.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import frond.api.geometry.PointStream;
import frond.api.value.Vec3;
import frond.engine.Lab;
import frond.engine.file.GraphFiles;
import frond.engine.graph.Document;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EvaluationTest {
    private static final String DIAMOND = """
            'top': {'type': 'lab/add', 'inputs': {'tag': 'top', 'a': 1}},
            'left': {'type': 'lab/add', 'inputs': {'tag': 'left', 'a': {'from': 'top'}, 'b': 1}},
            'right': {'type': 'lab/add', 'inputs': {'tag': 'right', 'a': {'from': 'top'}, 'b': 2}},
            'end': {'type': 'lab/add', 'inputs': {'tag': 'end', 'a': {'from': 'left'}, 'b': {'from': 'right'}}}""";

    @AutoClose
    private final Lab lab = new Lab();

    @Test
    void anEditEvaluatesOnlyWhatIsDownstream() {
        Document document = Lab.document(DIAMOND);
        assertThat(lab.value(document, "end")).isEqualTo(5.0);
        assertThat(Lab.RAN).containsExactlyInAnyOrder("top", "left", "right", "end");
        Lab.RAN.clear();

        assertThat(lab.value(lab.assign(document, "left.b=10"), "end")).isEqualTo(14.0);
        assertThat(Lab.RAN).containsExactly("left", "end");
    }

    @Test
    void renamingANodeAndGoingBackEvaluateNothing() {
        Document document = Lab.document(DIAMOND);
        lab.value(document, "end");
        lab.value(lab.assign(document, "top.a=2"), "end");
        Lab.RAN.clear();

        assertThat(lab.value(
                        DIAMOND.replace("'top': {", "'summit': {'label': 'Summit', ")
                                .replace("'from': 'top'", "'from': 'summit'"),
                        "end"))
                .isEqualTo(5.0);
        assertThat(Lab.RAN).isEmpty();
    }

    @Test
    void onlyWhatDependsOnTimeIsEvaluatedAgain() {
        Document document = Lab.document("""
                'clock': {'type': 'lab/shapes'}, 'still': {'type': 'lab/add', 'inputs': {'tag': 'still', 'a': 1}},
                'end': {'type': 'lab/add', 'inputs': {'tag': 'end', 'a': {'from': 'still'}, 'b': {'from': 'clock', 'port': 'seconds'}}}""");
        assertThat(lab.outcome(document, "end", 1).values()).containsExactly(2.0);
        assertThat(lab.outcome(document, "end", 2).values()).containsExactly(3.0);
        assertThat(Lab.RAN).containsExactly("still", "end", "end");
    }

    @Test
    void aFileCountsByItsContents(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("data"), "abc");
        Document document = lab.assign(
                Lab.document("'r': {'type': 'lab/read'}, 'n': {'type': 'lab/add', 'inputs': {'a': {'from': 'r'}}}"),
                "r.file=" + file);
        assertThat(lab.value(document, "n")).isEqualTo(3.0);
        Files.writeString(file, "abc");
        assertThat(lab.value(document, "n")).isEqualTo(3.0);
        assertThat(Lab.RAN).hasSize(1);
        Files.writeString(file, "abcde");
        assertThat(lab.value(document, "n")).isEqualTo(5.0);
        Files.delete(file);
        assertThat(lab.outcome(document, "n", 0).report().fault().orElseThrow().describe())
                .contains("node r, port file", file.toString());
    }

    @Test
    @Timeout(60)
    void independentNodesRunAtTheSameTime() {
        CompletableFuture<Object> sum = CompletableFuture.supplyAsync(() -> lab.value("""
                'x': {'type': 'lab/gate', 'inputs': {'tag': 'x'}}, 'y': {'type': 'lab/gate', 'inputs': {'tag': 'y'}},
                'n': {'type': 'lab/add', 'inputs': {'a': {'from': 'x'}, 'b': {'from': 'y'}}}""", "n"));
        while (Lab.RAN.size() < 2) {
            Thread.onSpinWait();
        }
        assertThat(Lab.RAN).containsExactlyInAnyOrder("x began", "y began");
        List.of("x", "y").forEach(tag -> Lab.gate(tag).countDown());
        assertThat(sum.join()).isEqualTo(2.0);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "plain; node bad, port how, line 2, column 5: That will not do.", "null; gave null",
                        "nan; not a number",
                "deep; overflowed the stack", "huge; out of memory", "other; IllegalStateException (oops)"
            })
    void aFailureStaysOnItsNode(String how, String words) {
        Document document = Lab.document(
                "'bad': {'type': 'lab/faulty', 'inputs': {'how': '" + how + "'}},"
                        + "'after': {'type': 'lab/add', 'inputs': {'a': {'from': 'bad'}}}, 'beside': {'type': 'lab/add', 'inputs': {'a': 3}}");

        assertThat(lab.outcome(document, "bad", 0).report().fault()).hasValueSatisfying(fault -> {
            assertThat(fault.own()).isTrue();
            assertThat(fault.describe()).contains(words);
        });
        assertThat(lab.outcome(document, "after", 0).report().fault()).hasValueSatisfying(fault -> {
            assertThat(fault.own()).isFalse();
            assertThat(fault.origin()).hasToString("bad");
        });
        assertThat(lab.value(document, "beside")).isEqualTo(3.0);
    }

    @Test
    void aStreamIsKnownByItsDigestAndFailsInItsNodesName() {
        PointStream stream = lab.drawn("'s': {'type': 'lab/leak'}", "s");
        try (Lab other = new Lab()) {
            assertThat(other.drawn("'t': {'type': 'lab/leak'}", "t")).isEqualTo(stream);
            assertThat(other.drawn("'t': {'type': 'lab/leak', 'inputs': {'variant': 1}}", "t"))
                    .isNotEqualTo(stream);
        }
        assertThatThrownBy(() ->
                        stream.sampler(PointStream.View.everything(Vec3.ZERO)).fill(0, new PointStream.Batch()))
                .isInstanceOf(StreamException.class)
                .hasMessageContainingAll("node s", "late");
    }

    @Test
    void theBudgetRefusesPlainlyAndTheCacheMakesRoom() {
        try (Lab small = new Lab(1, 10 << 20)) {
            Function<Integer, String> dots = count -> "'d': {'type': 'lab/dots', 'inputs': {'count': " + count + "}}";
            assertThat(small.fault(dots.apply(1_000_000), "d"))
                    .matches(
                            "node d: This would pass the memory budget of 10 MB, which JAVA_OPTS=-Xmx\\d+g raises. Lower count.");
            Lab.RAN.clear();
            // Each holds 2.4 MB, and the cache may keep 5.
            List.of(100_001, 100_002, 100_001, 100_003, 100_001, 100_002, 400_000)
                    .forEach(count -> small.value(dots.apply(count), "d"));
            assertThat(Lab.RAN)
                    .containsExactly("dots 100001", "dots 100002", "dots 100003", "dots 100002", "dots 400000");
        }
    }

    @Test
    void aParallelLoopReportsItsLowestFailureAndMayNest() {
        try (Task task = lab.evaluator.task(() -> false)) {
            AtomicInteger count = new AtomicInteger();
            task.parallel(20, outer -> task.parallel(20, inner -> count.incrementAndGet()));
            assertThat(count).hasValue(400);
            assertThatThrownBy(() -> task.parallel(1000, index -> Objects.checkIndex(index, 17)))
                    .hasMessageContaining("Index 17 ");
        }
    }

    @Test
    void aChainOfTenThousandLoadsLaysOutAndEvaluates() {
        String chain = IntStream.range(1, 10_000)
                .mapToObj(index -> "'n" + index + "': {'type': 'lab/add', 'inputs': {'b': 1, 'a': {'from': 'n"
                        + (index - 1) + "'}}}")
                .collect(Collectors.joining(",", "'n0': {'type': 'lab/add', 'inputs': {'b': 1}},", ""));
        Document document = new GraphFiles(Lab.CATALOG).prepared(Lab.document(chain));

        assertThat(document.graph().position("n9999").x())
                .isGreaterThan(document.graph().position("n9998").x());
        assertThat(lab.value(document, "n9999")).isEqualTo(10_000.0);
        assertThatThrownBy(() -> Lab.document(chain + ", 'more': {'type': 'lab/add'}"))
                .hasMessageContaining("10,000 nodes");
    }
}
