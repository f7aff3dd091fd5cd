package frond.render.pass;

import frond.render.gl.Program;
import frond.render.gl.Programs;
import frond.render.gl.RenderTarget;

/** From linear light to the colours of the screen. */
public final class TonePass {
    public static final double COST_PER_PIXEL = 0.03;

    private final Program program;

    public TonePass(Programs programs) {
        program = programs.link("screen.vert", "tone.frag");
    }

    /** Draws into the target that is bound. */
    public void draw(FrameUniforms uniforms, RenderTarget lit) {
        uniforms.use(program)
                .set("lit", lit.color())
                .set("exposure", uniforms.shot().projection().exposure())
                .set("hasSurfaces", uniforms.hasSurfaces() && !uniforms.isDrawing())
                .coverTarget();
    }
}
