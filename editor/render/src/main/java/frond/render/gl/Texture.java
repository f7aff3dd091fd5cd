package frond.render.gl;

import static com.jogamp.opengl.GL.GL_CLAMP_TO_EDGE;
import static com.jogamp.opengl.GL.GL_DEPTH_COMPONENT24;
import static com.jogamp.opengl.GL.GL_FLOAT;
import static com.jogamp.opengl.GL.GL_FRAMEBUFFER;
import static com.jogamp.opengl.GL.GL_LINEAR;
import static com.jogamp.opengl.GL.GL_NEAREST;
import static com.jogamp.opengl.GL.GL_R8;
import static com.jogamp.opengl.GL.GL_RGBA;
import static com.jogamp.opengl.GL.GL_TEXTURE0;
import static com.jogamp.opengl.GL.GL_TEXTURE_2D;
import static com.jogamp.opengl.GL.GL_TEXTURE_MAG_FILTER;
import static com.jogamp.opengl.GL.GL_TEXTURE_MIN_FILTER;
import static com.jogamp.opengl.GL.GL_TEXTURE_WRAP_S;
import static com.jogamp.opengl.GL.GL_TEXTURE_WRAP_T;
import static com.jogamp.opengl.GL.GL_UNPACK_ALIGNMENT;
import static com.jogamp.opengl.GL.GL_UNSIGNED_BYTE;
import static com.jogamp.opengl.GL2ES2.GL_COMPARE_REF_TO_TEXTURE;
import static com.jogamp.opengl.GL2ES2.GL_DEPTH_COMPONENT;
import static com.jogamp.opengl.GL2ES2.GL_RED;
import static com.jogamp.opengl.GL2ES2.GL_TEXTURE_3D;
import static com.jogamp.opengl.GL2ES2.GL_TEXTURE_COMPARE_MODE;
import static com.jogamp.opengl.GL2ES2.GL_TEXTURE_WRAP_R;
import static com.jogamp.opengl.GL3.GL_BGRA;
import static com.jogamp.opengl.GL3.GL_LINEAR_MIPMAP_LINEAR;
import static com.jogamp.opengl.GL3.GL_LINEAR_MIPMAP_NEAREST;
import static com.jogamp.opengl.GL3.GL_REPEAT;
import static com.jogamp.opengl.GL3.GL_RGBA8;
import static com.jogamp.opengl.GL3.GL_SRGB8_ALPHA8;
import static com.jogamp.opengl.GL3.GL_UNSIGNED_INT_8_8_8_8_REV;

import com.jogamp.opengl.GL3;
import frond.api.image.Image;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A GL texture. */
public final class Texture {
    private final GL3 gl;
    private final int target;
    private final int name;
    private final int width;

    public Texture(GL3 gl, int format, int width, int height) {
        this(gl, GL_TEXTURE_2D, width);
        int channels = format == GL_DEPTH_COMPONENT24 ? GL_DEPTH_COMPONENT : GL_RGBA;
        gl.glTexImage2D(target, 0, format, width, height, 0, channels, GL_FLOAT, null);
    }

    /** A smooth volume with a byte for each cell, x fastest. */
    public Texture(GL3 gl, int[] size, byte[] cells) {
        this(gl, GL_TEXTURE_3D, size[0]);
        gl.glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
        gl.glTexImage3D(
                target, 0, GL_R8, size[0], size[1], size[2], 0, GL_RED, GL_UNSIGNED_BYTE, ByteBuffer.wrap(cells));
    }

    /** Room for a repeating image and its smaller copies, which are then each {@link #upload(Image, int, int, int) sent}. */
    public Texture(GL3 gl, Image image, boolean srgb) {
        this(gl, GL_TEXTURE_2D, image.width());
        List<Image> levels = levels(image);
        for (int level = 0; level < levels.size(); level++) {
            gl.glTexImage2D(
                    target,
                    level,
                    srgb ? GL_SRGB8_ALPHA8 : GL_RGBA8,
                    levels.get(level).width(),
                    levels.get(level).height(),
                    0,
                    GL_BGRA,
                    GL_UNSIGNED_INT_8_8_8_8_REV,
                    null);
        }
        // Blending two sizes is slow, and shows only on a large, solid surface.
        gl.glTexParameteri(
                target,
                GL_TEXTURE_MIN_FILTER,
                srgb && !image.isCutOut() ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_NEAREST);
        gl.glTexParameteri(target, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
        gl.glTexParameteri(target, GL_TEXTURE_WRAP_S, GL_REPEAT);
        gl.glTexParameteri(target, GL_TEXTURE_WRAP_T, GL_REPEAT);
    }

    private Texture(GL3 gl, int target, int width) {
        this.gl = gl;
        this.target = target;
        this.width = width;
        name = GlNames.make(gl::glGenTextures);
        smooth(target == GL_TEXTURE_3D);
        IntStream.of(GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R)
                .forEach(wrap -> gl.glTexParameteri(target, wrap, GL_CLAMP_TO_EDGE));
    }

    /** An image and its smaller copies, down to one texel. */
    public static List<Image> levels(Image image) {
        return Stream.iterate(Optional.of(image), Optional::isPresent, level -> level.flatMap(Image::halved))
                .map(Optional::orElseThrow)
                .toList();
    }

    /** Blends between texels, or takes the nearest. */
    public Texture smooth(boolean smooth) {
        bindTo(0);
        int filter = smooth ? GL_LINEAR : GL_NEAREST;
        gl.glTexParameteri(target, GL_TEXTURE_MIN_FILTER, filter);
        gl.glTexParameteri(target, GL_TEXTURE_MAG_FILTER, filter);
        return this;
    }

    /** Makes a depth texture one for a {@code sampler2DShadow}. */
    public Texture comparing() {
        smooth(true);
        gl.glTexParameteri(target, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        return this;
    }

    /** Copies some rows from an image of this texture's size that has four floats a pixel. */
    public void upload(float[] image, int firstRow, int rows) {
        bindTo(0);
        FloatBuffer part = FloatBuffer.wrap(image, 4 * width * firstRow, 4 * width * rows);
        gl.glTexSubImage2D(GL_TEXTURE_2D, 0, 0, firstRow, width, rows, GL_RGBA, GL_FLOAT, part);
    }

    /** Copies some rows of one of an image's {@link #levels}. */
    public void upload(Image image, int level, int firstRow, int rows) {
        int[] texels = new int[rows * image.width()];
        image.texels().get(firstRow * image.width(), texels);
        bindTo(0);
        gl.glTexSubImage2D(
                target,
                level,
                0,
                firstRow,
                image.width(),
                rows,
                GL_BGRA,
                GL_UNSIGNED_INT_8_8_8_8_REV,
                IntBuffer.wrap(texels));
    }

    public void dispose() {
        GlNames.delete(gl::glDeleteTextures, name);
    }

    void bindTo(int unit) {
        gl.glActiveTexture(GL_TEXTURE0 + unit);
        gl.glBindTexture(target, name);
        gl.glActiveTexture(GL_TEXTURE0);
    }

    void attach(int attachment) {
        gl.glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, name, 0);
    }
}
