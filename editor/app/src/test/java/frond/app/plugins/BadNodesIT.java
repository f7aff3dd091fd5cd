package frond.app.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import frond.app.Built;
import frond.app.session.Bench;
import frond.engine.graph.NodePath;
import frond.engine.run.Evaluator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** After each bad node, the rest of the graph still works and the culprit is named. */
class BadNodesIT {
    private static final String GRAPH = """
            {"format": 1, "output": "bad", "nodes": {"bad": {"type": "culprit/it"}, "fine": {"type": "chaos/polygon"}}}""";
    private static final String STREAM = """
            return new PointStream() {
                public Bounds bounds() { return new Bounds(Vec3.ZERO, new Vec3(1, 1, 0)); }
                public int colors() { return 2; }
                public Sampler sampler(View view) { return (index, batch) -> { %s }; }
            };""";

    @TempDir
    Path home;

    private Path graphWith(String inputs, String result, String body) throws IOException {
        Jars.write(home.resolve("plugins/culprit.jar"), "culprit", Jars.node(inputs, result, body));
        return Files.writeString(home.resolve("a.frond"), GRAPH);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Double | throw new IllegalStateException("oops"); | The plugin "culprit" failed with IllegalStateException (oops) at Library.java:2.
            Double | throw new AssertionError(); | The plugin "culprit" failed with AssertionError
            Double | throw new RuntimeException() { public String getMessage() { throw new IllegalStateException(); } }; | The plugin "culprit" failed
            Double | return null; | culprit/it gave null
            Double | return 0.0 / 0; | not a number
            Double | return 1 + evaluate(context); | The plugin "culprit" overflowed the stack
            Double | return (double) new long[Integer.MAX_VALUE - 8].length; | ran out of memory
            Points | return Points.builder(context).add(new Vec3(0, Double.NaN, 0)).build(); | not a number
            Points | return Points.builder(context).add(Vec3.X).age(Double.NaN).build(); | not a number
            Mesh   | var mesh = Mesh.builder(Mesh.Topology.TRIANGLES, Material.PLAIN, context); mesh.triangle(0, 1, 2); return mesh.build(); | The plugin "culprit" failed with IndexOutOfBounds
            Mesh   | return Mesh.builder(Mesh.Topology.TRIANGLES, null, context).build(); | The plugin "culprit" failed with NullPointerException
            Scene  | return Scene.EMPTY.withCamera(new Camera.Flat(0, 0, Double.NaN)); | not a number
            Scene  | return Scene.EMPTY.withLight(new Light(0, 0, null, 1)); | a null in it
            """)
    void aFailureStaysOnItsNode(String result, String body, String words) throws IOException {
        Built.Result inspected = Built.call(Built.installation(home), "inspect", graphWith("", result, body));

        assertThat(inspected.status()).isEqualTo(1);
        assertThat(inspected.err()).hasLineCount(1).contains("node bad: ", words);
        assertThat(inspected.out()).contains("points: count 3");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            batch.set(9, Double.NaN, 0, 0, 0); return 1; | not a number
            batch.set(9, 0, 0, 0, -1); return 1;         | colour index -1
            batch.set(Batch.SIZE, 0, 0, 0, 0); return 1; | The plugin "culprit" failed with ArrayIndexOutOfBounds
            """)
    void aStreamThatFailsAsItIsDrawnIsNamedToo(String fill, String words) throws IOException {
        Built.needOffscreenGl();
        Path graph = graphWith("", "PointStream", STREAM.formatted(fill));

        assertThat(Built.call(Built.installation(home), "render", graph, "-o", home.resolve("a.png"), "--size", "32x32")
                        .err())
                .hasLineCount(1)
                .contains("node bad: ", words);
    }

