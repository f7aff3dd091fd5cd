package frond.render.pass;

import com.jogamp.opengl.GL3;
import frond.render.gl.Programs;
import frond.render.gl.RenderTarget;

/** Keeps the mean of a picture's passes, in linear light. */
public final class MeanPass {
    private static final double COST_PER_PIXEL = 0.02;

    private final GL3 gl;
    private final Programs programs;

    public MeanPass(GL3 gl, Programs programs) {
        this.gl = gl;
        this.programs = programs;
    }

    /** {@code earlier} is the number of passes that the mean already holds. */
    public void add(FrameJob job, RenderTarget lit, RenderTarget mean, int earlier) {
        job.addBands(mean, COST_PER_PIXEL, (firstRow, rows) -> {
            if (earlier > 0) {
                gl.glEnable(GL3.GL_BLEND);
                gl.glBlendColor(0, 0, 0, 1f / (earlier + 1));
                gl.glBlendFunc(GL3.GL_CONSTANT_ALPHA, GL3.GL_ONE_MINUS_CONSTANT_ALPHA);
            }
            programs.link("screen.vert", "mean.frag")
                    .use()
                    .set("lit", lit.color())
                    .coverTarget();
        });
    }
}
