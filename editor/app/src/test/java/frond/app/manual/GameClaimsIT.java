package frond.app.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import frond.api.geometry.Material;
import frond.api.geometry.Mesh;
import frond.api.geometry.Skeleton;
import frond.api.image.Image;
import frond.api.image.Surface;
import frond.api.scene.Camera;
import frond.api.scene.Scene;
import frond.api.value.Color;
import frond.api.value.Moment;
import frond.app.Built;
import frond.engine.catalog.Catalog;
import frond.engine.file.GraphFiles;
import frond.engine.plan.PlannedNode;
import frond.engine.plan.Planner;
import frond.engine.run.Evaluator;
import frond.engine.run.Run;
import frond.render.view.DrawnParts;
import frond.render.view.Framing;
import frond.render.view.Projection;
import frond.render.view.Shot;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the manual says of levels of detail, glTF and images. */
class GameClaimsIT {
    private static final String BUSH =
            "growth/grow depth=3 leafLevel=3; tubes skeleton=@grow; merge first=@tubes second=@grow.leaves name=bush; ";

    @TempDir
    Path folder;

    private Scratch scratch() {
        return new Scratch(folder);
    }

    @Test
    void theGameOakIsWithinItsBudgetAndHasLevelsImagesAndWind() throws IOException {
        Path path = scratch().export("example:game-oak", "a.glb", "--option", "separate=false");
        GlbFile file = GlbFile.read(path);
        assertThat(Files.size(path)).isLessThan(12_000_000);
        assertThat(file.names("nodes")).containsExactly("oak", "oak_LOD0", "oak_LOD1", "oak_LOD2", "oak_LOD3");
        assertThat(IntStream.range(0, 4)
                        .map(level -> file.triangles("oak_LOD" + level))
                        .asDoubleStream()
                        .toArray())
                .containsExactly(new double[] {7970, 2636, 858, 8}, within(30.0));
        assertThat(file.triangles("oak_LOD3")).isEqualTo(8);
        assertThat(file.triangles("oak_LOD0")).isLessThanOrEqualTo(8000);
        assertThat(file.json().get("materials")).hasSize(5).allSatisfy(material -> {
            assertThat(material.findValues("index")).hasSize(2);
            assertThat(material.path("alphaMode").asText().equals("MASK")
                            && material.path("doubleSided").asBoolean())
                    .isEqualTo(!material.get("name").asText().equals("bark"));
        });
        JsonNode wood = file.primitives("oak_LOD0").get(0);
        JsonNode cards = file.primitives("oak_LOD0").get(1);
        double top = Arrays.stream(file.floats(cards, "POSITION", 1)).max().orElseThrow();
        for (JsonNode primitive : List.of(wood, cards)) {
            assertThat(file.floats(primitive, "TEXCOORD_1", 0))
                    .containsExactly(
                            Arrays.stream(file.floats(primitive, "POSITION", 1))
                                    .map(y -> Math.pow(Math.max(0, y) / top, 2))
                                    .toArray(),
                            within(1e-4));
            assertThat(Arrays.stream(file.floats(primitive, "TEXCOORD_1", 1)))
                    .allMatch(phase -> phase >= 0 && phase <= 1)
                    .anyMatch(phase -> phase > 0.8);
        }
        assertThat(file.floats(wood, "TEXCOORD_2", 0)).containsOnly(0);
        assertThat(Arrays.stream(file.floats(cards, "TEXCOORD_2", 0))).allMatch(flutter -> flutter > 0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"oak", "topiary", "blossom-tree"})
    void at8000TrianglesAPlantCoversWhatItDidInItsOwnColour(String example) throws IOException {
        ObjectNode graph = (ObjectNode) Scratch.JSON.readTree(
                Built.INSTALLATION.catalog().examples().get(example).graph().get());
        graph.withObject("/nodes")
                .putObject("light")
                .put("type", "core/lod")
                .withObject("/inputs")
                .put("levels", 1)
                .putObject("object")
                .put("from", graph.get("output").asText());
        Scene plant = (Scene) scratch()
                .outcome(Files.writeString(folder.resolve("a.frond"), graph.toString()), 2)
                .values()
                .get(0);
        Camera.Orbit view = Framing.orbit(plant, 1, 140, 10);
        graph.putObject("camera")
                .put("distance", view.distance())
                .put("yaw", view.yaw())
                .put("pitch", view.pitch())
                .put("fov", view.fov())
                .putArray("target")
                .add(view.target().x())
                .add(view.target().y())
                .add(view.target().z());
        double[] full = blocks(scratch()
                .picture(
                        Files.writeString(folder.resolve("a.frond"), graph.toString()),
                        "256x256",
                        "--option",
                        "transparent=true"));
        double[] light = blocks(scratch()
                .picture(
                        Files.writeString(
                                folder.resolve("a.frond"),
                                graph.put("output", "light").toString()),
                        "256x256",
                        "--option",
                        "transparent=true"));
        assertThat(IntStream.range(0, 4096)
                                .mapToDouble(block -> Math.min(full[block], light[block]))
                                .sum()
                        / IntStream.range(0, 4096)
                                .mapToDouble(block -> Math.max(full[block], light[block]))
                                .sum())
                .isBetween(0.85, 0.99);
        assertThat(Arrays.copyOfRange(light, 4096, 4099))
                .containsExactly(Arrays.copyOfRange(full, 4096, 4099), within(12.0));
    }

