package frond.render.pass;

import static com.jogamp.opengl.GL.GL_DEPTH_COMPONENT24;
import static com.jogamp.opengl.GL.GL_DEPTH_TEST;

import com.jogamp.opengl.GL3;
import frond.api.scene.Part;
import frond.render.gl.Programs;
import frond.render.gl.RenderTarget;
import java.util.List;

/** The depth of the surfaces as the sun sees them. */
public final class ShadowPass {
    private final GL3 gl;
    private final Programs programs;

    public ShadowPass(GL3 gl, Programs programs) {
        this.gl = gl;
        this.programs = programs;
    }

    public static RenderTarget.Spec target(FrameUniforms uniforms) {
        return new RenderTarget.Spec(
                uniforms.shadowTexels(), uniforms.shadowTexels(), RenderTarget.NONE, GL_DEPTH_COMPONENT24, 1);
    }

    public void add(FrameJob job, FrameUniforms uniforms, GpuScene scene, List<Part> parts, RenderTarget shadows) {
        shadows.depth().comparing();
        if (uniforms.hasShadows()) {
            job.addBands(shadows, 0.002, (firstRow, rows) -> shadows.clear());
            parts.stream()
                    .filter(FrameUniforms::isSurface)
                    .forEach(part -> scene.draw(part, 1, job, () -> {
                        shadows.bind();
                        gl.glEnable(GL_DEPTH_TEST);
                        boolean cutOut = part.mesh().material().surface().isCutOut();
                        return uniforms.use(
                                programs, List.of(), "shadow.vert", cutOut ? "cut-out.frag" : "shadow.frag");
                    }));
        }
    }
}
