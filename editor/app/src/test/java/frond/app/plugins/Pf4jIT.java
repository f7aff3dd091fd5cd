package frond.app.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import frond.app.Built;
import frond.app.session.Bench;
import frond.headless.install.Installation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What someone who knows PF4J expects of a plugin's manager. */
class Pf4jIT {
    private static final String BASE = """
            public interface Greeting extends org.pf4j.ExtensionPoint { String text(); }
            @SuppressWarnings("deprecation") public static class Life extends org.pf4j.Plugin {
                static org.pf4j.PluginManager manager;
                static List<String> seenAtStart;
                public Life(org.pf4j.PluginWrapper wrapper) { super(wrapper); manager = wrapper.getPluginManager(); }
                public void start() { seenAtStart = manager.getPlugins().stream().map(plugin -> plugin.getPluginId()).sorted().toList(); }
            }""" + Jars.node("", "String", """
            return Life.seenAtStart + " " + Life.manager.whichPlugin(getClass()).getPluginState()
                + Life.manager.getExtensions(Greeting.class).stream().map(Greeting::text).sorted().toList();""");

    @TempDir
    Path home;

    private Path base;

    @BeforeEach
    void writeTheBase() {
        base = Jars.write(home.resolve("plugins/base.jar"), "base", BASE, "Plugin-Class: base.Library$Life");
    }

    private void writeExtender(String id, String text) {
        Jars.write(
                home.resolve("plugins/" + id + ".jar"),
                id,
                "@org.pf4j.Extension public class Library implements base.Library.Greeting { public String text() { return \""
                        + text + "\"; } }",
                List.of(base),
                "Plugin-Dependencies: base");
    }

    @Test
    @Timeout(120)
    void aPluginSeesTheOthersAndTheirExtensionsAlsoAfterTheyAreReloaded() throws IOException, InterruptedException {
        writeExtender("english", "hello");
        try (Bench bench = new Bench(Built.installation(home), 2)) {
            bench.documents.open(Files.writeString(
                    home.resolve("a.frond"), "{\"format\": 1, \"nodes\": {\"it\": {\"type\": \"base/it\"}}}"));
            bench.finishEvaluation();
            assertThat(bench.fact("it", "value"))
                    .contains("[base, chaos, core, english, flames, formats, growth, lsystem] STARTED[hello]");

            writeExtender("english", "hi");
            writeExtender("french", "salut");
            bench.await(() -> bench.fact("it", "value").toString().contains("[hi, salut]"));
        }
    }

    @Test
    void aPluginFindsTheResourcesOfItsDependency() throws IOException {
        Jars.change(base, "words.txt", none -> new byte[5]);
        String node = Jars.node("", "Integer", """
                try { return getClass().getResourceAsStream("/words.txt").readAllBytes().length; } catch (IOException e) { return -1; }""");
        Jars.write(home.resolve("plugins/mine.jar"), "mine", node, "Plugin-Dependencies: base");
        Path graph = Files.writeString(
                home.resolve("a.frond"), "{\"format\": 1, \"nodes\": {\"it\": {\"type\": \"mine/it\"}}}");

        assertThat(Built.call(Built.installation(home), "inspect", graph).out()).contains("value 5");
    }

    @Test
    void pluginsThatOptionallyDependOnEachOtherBothRun() {
        Jars.write(home.resolve("plugins/one.jar"), "one", Jars.giving(1), "Plugin-Dependencies: two?");
        Jars.write(home.resolve("plugins/two.jar"), "two", Jars.giving(2), "Plugin-Dependencies: one?");

        assertThat(Built.installation(home).catalog().nodes()).containsKeys("one/it", "two/it");
    }

