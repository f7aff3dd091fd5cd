package frond.render.image;

import static com.jogamp.opengl.GL.GL_MAX_RENDERBUFFER_SIZE;
import static com.jogamp.opengl.GL.GL_MAX_TEXTURE_SIZE;
import static com.jogamp.opengl.GL.GL_NO_ERROR;
import static com.jogamp.opengl.GL.GL_OUT_OF_MEMORY;

import com.jogamp.opengl.GL3;
import com.jogamp.opengl.GLException;
import com.jogamp.opengl.GLOffscreenAutoDrawable;
import frond.api.Context;
import frond.api.TooLargeException;
import frond.api.scene.Glow;
import frond.render.Renderer;
import frond.render.gl.Names;
import frond.render.glow.Accumulation;
import frond.render.glow.Density;
import frond.render.pass.Job;
import frond.render.view.Lens;
import frond.render.view.Shot;
import java.util.ArrayList;
import java.util.List;

/** Draws whole pictures with no window, for the thread that opened it. */
public final class Offscreen implements AutoCloseable {
    /** Small enough that software GL reports progress and can be cancelled, and one draw call for most meshes. */
    private static final long SLICE_COST = 1_000_000;

    private final GLOffscreenAutoDrawable drawable;
    private final GL3 gl;
    private final Renderer renderer;

    /** Fails with a {@link NoGlException} if there is no GL. */
    public Offscreen() {
        drawable = Drivers.offscreen();
        try {
            drawable.getContext().makeCurrent();
            gl = drawable.getGL().getGL3();
            renderer = new Renderer(gl);
        } catch (GLException e) {
            drawable.destroy();
            throw new NoGlException(e);
        }
    }

    /** Draws a shot with all its samples. The image is valid until the next is drawn. */
    public Image draw(Shot shot, Context context) {
        Lens lens = shot.lens();
        int most = Math.min(Names.limit(gl, GL_MAX_TEXTURE_SIZE), Names.limit(gl, GL_MAX_RENDERBUFFER_SIZE));
        if (Math.max(lens.width(), lens.height()) > most) {
            throw new TooLargeException("This would pass the graphics driver's limit of " + most + " pixels a side.");
        }
        List<Density> densities = new ArrayList<>();
        for (Glow glow : Accumulation.streams(shot.scene())) {
            Accumulation accumulation = new Accumulation(glow, lens, context);
            while (!accumulation.isDone()) {
                accumulation.refine();
            }
            densities.add(accumulation.density());
        }
        if (densities.stream().anyMatch(density -> density.shareInView() == 0)) {
            context.warn(
                    "No point of the stream falls in the view. Move the camera, or take it out to frame the scene.");
        }
        Job job = new Job(gl, SLICE_COST);
        renderer.addFrame(job, shot, 1, densities);
        while (!job.isDone()) {
            context.checkpoint();
            job.advance();
            context.progress(job.progress());
        }
        int error = gl.glGetError();
        if (error != GL_NO_ERROR) {
            throw new GLException(
                    error == GL_OUT_OF_MEMORY
                            ? "The graphics driver ran out of memory."
                            : "The graphics driver reported error " + error + ".");
        }
        return new Image(lens.width(), lens.height(), (row, rgb) -> renderer.readRow(lens.height() - 1 - row, rgb));
    }

    @Override
    public void close() {
        renderer.dispose();
        drawable.getContext().release();
        drawable.destroy();
    }
}
