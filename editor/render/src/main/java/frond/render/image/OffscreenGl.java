package frond.render.image;

import static com.jogamp.opengl.GL.GL_NO_ERROR;
import static com.jogamp.opengl.GL.GL_OUT_OF_MEMORY;

import com.jogamp.opengl.GL3;
import com.jogamp.opengl.GLContext;
import com.jogamp.opengl.GLException;
import com.jogamp.opengl.GLOffscreenAutoDrawable;
import frond.api.Context;
import frond.api.image.Pixels;
import frond.api.scene.Glow;
import frond.api.scene.Scene;
import frond.render.Renderer;
import frond.render.glow.Accumulation;
import frond.render.glow.StreamPicture;
import frond.render.pass.FrameJob;
import frond.render.view.Passes;
import frond.render.view.Projection;
import frond.render.view.Shot;
import java.util.Map;
import java.util.function.Function;

/** A GL context with no window. It is current only while it draws, so any thread may use it. */
public final class OffscreenGl implements AutoCloseable {
    /** Small enough that software GL reports progress and can be cancelled, and one draw call for most meshes. */
    private static final long SLICE_COST = 1_000_000;

    private static final int MOST_ERROR_FLAGS = 8;

    private final GLOffscreenAutoDrawable drawable;
    private Renderer renderer;

    /** Fails with a {@link NoGlException} if there is no GL. */
    public OffscreenGl() {
        drawable = Drivers.offscreen();
        try {
            renderer = whileCurrent(Renderer::new);
        } catch (GLException e) {
            drawable.destroy();
            throw new NoGlException(e);
        }
    }

    public GLContext context() {
        return drawable.getContext();
    }

    int longestSide(Scene scene) {
        return whileCurrent(gl -> renderer.longestSide(scene));
    }

    /** The pixels are copied out of GL, so they stay valid when the next frame is drawn. */
    Pixels draw(Shot shot, Passes passes, Map<Glow, StreamPicture> pictures, Context context) {
        Projection size = shot.projection();
        context.reserve(Accumulation.pictureBytes(size));
        float[] pixels = new float[Math.toIntExact(4 * size.pixels())];
        whileCurrent(gl -> {
            for (int pass = 0; pass < passes.count(); pass++) {
                FrameJob job = new FrameJob(gl, SLICE_COST);
                renderer.addUnderlay(job, shot, passes, pass, 1);
                if (pass + 1 == passes.count()) {
                    renderer.addGlows(job, pictures);
                }
                while (!job.isDone()) {
                    context.checkpoint();
                    job.advance(() -> false);
                    context.progress((pass + job.progress()) / passes.count());
                }
            }
            renderer.read(pixels);
            int error = gl.glGetError();
            if (error != GL_NO_ERROR) {
                throw new GLException(
                        error == GL_OUT_OF_MEMORY
                                ? "The graphics driver ran out of memory."
                                : "The graphics driver reported error " + error + ".");
            }
            return pixels;
        });
        return new Pixels(
                size.width(),
                size.height(),
                (row, rgba) -> System.arraycopy(pixels, (size.height() - 1 - row) * rgba.length, rgba, 0, rgba.length));
    }

    /** Frees all that the driver holds, and clears its error flags. */
    void reset() {
        renderer = whileCurrent(gl -> {
            renderer.dispose();
            for (int flag = 0; flag < MOST_ERROR_FLAGS && gl.glGetError() != GL_NO_ERROR; flag++) {
                // Each call clears one flag.
            }
            return new Renderer(gl);
        });
    }

    private synchronized <T> T whileCurrent(Function<GL3, T> work) {
        if (context().makeCurrent() == GLContext.CONTEXT_NOT_CURRENT) {
            throw new GLException("The graphics driver gave no context.");
        }
        try {
            return work.apply(drawable.getGL().getGL3());
        } finally {
            context().release();
        }
    }

    /** Destroying the context frees all its objects. */
    @Override
    public synchronized void close() {
        drawable.destroy();
    }
}
