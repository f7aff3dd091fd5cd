package frond.render;

import static org.assertj.core.api.Assertions.assertThat;

import com.jogamp.opengl.GL3;
import com.jogamp.opengl.GLContext;
import frond.api.geometry.Points;
import frond.api.scene.Glow;
import frond.api.scene.Scene;
import frond.api.value.Color;
import frond.api.value.Vec3;
import frond.render.pass.FrameJob;
import frond.render.view.Passes;
import frond.render.view.Shot;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A fast card is a job whose slices may cost a lot. */
class SlicesTest extends Studio {
    private int slices(Scene scene, long sliceCost, boolean timeIsUp) {
        GL3 gl = GLContext.getCurrentGL().getGL3();
        Renderer renderer = new Renderer(gl);
        FrameJob job = new FrameJob(gl, sliceCost);
        renderer.addUnderlay(job, shot(scene, 100, Shot.Finish.DISPLAY), Passes.ONE, 0, 1);
        renderer.addGlows(job, Map.of());
        int slices = 0;
        for (; !job.isDone(); slices++) {
            job.advance(() -> timeIsUp);
        }
        renderer.dispose();
        return slices;
    }

    private static Scene cloud(int count, double size) {
        Points.Builder points = Points.builder(CONTEXT);
        IntStream.range(0, count).forEach(point -> points.add(new Vec3(5, 5, 0)));
        return Scene.of(new Glow(points.build(), Optional.empty(), Color.BLACK, 1, 0, 1, size));
    }

    @Test
    void theClockEndsASliceOfUploadsThatCostsNextToNothing() {
        // 16 bytes a point, sent a megabyte at a time.
        Scene scene = cloud(500_000, 0);

        assertThat(slices(scene, 1_000_000_000, false)).isOne();
        assertThat(slices(scene, 1_000_000_000, true)).isGreaterThan(slices(cloud(1, 0), 1_000_000_000, true) + 6);
    }

    @Test
    void widePointsAreDrawnInMoreCalls() {
        assertThat(slices(cloud(2000, 0), 10_000, false)).isOne();
        assertThat(slices(cloud(2000, 3), 10_000, false)).isGreaterThan(20);
    }
}
