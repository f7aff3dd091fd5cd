package frond.app.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import frond.api.scene.Part;
import frond.api.scene.Scene;
import frond.api.scene.Sway;
import frond.api.value.Moment;
import frond.api.value.Vec3;
import frond.headless.Frond;
import frond.headless.ShortGraphs;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the manual says of morphs, blur and animated glTF files. */
@Timeout(240)
class AnimationClaimsIT {
    private static final String FLAT = "view:flat-camera height=4; ";

    @TempDir
    Path folder;

    private Scratch scratch;

    @BeforeEach
    void prepare() {
        scratch = new Scratch(folder);
    }

    private static int[] greens(BufferedImage picture) {
        return IntStream.of(picture.getRGB(0, 0, picture.getWidth(), picture.getHeight(), null, 0, picture.getWidth()))
                .map(rgb -> rgb >> 8 & 0xff)
                .toArray();
    }

    private static double difference(BufferedImage a, BufferedImage b) {
        int[] first = greens(a);
        int[] second = greens(b);
        return IntStream.range(0, first.length)
                .map(pixel -> Math.abs(first[pixel] - second[pixel]))
                .average()
                .orElseThrow();
    }

    /** How many pixels of the middle row differ from its first. */
    private static long width(BufferedImage picture) {
        int row = picture.getHeight() / 2;
        return IntStream.range(0, picture.getWidth())
                .filter(x -> picture.getRGB(x, row) != picture.getRGB(0, row))
                .count();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a:flames/random seed=3; b:flames/random seed=8",
                "a:chaos/ifs; i:chaos/ifs maps=[\"0.6\\t0.2\\t-0.2\\t0.6\\t0\\t0\",\"0.5\\t0\\t0\\t0.5\\t-1\\t0\"]; b:transform geometry=@i turn=[0,0,40]"
            })
    void aMorphLeavesAndReachesItsEndsWithoutAJump(String streams) throws IOException {
        Path graph = scratch.graph(
                FLAT + streams + "; x:glow points=@a samples=400; y:glow points=@b palette=#00ff00 gamma=2 samples=400;"
                        + " mix a=@x b=@y; scene objects=@mix@view");
        List<BufferedImage> pictures = new ArrayList<>();
        for (double share : new double[] {0, 1e-5, 0.5, 1 - 1e-5, 1}) {
            pictures.add(scratch.picture(graph, "48x48", "--set", "mix.share=" + share));
        }

        assertThat(difference(pictures.get(0), pictures.get(1)))
                .isLessThan(0.2 * difference(pictures.get(0), pictures.get(2)));
        assertThat(difference(pictures.get(4), pictures.get(3)))
                .isLessThan(0.2 * difference(pictures.get(4), pictures.get(2)));
    }

    @Test
    void aSequenceOfFlamesCloses() throws IOException {
        BufferedImage start = scratch.picture("example:three-flames", "48x30", "--time", 0);

        assertThat(difference(start, scratch.picture("example:three-flames", "48x30", "--time", 17.9999)))
                .isLessThan(3);
        assertThat(difference(start, scratch.picture("example:three-flames", "48x30", "--time", 12)))
                .isGreaterThan(10);
    }

    /** At 25 pixels a metre and 25 metres a second, a shutter of a whole frame smears a thing over 25 more pixels. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "thing:sphere radius=0.2",
                "p:chaos/polygon count=4; g:chaos/game attractors=@p; thing:transform geometry=@g scale=0.2",
                "m:map scale=0.001 move=[0,0,0]; v:flames/variation kind=square amount=0.4; t:flames/transform map=@m variations=@v; thing:flames/flame transforms=@t"
            })
    void motionBlurIsAsLongAsTheWayWithinTheShutter(String thing) throws IOException {
        Path graph = scratch.graph(FLAT + thing + "; way:keys keys=[[0,[-25,0,0]],[2,[25,0,0]]] ease=linear;"
                + " moved:transform geometry=@thing move=@way; scene objects=@moved@view");
        long sharp = width(scratch.picture(graph, "100x100", "--time", 1));

        assertThat(width(scratch.picture(graph, "100x100", "--time", 1, "--option", "shutter=1")) - sharp)
                .isBetween(21L, 27L);
    }

    /** By the thin lens, an aperture of 1 m in focus at 5 m blurs a thing at 10 m by half a metre in the plane of focus, which is 10 pixels. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "thing:sphere radius=0.3",
                "p:chaos/polygon count=4; g:chaos/game attractors=@p; thing:transform geometry=@g scale=0.4"
            })
    void whatIsOutOfFocusIsBlurredByItsCircleOfConfusion(String thing) throws IOException {
        Path graph = scratch.graph(thing + "; camera target=[0,0,0] distance=10 yaw=0 pitch=0 fov=53.13;"
                + " sky zenith=#000000 horizon=#000000 floor=false clouds=0; scene objects=@thing@camera@sky");
        long sharp = width(scratch.picture(graph, "100x100"));

        assertThat(width(scratch.picture(graph, "100x100", "--set", "camera.aperture=1")))
                .isCloseTo(sharp, within(2L));
        assertThat(width(scratch.picture(graph, "100x100", "--set", "camera.aperture=1", "--set", "camera.focus=5"))
                        - sharp)
                .isBetween(7L, 12L);
    }

    @Test
    void aLensShiftMovesTheFrameAndAStopDoublesTheLight() throws IOException {
        Path graph = scratch.graph(
                "sphere radius=1; camera target=[0,0,0] distance=10 yaw=0 pitch=0; sky; scene objects=@sphere@camera@sky");
        BufferedImage plain = scratch.picture(graph, "60x40");
        BufferedImage shifted =
                scratch.picture(graph, "60x40", "--set", "camera.shiftX=0.25", "--set", "camera.shiftY=0.1");
        ByteBuffer usual = ByteBuffer.wrap(Files.readAllBytes(scratch.export(graph, "a.pfm", "--size", "1x1")))
                .order(ByteOrder.LITTLE_ENDIAN);
        ByteBuffer brighter = ByteBuffer.wrap(Files.readAllBytes(
                        scratch.export(graph, "a.pfm", "--size", "1x1", "--set", "camera.exposure=1")))
                .order(ByteOrder.LITTLE_ENDIAN);

        assertThat(difference(plain.getSubimage(10, 0, 50, 36), shifted.getSubimage(0, 4, 50, 36)))
                .isLessThan(1);
        assertThat(brighter.getFloat(brighter.limit() - 4) / usual.getFloat(usual.limit() - 4))
                .isCloseTo(2, within(0.01f));
    }

    @Test
    void aTwigThinnerThanAPixelIsAnUnbrokenLine() throws IOException {
        Path graph = scratch.graph(
                "growth/trunk height=4 radius=0.003 tip=1 flare=0 crookedness=0 segments=4; tubes skeleton=@trunk;"
                        + " leaning:transform geometry=@tubes turn=[0,0,-7] move=[0,-2,0]; " + FLAT
                        + "scene objects=@leaning@view");
        ToLongFunction<BufferedImage> emptyRows = picture -> IntStream.range(5, 75)
                .filter(y -> IntStream.range(0, 20).allMatch(x -> picture.getRGB(x, y) == picture.getRGB(0, y)))
                .count();

        assertThat(emptyRows.applyAsLong(scratch.picture(graph, "20x80", "--option", "passes=1")))
                .isGreaterThan(20);
        assertThat(emptyRows.applyAsLong(scratch.picture(graph, "20x80"))).isLessThan(3);
    }

    @Test
    void aFilmInWhichNothingMovesSaysSo() throws IOException {
        Path graph = scratch.graph("keys keys=[[0,1]]; sphere radius=@keys");

        assertThat(Scratch.run(Stream.of("render", graph, "-o", folder.resolve("{}.ply"), "--frames", "0..2"))
                        .err())
                .contains("Nothing moves");
        assertThat(scratch.export(graph, folder.resolve("a.glb"), Map.of("animate", "true")))
                .singleElement()
                .asString()
                .contains("Nothing moves");
    }

    @Test
    void theWindOfAGltfFileIsThePreviewsForEachCopyAndLoops() throws IOException {
        Path graph = scratch.graph(
                "growth/trunk height=10; tubes skeleton=@trunk sides=16; fill-volume count=20 size=[60,0,60];"
                        + " instance objects=@tubes points=@fill-volume turn=180; wind strength=1; scene objects=@instance@wind");
        Played file = new Played(scratch.export(graph, "a.glb", "--option", "animate=true", "--option", "share=1"));
        try (Frond frond = scratch.frond(1)) {
            Scene scene = frond.open(graph.toString()).scene();
            Part part = scene.parts().get(0);
            for (int frame : new int[] {0, 40, 95, 150}) {
                List<Vec3> played = file.positions(frame);
                int each = part.mesh().vertexCount();
                assertThat(played).hasSize(20 * each);
                for (int row = 0; row < played.size(); row++) {
                    Vec3 rest = part.instances()
                            .transform(row / each)
                            .apply(part.mesh().position(row % each));
                    Vec3 swayed = rest.plus(Sway.of(part, row / each, row % each)
                            .offset(rest, scene.wind().orElseThrow(), new Moment(frame / 25.0, 6)));
                    assertThat(played.get(row).minus(swayed).length()).isLessThan(row < 16 * each ? 1e-3 : 0.1);
                }
            }
        }
    }

    @Test
    void aMovingMeshIsHeldOnceAndAGrowingOneInStages() throws IOException {
        Played moving = new Played(scratch.export(
                scratch.graph(
                        "way:keys keys=[[0,[0,0,0]],[6,[6,0,0]]] ease=linear; box; transform geometry=@box move=@way turn=@way"),
                "a.glb",
                "--option",
                "animate=true"));
        Played growing = new Played(scratch.export(
                scratch.graph("sides:keys keys=[[0,4],[6,40]] ease=linear; cylinder sides=@sides"),
                "b.glb",
                "--option",
                "animate=true",
                "--option",
                "stages=4"));
        List<Vec3> atTheMiddle = scratch.vertices("box; transform geometry=@box move=[3,0,0] turn=[3,0,0]").stream()
                .map(ShortGraphs.Vertex::position)
                .toList();

        assertThat(moving.json.get("meshes")).hasSize(1);
        assertThat(moving.positions(75))
                .zipSatisfy(
                        atTheMiddle,
                        (played, made) ->
                                assertThat(played.minus(made).length()).isLessThan(1e-5));
        assertThat(growing.json.get("meshes")).hasSize(4);
        for (int stage = 0; stage < 4; stage++) {
            // The rim of the top has one corner for each side, and the cap has its centre.
            assertThat(growing.positions(Math.min(150, 50 * stage + 10)).stream()
                            .filter(place -> place.y() == 1)
                            .map(place -> List.of(Math.round(1e4 * place.x()), Math.round(1e4 * place.z())))
                            .distinct())
                    .hasSize(5 + 12 * stage);
        }
    }
}