    /** The alpha in each block of four by four pixels, and then the mean red, green and blue. */
    private static double[] blocks(BufferedImage picture) {
        double[] sums = new double[4099];
        for (int pixel = 0; pixel < 256 * 256; pixel++) {
            int argb = picture.getRGB(pixel % 256, pixel / 256);
            sums[pixel / 1024 * 64 + pixel % 256 / 4] += argb >>> 24;
            for (int channel = 0; channel < 3; channel++) {
                sums[4096 + channel] += (argb >>> 24) * (argb >> (8 * channel) & 0xff);
            }
        }
        double alpha = Arrays.stream(sums, 0, 4096).sum();
        IntStream.range(4096, 4099).forEach(channel -> sums[channel] /= alpha);
        return sums;
    }

    @Test
    void eachTreeOfAForestIsOneNamedNodeAndKeepsItsLevelsThroughEdits() throws IOException {
        Path graph = scratch()
                .graph(
                        BUSH
                                + "lod object=@merge triangles=100 levels=2 pixels=64; chaos/polygon; instance objects=@lod points=@polygon;"
                                + "field formula=index; filter geometry=@instance keep=@field; transform geometry=@filter stretch=[-1,1,1]");
        GlbFile file = GlbFile.read(scratch().export(graph, "wood.glb", "--option", "separate=false"));
        assertThat(file.names("nodes"))
                .containsExactly(
                        "wood", "bush_1", "bush_1_LOD0", "bush_1_LOD1", "bush_2", "bush_2_LOD0", "bush_2_LOD1");
        assertThat(file.names("materials")).containsExactly("bark", "bush cards 0", "bush cards 1");
        assertThat(file.names("meshes")).hasSize(2);
        scratch().export(graph, "one.glb");
        assertThat(GlbFile.read(folder.resolve("one.glb")).names("nodes"))
                .contains("bush_2_LOD0")
                .noneMatch(name -> name.endsWith("LOD1"));
        assertThat(GlbFile.read(folder.resolve("one.LOD1.glb")).triangles("bush_2_LOD1"))
                .isEqualTo(8);
    }

    @ParameterizedTest
    @CsvSource({"512, 10, 0", "28, 10, 1", "28, 85, 0"})
    void thePreviewPicksALevelByItsSizeButNoBillboardFromAbove(int pixels, double pitch, int level) throws IOException {
        Scene scene = scratch().value(Scene.class, BUSH + "lod object=@merge triangles=1000 levels=2 pixels=128");
        Shot shot = new Shot(
                scene,
                new Projection(Framing.orbit(scene, 1, 30, pitch), pixels, pixels),
                new Moment(0, 1),
                Shot.Finish.DISPLAY);
        assertThat(DrawnParts.of(shot).seen())
                .isEqualTo(scene.objects()
                        .findFirst()
                        .orElseThrow()
                        .levels()
                        .get(level)
                        .parts());
    }

    @ParameterizedTest
    @ValueSource(ints = {400, 24})
    void aLeafCoversAsMuchFromAfarAsFromCloseBy(int pixels) throws IOException {
        String face = "leaf-face outline=needles";
        Image image = scratch()
                .value(Material.class, face)
                .surface()
                .image(Surface.Layer.COLOR)
                .orElseThrow();
        Path graph = scratch()
                .graph(
                        face
                                + "; card material=@leaf-face length=1 fold=0 curl=0; flat-camera center=[0,0.5,0] height=1; scene objects=@card@flat-camera");
        BufferedImage picture = scratch().picture(graph, pixels + "x" + pixels, "--option", "transparent=true");
        double covered = IntStream.range(0, pixels * pixels)
                        .map(pixel -> picture.getRGB(pixel % pixels, pixel / pixels) >>> 24)
                        .average()
                        .orElseThrow()
                / 255;
        assertThat(covered).isCloseTo(image.coverage() * image.width() / image.height(), withinPercentage(6));
    }