    @Test
    void anExtensionForAnOptionalPluginCountsOnlyWhileThatRuns() throws IOException {
        Jars.write(
                home.resolve("plugins/mine.jar"),
                "mine",
                "@org.pf4j.Extension public class Library implements NodeLibrary {" + Jars.giving(1) + """
                @Info(id = "extra", category = "", doc = "") public record Extra() implements Node<Integer> { public Integer evaluate(Context context) { return 2; } }
                @org.pf4j.Extension(plugins = "base") public static class More implements NodeLibrary, base.Library.Greeting {
                    public String text() { return "more"; }
                    public void register(Registry registry) { registry.node(Extra.class); }
                }}""",
                List.of(base),
                "Plugin-Dependencies: base?");
        Installation installation = Built.installation(home);
        assertThat(installation.catalog().nodes()).containsKeys("mine/it", "mine/extra");

        Files.delete(base);
        assertThat(installation.catalog().nodes()).containsKey("mine/it").doesNotContainKey("mine/extra");
    }

    @Test
    @Timeout(120)
    void aPluginsOwnKindOfStreamReachesItsPortsAndItsExporterAsItIs() throws IOException {
        Jars.write(home.resolve("plugins/own.jar"), "own", """
                @Info(id = "dot", category = "", doc = "") public record Dot(@In(value = "7", doc = "") int secret) implements Node<Dot>, PointStream {
                    public Dot evaluate(Context context) { return this; }
                    public Bounds bounds() { return new Bounds(Vec3.ZERO, Vec3.ONE); }
                    public int colors() { return 1; }
                    public Facts facts() { return Facts.NONE.with("secret", secret).with("bounds", bounds()); }
                    public Sampler sampler(View view) { return (index, batch) -> 1; }
                }
                @Info(id = "peek", category = "", doc = "") public record Peek(@In(doc = "") Dot dot) implements Node<Integer> {
                    public Integer evaluate(Context context) { return dot.secret(); }
                }
                @Info(id = "dots", category = "", doc = "") public record Out() implements Exporter {
                    public void export(Request request, Context context) throws IOException { request.open().write('0' + ((Dot) request.scene().glows().get(0).points()).secret()); }
                }
                public void register(Registry registry) { registry.kind("dot", Dot.class, Color.WHITE); registry.node(Dot.class); registry.node(Peek.class); registry.exporter(Out.class); }""");
        Path graph = Files.writeString(home.resolve("a.frond"), """
                {"format": 1, "output": "dot", "nodes": {"dot": {"type": "own/dot"}, "peek": {"type": "own/peek", "inputs": {"dot": {"from": "dot"}}},
                  "moved": {"type": "core/transform", "inputs": {"geometry": {"from": "dot"}, "scale": 2}},
                  "late": {"type": "own/peek", "inputs": {"dot": {"from": "moved"}}}}}""");
        Installation installation = Built.installation(home);
        Built.call(installation, "render", graph, "-o", home.resolve("a.dots"));

        assertThat(home.resolve("a.dots")).hasContent("7");
        assertThat(Built.call(installation, "inspect", graph).out())
                .contains("value 7", "secret 7, bounds 2 × 2 × 2", "has turned it into another kind");
    }

    /** A wrapper that inherits a default method hides the one of the stream inside it. */
    @ParameterizedTest
    @ValueSource(strings = {"frond.api.geometry.MovedStream", "frond.engine.run.GuardedStream"})
    void aWrapperOfStreamsHandsOnEveryMethod(Class<?> wrapper) {
        assertThat(wrapper.getMethods()).noneMatch(java.lang.reflect.Method::isDefault);
    }

    @Test
    void theCheckExcusesNodesWhoseLibraryWaitsForAnOptionalPlugin() {
        Path jar = Jars.write(
                home.resolve("mine.jar"),
                "mine",
                "@org.pf4j.Extension(plugins = \"absent\") public class Library implements NodeLibrary {"
                        + Jars.giving(1) + "}",
                List.of(),
                "Plugin-Dependencies: absent?");
        Built.Result result = Built.call(Built.installation(home), "plugins", "check", jar);

        assertThat(result.err()).isEmpty();
        assertThat(result.out()).contains("waits for an optional plugin", "0 faults");
    }
}
