package frond.render.pass;

import static com.jogamp.opengl.GL.GL_BLEND;
import static com.jogamp.opengl.GL.GL_DEPTH_TEST;
import static com.jogamp.opengl.GL.GL_LEQUAL;
import static com.jogamp.opengl.GL.GL_ONE;
import static com.jogamp.opengl.GL.GL_ONE_MINUS_SRC_ALPHA;
import static com.jogamp.opengl.GL.GL_SRC_ALPHA;
import static com.jogamp.opengl.GL.GL_ZERO;

import com.jogamp.opengl.GL3;
import frond.api.scene.Part;
import frond.render.gl.Programs;
import frond.render.gl.RenderTarget;
import frond.render.view.Projection;
import java.util.List;

/** Unlit lines with real width, round ends and soft edges. */
public final class LinePass {
    /** The least radius as a share of the image's height, so that a print has the lines of the preview. */
    private static final double THINNEST = 0.0008;

    private final GL3 gl;
    private final Programs programs;

    public LinePass(GL3 gl, Programs programs) {
        this.gl = gl;
        this.programs = programs;
    }

    public void add(
            FrameJob job, FrameUniforms uniforms, GpuScene scene, List<Part> parts, double share, RenderTarget lit) {
        Projection projection = uniforms.shot().projection();
        double thinnest = Math.max(0.45, THINNEST * projection.whole().height());
        parts.stream()
                .filter(part -> !FrameUniforms.isSurface(part))
                .forEach(part -> scene.draw(part, share, job, () -> {
                    lit.bind();
                    if (!uniforms.shot().scene().bounds().isFlat()) {
                        gl.glEnable(GL_DEPTH_TEST);
                        gl.glDepthFunc(GL_LEQUAL);
                    }
                    gl.glEnable(GL_BLEND);
                    gl.glBlendFuncSeparate(
                            GL_SRC_ALPHA,
                            GL_ONE_MINUS_SRC_ALPHA,
                            uniforms.isCutOut() ? GL_ONE : GL_ZERO,
                            GL_ONE_MINUS_SRC_ALPHA);
                    return uniforms.use(programs, List.of(), "line.vert", "line.geom", "line.frag")
                            .set("pixelsPerMetre", projection.pixelsPerMetre())
                            .set("onPaper", uniforms.backdrop().isLight() && !uniforms.isCutOut())
                            .set("thinnest", thinnest);
                }));
    }
}