    @Test
    void aHoleLetsTheSunThroughAndWindSettingsChangeNoLook() throws IOException {
        String scene =
                "; transform geometry=@card turn=[90,0,0] move=[0,0.3,-0.5]; sun elevation=90; camera target=[0,0,0] pitch=8 distance=1.2 fov=6; scene objects=@transform@sun@camera@post";
        String card =
                "post:cylinder radius=0.001 height=3; leaf-face outline=lanceolate width=0.1; material; card length=1 fold=0 curl=0 material=";
        int open = scratch()
                .picture(scratch().graph(card + "@leaf-face" + scene), "40x10")
                .getRGB(1, 5);
        int shaded = scratch()
                .picture(scratch().graph(card + "@material" + scene), "40x10")
                .getRGB(1, 5);
        assertThat(new Color(open).green()).isGreaterThan(new Color(shaded).green() + 0.1);
        String ball = "material noise=1 streaks=false bend=?; sphere material=@material";
        assertThat(scratch()
                        .picture(scratch().graph(ball.replace("?", "1")), "32x32")
                        .getRGB(0, 0, 32, 32, null, 0, 32))
                .isEqualTo(scratch()
                        .picture(scratch().graph(ball.replace("?", "0")), "32x32")
                        .getRGB(0, 0, 32, 32, null, 0, 32));
    }

    @Test
    void anObjComesBackWithItsImageWhichIsReadAgainWhenItChangesAndIsNotExportedOver() throws IOException {
        scratch().export(scratch().graph("leaf-face pixels=32 colors=#ff0000; card material=@leaf-face"), "leaf.obj");
        Path texture = folder.resolve("leaf.0-leaf-color.png");
        Path graph = scratch().graph("formats/mesh-file file=leaf.obj");
        Catalog catalog = Built.INSTALLATION.catalog();
        PlannedNode node = new Planner(catalog, folder)
                .plan(new GraphFiles(catalog)
                        .open(graph, Optional.empty())
                        .document()
                        .graph())
                .node("mesh-file");
        List<Double> reds = new ArrayList<>();
        try (Evaluator evaluator = new Evaluator(1)) {
            for (int round = 0; round < 3; round++) {
                if (round == 2) {
                    ImageIO.write(new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB), "png", texture.toFile());
                }
                try (Run run = evaluator.start(new Moment(0, 1))) {
                    Surface surface = ((Mesh) run.outcome(node.path(), node.result())
                                    .join()
                                    .values()
                                    .get(0))
                            .material()
                            .surface();
                    assertThat(surface.isCutOut()).isTrue();
                    reds.add(Math.rint(surface.image(Surface.Layer.COLOR)
                            .orElseThrow()
                            .meanColor()
                            .red()));
                }
            }
        }
        assertThat(reds).containsExactly(1.0, 1.0, 0.0);
        Built.needOffscreenGl();
        assertThat(Built.call("render", graph, "--size", "8x8", "-o", texture).err())
                .contains("reads this file");
    }

    @Test
    void aTrunkForksIntoLeadersOfItsOwnLevelAndFollowsItsProfile() throws IOException {
        Skeleton forked = scratch()
                .value(
                        Skeleton.class,
                        "growth/trunk height=10 segments=40 crookedness=0 leaders=3 forkAt=0.4 forkAngle=30");
        assertThat(forked.branchCount()).isEqualTo(3);
        assertThat(forked.deepestLevel()).isZero();
        assertThat(forked.position(forked.start(2)).y()).isCloseTo(4, within(0.2));
        Skeleton bottle = scratch()
                .value(
                        Skeleton.class,
                        "growth/trunk radius=1 tip=1 flare=0 profile=[[0,1],[0.5,2],[1,0.25]] segments=40");
        assertThat(IntStream.range(0, 41).mapToDouble(bottle::radius).max().orElseThrow())
                .isCloseTo(2, within(0.02));
        assertThat(bottle.radius(40)).isEqualTo(0.25);
    }

    @Test
    void aMovedObjectKeepsItsOriginItsNamesAndItsLevelsThroughAFieldThatReadsPlacesInTheScene() throws IOException {
        Path graph = scratch()
                .graph(
                        "sphere; lod object=@sphere triangles=100 levels=2 pixels=64 name=ball; scene objects=@lod name=garden;"
                                + "transform geometry=@scene move=[5,0,0]; field formula=x>5; filter geometry=@transform keep=@field");
        GlbFile file = GlbFile.read(scratch().export(graph, "a.glb", "--option", "separate=false"));
        assertThat(file.names("nodes")).containsSubsequence("garden", "ball", "ball_LOD0", "ball_LOD1");
        assertThat(file.json().at("/nodes/1/translation/0").asDouble()).isEqualTo(5);
        assertThat(file.triangles("ball_LOD0")).isBetween(40, 60);
    }
}
