package frond.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import frond.api.value.Vec3;
import frond.engine.catalog.Catalog;
import frond.engine.edit.Edits;
import frond.engine.file.GraphFiles;
import frond.engine.file.OpenedDocument;
import frond.engine.graph.Document;
import frond.engine.graph.NodePath;
import frond.engine.json.Json;
import frond.engine.run.Evaluator;
import frond.headless.export.Export;
import frond.headless.export.ExportSettings;
import frond.headless.export.Overwriting;
import frond.headless.graph.OpenGraph;
import frond.headless.install.Installation;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What Frond writes, as other people's programs read it. */
class ExportIT extends Renders {
    private static final String BALLS = """
            {"format": 1, "output": "balls", "nodes": {
              "material": {"type": "core/material", "inputs": {"name": "<b>&\\"x\\nv 1 2 3"}},
              "ball": {"type": "core/sphere", "inputs": {"material": {"from": "material"}, "color": "#808080"}},
              "corners": {"type": "chaos/polygon"},
              "balls": {"type": "core/instance", "inputs": {"objects": [{"from": "ball"}], "points": {"from": "corners"}, "tilt": 90}}}}
            """;

    private List<String> names() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        }
    }

    private static JsonNode facts(Object graph) throws IOException {
        JsonNode nodes = new ObjectMapper()
                .readTree(Built.call("inspect", graph, "--json").out())
                .get("nodes");
        return nodes.get(nodes.size() - 1).at("/outputs/0/facts");
    }

    @ParameterizedTest
    @CsvSource({
        "bush, false",
        "forest, false",
        "sketch, false",
        "game-oak, false",
        "pine, false",
        "game-oak, true",
        "growing, true"
    })
    void theKhronosValidatorFindsNoFault(String example, boolean animate) throws IOException {
        Built.need(
                read("node", "-p", "require.resolve.paths('x').some(p => fs.existsSync(p + '/gltf-validator'))")
                        .contains("true"),
                "npm's gltf-validator on the NODE_PATH");
        Path file = export("example:" + example, "a.glb", "--option", "animate=" + animate, "--fps", "4");
        assertThat(read("node", "src/test/resources/validate-gltf.cjs", file)).isEmpty();
        assertThat(Files.size(file)).isLessThan(example.equals("game-oak") ? 15_000_000 : 40_000_000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.glb", "a b.obj", "a.ply"})
    void assimpReadsEveryTriangle(String name) throws IOException {
        Path graph = Built.graph("plant");
        assertThat(read("assimp", "info", export(graph, name), "--raw"))
                .containsPattern("Faces: +" + facts(graph).get("triangles") + "\\s");
    }

    @ParameterizedTest
    @CsvSource({"0, 4", "100000, 2"})
    void aGlbsFacesAndNormalsPointOutwardAndItsNamesStayText(int share, int nodes) throws IOException {
        Path graph = Files.writeString(folder.resolve("a.frond"), BALLS);
        byte[] bytes = Files.readAllBytes(export(graph, "a.glb", "--option", "share=" + share));
        ByteBuffer file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        JsonNode json = new ObjectMapper().readTree(new String(bytes, 20, file.getInt(12), UTF_8));
        ToIntFunction<String> start = pointer -> 28
                + file.getInt(12)
                + json.at("/bufferViews/" + json.at("/meshes/0/primitives/0/" + pointer) + "/byteOffset")
                        .asInt();
        BiFunction<String, Integer, Vec3> at = (attribute, corner) -> {
            int place = start.applyAsInt("attributes/" + attribute)
                    + 12 * file.getInt(start.applyAsInt("indices") + 4 * corner);
            return new Vec3(file.getFloat(place), file.getFloat(place + 4), file.getFloat(place + 8));
        };
        double volume = 0;
        for (int corner = 0;
                corner
                        < json.at("/accessors/" + json.at("/meshes/0/primitives/0/indices") + "/count")
                                .asInt();
                corner += 3) {
            Vec3 first = at.apply("POSITION", corner);
            Vec3 face = at.apply("POSITION", corner + 1)
                    .minus(first)
                    .cross(at.apply("POSITION", corner + 2).minus(first));
            assertThat(face.dot(at.apply("NORMAL", corner))).isPositive();
            volume += face.dot(first);
        }
        assertThat(volume).isPositive();
        assertThat(json.get("nodes")).hasSize(nodes);
        assertThat(json.at("/materials/0/name").asText()).isEqualTo("<b>&\"x\nv 1 2 3");
        // The sRGB value 128 is 0.2159 in linear light.
        assertThat(json.at("/materials/0/pbrMetallicRoughness/baseColorFactor/0")
                        .asDouble())
                .isBetween(0.2158, 0.2160);
    }

    @Test
    void anObjComesBackThroughMeshFileInAGermanLocaleAndIsNotOverwrittenByItsReader()
            throws IOException, InterruptedException {
        Path balls = Files.writeString(folder.resolve("a.frond"), BALLS);
        assertThat(Built.launch(
                                folder,
                                List.of("-Duser.language=de", "-Duser.country=DE"),
                                "render",
                                balls,
                                "-o",
                                "a.obj")
                        .status())
                .isZero();
        Path reader = Files.writeString(folder.resolve("b.frond"), """
                {"format": 1, "nodes": {"file": {"type": "formats/mesh-file", "inputs": {"file": "a.obj"}}}}""");
        String before = Files.readString(folder.resolve("a.obj"));

        assertThat(facts(reader).get("triangles")).isEqualTo(facts(balls).get("triangles"));
        assertThat(render(reader, "a.obj").err()).contains("reads this file");
        assertThat(folder.resolve("a.obj")).hasContent(before);
    }

    @Test
    void aFewPointsAreACloudInPly() throws IOException {
        assertThat(new String(Files.readAllBytes(export("example:star", "a.ply", "--node", "polygon")), UTF_8))
                .contains("element vertex 5\n")
                .doesNotContain("element face");
    }

    @Test
    void aSquareThatIsDrawnTwiceIsOnePathWithinTheMargin() throws IOException {
        Path square = Files.writeString(folder.resolve("a.lsys"), "angle: 90\naxiom: FF+FF+FF+FF+FF+FF+FF+FF");
        Built.Result result = render(square, "a.svg", "--option", "margin=5", "--option", "orientation=portrait");
        String svg = Files.readString(folder.resolve("a.svg"));

        assertThat(result.out()).contains("16 segments became 1 path");
        assertThat(svg)
                .contains("width=\"210mm\" height=\"297mm\"", "inkscape:label=\"1 #")
                .containsOnlyOnce("<path");
        assertThat(Pattern.compile("[ML]([\\d.]+,[\\d.]+)")
                        .matcher(svg)
                        .results()
                        .map(found -> found.group(1)))
                .hasSize(5)
                .containsOnly("5,48.5", "205,48.5", "5,248.5", "205,248.5");
        read("rsvg-convert", "-o", folder.resolve("a.png"), export("example:oak", "b.svg", "--node", "twigs"));
    }

    @Test
    void aPngCanBeDeepAndTransparentAndKnowsItsSizeInPrint() throws IOException {
        Built.needOffscreenGl();
        Path file = export(
                Files.writeString(folder.resolve("a.frond"), BALLS),
                "a.png",
                "--size",
                "101x67",
                "--option",
                "bits=16",
                "--option",
                "transparent=true",
                "--option",
                "dpi=300");
        BufferedImage image = ImageIO.read(file.toFile());

        assertThat(image.getRGB(0, 0) >>> 24).isZero();
        assertThat(IntStream.range(0, 67).map(y -> image.getRGB(50, y) >>> 24)).contains(255);
        assertThat(IntStream.range(0, 67)
                        .map(y -> image.getRaster().getSample(50, y, 0) % 257)
                        .max()
                        .orElseThrow())
                .isPositive();
        assertThat(read("pngcheck", "-v", file)).contains("64-bit RGB+alpha", "(300 dpi)");
    }

    @Test
    void aPartOfASequenceHasTheFramesOfTheWhole() throws IOException {
        Built.needOffscreenGl();
        export("example:growing", "whole{}.png", "--size", "64x48", "--fps", "1");
        export("example:growing", "part{}.png", "--size", "64x48", "--fps", "1", "--frames", "2..3");

        assertThat(names()).hasSize(10).startsWith("part0002.png", "part0003.png", "whole0000.png");
        assertThat(folder.resolve("part0003.png")).hasSameBinaryContentAs(folder.resolve("whole0003.png"));
        assertThat(Files.mismatch(folder.resolve("part0002.png"), folder.resolve("part0003.png")))
                .isPositive();
    }

    @Test
    void aGlowsFramesShareOneExposure() throws IOException {
        Built.needOffscreenGl();
        Path graph = Files.writeString(folder.resolve("a.frond"), """
            {"format": 1, "duration": 2, "output": "moved", "camera": {"center": [0, 0], "height": 4}, "nodes": {
              "time": {"type": "core/time"},
              "size": {"type": "core/formula", "inputs": {"formula": "1 + t", "variables.t": {"from": "time"}}},
              "corners": {"type": "chaos/polygon", "inputs": {"count": 4}},
              "game": {"type": "chaos/game", "inputs": {"attractors": {"from": "corners"}}},
              "moved": {"type": "core/transform", "inputs": {"geometry": {"from": "game"}, "scale": {"from": "size"}}}}}
            """);
        export(graph, "a{}.pfm", "--size", "64x64", "--fps", "1");
        // The square doubles its side, and its light is spread over that, not made up for.
        assertThat(light("a0001.pfm") / light("a0000.pfm")).isBetween(0.97, 1.03);
    }

    private double light(String name) throws IOException {
        byte[] bytes = Files.readAllBytes(folder.resolve(name));
        ByteBuffer floats = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        return IntStream.rangeClosed(1, 64 * 64 * 3)
                .mapToDouble(back -> floats.getFloat(bytes.length - 4 * back))
                .sum();
    }

    @ParameterizedTest
    @CsvSource({"-a $(x).mp4, 'h264,66,48,8'", "a.gif, 'gif,65,47,8'"})
    void ffprobeReadsAFilmOfOddSize(String name, String expected) throws IOException {
        Built.needOffscreenGl();
        read("ffmpeg", "-version");
        Path film = export("example:unfurling", name, "--size", "65x47", "--fps", "1");
        assertThat(read(
                        "ffprobe",
                        "-v",
                        "error",
                        "-count_frames",
                        "-show_entries",
                        "stream=codec_name,width,height,nb_read_frames",
                        "-of",
                        "csv=p=0",
                        film))
                .startsWith(expected);
    }

    @Test
    void variantsDifferAndOneThatFailsLeavesAllAsItWas() throws IOException {
        export(Built.graph("plant"), "v{}.ply", "--each", "grow.seed=1..2");
        byte[] first = Files.readAllBytes(folder.resolve("v1.ply"));
        assertThat(Files.readAllBytes(folder.resolve("v2.ply"))).isNotEqualTo(first);

        assertThat(render(Built.graph("plant"), "v{}.ply", "--each", "grow.segments=1,3,0")
                        .err())
                .contains("no mesh");
        assertThat(names()).containsExactly("v1.ply", "v2.ply");
        assertThat(folder.resolve("v1.ply")).hasBinaryContent(first);
    }

    @Test
    void aSeriesThatIsCancelledHalfWayLeavesAllAsItWas() throws IOException {
        Path old = Files.writeString(folder.resolve("v2.ply"), "old");
        Catalog catalog = Built.INSTALLATION.catalog();
        ExportSettings order = new ExportSettings(
                folder.resolve("v{}.ply"), 8, 8, Map.of(), List.of("grow.seed=1..3"), 0, 25, Optional.empty());
        AtomicReference<Export> export = new AtomicReference<>();
        try (Evaluator evaluator = new Evaluator(1)) {
            OpenGraph plant = new OpenGraph(
                    new GraphFiles(catalog).open(Built.graph("plant"), Optional.empty()), catalog, evaluator);
            export.set(new Export(
                    plant, Optional.empty(), order, agreeing(() -> export.get().cancel())));
            assertThatThrownBy(() -> export.get().write()).isInstanceOf(CancellationException.class);
        }
        assertThat(names()).containsExactly("v2.ply");
        assertThat(old).hasContent("old");
    }

    @ParameterizedTest
    @CsvSource({
        "a.png, --each, game.seed=1..3, {}",
        "a{}.png, --each, game.seed=3..1, 3..1",
        "a.png, --frames, 1..2, {}",
        "a{}.png, --frames, 1..900, 0..149",
        "a.png, --option, bits=12, 8 or 16",
        "a.glb, --time, 0, no mesh"
    })
    void aWrongOrderSaysWhyAndWritesNothing(String name, String option, String value, String words) throws IOException {
        assertThat(render("example:star", name, option, value).err()).contains(words);
        assertThat(names()).isEmpty();
    }

    @Test
    void aCloudInPlyHasTheColoursOfItsPicture() throws IOException {
        byte[] bytes = Files.readAllBytes(export(Built.graph("ply-colours"), "a.ply"));
        IntFunction<String> color = point -> HexFormat.of()
                .formatHex(bytes, bytes.length - 27 * (2999 - point) - 3, bytes.length - 27 * (2999 - point));

        // The default palette is the colour wheel, taken in the points' order.
        assertThat(Stream.of(0, 1000, 2000).map(color::apply)).containsExactly("ff4d4d", "4dff4d", "4d4dff");
    }

    @Test
    void anObjsMaterialIsInSrgbAndEndsUpAsNoMetal() throws IOException {
        export(Files.writeString(folder.resolve("a.frond"), BALLS), "a.obj");

        // 128 of 255 is 0.502.
        assertThat(Files.readString(folder.resolve("a.mtl")))
                .containsSubsequence("\nNs ", "\nKd 0.502 0.502 0.502\n", "Ks 0.04");
    }

    /** A list that is copied whole for each part shows as allocation that grows with the square. */
    @Test
    void aGlbOfManyPartsCostsNoMoreForEachThanOneOfFew() {
        var threads = (com.sun.management.ThreadMXBean) java.lang.management.ManagementFactory.getThreadMXBean();
        java.util.function.IntToLongFunction allocated = count -> {
            ExportSettings order =
                    new ExportSettings(folder.resolve("a.glb"), 8, 8, Map.of(), List.of(), 0, 25, Optional.empty());
            Catalog catalog = Built.INSTALLATION.catalog();
            OpenedDocument opened = new GraphFiles(catalog).open(Built.graph("glb-many-parts"), Optional.empty());
            try (Evaluator evaluator = new Evaluator(1)) {
                long before = LongStream.of(threads.getThreadAllocatedBytes(threads.getAllThreadIds()))
                        .sum();
                Document counted = Edits.set(opened.document(), NodePath.parse("r"), "count", Json.number(count));
                new Export(
                                new OpenGraph(opened.withDocument(counted), catalog, evaluator),
                                Optional.empty(),
                                order,
                                agreeing(() -> {}))
                        .write();
                return LongStream.of(threads.getThreadAllocatedBytes(threads.getAllThreadIds()))
                                .sum()
                        - before;
            }
        };
        long few = allocated.applyAsLong(500);

        assertThat(allocated.applyAsLong(5000)).isLessThan(12 * few);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        request.baseName();                                                                       | never opened
        new OutputStreamWriter(request.open()).write("lost");                                     | flush
        new OutputStreamWriter(request.open()).write("x".repeat(20_001));                         | flush
        try (var raw = request.open()) { new BufferedOutputStream(raw).write(1); }                | flush
        new OutputStreamWriter(request.open()).close();                                           |
        request.writer().write("x".repeat(20_001));                                               |
        request.open().write(new byte[20_001]);                                                   |
        """)
    void anExporterThatLeavesItsFileUnfinishedReplacesNothing(String body, String words) throws IOException {
        Installation installation = Built.installation(folder);
        frond.app.plugins.Jars.write(folder.resolve("plugins/a.jar"), "a", """
        @Info(id = "out", category = "", doc = "") public record Out() implements Exporter {
            public void export(Request request, Context context) throws IOException { %s }
        }
        public void register(Registry registry) { registry.exporter(Out.class); }
        """.formatted(body));
        Path file = Files.writeString(folder.resolve("a.out"), "old");
        Built.Result result = Built.call(installation, "render", Built.graph("plant"), "-o", file);

        assertThat(result.status()).as(result.err()).isEqualTo(words == null ? 0 : 1);
        assertThat(result.err()).contains(words == null ? "" : words);
        assertThat(Files.readString(file).equals("old")).isEqualTo(words != null);
    }

    private static Overwriting agreeing(Runnable onQuestion) {
        return new Overwriting() {
            @Override
            public boolean mayReplace(Path named) {
                onQuestion.run();
                return true;
            }

            @Override
            public boolean mayReplaceOthers(List<Path> others) {
                return true;
            }
        };
    }
}
