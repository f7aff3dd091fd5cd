package frond.app.manual;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import frond.app.Built;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the manual says of each format and its options. */
class ExportClaimsIT {
    /** Three lines in three colours, twice as wide as they are high. */
    private static final String LINES = "lsystem/derive generations=0 axiom=F'(0.5)+FF'(1)+F;"
            + "lsystem/turtle word=@derive angle=90 colors=[\"#ff0000\",\"#ee0000\",\"#0000ff\"]";

    private Scratch scratch;

    @BeforeEach
    void makeAFolder(@TempDir Path folder) {
        scratch = new Scratch(folder);
    }

    private static Object[] options(String pairs) {
        return Stream.of(pairs.split(" ", -1))
                .flatMap(pair -> Stream.of("--option", pair))
                .toArray();
    }

    private static JsonNode gltf(Path file) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        int length = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt(12);
        return Scratch.JSON.readTree(new String(bytes, 20, length, UTF_8));
    }

    @ParameterizedTest
    @CsvSource({
        "orientation=automatic, 297, 210",
        "paper=a6, 148, 105",
        "paper=a5, 210, 148",
        "paper=a3 orientation=portrait, 297, 420",
        "paper=a2, 594, 420",
        "paper=a1, 841, 594",
        "paper=a0, 1189, 841",
        "paper=letter orientation=landscape, 279.4, 215.9",
        "paper=tabloid, 431.8, 279.4"
    })
    void aPlotHasItsPapersSize(String options, String width, String height) throws IOException {
        assertThat(scratch.export(scratch.graph(LINES), "a.svg", options(options)))
                .content()
                .contains("width=\"" + width + "mm\" height=\"" + height + "mm\"");
    }

    @Test
    void eachColourIsANumberedLayerAndSimilarOnesShareAPen() throws IOException {
        Path graph = scratch.graph(LINES);
        assertThat(scratch.export(graph, "a.svg", options("pen=0.5")))
                .content()
                .contains("label=\"1 #ff0000\"", "label=\"2 #ee0000\"", "label=\"3 #0000ff\"", "stroke-width=\"0.5\"");
        assertThat(Pattern.compile("label=\"([^\"]*)")
                        .matcher(Files.readString(scratch.export(graph, "a.svg", options("pens=2"))))
                        .results()
                        .map(found -> found.group(1)))
                .satisfiesExactly(
                        red -> assertThat(red).matches("1 #(ff|ee)0000"),
                        blue -> assertThat(blue).isEqualTo("2 #0000ff"));
    }

    @Test
    void aStillPlotFillsThePaperAndAFrameFitsTheWholeView() throws IOException {
        Path graph = scratch.graph(LINES, "{'duration': 1, 'camera': {'center': [-1, 0.5], 'height': 4}}");
        // The 267 mm within the margins hold the figure's 2 metres, or the view's 8.
        assertThat(scratch.export(graph, "still.svg", "--size", "200x100"))
                .content()
                .containsPattern("[ML]15,")
                .containsPattern("[ML]282,");
        scratch.export(graph, "{}.svg", "--size", "200x100", "--fps", 1);
        assertThat(scratch.folder().resolve("0000.svg"))
                .content()
                .containsPattern("[ML]115\\.1\\d*,")
                .containsPattern("[ML]181\\.8\\d*,");
    }

    @ParameterizedTest
    @CsvSource({
        "a.glb, Lines Glowing sky sun wind camera",
        "a.obj, Lines Glowing sky sun wind camera",
        "a.ply, Lines stream sky sun wind camera",
        "a.svg, sky wind"
    })
    void whatAFormatCannotHoldIsNamed(String name, String words) throws IOException {
        Path graph = scratch.graph(LINES + "; sphere; chaos/ifs; sky; sun; wind; camera target=[0,0,0];"
                + "scene objects=@turtle@sphere@ifs@sky@sun@wind@camera");
        Built.Result result =
                Scratch.run(Stream.of("render", graph, "-o", scratch.folder().resolve(name)));
        assertThat(result.out() + result.err()).contains(words.split(" ", -1));
    }

    @Test
    void aGlbKeepsTheOriginAndTheMaterial() throws IOException {
        JsonNode gltf = gltf(scratch.export(
                scratch.graph("material name=peel roughness=0.25 twoSided=true;"
                        + "leaf length=2 fold=0 curl=0 colors=[\"#000000\",\"#ff0080\"] material=@material;"
                        + "transform geometry=@leaf move=[0,5,0]"),
                "a.glb"));
        JsonNode positions = gltf.get("accessors")
                .get(gltf.at("/meshes/0/primitives/0/attributes/POSITION").asInt());
        JsonNode material = gltf.at("/materials/0");

        assertThat(positions.at("/min/1").asDouble()).isEqualTo(5);
        assertThat(positions.at("/max/1").asDouble()).isEqualTo(7);
        assertThat(material.get("name").asText()).isEqualTo("peel");
        assertThat(material.get("doubleSided").asBoolean()).isTrue();
        assertThat(material.at("/pbrMetallicRoughness/roughnessFactor").asDouble())
                .isEqualTo(0.25);
        // The brightest colour is the tip's, and the sRGB value 128 is 0.2159 in linear light.
        assertThat(Scratch.numbers(
                        material.at("/pbrMetallicRoughness/baseColorFactor").toString()))
                .containsExactly(new double[] {1, 0, 0.2159, 1}, within(1e-3));
    }

    @Test
    void copiesThatShareAMeshGetTheMeanOfTheirTintsAndAWarning() throws IOException {
        Path graph = scratch.graph("sphere color=#ffffff; fill-volume count=400;"
                + "instance objects=@sphere points=@fill-volume tints=[[0.5,\"#ff0000\"],[0.5,\"#0000ff\"]]");
        Path file = scratch.folder().resolve("a.glb");

        assertThat(Built.call("render", graph, "-o", file).err()).contains("mean of their tints");
        assertThat(gltf(file).get("meshes")).hasSize(1);
        double[] color = Scratch.numbers(gltf(file)
                .at("/materials/0/pbrMetallicRoughness/baseColorFactor")
                .toString());
        assertThat(color[0]).isBetween(0.15, 0.6);
        assertThat(color[2]).isBetween(0.15, 0.6);
    }

    @Test
    void anObjNamesTheMaterialsBesideIt() throws IOException {
        assertThat(scratch.export(scratch.graph("material name=peel; sphere material=@material"), "fruit.obj"))
                .content()
                .contains("mtllib fruit.mtl\n", "usemtl peel\n");
        assertThat(scratch.folder().resolve("fruit.mtl")).content().contains("newmtl peel\n");
    }

    @Test
    void eachValueOfAListGetsAFileOfItsName() throws IOException {
        scratch.export(scratch.graph("sphere sides=4"), "ball-{}.glb", "--each", "sphere.radius=0.25,0.5");
        for (double radius : new double[] {0.25, 0.5}) {
            assertThat(gltf(scratch.folder().resolve("ball-" + radius + ".glb"))
                            .at("/accessors/0/max/1")
                            .asDouble())
                    .isEqualTo(radius);
        }
    }

    @Test
    void oneNumberVariesSeveralSeedsAtOnce() throws IOException {
        String nodes = "a:fill-volume count=3 seed=?; b:growth/trunk seed=?; scene objects=@a@b";
        scratch.export(
                scratch.graph("number;" + nodes.replace("?", "@number")), "{}.ply", "--each", "number.value=7..8");
        assertThat(scratch.folder().resolve("8.ply"))
                .hasSameBinaryContentAs(scratch.export(scratch.graph(nodes.replace("?", "8")), "typed.ply"));
    }

    @Test
    void fewerSidesAndLessDetailGiveTheSameTreeWithFewerTriangles() throws IOException {
        JsonNode near = Scratch.outputs("example:oak", "scene").at("/0/facts");
        JsonNode far = Scratch.outputs("example:oak", "scene", "--set", "tubes.sides=4", "--set", "leaf.detail=1")
                .at("/0/facts");
        assertThat(far.get("triangles").asInt())
                .isLessThan(near.get("triangles").asInt());
        assertThat(far.get("instances")).isEqualTo(near.get("instances"));
        assertThat(Scratch.numbers(far.get("bounds").toString()))
                .containsExactly(Scratch.numbers(near.get("bounds").toString()), within(0.1));
    }

    @Test
    void framesCountFromZeroAtTwentyFiveASecond() throws IOException {
        Path graph = scratch.graph(
                "time; sphere sides=4; transform geometry=@sphere move=@time.seconds", "{'duration': 0.2}");
        scratch.export(graph, "{}.glb");
        assertThat(scratch.folder().toFile().list((folder, name) -> name.endsWith(".glb")))
                .containsExactlyInAnyOrder("0000.glb", "0001.glb", "0002.glb", "0003.glb", "0004.glb");
        assertThat(gltf(scratch.folder().resolve("0004.glb"))
                        .at("/accessors/0/max/1")
                        .asDouble())
                .isCloseTo(1 + 4 / 25.0, within(1e-6));
    }

    @Test
    void oneExportHoldsAtMostAHundredThousandVariants() throws IOException {
        assertThat(Built.call(
                                "render",
                                scratch.graph("fill-volume"),
                                "-o",
                                scratch.folder().resolve("{}.ply"),
                                "--each",
                                "fill-volume.seed=0..100000")
                        .err())
                .contains("limit of 100,000");
    }
}