    @Test
    @Timeout(120)
    void aNodeThatNeverReturnsIsAbandonedWhileTheRestGoesOn() throws Exception {
        Path graph = graphWith(
                "@In(value = \"0\", doc = \"\") int n",
                "Integer",
                "while (System.getProperty(\"frond.free\") == null) { java.util.concurrent.locks.LockSupport.parkNanos(1000000); } return n;");
        try (Bench bench = new Bench(Built.installation(home), 1)) {
            bench.documents.open(graph);
            bench.await(() -> bench.report("fine").isPresent());

            bench.set("fine.count=5");
            bench.await(() -> bench.fact("fine", "count").equals(Optional.of(5L)));
            for (int n = 1; bench.fault("bad").isEmpty(); n++) {
                bench.set("bad.n=" + n);
                bench.set("fine.count=" + (5 + n));
                long count = 5L + n;
                bench.await(() -> bench.fact("fine", "count").equals(Optional.of(count)));
                assertThat(n).isLessThan(6);
            }
            assertThat(bench.fault("bad").orElseThrow()).contains("The plugin \"culprit\" did not stop");

            System.setProperty("frond.free", "");
            bench.await(() -> bench.fact("bad", "value").isPresent());
        } finally {
            System.setProperty("frond.free", "");
        }
    }

    @Test
    @Timeout(120)
    void aConversionOrAMigrationThatHangsLeavesOtherGraphsTheirPictures() throws Exception {
        Jars.write(home.resolve("plugins/culprit.jar"), "culprit", """
                public record Own() implements Value { public Facts facts() { return Facts.NONE; } public long bytes() { return 0; } }
                @Info(id = "it", version = 2, category = "", doc = "")
                public record It(@In(value = "0", doc = "") int n) implements Node<Own> { public Own evaluate(Context context) { return new Own(); } }
                static Scene hang() { new java.util.concurrent.Semaphore(0).acquireUninterruptibly(); return null; }
                public void register(Registry registry) {
                    registry.kind("own", Own.class, Color.WHITE);
                    registry.node(It.class);
                    registry.conversion(Own.class, Scene.class, (own, context) -> hang());
                    registry.migration(It.class, 1, inputs -> hang());
                }""");
        try (Bench bench = new Bench(Built.installation(home), 1)) {
            bench.documents.open(Files.writeString(home.resolve("a.frond"), """
                    {"format": 1, "output": "bad", "nodes": {"bad": {"type": "culprit/it", "version": 2},
                     "old": {"type": "culprit/it"}, "older": {"type": "culprit/it"}, "fine": {"type": "chaos/polygon"}}}"""));
            assertThat(bench.fault("old").orElseThrow()).contains("could not bring it up");
            for (int n = 1; bench.evaluation.live().pictureFault().isEmpty(); n++) {
                bench.set("bad.n=" + n);
                bench.set("fine.count=" + (3 + n));
                long count = 3L + n;
                bench.await(() -> bench.fact("fine", "count").equals(Optional.of(count)));
            }
            assertThat(bench.evaluation.live().pictureFault().orElseThrow().describe())
                    .contains("\"culprit\" did not stop");

            bench.session.show(NodePath.parse("fine"));
            bench.await(() -> bench.evaluation.live().currentScene().isPresent());
        }
    }

    @Test
    @Timeout(60)
    void aCancelledLoopWalksAwayFromAStreamThatHangs() {
        Semaphore never = new Semaphore(0);
        AtomicBoolean cancelled = new AtomicBoolean();
        try (Evaluator evaluator = new Evaluator(1)) {
            assertThatThrownBy(() -> evaluator.task(cancelled::get).parallel(1, only -> {
                        cancelled.set(true);
                        never.acquireUninterruptibly();
                    }))
                    .isInstanceOf(CancellationException.class);
        } finally {
            never.release();
        }
    }

    @Test
    @Timeout(120)
    void theProgramNamesASpinningNodeAndStillExits() throws Exception {
        Path graph = graphWith("", "Integer", "while (true) {}");
        ProcessBuilder builder = Built.java(Stream.of("-jar", Built.FOLDER.resolve("frond-app.jar"), "inspect", graph));
        builder.environment().put("FROND_HOME", home.toString());
        Process process = builder.start();
        try {
            assertThat(process.errorReader(UTF_8).readLine())
                    .contains("node bad: The plugin \"culprit\" has not answered", "Library.java:2");
            process.destroy();
            assertThat(process.waitFor(60, TimeUnit.SECONDS)).isTrue();
        } finally {
            process.destroyForcibly();
        }
    }
}
