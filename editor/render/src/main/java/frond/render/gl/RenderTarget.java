package frond.render.gl;

import static com.jogamp.opengl.GL.GL_COLOR_ATTACHMENT0;
import static com.jogamp.opengl.GL.GL_COLOR_BUFFER_BIT;
import static com.jogamp.opengl.GL.GL_DEPTH_ATTACHMENT;
import static com.jogamp.opengl.GL.GL_DEPTH_BUFFER_BIT;
import static com.jogamp.opengl.GL.GL_DRAW_FRAMEBUFFER;
import static com.jogamp.opengl.GL.GL_FRAMEBUFFER;
import static com.jogamp.opengl.GL.GL_FRAMEBUFFER_COMPLETE;
import static com.jogamp.opengl.GL.GL_LINEAR;
import static com.jogamp.opengl.GL.GL_NEAREST;
import static com.jogamp.opengl.GL.GL_NONE;
import static com.jogamp.opengl.GL.GL_READ_FRAMEBUFFER;
import static com.jogamp.opengl.GL.GL_RENDERBUFFER;
import static java.util.Objects.requireNonNull;

import com.jogamp.opengl.GL3;
import com.jogamp.opengl.GLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A framebuffer with what is attached to it. */
public final class RenderTarget {
    /** For a format that a target lacks. */
    public static final int NONE = 0;

    /** What a target is made to. With more than one sample it cannot be read, only {@link #copyInto copied}. */
    public record Spec(int width, int height, int colorFormat, int depthFormat, int samples) {}

    private final GL3 gl;
    private final Spec spec;
    private final int name;
    private final Map<Integer, Texture> textures = new HashMap<>();
    private final List<Integer> renderbuffers = new ArrayList<>();

    public RenderTarget(GL3 gl, Spec spec) {
        this.gl = gl;
        this.spec = spec;
        name = GlNames.make(gl::glGenFramebuffers);
        gl.glBindFramebuffer(GL_FRAMEBUFFER, name);
        attach(GL_COLOR_ATTACHMENT0, spec.colorFormat());
        attach(GL_DEPTH_ATTACHMENT, spec.depthFormat());
        if (spec.colorFormat() == NONE) {
            gl.glDrawBuffer(GL_NONE);
            gl.glReadBuffer(GL_NONE);
        }
        if (gl.glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
            dispose();
            throw new GLException(
                    "The graphics driver cannot make a picture of " + spec.width() + "x" + spec.height() + " pixels.");
        }
    }

    private void attach(int attachment, int format) {
        if (format != NONE && spec.samples() > 1) {
            int buffer = GlNames.make(gl::glGenRenderbuffers);
            renderbuffers.add(buffer);
            gl.glBindRenderbuffer(GL_RENDERBUFFER, buffer);
            gl.glRenderbufferStorageMultisample(GL_RENDERBUFFER, spec.samples(), format, spec.width(), spec.height());
            gl.glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
        } else if (format != NONE) {
            Texture texture = new Texture(gl, format, spec.width(), spec.height());
            textures.put(attachment, texture);
            texture.attach(attachment);
        }
    }

    public Spec spec() {
        return spec;
    }

    public Texture color() {
        return requireNonNull(textures.get(GL_COLOR_ATTACHMENT0));
    }

    public Texture depth() {
        return requireNonNull(textures.get(GL_DEPTH_ATTACHMENT));
    }

    /** Draws and reads here from now on. */
    public void bind() {
        gl.glBindFramebuffer(GL_FRAMEBUFFER, name);
        gl.glViewport(0, 0, spec.width(), spec.height());
    }

    public void clear() {
        bind();
        gl.glClearColor(0, 0, 0, 0);
        gl.glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    }

    /** Fills some of another target's rows from this one. Samples are averaged, and so are pixels if this is twice as large. */
    public void copyInto(RenderTarget other, int firstRow, int rows, boolean withDepth) {
        gl.glBindFramebuffer(GL_READ_FRAMEBUFFER, name);
        gl.glBindFramebuffer(GL_DRAW_FRAMEBUFFER, other.name);
        int top = firstRow + rows;
        int ownFirst = (int) ((long) firstRow * spec.height() / other.spec.height());
        int ownTop = (int) ((long) top * spec.height() / other.spec.height());
        int filter = spec.width() > other.spec.width() ? GL_LINEAR : GL_NEAREST;
        gl.glBlitFramebuffer(
                0, ownFirst, spec.width(), ownTop, 0, firstRow, other.spec.width(), top, GL_COLOR_BUFFER_BIT, filter);
        if (withDepth) {
            gl.glBlitFramebuffer(
                    0,
                    ownFirst,
                    spec.width(),
                    ownTop,
                    0,
                    firstRow,
                    other.spec.width(),
                    top,
                    GL_DEPTH_BUFFER_BIT,
                    GL_NEAREST);
        }
    }

    public void dispose() {
        GlNames.delete(gl::glDeleteFramebuffers, name);
        textures.values().forEach(Texture::dispose);
        renderbuffers.forEach(buffer -> GlNames.delete(gl::glDeleteRenderbuffers, buffer));
    }
}
