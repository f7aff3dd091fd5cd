package frond.render.gl;

import static com.jogamp.opengl.GL.GL_ARRAY_BUFFER;
import static com.jogamp.opengl.GL.GL_FLOAT;
import static com.jogamp.opengl.GL.GL_STATIC_DRAW;

import com.jogamp.opengl.GL3;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.ObjIntConsumer;

/** A GL buffer of equal rows, which is filled a stretch at a time so that a huge one never holds up the window. */
public final class GpuBuffer {
    private static final int BYTES_AT_ONCE = 1 << 20;

    private final GL3 gl;
    private final int name;
    private final int count;
    private final int rowBytes;
    private final Layout<?> layout;
    private final ObjIntConsumer<ByteBuffer> writer;
    private int filled;

    public <S> GpuBuffer(GL3 gl, Layout<S> layout, S source, int count) {
        this.gl = gl;
        this.layout = layout;
        this.count = count;
        rowBytes = layout.rowBytes();
        writer = (bytes, row) -> {
            for (Layout.Attribute<S> attribute : layout.attributes()) {
                attribute.writer().write(source, row, bytes);
            }
        };
        name = GlNames.make(gl::glGenBuffers);
    }

    /** How many calls of {@link #fillMore} are still needed. */
    public int stretchesLeft() {
        return (count - filled + rowsAtOnce() - 1) / rowsAtOnce();
    }

    /** How many bytes the next call of {@link #fillMore} sends. */
    public int stretchBytes() {
        return rowBytes * Math.min(rowsAtOnce(), count - filled);
    }

    public int count() {
        return count;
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
            writer.accept(bytes, filled++);
        }
        gl.glBufferSubData(GL_ARRAY_BUFFER, offset, bytes.capacity(), bytes.flip());
    }

    public void bind(int target) {
        gl.glBindBuffer(target, name);
    }

    /**
     * Feeds those of its attributes that a program takes, starting at a row.
     *
     * @param divisor 0 for a row per vertex, 1 for a row per instance
     */
    public void source(Program program, int firstRow, int divisor) {
        source(program, firstRow, 1, divisor);
    }

    /** The same, with only every {@code step}th row. */
    public void source(Program program, int firstRow, int step, int divisor) {
        bind(GL_ARRAY_BUFFER);
        long offset = (long) firstRow * rowBytes;
        for (Layout.Attribute<?> attribute : layout.attributes()) {
            int location = program.input(attribute.name());
            for (int column = 0; column < attribute.columns(); column++, offset += attribute.columnBytes()) {
                if (location >= 0) {
                    gl.glEnableVertexAttribArray(location + column);
                    boolean normalized = attribute.type() != GL_FLOAT;
                    gl.glVertexAttribPointer(
                            location + column, attribute.size(), attribute.type(), normalized, step * rowBytes, offset);
                    gl.glVertexAttribDivisor(location + column, divisor);
                }
            }
        }
    }

    public void dispose() {
        GlNames.delete(gl::glDeleteBuffers, name);
    }

    private int rowsAtOnce() {
        return BYTES_AT_ONCE / rowBytes;
    }
}
