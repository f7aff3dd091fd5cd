package frond.app.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import frond.api.PlainContext;
import frond.app.Built;
import frond.engine.catalog.Catalog;
import frond.engine.catalog.TimeLimit;
import frond.engine.plugin.PluginHost;
import frond.engine.plugin.PluginStatus;
import frond.engine.plugin.Plugins;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** After each bad jar, the other plugins still work and the culprit is named. */
class BadJarsIT {
    @TempDir
    Path home;

    private final Map<Path, String> expected = new HashMap<>();

    private Path file(String name) {
        return home.resolve("plugins").resolve(name + ".jar");
    }

    private Path bad(String id, String reason, String body, String... manifest) {
        expected.put(file(id), reason);
        return Jars.write(file(id), id, body, manifest);
    }

    private Plugins assertOnlyTheBadOnesFail() {
        Jars.write(file("good"), "good", Jars.giving(7));
        try (PluginHost host = new PluginHost(
                Built.installation(home).pluginFolders(), "0.3.0", new TimeLimit(Duration.ofSeconds(5)))) {
            Plugins plugins = host.refresh();
            List<PluginStatus> failed = plugins.statuses().stream()
                    .filter(status -> !status.isRunning())
                    .toList();
            assertThat(failed)
                    .extracting(status -> status.jar().file())
                    .containsExactlyInAnyOrderElementsOf(expected.keySet());
            assertThat(failed)
                    .allSatisfy(status -> assertThat(status.warning().orElseThrow())
                            .contains(
                                    status.jar().file().toString(),
                                    expected.get(status.jar().file())));
            assertThat(plugins.catalog().nodes()).containsKey("growth/grow");
            assertThat(value(plugins, "good")).isEqualTo(7);
            return plugins;
        }
    }

    private static Object value(Plugins plugins, String id) {
        return plugins.catalog()
                .node(id + "/it")
                .orElseThrow()
                .evaluate(List.of(), new PlainContext())
                .get(0);
    }

    @Test
    void aFileThatIsNoPlugin() throws IOException {
        Path cut = bad("cut", "damaged", Jars.giving(1));
        Files.write(cut, Arrays.copyOf(Files.readAllBytes(cut), 700));
        Files.writeString(bad("text", "damaged", Jars.giving(1)), "not a zip");
        Jars.change(
                bad("plain", "lacks Plugin-Id", Jars.giving(1)),
                "META-INF/MANIFEST.MF",
                old -> "Manifest-Version: 1.0\n".getBytes(UTF_8));
        Jars.change(
                bad("unindexed", "annotation processor", Jars.giving(1)),
                "META-INF/extensions.idx",
                old -> new byte[0]);
        bad("climber", "lower-case letters", Jars.giving(1), "Plugin-Id: ../up");
        Files.writeString(file("._good"), "what macOS leaves beside a file");

        assertOnlyTheBadOnesFail();
    }

    @Test
    void anIdThatIsTaken() {
        bad("twin", "already has the id \"good\"", Jars.giving(1), "Plugin-Id: good");
        bad("usurper", "already has the id \"core\"", Jars.giving(1), "Plugin-Id: core");

        assertOnlyTheBadOnesFail();
    }

    @Test
    void dependenciesThatCannotBeMet() {
        bad(
                "orphan",
                "needs the plugin \"nowhere\", which is not installed",
                Jars.giving(1),
                "Plugin-Dependencies: nowhere");
        bad("hen", "circular: hen → egg → hen", Jars.giving(1), "Plugin-Dependencies: egg");
        bad("egg", "circular: hen → egg → hen", Jars.giving(1), "Plugin-Dependencies: hen");
        bad("chick", "\"hen\", which has failed", Jars.giving(1), "Plugin-Dependencies: hen");
        bad("picky", "in version >=2.0.0, not 1.0.0", Jars.giving(1), "Plugin-Dependencies: good@>=2.0.0");
        Jars.write(file("easy"), "easy", Jars.giving(2), "Plugin-Dependencies: good@>=1.0.0, nowhere?");

        assertThat(assertOnlyTheBadOnesFail().catalog().plugins()).contains("easy");
    }

    @Test
    void aJarFromTheFuture() throws IOException {
        bad("future", "needs Frond >=9.0.0, and this is 0.3.0", Jars.giving(1), "Plugin-Requires: >=9.0.0");
        bad("vague", "\"soon\"", Jars.giving(1), "Plugin-Requires: soon");
        Jars.change(bad("java99", "compiled for a newer Java", Jars.giving(1)), "java99/Library.class", bytes -> {
            bytes[7] = 127;
            return bytes;
        });
        Jars.change(
                bad(
                        "newapi",
                        "frond.api.value.Zeed, from a newer Frond",
                        "Object seed = new Seed(1);" + Jars.giving(1)),
                "newapi/Library.class",
                bytes -> new String(bytes, StandardCharsets.ISO_8859_1)
                        .replace("value/Seed", "value/Zeed")
                        .getBytes(StandardCharsets.ISO_8859_1));

        assertOnlyTheBadOnesFail();
    }

    @Test
    void codeThatThrowsOrHangsAsItStarts() {
        bad(
                "initialiser",
                "\"boom\") at Library.java:1",
                "static int x = Integer.parseInt(\"boom\");" + Jars.giving(1));
        bad(
                "starter",
                "The plugin \"starter\" failed with AssertionError (no licence)",
                "public static class Life extends org.pf4j.Plugin { public void start() { throw new AssertionError(\"no licence\"); } }"
                        + Jars.giving(1),
                "Plugin-Class: starter.Library$Life");
        bad("recursive", "overflowed the stack", "public void register(Registry registry) { register(registry); }");
        bad(
                "sleeper",
                "still starting",
                "public void register(Registry registry) { new java.util.concurrent.Semaphore(0).acquireUninterruptibly(); }");

        assertOnlyTheBadOnesFail();
    }

    @Test
    void aMalformedNode() {
        bad("unmarked", "input count: It must be marked @In", Jars.node("int count", "Integer", "return 1;"));
        bad(
                "high",
                "its default: 5 is above",
                Jars.node("@In(value = \"5\", max = 2, doc = \"\") int count", "Integer", "return 1;"));
        bad(
                "alien",
                "java.lang.Thread is not a registered kind",
                Jars.node("@In(doc = \"\") Thread thread", "Integer", "return 1;"));

        assertOnlyTheBadOnesFail();
    }

    @Test
    void twoPluginsBundleTwoVersionsOfOneLibraryAndOneBundlesTheApi() throws IOException {
        for (int version : List.of(1, 2)) {
            Path library = Jars.write(
                    home.resolve("library.jar"),
                    "shared",
                    "public class Library { public static int version() { return " + version + "; } }",
                    List.of());
            Path jar = Jars.write(
                    file("user" + version),
                    "user" + version,
                    "@org.pf4j.Extension public class Library implements NodeLibrary {"
                            + Jars.node("", "Integer", "return shared.Library.version();") + "}",
                    List.of(library));
            try (ZipFile zip = new ZipFile(library.toFile())) {
                byte[] bytes =
                        zip.getInputStream(zip.getEntry("shared/Library.class")).readAllBytes();
                Jars.change(Jars.withApiInside(jar), "shared/Library.class", none -> bytes);
            }
        }
        Catalog catalog = Built.installation(home).catalog();

        assertThat(Stream.of("user1/it", "user2/it")
                        .map(type -> catalog.node(type)
                                .orElseThrow()
                                .evaluate(List.of(), new PlainContext())
                                .get(0)))
                .containsExactly(1, 2);
    }
}
