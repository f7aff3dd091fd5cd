package frond.render.pass;

import static java.util.Objects.requireNonNull;

import com.jogamp.opengl.GL3;
import frond.api.scene.Part;
import frond.api.scene.Scene;
import frond.api.value.Vec3;
import frond.render.gl.Program;
import frond.render.gl.RenderTarget;
import frond.render.gl.Texture;
import frond.render.view.Shot;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What keeps light from a place: the shadow map for the sun, and a {@link SkyVisibility} for the sky. */
public final class Occlusion {
    private final GL3 gl;
    private Texture volume;
    private List<Part> measured = List.of();
    private @Nullable SkyVisibility view;
    private @Nullable RenderTarget shadows;

    public Occlusion(GL3 gl) {
        this.gl = gl;
        volume = new Texture(gl, new int[] {1, 1, 1}, new byte[] {-1});
    }

    /** Adds the measuring of the sky, unless the meshes are those of last time. A draft makes do with the last. */
    public void add(FrameJob job, FrameUniforms uniforms, RenderTarget shadowMap) {
        shadows = shadowMap;
        Scene scene = uniforms.shot().scene();
        if (!uniforms.hasSurfaces() || uniforms.shot().projection().isFlat()) {
            view = null;
            measured = List.of();
        } else if (uniforms.shot().finish() != Shot.Finish.DRAFT
                && uniforms.pass() == 0
                && !scene.parts().equals(measured)) {
            job.add(SkyVisibility.COST, () -> {
                SkyVisibility fresh = new SkyVisibility(scene);
                volume.dispose();
                volume = new Texture(gl, fresh.size, fresh.measure());
                view = fresh;
                measured = scene.parts();
            });
        }
    }

    /** Sets what {@code light.glsl} needs. */
    Program apply(Program program) {
        return program.set("skyView", volume)
                .set("skyCell", view == null ? 0 : view.cell)
                .set("skyCorner", view == null ? Vec3.ZERO : view.corner)
                .set("shadowMap", requireNonNull(shadows).depth());
    }

    public void dispose() {
        volume.dispose();
    }
}
