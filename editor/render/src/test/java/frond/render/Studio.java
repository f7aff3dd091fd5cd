package frond.render;

import static org.assertj.core.api.Assertions.assertThat;

import com.jogamp.opengl.GLContext;
import frond.api.Context;
import frond.api.PlainContext;
import frond.api.geometry.Bounds;
import frond.api.geometry.Material;
import frond.api.geometry.Mesh;
import frond.api.geometry.PointSource;
import frond.api.geometry.PointStream;
import frond.api.image.Pixels;
import frond.api.scene.Camera;
import frond.api.scene.Glow;
import frond.api.scene.Scene;
import frond.api.scene.Sky;
import frond.api.value.Color;
import frond.api.value.Dice;
import frond.api.value.Gradient;
import frond.api.value.Moment;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import frond.render.image.Drivers;
import frond.render.image.NoGlException;
import frond.render.image.Offscreen;
import frond.render.view.Passes;
import frond.render.view.Projection;
import frond.render.view.Shot;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;

/** Draws scenes with no display. Where there is no GL it skips the test and says so, unless skips are forbidden. */
abstract class Studio {
    static final Context CONTEXT = new PlainContext();
    static final Color RED = new Color(0xff0000);
    static final Color BLUE = new Color(0x0000ff);
    static final Sky NIGHT = Sky.plain(Color.BLACK);

    static Offscreen offscreen;
    private static String whyNot;

    @BeforeAll
    static void startGl() {
        Drivers.doWithoutDisplay();
        try {
            offscreen = new Offscreen();
            offscreen.gl().context().makeCurrent();
        } catch (NoGlException e) {
            offscreen = null;
            whyNot = e.getMessage();
            System.out.println("Skipping GL tests: " + whyNot);
        }
    }

    @BeforeEach
    void needGl() {
        assertThat(offscreen != null || !Boolean.getBoolean("frond.noSkips"))
                .as(whyNot)
                .isTrue();
        Assumptions.assumeTrue(offscreen != null, whyNot);
    }

    @AfterAll
    static void stopGl() {
        Optional.ofNullable(GLContext.getCurrent()).ifPresent(GLContext::release);
        Optional.ofNullable(offscreen).ifPresent(Offscreen::close);
    }

    /** A picture's pixels, from the top left. */
    record Picture(int width, int height, List<Vec3> pixels) {
        static Picture of(Pixels image) {
            List<Vec3> pixels = new ArrayList<>();
            for (int y = 0; y < image.height(); y++) {
                float[] row = image.row(y);
                IntStream.range(0, image.width())
                        .forEach(x -> pixels.add(new Vec3(row[4 * x], row[4 * x + 1], row[4 * x + 2])));
            }
            return new Picture(image.width(), image.height(), pixels);
        }

        Vec3 at(int x, int y) {
            return pixels.get(y * width + x);
        }

        double meanBrightness() {
            return pixels.stream()
                    .mapToDouble(pixel -> pixel.dot(Vec3.ONE) / 3)
                    .average()
                    .orElseThrow();
        }
    }

    /** A square picture of the square from (0, 0) to (10, 10). */
    static Shot shot(Scene scene, int size, Shot.Finish finish) {
        return new Shot(scene, new Projection(new Camera.Flat(5, 5, 10), size, size), new Moment(0, 6), finish);
    }

    static Picture draw(Shot shot) {
        return Picture.of(offscreen.draw(shot, Passes.of(shot, Optional.empty()), CONTEXT));
    }

    /** At ten pixels a metre. */
    static Picture draw(Scene scene) {
        return draw(shot(scene, 100, Shot.Finish.DISPLAY));
    }

    /** Squares of side 2 that face +Z, each a fan, with their lower left corners at these places. */
    static Mesh squares(Color color, Material material, Vec3... corners) {
        Mesh.Builder mesh = Mesh.builder(Mesh.Topology.FANS, material, CONTEXT);
        for (Vec3 corner : corners) {
            mesh.fan(Stream.of(Vec3.ZERO, new Vec3(2, 0, 0), new Vec3(2, 2, 0), new Vec3(0, 2, 0))
                    .mapToInt(offset -> mesh.vertex(corner.plus(offset), Vec3.Z, 0, 0, color))
                    .toArray());
            mesh.anchor(corner, 0);
        }
        return mesh.build();
    }

    /** A stream that puts point i of batch k where a function says, with colour index 0 of 1. */
    static PointStream stream(BiFunction<Long, Dice, Vec3> place) {
        return new PointStream() {
            @Override
            public Bounds bounds() {
                return new Bounds(Vec3.ZERO, new Vec3(10, 10, 0));
            }

            @Override
            public int colors() {
                return 1;
            }

            @Override
            public Sampler sampler(View view) {
                return (index, batch) -> {
                    Dice dice = new Seed(index).dice();
                    for (int point = 0; point < Batch.SIZE; point++) {
                        Vec3 relative =
                                place.apply(index * Batch.SIZE + point, dice).minus(view.center());
                        batch.set(point, relative.x(), relative.y(), relative.z(), 0);
                    }
                    return 1;
                };
            }
        };
    }

    static Glow glow(PointSource points, Color color, int samples) {
        return new Glow(points, Optional.of(Gradient.of(color)), Color.BLACK, samples, 0, 1);
    }
}
