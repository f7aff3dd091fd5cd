package frond.engine.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import frond.api.Node;
import frond.api.PlainContext;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PluginHostTest {
    private static final String NODE =
            "@Info(id = \"seven\", category = \"\", doc = \"\") public record Seven(%s) implements Node<Integer> {"
                    + " public Integer evaluate(Context context) { return 7; } }";

    @TempDir
    Path folder;

    private Path plugins() {
        return folder.resolve("plugins");
    }

    /** Compiles a library with this body into a real jar. */
    private Path jar(String id, String body, String... manifest) throws IOException {
        Path classes = Files.createDirectories(folder.resolve(id + UUID.randomUUID()));
        Path source = Files.writeString(
                classes.resolve("Library.java"),
                "import frond.api.*; @org.pf4j.Extension public class Library implements NodeLibrary {" + body + "}");
        tool(
                "javac",
                "-processor",
                "org.pf4j.processor.ExtensionAnnotationProcessor",
                "-cp",
                System.getProperty("java.class.path"),
                "-d",
                classes.toString(),
                source.toString());
        Path bundled = Files.createDirectories(classes.resolve("frond/api")).resolve("Node.class");
        try (InputStream api = Node.class.getResourceAsStream("Node.class")) {
            Files.copy(api, bundled);
        }
        Path description = Files.write(
                classes.resolve("manifest"),
                Stream.concat(Stream.of("Plugin-Id: " + id, "Plugin-Version: 1.0.0"), Stream.of(manifest))
                        .toList());
        Path jar = Files.createDirectories(plugins()).resolve(classes.getFileName() + ".jar");
        tool("jar", "cfm", jar.toString(), description.toString(), "-C", classes.toString(), ".");
        return jar;
    }

    private static void tool(String name, String... arguments) {
        assertThat(java.util.spi.ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments))
                .isZero();
    }

    private static String library(String components) {
        return NODE.formatted(components) + " public void register(Registry registry) { registry.node(Seven.class); }";
    }

    @Test
    void aJarThatBundlesTheApiLoadsAndOutlivesItsFile() throws IOException {
        Path jar = jar("good", library(""));
        try (PluginHost host = new PluginHost(List.of(plugins(), folder.resolve("absent")), "0.1.0")) {
            Files.writeString(jar, "overwritten");
            assertThat(host.failures()).isEmpty();
            assertThat(host.catalog().node("good/seven").orElseThrow().evaluate(List.of(), new PlainContext()))
                    .containsExactly(7);
        }
    }

    @Test
    void eachBadJarIsNamedWithItsReasonAndTheOthersWork() throws IOException {
        jar("zbase", library(""));
        jar("adependent", library(""), "Plugin-Dependencies: zbase");
        Map<Path, String> reasons = Map.of(
                Files.writeString(plugins().resolve("corrupt.jar"), "not a zip"), "damaged",
                jar("orphan", library(""), "Plugin-Dependencies: nowhere"), "needs the plugin \"nowhere\"",
                jar("future", library(""), "Plugin-Requires: >=9.0.0"), "needs Frond >=9.0.0",
                jar("throwing", "static int x = Integer.parseInt(\"boom\");" + library("")), "boom",
                jar("unmarked", library("int count")), "input count: It must be marked @In",
                jar("baddefault", library("@In(value = \"5\", max = 2, doc = \"\") int count")),
                        "its default: 5 is above",
                jar("alien", library("@In(doc = \"\") Thread thread")), "java.lang.Thread is not a registered kind");

        try (PluginHost host = new PluginHost(List.of(plugins()), "0.1.0")) {
            assertThat(host.catalog().nodes()).containsOnlyKeys("zbase/seven", "adependent/seven");
            assertThat(host.failures())
                    .hasSameSizeAs(reasons.keySet())
                    .allSatisfy(failure -> assertThat(failure.reason()).contains(reasons.get(failure.jar())));
        }
    }
}
