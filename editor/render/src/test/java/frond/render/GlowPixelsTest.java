package frond.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import frond.api.Context;
import frond.api.PlainContext;
import frond.api.geometry.Material;
import frond.api.geometry.PointSource;
import frond.api.geometry.PointStream;
import frond.api.geometry.Points;
import frond.api.scene.Camera;
import frond.api.scene.Glow;
import frond.api.scene.Scene;
import frond.api.value.Color;
import frond.api.value.Dice;
import frond.api.value.Gradient;
import frond.api.value.Moment;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import frond.render.view.Passes;
import frond.render.view.Projection;
import frond.render.view.Shot;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class GlowPixelsTest extends Studio {
    private static final Color ORANGE = new Color(0xff8014);
    private static final Vec3 FAINT = new Vec3(2.05, 2.05, 0);
    private static final Vec3 DENSE = new Vec3(7.05, 7.05, 0);

    /** Denser toward the right. */
    private static PointStream ramp() {
        return stream((index, dice) -> new Vec3(10 * Math.sqrt(dice.nextDouble()), 10 * dice.nextDouble(), 0));
    }

    private static Points cloud(int count, IntFunction<Vec3> place) {
        Points.Builder points = Points.builder(CONTEXT);
        IntStream.range(0, count).forEach(index -> points.add(place.apply(index)));
        return points.build();
    }

    static Stream<Named<PointSource>> onceAndAMillionTimes() {
        return Stream.of(
                Named.of(
                        "stream",
                        stream((index, dice) -> index == 0 ? FAINT : index <= 1_000_000 ? DENSE : Vec3.X.times(-1))),
                Named.of("points", cloud(1_000_001, index -> index == 0 ? FAINT : DENSE)));
    }

    @ParameterizedTest
    @MethodSource("onceAndAMillionTimes")
    void lightAddsUpWithoutClippingAndKeepsItsHue(PointSource points) {
        Picture linear = draw(shot(Scene.of(glow(points, ORANGE, 101)), 100, Shot.Finish.LINEAR));
        assertThat(linear.at(70, 29).x() / linear.at(20, 79).x()).isCloseTo(1e6, withinPercentage(0.5));

        Picture shown = draw(Scene.of(new Glow(points, Optional.of(Gradient.of(ORANGE)), Color.BLACK, 101, 18, 1)));
        for (Vec3 pixel : List.of(shown.at(20, 79), shown.at(70, 29))) {
            assertThat(pixel.y() / pixel.x()).isCloseTo(0x80 / 255.0, within(0.02));
            assertThat(pixel.z() / pixel.x()).isCloseTo(0x14 / 255.0, within(0.02));
        }
        assertThat(shown.at(20, 79).x()).isBetween(0.2, shown.at(70, 29).x() - 0.2);
    }

    @Test
    void brightnessDependsOnNeitherSamplesNorSize() {
        double usual = draw(Scene.of(glow(ramp(), ORANGE, 1000))).meanBrightness();
        assertThat(usual).isBetween(0.15, 0.5);
        assertThat(draw(Scene.of(glow(ramp(), ORANGE, 10))).meanBrightness()).isCloseTo(usual, withinPercentage(3));
        assertThat(draw(shot(Scene.of(glow(ramp(), ORANGE, 50)), 370, Shot.Finish.DISPLAY))
                        .meanBrightness())
                .isCloseTo(usual, withinPercentage(3));
    }

    @Test
    void bandsAreExposedAsTheWholeIs() {
        Shot shot = shot(
                Scene.of(glow(
                        stream((index, dice) -> new Vec3(10 * dice.nextDouble(), 10 * Math.sqrt(dice.nextDouble()), 0)),
                        ORANGE,
                        20)),
                200,
                Shot.Finish.LINEAR);
        Picture whole = draw(shot);
        Picture banded =
                Picture.of(offscreen.draw(shot, Passes.of(shot, Optional.empty()), 30_000, List.of(), CONTEXT));
        assertThat(IntStream.range(0, 200 * 200))
                .allMatch(pixel -> Math.abs(banded.pixels().get(pixel).x()
                                - whole.pixels().get(pixel).x())
                        <= 0.02 * whole.pixels().get(pixel).x());
    }

    @Test
    void bothPathsGiveTheSamePicture() {
        Dice dice = new Seed(5).dice();
        Points finite = cloud(300_000, index -> new Vec3(10 * Math.sqrt(dice.nextDouble()), 10 * dice.nextDouble(), 0));
        assertThat(draw(Scene.of(glow(finite, ORANGE, 1))).meanBrightness())
                .isCloseTo(draw(Scene.of(glow(ramp(), ORANGE, 30))).meanBrightness(), withinPercentage(3));
    }

    @Test
    void uncolouredPointsAreInkOnPaper() {
        PointStream left = stream((index, dice) -> new Vec3(5 * dice.nextDouble(), 10 * dice.nextDouble(), 0));
        Picture picture = draw(Scene.of(new Glow(left, Optional.empty(), Color.WHITE, 50, 0, 1)));
        assertThat(picture.at(75, 50)).isEqualTo(Vec3.ONE);
        assertThat(picture.at(25, 50).x()).isLessThan(0.6);
    }

    @Test
    void finitePointsHideBehindMeshes() {
        Points points = cloud(2, index -> new Vec3(4.55 + index, 5.05, index == 0 ? -1 : 1));
        Picture picture = draw(Scene.merge(List.of(
                Scene.of(squares(Color.BLACK, Material.PLAIN, new Vec3(4, 4, 0))), Scene.of(glow(points, RED, 1)))));
        assertThat(picture.at(45, 49).x()).isLessThan(0.2);
        assertThat(picture.at(55, 49).x()).isGreaterThan(0.5);
    }

    @Test
    void anOrbitCameraPutsAStreamAndAPointInOnePlace() {
        Vec3 place = new Vec3(1, 2, 3);
        Function<PointSource, Integer> brightest = points -> {
            List<Vec3> pixels = draw(new Shot(
                            Scene.of(glow(points, RED, 1)),
                            new Projection(new Camera.Orbit(Vec3.Y, 12, 90, 0, 53.13), 90, 60),
                            new Moment(0, 1),
                            Shot.Finish.LINEAR))
                    .pixels();
            return pixels.indexOf(Collections.max(pixels, Comparator.comparingDouble(Vec3::x)));
        };
        // From +X at 11 m, with 60 pixels to 11 m: 3 m to the left and 1 m up of the middle.
        assertThat(List.of(brightest.apply(cloud(1, index -> place)), brightest.apply(stream((index, dice) -> place))))
                .containsOnly(24 * 90 + 28);
    }

    @Test
    void countsDoNotDependOnTheThreads() {
        Context threads = new PlainContext() {
            @Override
            public void parallel(int count, IntConsumer body) {
                ExecutorService pool = Executors.newFixedThreadPool(7);
                IntStream.range(0, count)
                        .mapToObj(index -> CompletableFuture.runAsync(() -> body.accept(index), pool))
                        .toList()
                        .forEach(CompletableFuture::join);
                pool.shutdown();
            }
        };
        Shot shot = shot(Scene.of(glow(ramp(), ORANGE, 300)), 100, Shot.Finish.LINEAR);
        assertThat(Picture.of(offscreen.draw(shot, Passes.of(shot, Optional.empty()), threads)))
                .isEqualTo(draw(shot));
    }

    @Test
    void aViewWithNoPointsSaysSo() {
        PlainContext context = new PlainContext();
        offscreen.draw(
                shot(Scene.of(glow(stream((index, dice) -> Vec3.X.times(99)), RED, 1)), 10, Shot.Finish.DISPLAY),
                Passes.ONE,
                context);
        assertThat(context.warnings()).singleElement().asString().contains("No point");
    }
}
