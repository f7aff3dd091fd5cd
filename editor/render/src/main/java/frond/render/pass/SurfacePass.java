package frond.render.pass;

import static com.jogamp.opengl.GL.GL_DEPTH_TEST;
import static com.jogamp.opengl.GL.GL_LEQUAL;
import static com.jogamp.opengl.GL3.GL_CLIP_DISTANCE0;

import com.jogamp.opengl.GL3;
import frond.api.scene.Part;
import frond.render.gl.Program;
import frond.render.gl.Programs;
import frond.render.gl.RenderTarget;
import frond.render.view.Shot;
import java.util.List;

/** Triangles and fans, lit by the sun and the sky. */
public final class SurfacePass {
    private final GL3 gl;
    private final Programs programs;

    public SurfacePass(GL3 gl, Programs programs) {
        this.gl = gl;
        this.programs = programs;
    }

    public void add(
            FrameJob job,
            FrameUniforms uniforms,
            GpuScene scene,
            List<Part> parts,
            double share,
            Occlusion occlusion,
            RenderTarget lit) {
        Shot shot = uniforms.shot();
        boolean drawing = shot.projection().isFlat() && shot.scene().bounds().isFlat();
        parts.stream()
                .filter(FrameUniforms::isSurface)
                .forEach(part -> scene.draw(part, share, job, () -> {
                    lit.bind();
                    gl.glEnable(GL_DEPTH_TEST);
                    gl.glDepthFunc(GL_LEQUAL);
                    gl.glEnable(GL_CLIP_DISTANCE0);
                    Program program = programs.link(
                            GpuMaterials.macros(part.mesh().material().surface()), "surface.vert", "surface.frag");
                    return occlusion
                            .apply(uniforms.use(program))
                            .set("drawing", drawing)
                            .set("samples", lit.spec().samples());
                }));
    }
}
