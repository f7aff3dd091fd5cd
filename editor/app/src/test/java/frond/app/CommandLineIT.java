package frond.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import frond.api.scene.Scene;
import frond.api.value.Moment;
import frond.engine.file.GraphFiles;
import frond.engine.file.OpenedDocument;
import frond.engine.json.Json;
import frond.engine.plan.PlannedNode;
import frond.engine.plan.Planner;
import frond.engine.run.Evaluator;
import frond.engine.run.Run;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandLineIT {
    @TempDir
    Path folder;

    private Path changed(String name, String from, String to) throws IOException {
        return Files.writeString(
                folder.resolve("changed.frond"),
                Files.readString(Built.graph(name)).replace(from, to));
    }

    private static void assertPictureHasContent(Path file) throws IOException {
        BufferedImage image = ImageIO.read(file.toFile());
        assertThat(Arrays.stream(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                        .distinct())
                .hasSizeGreaterThan(30);
    }

    @ParameterizedTest
    @ValueSource(strings = {"chaos", "lsystem", "plant"})
    void theRealProgramRendersWithNoDisplayAndSaysNothing(String name) throws IOException, InterruptedException {
        Built.needOffscreenGl();
        assertThat(Built.launch(
                        folder,
                        List.of("-Duser.language=tr", "-Duser.country=TR"),
                        "render",
                        Built.graph(name),
                        "-o",
                        "PICTURE.PNG",
                        "--size",
                        "320x200"))
                .isEqualTo(new Built.Result(0, "", ""));
        assertPictureHasContent(folder.resolve("PICTURE.PNG"));
    }

    static Set<String> examples() {
        return Built.INSTALLATION.catalog().examples().keySet();
    }

    @ParameterizedTest
    @MethodSource("examples")
    void everyExampleRendersWithoutAWarningAndHasAThumbnail(String name) throws IOException {
        assertThat(Built.INSTALLATION.catalog().examples().get(name).thumbnail().get())
                .isPresent();
        Built.needOffscreenGl();
        assertThat(Built.call(
                        "render",
                        "example:" + name,
                        "-o",
                        folder.resolve("a.png"),
                        "--option",
                        "passes=1",
                        "--size",
                        "96x60",
                        "--time",
                        "4"))
                .isEqualTo(new Built.Result(0, "", ""));
        assertPictureHasContent(folder.resolve("a.png"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"forest", "topiary"})
    void plantsAreTheSameOnOneThreadAndOnTwo(String name) {
        assertThat(geometry(name, 2)).isEqualTo(geometry(name, 1));
    }

    private static List<Integer> geometry(String example, int threads) {
        OpenedDocument opened = new GraphFiles(Built.INSTALLATION.catalog()).example(example);
        Planner planner = new Planner(Built.INSTALLATION.catalog(), opened.folder());
        PlannedNode shown = planner.plan(opened.document().graph()).shown(opened.document());
        try (Evaluator evaluator = new Evaluator(threads);
                Run run = evaluator.start(new Moment(0, 1))) {
            Scene scene =
                    run.outcome(shown.path(), planner.picture(shown)).join().scene();
            assertThat(scene.triangleCount()).isBetween(50_000L, 3_000_000L);
            return scene.parts().stream()
                    .flatMap(part -> Stream.of(
                            IntStream.range(0, part.mesh().vertexCount()).mapToObj(part.mesh()::position),
                            IntStream.range(0, part.instances().count()).mapToObj(part.instances()::transform)))
                    .map(items -> items.toList().hashCode())
                    .toList();
        }
    }

    /** The file is other people's, and is not in this project. */
    @Test
    @org.junit.jupiter.api.condition.EnabledIfSystemProperty(named = "frond.corpus", matches = ".+")
    void everyPublishedIfsOpensFramed() throws IOException {
        Built.needOffscreenGl();
        Path collection = Path.of(System.getProperty("frond.corpus"), "fractint", "id.ifs");
        List<String> entries =
                Built.call("import", collection, "--list").out().lines().toList();
        assertThat(entries).hasSize(20);
        for (String entry : entries) {
            assertThat(Built.call(
                                    "render",
                                    collection,
                                    "--entry",
                                    entry,
                                    "-o",
                                    folder.resolve("a.png"),
                                    "--size",
                                    "64x64")
                            .status())
                    .as(entry)
                    .isZero();
            BufferedImage image = ImageIO.read(folder.resolve("a.png").toFile());
            Rectangle lit = new Rectangle(0, 0, -1, -1);
            IntStream.range(0, 64 * 64)
                    .filter(pixel -> (image.getRGB(pixel % 64, pixel / 64) & 0xe0e0e0) != 0)
                    .forEach(pixel -> lit.add(pixel % 64, pixel / 64));
            assertThat(Math.max(lit.width, lit.height)).as(entry).isBetween(32, 62);
        }
    }

    @Test
    void aPfmIsLinearLittleEndianBottomUpAndTheSameOnAnyThreads() throws IOException {
        Built.needOffscreenGl();
        Path triangle = Files.writeString(folder.resolve("t.frond"), """
                {"format": 1, "camera": {"center": [0, 0], "height": 1.5}, "nodes": {"p": {"type": "chaos/polygon"},
                 "g": {"type": "chaos/game", "inputs": {"attractors": {"from": "p"}}},
                 "glow": {"type": "core/glow", "inputs": {"points": {"from": "g"}, "colored": false, "samples": 100000}}}}""");
        for (int threads : new int[] {1, 3}) {
            assertThat(Built.call(
                                    "render",
                                    triangle,
                                    "-o",
                                    folder.resolve(threads + ".pfm"),
                                    "--size",
                                    "4x2",
                                    "--threads",
                                    threads)
                            .status())
                    .isZero();
        }
        byte[] bytes = Files.readAllBytes(folder.resolve("1.pfm"));
        FloatBuffer floats = ByteBuffer.wrap(bytes, 12, 96)
                .slice()
                .order(ByteOrder.LITTLE_ENDIAN)
                .asFloatBuffer();
        IntToDoubleFunction row = index -> IntStream.range(0, 12)
                .mapToDouble(at -> floats.get(12 * index + at))
                .sum();

        assertThat(new String(bytes, 0, 12, UTF_8)).isEqualTo("PF\n4 2\n-1.0\n");
        // Two of Sierpinski's three thirds are in the lower half.
        assertThat(row.applyAsDouble(0) / row.applyAsDouble(1)).isCloseTo(2, within(0.02));
        assertThat(folder.resolve("3.pfm")).hasBinaryContent(bytes);
    }

    @Test
    void inspectGivesTheFactsOfTheBooksFigure() {
        JsonNode nodes = Json.parse(Built.call("inspect", Built.graph("lsystem"), "--json", "--repeat", "2")
                        .out())
                .get("nodes");
        assertThat(nodes.at("/0/outputs/0/facts/modules").asInt()).isEqualTo(6263);
        assertThat(nodes.at("/1/type").asText()).isEqualTo("lsystem/turtle");
        assertThat(nodes.at("/1/outputs/0/kind").asText()).isEqualTo("skeleton");
        assertThat(nodes.at("/1/outputs/0/facts/segments").asInt()).isEqualTo(1488);
        assertThat(nodes.at("/1/outputs/0/facts/bounds/4").asDouble()).isCloseTo(80.1663, within(1e-3));
        assertThat(Built.call("inspect", Built.graph("lsystem"), "--set", "derive.generations=1", "--node", "derive")
                        .out())
                .contains("F-[[X]+X]+F[+FX]-X")
                .doesNotContain("turtle");
    }

    @Test
    void importWritesAGraphThatSavesToItself() throws IOException {
        Path grammar = Files.writeString(
                folder.resolve("Köch.LSYS"), "angle: 90\ngenerations: 2\naxiom: F-F-F-F\nF -> F-F+F+FF-F-F+F\n");
        assertThat(Built.call("import", grammar, "-o", folder.resolve("a.frond")))
                .isEqualTo(new Built.Result(0, "", ""));
        Built.call("import", folder.resolve("a.frond"), "-o", folder.resolve("b.frond"));

        assertThat(folder.resolve("b.frond")).hasSameBinaryContentAs(folder.resolve("a.frond"));
        assertThat(Built.call("inspect", folder.resolve("b.frond")).out()).contains("segments 256", "26 × 26 × 0");
    }

    @Test
    void aMisspeltFieldIsKeptButPointedOut() throws IOException {
        Built.Result result =
                Built.call("import", changed("plant", "\"output\"", "\"ouptut\""), "-o", folder.resolve("a.frond"));
        assertThat(result.err()).contains("\"ouptut\" means nothing. Did you mean \"output\"?");
        assertThat(folder.resolve("a.frond")).content().contains("ouptut");
    }

    @Test
    void theListsPutTheNameFirst() {
        assertThat(Built.call("examples").out().lines().map(line -> line.split(" ", 2)[0]))
                .contains("star", "blossom-tree");
        assertThat(Built.call("nodes").out().lines().map(line -> line.split(" ", 2)[0]))
                .contains("growth/grow", "core/glow");
        assertThat(Json.parse(Built.call("nodes", "--json").out()).findValuesAsText("port"))
                .contains("leafWidth");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            quoteCharacter = '`',
            value = {
                "\"sides\": 8; \"sides\": 2; node tubes, port sides: 2 is below the lowest value, 3.",
                "\"density\"; \"densty\"; node grow, port densty: There is no input \"densty\". Did you mean \"density\"?",
                "\"wood\"; \"leaves\"; node tubes, port skeleton: It takes skeleton, but the wire from \"grow\" carries mesh.",
                "{\"from\": \"tubes\"}; {\"from\": \"scene\"}; node scene, port objects: This wire closes a cycle: scene → scene.",
                "\"depth\": 3; \"depth\": 60; node grow: This would pass the limit of 20 million segments. Lower density, segments or depth.",
                "\"output\": \"scene\"; \"output\": \"sceen\"; output: There is no node \"sceen\". Did you mean \"scene\"?",
                "\"seed\": 7,; \"seed\": 7; line 15"
            })
    void aBadGraphGetsOnePlainLineAndLeavesTheOldOutput(String from, String to, String words) throws IOException {
        Path graph = changed("plant", from, to);
        Path old = Files.writeString(folder.resolve("old.png"), "old");
        String[] costly = to.contains("60") ? new String[] {"--set", "grow.shrink=1"} : new String[0];
        for (List<?> command : List.of(List.of("render", graph, "-o", old), List.of("inspect", graph))) {
            Built.Result result = Built.call(
                    Stream.concat(command.stream(), Stream.of(costly)).toArray());
            assertThat(result.status()).isEqualTo(1);
            assertThat(result.err())
                    .hasLineCount(1)
                    .contains("changed.frond", words)
                    .doesNotContain("Exception");
        }
        assertThat(old).hasContent("old");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            quoteCharacter = '`',
            value = {
                "--set game.seed=2 inspect example:star; 2; The command comes first",
                "rendr a -o b; 2; Did you mean \"render\"?",
                "render example:star; 2; --output",
                "render example:star -o a.png --sise 1x1; 2; Did you mean \"--size\"?",
                "render example:star -o a.png --size 0x5; 2; 1920x1080",
                "inspect example:star --set nonsense; 2; NODE.PORT=VALUE",
                "inspect example:star --threads 0; 2; --threads",
                "render example:stra -o a.png; 1; Did you mean \"star\"?",
                "render example:star -o a.bmp; 1; .png",
                "render example:star -o {}.png --each game.seed=a/b,a:b; 1; would share one file",
                "render example:star -o a.png --size 40000x1; 1; 32,768",
                "inspect nowhere.frond; 1; no such file",
                "inspect example:star --set game.distanse=1; 1; Did you mean \"distance\"?",
                "inspect example:star --set game.distance=3; 1; port distance",
                "render example:star -o no/such/a.png; 1; no such file or folder"
            })
    void aWrongCallIsToldFromABadInput(String arguments, int status, String words) {
        Built.Result result = Built.call((Object[]) arguments.split(" ", -1));
        assertThat(result.status()).isEqualTo(status);
        assertThat(result.err()).contains(words);
        assertThat(result.err().lines()).hasSizeBetween(1, 2);
    }

    @Test
    @org.junit.jupiter.api.condition.EnabledOnOs(org.junit.jupiter.api.condition.OS.LINUX)
    void withNoDisplayTheEditorOffersARenderLine() throws IOException, InterruptedException {
        Built.Result result = Built.launch(folder, List.of(), "example:star");
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("no display", "frond render example:star -o");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.png", "a.pfm"})
    void aStreamNeedsNoDriver(String name) throws IOException, InterruptedException {
        List<String> noDriver = List.of("-Xlog:class+load:file=classes.log");

        assertThat(Built.launch(folder, noDriver, "render", "example:fern", "--size", "64x64", "-o", name))
                .isEqualTo(new Built.Result(0, "", ""));
        assertThat(folder.resolve("classes.log"))
                .content()
                .contains("StreamFrame")
                .doesNotContain("GLProfile");
    }

    @Test
    void theManualsJavaProgramRuns() throws IOException, InterruptedException {
        String page = Files.readString(Built.ROOT.resolve("docs/java.md"));
        Files.writeString(
                folder.resolve("Oaks.java"), page.split("```java", -1)[1].split("```", -1)[0]);

        Built.Result result = Built.run(
                Built.java(Stream.of("-cp", Built.FOLDER.resolve("lib") + File.separator + "*", "Oaks.java")), folder);

        assertThat(result.err()).isEmpty();
        assertThat(Double.parseDouble(result.out())).isCloseTo(9, within(0.01));
        assertThat(folder.resolve("oak.glb")).isNotEmptyFile();
    }
}
