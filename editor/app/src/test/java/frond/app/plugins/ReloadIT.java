package frond.app.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import frond.app.Built;
import frond.app.session.Bench;
import frond.app.session.UserPrompts;
import frond.engine.file.OpenedDocument;
import frond.engine.plugin.PluginStatus;
import frond.engine.run.Report;
import frond.headless.install.Installation;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An open graph, and plugins that change under it. */
@Timeout(180)
class ReloadIT {
    private static final String FACTOR = "@In(value = \"2\", doc = \"\") int factor";

    @TempDir
    Path home;

    private Path jar;
    private Bench bench;

    @BeforeEach
    void openAGraph() throws IOException {
        jar = Files.createDirectory(home.resolve("target")).resolve("mine.jar");
        bench = new Bench(Built.installation(home).withBuilds(List.of(jar.getParent())), 2);
        bench.documents.open(Files.writeString(home.resolve("a.frond"), """
                {"format": 1, "nodes": {"it": {"type": "mine/it"}, "other": {"type": "chaos/polygon"}}}"""));
    }

    @AfterEach
    void close() {
        bench.close();
    }

    private void build(Path file, String inputs, String expression) {
        Jars.write(file, "mine", Jars.node(inputs, "Integer", "return " + expression + ";"));
    }

    private void awaitValue(long value) throws InterruptedException {
        bench.await(() -> bench.fact("it", "value").equals(Optional.of(value)));
    }

    private PluginStatus status() {
        return bench.plugins.plugins().statuses().stream()
                .filter(status -> status.id().equals("mine"))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void aPlaceholderNamesItsPluginAndComesAliveWhenThatIsInstalled() throws InterruptedException {
        assertThat(bench.fault("it").orElseThrow()).contains("needs the plugin \"mine\"");

        build(home.resolve("Download (1).JAR"), FACTOR, "10 * factor");
        bench.answers.add(true);
        bench.plugins.install(home.resolve("Download (1).JAR"));
        awaitValue(20);
        assertThat(bench.session.isModified()).isFalse();

        bench.plugins.setEnabled("mine", false);
        bench.await(() -> bench.fault("it").isPresent());
        bench.plugins.setEnabled("mine", true);
        awaitValue(20);

        bench.answers.add(true);
        bench.plugins.remove(status());
        bench.await(() -> bench.fault("it").isPresent());
        assertThat(home.resolve("plugins")).isEmptyDirectory();
        assertThat(bench.session.graph().node("it").inputs()).containsKey("factor");
    }

    @Test
    void aRebuildKeepsValuesAndHistoryAndFollowsItsPorts() throws InterruptedException {
        build(jar, FACTOR + ", @In(value = \"1\", doc = \"\") int doomed", "10 * factor");
        awaitValue(20);
        bench.set("it.factor=3");
        awaitValue(30);
        bench.finishEvaluation();
        Optional<Report> other = bench.report("other");

        build(jar, "@In(value = \"9\", formerly = \"factor\", doc = \"\") int times", "100 * times");
        awaitValue(300);
        bench.session.undo();
        awaitValue(200);

        assertThat(bench.session.isModified()).isFalse();
        assertThat(bench.session.redoLabel()).isPresent();
        assertThat(bench.report("other")).isEqualTo(other);
    }

    @Test
    void aHalfWrittenBrokenOrDeletedJarLeavesTheWorkingVersion() throws IOException, InterruptedException {
        build(jar, FACTOR, "10 * factor");
        awaitValue(20);

        Files.write(jar, Arrays.copyOf(Files.readAllBytes(jar), 500));
        bench.await(() -> status().reason().contains("damaged"));
        bench.set("it.factor=3");
        awaitValue(30);

        build(jar, "int factor", "0");
        bench.await(() -> status().reason().contains("@In"));
        bench.set("it.factor=4");
        awaitValue(40);
        assertThat(bench.messages).last().asString().contains("keeps its working version");

        Files.delete(jar);
        bench.await(() -> status().reason().isEmpty());
        bench.set("it.factor=5");
        awaitValue(50);

        build(jar, FACTOR, "-factor");
        awaitValue(-5);
    }

    @Test
    void aPluginIsReloadedWithTheOneThatItDependsOn() throws InterruptedException {
        Path base = jar.resolveSibling("base.jar");
        Jars.write(base, "base", "public static int number() { return 1; }" + Jars.giving(0));
        Jars.write(
                jar,
                "mine",
                "@org.pf4j.Extension public class Library implements NodeLibrary {"
                        + Jars.node("", "Integer", "return base.Library.number();") + "}",
                List.of(base),
                "Plugin-Dependencies: base");
        awaitValue(1);

        Jars.write(base, "base", "public static int number() { return 2; }" + Jars.giving(0));
        awaitValue(2);
    }

    @Test
    void fiftyReloadsRetainAFewClassLoaders() throws IOException, InterruptedException {
        Jars.write(jar, "mine", """
                public enum Mode { ONE }
                public record Own(long number) implements Value {
                    public Facts facts() { return Facts.NONE.with("value", number); }
                    public long bytes() { return 8; }
                }
                @Info(id = "it", category = "", doc = "")
                public record It(@In(value = "one", doc = "") Mode mode) implements Node<Own> {
                    public Own evaluate(Context context) {
                        return new Own(new Scanner(It.class.getResourceAsStream("/number")).nextLong());
                    }
                }
                public void register(Registry registry) { registry.kind("own", Own.class, Color.WHITE); registry.node(It.class); }
                """);
        List<WeakReference<ClassLoader>> loaders = new ArrayList<>();
        for (int round = 1; round <= 50; round++) {
            byte[] number = String.valueOf(round).getBytes(UTF_8);
            Files.setLastModifiedTime(Jars.change(jar, "number", old -> number), FileTime.fromMillis(round * 1000L));
            // This reloads at once, where the watch would take its time.
            bench.plugins.setEnabled("mine", true);
            awaitValue(round);
            bench.set("other.count=" + (3 + round));
            loaders.add(new WeakReference<>(bench.session
                    .catalog()
                    .node("mine/it")
                    .orElseThrow()
                    .outputs()
                    .get(0)
                    .type()
                    .getClassLoader()));
        }
        System.gc();

        assertThat(loaders.stream().filter(loader -> loader.get() != null)).hasSizeBetween(1, 4);
    }

    /** The dialogs are: reading its entries, reading it, the unsaved changes. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void aDocumentIsUpgradedToPluginsThatArriveWhileItOpens(int dialog, @TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a.frond"), """
                {"format": 1, "nodes": {"it": {"type": "late/it", "inputs": {"old": 5}}}}""");
        Installation installation = Built.installation(folder);
        try (Bench editor = new Bench(installation, 2)) {
            editor.plugins.close();
            editor.session.open(OpenedDocument.untitled(), true);
            editor.answers.add(UserPrompts.Unsaved.DISCARD);
            Jars.write(
                    folder.resolve("plugins/late.jar"),
                    "late",
                    Jars.node(
                            "@In(value = \"1\", formerly = \"old\", doc = \"\") int size", "Integer", "return size;"));
            editor.meanwhile.addAll(Collections.<Runnable>nCopies(dialog, () -> {}));
            editor.meanwhile.add(() -> editor.session.setCatalog(installation.catalog(), editor));
            editor.documents.open(file);

            assertThat(editor.session.wholePlan().node("it").node().inputs()).containsOnlyKeys("size");
        }
    }
}
