package frond.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.jogamp.opengl.GL3;
import com.jogamp.opengl.GLContext;
import frond.api.geometry.Attributes;
import frond.api.geometry.Bounds;
import frond.api.geometry.Instances;
import frond.api.geometry.Material;
import frond.api.geometry.Mesh;
import frond.api.geometry.PointStream;
import frond.api.geometry.Points;
import frond.api.geometry.Rotation;
import frond.api.geometry.Transform;
import frond.api.geometry.WindFrame;
import frond.api.image.Pixels;
import frond.api.scene.Camera;
import frond.api.scene.Glow;
import frond.api.scene.Light;
import frond.api.scene.Part;
import frond.api.scene.Scene;
import frond.api.scene.Sky;
import frond.api.scene.Sway;
import frond.api.value.Color;
import frond.api.value.Dice;
import frond.api.value.Moment;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import frond.render.pass.FrameJob;
import frond.render.view.Passes;
import frond.render.view.Projection;
import frond.render.view.Shot;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class MeshPixelsTest extends Studio {
    private static boolean isRed(Vec3 pixel) {
        return pixel.x() > 0.5 && pixel.y() < 0.25 && pixel.z() < 0.25;
    }

    @Test
    void eachFanEndsWhereItsRestartIs() {
        Picture picture = draw(Scene.of(squares(RED, Material.PLAIN, new Vec3(1, 1, 0), new Vec3(6, 7, 0)))
                .withSky(NIGHT));
        assertThat(picture.at(20, 80)).matches(MeshPixelsTest::isRed);
        assertThat(picture.at(70, 20)).matches(MeshPixelsTest::isRed);
        assertThat(picture.pixels().stream().filter(pixel -> pixel.length() > 0))
                .hasSize(2 * 20 * 20);
    }

    @Test
    void eachInstanceHasItsOwnPlaceSizeAndTint() {
        Instances instances = Instances.builder(CONTEXT)
                .add(Transform.of(new Vec3(1, 1, 0), Rotation.NONE, Vec3.ONE), RED)
                .add(Transform.of(new Vec3(9, 5, 0), Rotation.about(Vec3.Z, 90), new Vec3(2, 1, 1)), BLUE)
                .build();
        Picture picture = draw(Scene.EMPTY
                .withParts(List.of(new Part(squares(Color.WHITE, Material.PLAIN, Vec3.ZERO), instances)))
                .withSky(NIGHT));

        assertThat(picture.pixels().stream().filter(MeshPixelsTest::isRed)).hasSize(20 * 20);
        assertThat(picture.pixels().stream().filter(pixel -> pixel.z() > 0.5)).hasSize(20 * 40);
        assertThat(picture.at(72, 12).z()).isGreaterThan(0.5);
    }

    @Test
    void theNearerTriangleHidesTheFartherAndItsEdgesAreSmoothed() {
        Mesh.Builder mesh = Mesh.builder(Mesh.Topology.TRIANGLES, Material.PLAIN, CONTEXT);
        for (Color color : List.of(RED, BLUE)) {
            double z = color.equals(RED) ? 1 : 0;
            int first = mesh.vertex(new Vec3(0, 0, z), Vec3.Z, 0, 0, color);
            mesh.triangle(
                    first,
                    mesh.vertex(new Vec3(10, 0, z), Vec3.Z, 0, 0, color),
                    mesh.vertex(new Vec3(0, 7, z), Vec3.Z, 0, 0, color));
        }
        Picture picture = draw(Scene.of(mesh.build()).withSky(NIGHT));
        double full = picture.at(10, 90).x();
        assertThat(picture.at(10, 90)).matches(MeshPixelsTest::isRed);
        assertThat(picture.pixels().stream().filter(pixel -> pixel.x() > 0.1 && pixel.x() < full - 0.03))
                .hasSizeGreaterThan(50);
    }

    @ParameterizedTest
    @ValueSource(ints = {100, 400})
    void aLineHasItsRealWidthRoundEndsAndItsOwnColour(int size) {
        Mesh.Builder mesh = Mesh.builder(Mesh.Topology.LINES, Material.PLAIN, CONTEXT);
        Color ink = new Color(0x3366cc);
        mesh.line(
                mesh.vertex(new Vec3(2, 2, 0), Vec3.Z, 0.5, 0, ink),
                mesh.vertex(new Vec3(5, 6, 0), Vec3.Z, 0.5, 0, ink));
        Scene scene = Scene.of(mesh.build()).withSky(NIGHT);

        double covered = draw(shot(scene, size, Shot.Finish.LINEAR)).pixels().stream()
                .mapToDouble(pixel -> pixel.z() / ink.linear().z())
                .average()
                .orElseThrow();
        assertThat(100 * covered).isCloseTo(5 + Math.PI / 4, withinPercentage(1));
        assertThat(draw(scene).at(35, 60).minus(new Vec3(0.2, 0.4, 0.8)).length())
                .isLessThan(0.01);
    }

    @Test
    void theSunCastsAShadowOnTheFloorAwayFromItself() {
        Scene wall =
                Scene.of(squares(RED, Material.PLAIN, new Vec3(-1, 0, 0))).withLight(new Light(0, 45, Color.WHITE, 1));
        Picture above = draw(new Shot(
                wall,
                new Projection(new Camera.Orbit(Vec3.ZERO, 10, 0, 89, 40), 100, 100),
                new Moment(0, 6),
                Shot.Finish.LINEAR));
        assertThat(above.at(50, 36).y()).isLessThan(0.6 * above.at(50, 64).y());
    }

    @Test
    void aLeafLetsTheSunThroughAndASolidDoesNot() {
        Function<Material, Double> fromBehind = material -> draw(new Shot(
                        Scene.of(squares(RED, material, new Vec3(-1, -1, 0)))
                                .withLight(new Light(180, 10, Color.WHITE, 1))
                                .withSky(NIGHT),
                        new Projection(new Camera.Orbit(Vec3.ZERO, 3, 0, 0, 30), 20, 20),
                        new Moment(0, 6),
                        Shot.Finish.LINEAR))
                .at(10, 10)
                .x();
        assertThat(fromBehind.apply(Material.LEAF)).isGreaterThan(5 * fromBehind.apply(Material.PLAIN));
    }

    @Test
    void anImageInTilesHasNoSeams() {
        Dice dice = new Seed(4).dice();
        Points.Builder sparks = Points.builder(CONTEXT);
        IntStream.range(0, 60)
                .forEach(index -> sparks.add(new Vec3(dice.between(-2, 2), dice.between(0, 3), dice.between(-1, 1))));
        Scene scene = Scene.merge(List.of(
                        Scene.of(squares(RED, Material.LEAF, new Vec3(-1, 0, 0))),
                        Scene.of(new Glow(sparks.build(), Optional.empty(), Color.BLACK, 1, 0, 1, 0.2))))
                .withSky(Sky.DAY);
        Shot shot = new Shot(
                scene,
                new Projection(new Camera.Orbit(Vec3.Y, 7, 20, 10, 35), 150, 101),
                new Moment(0, 6),
                Shot.Finish.DISPLAY);
        Picture whole = draw(shot);
        Picture tiled = Picture.of(offscreen.draw(shot, Passes.of(shot, Optional.empty()), 5000, List.of(), CONTEXT));
        assertThat(IntStream.range(0, 150 * 101)
                        .filter(pixel -> tiled.pixels()
                                        .get(pixel)
                                        .minus(whole.pixels().get(pixel))
                                        .length()
                                > 0.03))
                .hasSizeLessThan(10);
    }

    @Test
    void windMovesOnlyWhatItsMaterialLetsItAndLoops() {
        BiFunction<Material, Double, Picture> at = (material, seconds) -> {
            Shot still = shot(
                    Scene.of(squares(RED, material, new Vec3(4, 4, 0))).withWind(Vec3.X), 100, Shot.Finish.DISPLAY);
            return draw(new Shot(still.scene(), still.projection(), new Moment(seconds, 6), still.finish()));
        };
        assertThat(at.apply(Material.PLAIN, 1.0)).isEqualTo(at.apply(Material.PLAIN, 0.0));
        assertThat(at.apply(Material.LEAF, 1.0)).isNotEqualTo(at.apply(Material.LEAF, 0.0));
        assertThat(at.apply(Material.LEAF, 6.0).meanBrightness())
                .isCloseTo(at.apply(Material.LEAF, 0.0).meanBrightness(), within(1e-4));
    }

    /** The shader draws a small square, whose centre must lie where the rule in Java puts it. */
    @ParameterizedTest
    @CsvSource({"0, 0.4, false", "1, 2.1, false", "1, 3.3, true", "0, 1.5, true"})
    void theShaderMovesAVertexAsSwayDoes(double flutter, double seconds, boolean onPlant) {
        Mesh.Builder builder = Mesh.builder(Mesh.Topology.FANS, Material.PLAIN.withWind(2, flutter), CONTEXT);
        builder.fan(Stream.of(Vec3.ZERO, Vec3.X, new Vec3(1, 1, 0), Vec3.Y)
                .mapToInt(corner -> builder.vertex(new Vec3(1, 3, 0).along(corner, 0.1), Vec3.Z, 0, 0, RED))
                .toArray());
        builder.anchor(new Vec3(0.5, 2, 0), 0);
        Instances places = Instances.builder(CONTEXT)
                .add(Transform.of(new Vec3(2, 2, 0), Rotation.about(Vec3.Z, 10), Vec3.ONE.times(1.5)), Color.WHITE)
                .build();
        Attributes frame = places.attributes().withWindFrame(new WindFrame(new Vec3(1, -3, 0), 7, 0));
        Part part = new Part(builder.build(), onPlant ? places.withAttributes(frame) : places);
        Vec3 wind = new Vec3(2.5, 0, 1);
        Moment moment = new Moment(seconds, 6);
        Shot still = shot(Scene.EMPTY.withParts(List.of(part)).withSky(NIGHT).withWind(wind), 500, Shot.Finish.DISPLAY);

        List<Vec3> pixels = draw(new Shot(
                        still.scene(),
                        still.projection(),
                        moment,
                        still.finish(),
                        new Bounds(Vec3.ZERO, Vec3.ONE.times(9))))
                .pixels();

        Vec3 drawn = IntStream.range(0, pixels.size())
                .mapToObj(pixel -> new Vec3(pixel % 500 + 0.5, 499.5 - Math.floorDiv(pixel, 500), 50)
                        .times(pixels.get(pixel).x()))
                .reduce(Vec3.ZERO, Vec3::plus);
        Vec3 rest = Vec3.ZERO;
        Vec3 offset = Vec3.ZERO;
        for (int vertex = 0; vertex < 4; vertex++) {
            Vec3 position = places.transform(0).apply(part.mesh().position(vertex));
            rest = rest.along(position, 0.25);
            offset = offset.along(Sway.of(part, 0, vertex).offset(position, wind, moment), 0.25);
        }
        assertThat(Math.hypot(offset.x(), offset.y())).isGreaterThan(0.08);
        assertThat(new double[] {drawn.x() / drawn.z(), drawn.y() / drawn.z()})
                .containsExactly(new double[] {rest.x() + offset.x(), rest.y() + offset.y()}, within(0.01));
    }

    @ParameterizedTest
    @EnumSource(names = {"DISPLAY", "CUT_OUT", "LINEAR"})
    void aStreamLooksTheSameWithoutGlAsWithIt(Shot.Finish finish) {
        PointStream stream =
                stream((index, dice) -> new Vec3(8 * dice.nextDouble() * dice.nextDouble(), 9 * dice.nextDouble(), 0));
        Scene alone =
                Scene.of(glow(stream, RED, 3)).withSky(new Sky(BLUE, new Color(0x406020), Optional.empty(), 0, 0));
        // A mesh, even one that is out of view, needs GL.
        Scene withMesh = Scene.merge(List.of(alone, Scene.of(squares(RED, Material.PLAIN, new Vec3(20, 0, 0)))));

        List<Vec3> plain = draw(shot(alone, 60, finish)).pixels();
        List<Vec3> drawn = draw(shot(withMesh, 60, finish)).pixels();

        assertThat(IntStream.range(0, 3600)
                        .mapToDouble(pixel ->
                                plain.get(pixel).minus(drawn.get(pixel)).length())
                        .max()
                        .orElseThrow())
                .isLessThan(0.002);
    }

    @Test
    void aFrameInManySlicesEqualsOneInFew() {
        Vec3[] corners = IntStream.range(0, 900)
                .mapToObj(index -> new Vec3(index % 30 * 2.5 - 30, Math.floorDiv(index, 30) * 2.5 - 30, index * 1e-3))
                .toArray(Vec3[]::new);
        Instances.Builder instances = Instances.builder(CONTEXT);
        IntStream.range(0, 5)
                .forEach(index -> instances.add(
                        Transform.of(new Vec3(2 * index, 5, index), Rotation.NONE, Vec3.ONE.times(0.1)),
                        index % 2 == 0 ? RED : BLUE));
        Shot shot = shot(
                Scene.EMPTY.withParts(
                        List.of(new Part(squares(Color.WHITE, Material.PLAIN, corners), instances.build()))),
                100,
                Shot.Finish.DISPLAY);
        Picture whole = draw(shot);

        GL3 gl = GLContext.getCurrentGL().getGL3();
        Renderer renderer = new Renderer(gl);
        FrameJob job = new FrameJob(gl, 333);
        renderer.addUnderlay(job, shot, Passes.ONE, 0, 1);
        renderer.addGlows(job, Map.of());
        int slices = 0;
        for (; !job.isDone(); slices++) {
            job.advance(() -> false);
        }
        assertThat(slices).isGreaterThan(27);
        float[] all = new float[4 * 100 * 100];
        renderer.read(all);
        assertThat(Picture.of(
                        new Pixels(100, 100, (row, rgba) -> System.arraycopy(all, 400 * (99 - row), rgba, 0, 400))))
                .isEqualTo(whole);
        renderer.dispose();
    }
}
