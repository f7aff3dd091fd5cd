package frond.app.plugins;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import frond.api.geometry.Mesh;
import frond.api.geometry.Skeleton;
import frond.app.Built;
import frond.engine.json.Json;
import frond.headless.Frond;
import frond.headless.ShortGraphs;
import frond.headless.graph.OpenGraph;
import frond.headless.install.Installation;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Plugins that are folders of code, the user's variations, and batches, each as the manual has it. */
@Timeout(240)
class OneFileIT {
    private static final String GRAPH =
            "{\"format\": 1, \"nodes\": {\"helix\": {\"type\": \"sketches/helix\", \"inputs\": {\"turns\": 2}}}}";

    @TempDir
    Path home;

    private static String block(String page, String fence) throws IOException {
        return Files.readString(Built.ROOT.resolve("docs").resolve(page))
                .split(Pattern.quote(fence), 2)[1]
                .split("```", 2)[0];
    }

    private Path sketches(Path parent) throws IOException {
        Path folder = Files.createDirectories(parent.resolve("sketches"));
        Files.writeString(folder.resolve("Helix.java"), block("plugins.md", "```java Helix.java\n"));
        return folder;
    }

    @Test
    void aJavaFileLoadsAndASlipInItKeepsTheWorkingVersion() throws IOException {
        Path file = sketches(home).resolve("Helix.java");
        Installation installation = Built.installation(home).withBuilds(List.of(home.resolve("sketches")));
        try (Frond frond = new Frond(installation.catalog(), 1)) {
            assertThat(frond.node("sketches/helix")
                            .value("helix", Skeleton.class)
                            .vertexCount())
                    .isEqualTo(181);
        }
        Files.writeString(file, Files.readString(file).replace("wire.build()", "wire.bild()"));

        assertThat(installation.plugins().warnings())
                .singleElement()
                .asString()
                .contains("keeps its working version", "Helix.java, line 18", "bild");
        assertThat(installation.catalog().node("sketches/helix")).isPresent();
    }

