package frond.render;

import static com.jogamp.opengl.GL.GL_FLOAT;
import static com.jogamp.opengl.GL.GL_RGBA;
import static com.jogamp.opengl.GL2GL3.GL_RGBA16;
import static org.assertj.core.api.Assertions.assertThat;

import com.jogamp.opengl.GL3;
import com.jogamp.opengl.GLContext;
import frond.api.geometry.Instances;
import frond.api.geometry.Material;
import frond.api.geometry.PointStream;
import frond.api.geometry.Rotation;
import frond.api.geometry.Transform;
import frond.api.image.Pixels;
import frond.api.scene.Glow;
import frond.api.scene.Part;
import frond.api.scene.Scene;
import frond.api.value.Color;
import frond.api.value.Dice;
import frond.api.value.Gradient;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import frond.render.gl.RenderTarget;
import frond.render.glow.Refiner;
import frond.render.view.Shot;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class ViewerTest extends Studio {
    private final Semaphore refined = new Semaphore(0);
    private final AtomicInteger accumulations = new AtomicInteger();
    private long now;
    private Viewer viewer;

    @AutoClose
    private final Refiner refiner = new Refiner(
            (cancelled, work) -> {
                accumulations.incrementAndGet();
                work.accept(CONTEXT);
            },
            refined::release,
            Throwable::printStackTrace);

    /** On this clock every slice is slow, whatever the machine. */
    @BeforeEach
    void attach() {
        viewer = new Viewer(refiner, () -> now += 6_000_000);
        viewer.attach(GLContext.getCurrentGL().getGL3());
    }

    @AfterEach
    void detach() {
        Optional.ofNullable(viewer).ifPresent(Viewer::detach);
    }

    private int repaintsUntilRest() {
        int repaints = 1;
        while (viewer.work().isPresent()) {
            repaints++;
        }
        return repaints;
    }

    private Picture presented(int size) {
        GL3 gl = GLContext.getCurrentGL().getGL3();
        RenderTarget target = new RenderTarget(gl, new RenderTarget.Spec(size, size, GL_RGBA16, RenderTarget.NONE, 1));
        target.bind();
        assertThat(viewer.present(size, size)).isTrue();
        Picture picture = Picture.of(new Pixels(
                size,
                size,
                (row, rgba) -> gl.glReadPixels(0, size - 1 - row, size, 1, GL_RGBA, GL_FLOAT, FloatBuffer.wrap(rgba))));
        target.dispose();
        return picture;
    }

    @Test
    void aHeavySceneIsDraftedAndThenRefinedInSlicesToTheExportsPixels() {
        Instances.Builder instances = Instances.builder(CONTEXT);
        Dice dice = new Seed(1).dice();
        IntStream.range(0, 150_000)
                .forEach(index -> instances.add(
                        Transform.of(
                                new Vec3(dice.between(0, 10), dice.between(0, 10), 0),
                                Rotation.NONE,
                                Vec3.ONE.times(0.01)),
                        RED));
        Shot shot = shot(
                Scene.EMPTY
                        .withParts(
                                List.of(new Part(squares(Color.WHITE, Material.PLAIN, Vec3.ZERO), instances.build())))
                        .withSky(NIGHT),
                200,
                Shot.Finish.DISPLAY);
        Picture export = draw(shot);

        viewer.show(shot);
        while (!viewer.present(1, 1)) {
            viewer.work();
        }
        assertThat(viewer.progress()).isLessThan(1);
        assertThat(presented(200).meanBrightness()).isBetween(0.01, 0.8 * export.meanBrightness());

        assertThat(repaintsUntilRest()).isGreaterThan(3);
        assertThat(presented(200)).isEqualTo(export);
        assertThat(viewer.work()).isEmpty();
    }

    @Test
    void exposureGammaAndBackgroundDoNotRestartAStream() throws InterruptedException {
        PointStream stream = stream((index, dice) -> new Vec3(10 * dice.nextDouble(), 10 * dice.nextDouble(), 0));
        viewer.show(shot(Scene.of(glow(stream, RED, 20)), 100, Shot.Finish.DISPLAY));
        repaintsUntilRest();
        refined.acquire();
        repaintsUntilRest();
        double before = presented(100).meanBrightness();

        Shot brighter = shot(
                Scene.of(new Glow(stream, Optional.of(Gradient.of(RED)), BLUE, 20, 2, 1.5)), 100, Shot.Finish.DISPLAY);
        viewer.show(brighter);
        repaintsUntilRest();
        while (!refiner.shows(brighter.scene().glows())) {
            refined.acquire();
        }
        repaintsUntilRest();
        assertThat(presented(100)).isEqualTo(draw(brighter));
        assertThat(presented(100).meanBrightness()).isGreaterThan(before);
        assertThat(accumulations).hasValue(1);
    }

    @Test
    void anErrorWhileRefiningIsReported() {
        CompletableFuture<Throwable> reported = new CompletableFuture<>();
        Shot shot = shot(Scene.of(glow(stream((index, dice) -> Vec3.ONE), RED, 20)), 100, Shot.Finish.DISPLAY);
        try (Refiner failing = new Refiner(
                (cancelled, work) -> {
                    throw new OutOfMemoryError();
                },
                () -> {},
                reported::complete)) {
            failing.want(shot.scene().glows(), shot.projection());
            assertThat(reported.join()).isInstanceOf(OutOfMemoryError.class);
        }
    }
}
