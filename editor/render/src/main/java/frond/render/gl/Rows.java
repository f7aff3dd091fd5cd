package frond.render.gl;

import static com.jogamp.opengl.GL.GL_ARRAY_BUFFER;
import static com.jogamp.opengl.GL.GL_FLOAT;
import static com.jogamp.opengl.GL.GL_STATIC_DRAW;
import static com.jogamp.opengl.GL.GL_UNSIGNED_BYTE;

import com.jogamp.opengl.GL3;
import frond.api.value.Color;
import frond.api.value.Vec3;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** A GL buffer of equal rows, which is filled a stretch at a time so that a huge one never holds up the window. */
public final class Rows {
    /** Puts one row's bytes. */
    public interface Writer {
        void write(int row, ByteBuffer bytes);
    }

    private static final int BYTES_AT_ONCE = 1 << 20;

    private final GL3 gl;
    private final int name;
    private final int count;
    private final int rowBytes;
    private final Writer writer;
    private int filled;

    public Rows(GL3 gl, int count, int rowBytes, Writer writer) {
        this.gl = gl;
        this.count = count;
        this.rowBytes = rowBytes;
        this.writer = writer;
        name = Names.make(gl::glGenBuffers);
    }

    /** How many calls of {@link #fillMore} are still needed. */
    public int stretchesLeft() {
        return (count - filled + rowsAtOnce() - 1) / rowsAtOnce();
    }

    /** How many bytes the next call of {@link #fillMore} sends. */
    public int stretchBytes() {
        return rowBytes * Math.min(rowsAtOnce(), count - filled);
    }

    public void fillMore() {
        if (filled == count) {
            return;
        }
        bind(GL_ARRAY_BUFFER);
        if (filled == 0) {
            gl.glBufferData(GL_ARRAY_BUFFER, (long) count * rowBytes, null, GL_STATIC_DRAW);
        }
        ByteBuffer bytes = ByteBuffer.allocate(stretchBytes()).order(ByteOrder.nativeOrder());
        long offset = (long) filled * rowBytes;
        while (bytes.hasRemaining()) {
            writer.write(filled++, bytes);
        }
        gl.glBufferSubData(GL_ARRAY_BUFFER, offset, bytes.capacity(), bytes.flip());
    }

    public void bind(int target) {
        gl.glBindBuffer(target, name);
    }

    /**
     * Feeds attributes from location {@code first} on, starting at a row: some vectors of floats, and then a colour.
     *
     * @param divisor 0 for a row per vertex, 1 for a row per instance
     */
    public void feed(int first, int firstRow, int divisor, int... vectorSizes) {
        bind(GL_ARRAY_BUFFER);
        long offset = (long) firstRow * rowBytes;
        for (int index = 0; index <= vectorSizes.length; index++) {
            boolean color = index == vectorSizes.length;
            gl.glEnableVertexAttribArray(first + index);
            gl.glVertexAttribPointer(
                    first + index,
                    color ? 4 : vectorSizes[index],
                    color ? GL_UNSIGNED_BYTE : GL_FLOAT,
                    color,
                    rowBytes,
                    offset);
            gl.glVertexAttribDivisor(first + index, divisor);
            offset += color ? 0 : (long) Float.BYTES * vectorSizes[index];
        }
    }

    public static void put(ByteBuffer bytes, Vec3 vector) {
        bytes.putFloat((float) vector.x()).putFloat((float) vector.y()).putFloat((float) vector.z());
    }

    public static void put(ByteBuffer bytes, Color color) {
        bytes.put((byte) (color.rgb() >> 16))
                .put((byte) (color.rgb() >> 8))
                .put((byte) color.rgb())
                .put((byte) 0);
    }

    public void dispose() {
        Names.delete(gl::glDeleteBuffers, name);
    }

    private int rowsAtOnce() {
        return BYTES_AT_ONCE / rowBytes;
    }
}