    @Test
    void aFolderOfClassesOrOneInTheUsersFolderIsAPluginAndAGraphNamesIt() throws IOException {
        Path source = sketches(home.resolve("plugins"));
        Files.writeString(
                source.resolve("plugin.properties"), "plugin.version=2.1.0\nplugin.home=https://example.org/sketches");
        Path classes = Files.createDirectories(home.resolve("out/sketches"));
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-proc:none",
                                "-cp",
                                System.getProperty("java.class.path"),
                                "-d",
                                classes.toString(),
                                source.resolve("Helix.java").toString()))
                .isZero();
        Path graph = Files.writeString(home.resolve("a.frond"), GRAPH);
        Path saved = home.resolve("saved.frond");

        assertThat(Built.call("inspect", graph, "--plugins", classes).out()).contains("segments 72");
        assertThat(Built.call(Built.installation(home), "import", graph, "-o", saved)
                        .err())
                .isEmpty();
        assertThat(Built.call("import", saved, "-o", graph).err())
                .contains("\"sketches\" 2.1.0", "https://example.org/sketches");
        assertThat(graph).hasSameTextualContentAs(saved);
        assertThat(Built.call(Built.installation(home), "plugins", "remove", "sketches")
                        .err())
                .contains("your own code");
        assertThat(source.resolve("Helix.java")).exists();
    }

    @Test
    void withoutACompilerSourceGetsAPlainMessage() throws IOException, InterruptedException {
        Built.Result result = Built.launch(
                home, List.of("--limit-modules", "java.se,jdk.zipfs"), "plugins", "list", "--plugins", sketches(home));

        assertThat(result.out()).contains("this Java runtime has no compiler");
    }

    @Test
    void aFlameFileFindsTheUsersVariationAndTheGraphKeepsIt() throws IOException {
        String text = "variation ripple" + block("flames.md", "```\nvariation ripple");
        Files.writeString(
                Files.createDirectories(home.resolve("variations")).resolve("ripple.variation"),
                "\uFEFF" + text.replace("\n", "\r\n"));
        // The map sends every point to (0, 1), and the first of the two ripples takes that to (0, 2 * (1 + 0.1)).
        Path flame = Files.writeString(home.resolve("a.flame"), """
                <flame><xform weight="1" coefs="0 0 0 0 0 1" ripple="2" ripple_count="5" post_ripple="3" post_ripple_depth="0"/>
                <palette count="1" format="RGB">FFFFFF</palette></flame>""");
        Path graph = home.resolve("a.frond");

        assertThat(Built.call("import", flame, "-o", graph).err()).contains("ripple");
        assertThat(Built.call(Built.installation(home), "import", flame, "-o", graph)
                        .err())
                .isEmpty();
        assertThat(Json.parse(Built.call("inspect", graph, "--node", "flame", "--json")
                                .out())
                        .findValues("bounds")
                        .get(0)
                        .get(4)
                        .asDouble())
                .isCloseTo(6.6, within(0.01));
    }

    @Test
    void theManualsPythonProgramRuns() throws IOException, InterruptedException {
        Built.need(
                Stream.of(System.getenv("PATH").split(File.pathSeparator))
                        .anyMatch(folder -> Files.exists(Path.of(folder, "python3"))),
                "python3");
        Files.writeString(
                home.resolve("bushes.py"),
                block("java.md", "```python\n")
                        .replace("\"frond\", ", "\"sh\", \"" + Built.FOLDER.resolve("frond") + "\", "));

        assertThat(Built.run(new ProcessBuilder("python3", "bushes.py"), home)).isEqualTo(new Built.Result(0, "", ""));
        assertThat(Files.mismatch(home.resolve("bush-1.glb"), home.resolve("bush-3.glb")))
                .isPositive();
    }

    @Test
    void aBatchAnswersEachLineAndGoesOnAfterAFailure() throws IOException, InterruptedException {
        new ShortGraphs(home, Built.INSTALLATION.catalog()).graph("sphere; scene objects=@sphere name=ball-{}");
        Path lines = Files.writeString(home.resolve("lines"), """
                not json
                ["inspect", "nowhere.frond"]
                []

                ["render", "graph.frond", "-o", "r{}-s{}.glb", "--each", "sphere.radius=1..2", "--each", "sphere.sides=4,5"]
                """);
        Built.Result result = Built.run(
                Built.java(Stream.of("-jar", Built.FOLDER.resolve("frond-app.jar"), "batch"))
                        .redirectInput(lines.toFile()),
                home);

        assertThat(result.out()
                        .lines()
                        .map(line -> Json.parse(line).get("status").asInt()))
                .containsExactly(2, 1, 2, 0);
        assertThat(home).isDirectoryContaining("glob:**r1-s4.glb");
        assertThat(home.resolve("r2-s5.glb")).content(ISO_8859_1).contains("\"ball-2-5\"");
    }

    @Test
    void theManualsScriptsRun() throws IOException {
        String page = Files.readString(Built.ROOT.resolve("docs/scripts.md"));
        List<String> scripts = Pattern.compile("(?ms)^```\n(.*?)^```")
                .matcher(page)
                .results()
                .map(found -> found.group(1))
                .toList();
        try (Frond frond = new Frond(Built.INSTALLATION.catalog(), 1)) {
            OpenGraph graph = frond.open(new ShortGraphs(home, frond.catalog())
                    .graph("box size=[2,2,2]; script geometry=@box")
                    .toString());

            assertThat(graph.with("script.script=" + scripts.get(0))
                            .value("script", Mesh.class)
                            .attributes()
                            .get("inner"))
                    .isPresent();
            assertThat(frond.node("core/draw")
                            .with("draw.script=" + scripts.get(1))
                            .value("draw", Skeleton.class)
                            .branchCount())
                    .isEqualTo(20);
            assertThat(graph.with("script.script=" + scripts.get(2))
                            .value("script", Mesh.class)
                            .bounds()
                            .max()
                            .x())
                    .isCloseTo(Math.cos(Math.toRadians(80)) + Math.sin(Math.toRadians(80)), within(1e-5));
        }
    }
}
