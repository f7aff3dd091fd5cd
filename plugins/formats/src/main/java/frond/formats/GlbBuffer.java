package frond.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.Buffer;
import de.javagl.jgltf.impl.v2.BufferView;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.model.GltfConstants;
import de.javagl.jgltf.model.io.GltfWriter;
import frond.api.Context;
import frond.api.TooLargeException;
import frond.api.geometry.Bounds;
import frond.api.geometry.Column;
import frond.api.value.Vec3;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ObjIntConsumer;

/** The binary part of a glTF file, with the views and accessors that describe it. Its bytes are made as they are written, and never held. */
final class GlbBuffer {
    static final int MAGIC = 0x46546c67;
    private static final int JSON_CHUNK = 0x4e4f534a;
    static final int BINARY_CHUNK = 0x004e4942;

    /** The contents of a view, as rows of equal length. */
    private record Rows(int count, int bytes, ObjIntConsumer<ByteBuffer> put) {}

    private final Context context;

    // The library's own add methods copy their whole list each time, so it gets these only once they are complete.
    private final List<Accessor> accessors = new ArrayList<>();
    private final List<BufferView> views = new ArrayList<>();
    private final List<Rows> contents = new ArrayList<>();
    private long length;

    GlbBuffer(Context context) {
        this.context = context;
    }

    /** Gives its index. */
    static <T> int added(List<T> list, T item) {
        list.add(item);
        return list.size() - 1;
    }

    /** Gives the accessor of one attribute of so many vertices. */
    int addFloats(int count, List<Column.Numbers> components) {
        return addAttribute(count, components.size(), (bytes, row) -> {
            for (Column.Numbers component : components) {
                bytes.putFloat((float) component.at(row));
            }
        });
    }

    int addVectors(int count, Column.Vectors vectors) {
        return addAttribute(count, 3, (bytes, row) -> {
            Vec3 vector = vectors.at(row);
            bytes.putFloat((float) vector.x()).putFloat((float) vector.y()).putFloat((float) vector.z());
        });
    }

    int addPositions(int count, Column.Vectors positions) {
        int accessor = addVectors(count, positions);
        Bounds bounds = Bounds.around(count, positions::at);
        accessors.get(accessor).setMin(rounded(bounds.min()));
        accessors.get(accessor).setMax(rounded(bounds.max()));
        return accessor;
    }

    int addIndices(int count, IntUnaryOperator indices) {
        int view = addView(new Rows(count, Integer.BYTES, (bytes, row) -> bytes.putInt(indices.applyAsInt(row))));
        views.get(view).setTarget(GltfConstants.GL_ELEMENT_ARRAY_BUFFER);
        return addAccessor("SCALAR", GltfConstants.GL_UNSIGNED_INT, count, view);
    }

    private int addAttribute(int count, int components, ObjIntConsumer<ByteBuffer> put) {
        int view = addView(new Rows(count, Float.BYTES * components, put));
        views.get(view).setTarget(GltfConstants.GL_ARRAY_BUFFER);
        return addAccessor(components == 1 ? "SCALAR" : "VEC" + components, GltfConstants.GL_FLOAT, count, view);
    }

    /** Gives the accessor of an animation's vectors, one for each keyframe. */
    int addSamples(int count, int components, IntFunction<float[]> values) {
        return addAccessor("VEC" + components, GltfConstants.GL_FLOAT, count, addKeyframes(count, components, values));
    }

    /** The same, for several separate numbers in each keyframe. */
    int addScalars(int count, int numbers, IntFunction<float[]> values) {
        return addAccessor("SCALAR", GltfConstants.GL_FLOAT, count * numbers, addKeyframes(count, numbers, values));
    }

    int addTimes(List<Double> seconds) {
        int accessor = addScalars(
                seconds.size(), 1, row -> new float[] {seconds.get(row).floatValue()});
        accessors.get(accessor).setMin(new Number[] {(double) seconds.get(0).floatValue()});
        accessors.get(accessor).setMax(new Number[] {
            (double) seconds.get(seconds.size() - 1).floatValue()
        });
        return accessor;
    }

    private int addKeyframes(int count, int numbers, IntFunction<float[]> values) {
        return addView(new Rows(count, Float.BYTES * numbers, (bytes, row) -> {
            for (float number : values.apply(row)) {
                bytes.putFloat(number);
            }
        }));
    }

    static void checkLength(double bytes) {
        if (bytes > 2_000_000_000) {
            throw new TooLargeException(
                    "The file would pass the limit of 2 GB. Lower the detail or, with animate, the option stages.");
        }
    }

    /** An accessor's bounds must be the very floats that the buffer holds. */
    private static Number[] rounded(Vec3 corner) {
        return new Number[] {(double) (float) corner.x(), (double) (float) corner.y(), (double) (float) corner.z()};
    }

    /** Gives the view. */
    int addBytes(byte[] content) {
        return addView(new Rows(content.length, 1, (bytes, row) -> bytes.put(content[row])));
    }

    private int addView(Rows rows) {
        context.checkpoint();
        long bytes = (long) rows.count() * rows.bytes();
        checkLength((double) length + bytes);
        BufferView view = new BufferView();
        view.setBuffer(0);
        view.setByteOffset((int) length);
        view.setByteLength((int) bytes);
        length += bytes + padding(bytes);
        contents.add(rows);
        return added(views, view);
    }

    /** Describes itself in {@code gltf}, and writes both as a GLB file. The library's own writer would need two copies of the buffer. */
    void write(GlTF gltf, OutputStream stream) throws IOException {
        gltf.setAccessors(accessors);
        gltf.setBufferViews(views);
        Buffer buffer = new Buffer();
        buffer.setByteLength((int) length);
        gltf.addBuffers(buffer);
        writeHead(gltf, (int) length, stream);
        ByteBuffer block = ByteBuffer.allocate(1 << 16).order(ByteOrder.LITTLE_ENDIAN);
        for (int view = 0; view < contents.size(); view++) {
            Rows rows = contents.get(view);
            context.progress(views.get(view).getByteOffset() / (double) length);
            for (int row = 0; row < rows.count(); row++) {
                if (block.remaining() < rows.bytes() + Integer.BYTES) {
                    drain(block, stream);
                }
                rows.put().accept(block, row);
            }
            block.put(new byte[padding((long) rows.count() * rows.bytes())]);
        }
        drain(block, stream);
    }

    /** Writes all of a GLB file that comes before the bytes of its buffer. */
    static void writeHead(GlTF gltf, int bufferBytes, OutputStream stream) throws IOException {
        byte[] json = text(gltf);
        stream.write(ByteBuffer.allocate(28 + json.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(MAGIC)
                .putInt(2)
                .putInt(28 + json.length + bufferBytes)
                .putInt(json.length)
                .putInt(JSON_CHUNK)
                .put(json)
                .putInt(bufferBytes)
                .putInt(BINARY_CHUNK)
                .array());
    }

    /** The JSON, padded as a chunk. */
    static byte[] text(GlTF gltf) throws IOException {
        ByteArrayOutputStream json = new ByteArrayOutputStream();
        GltfWriter writer = new GltfWriter();
        writer.setIndenting(false);
        writer.write(gltf, json);
        json.write(" ".repeat(padding(json.size())).getBytes(UTF_8));
        return json.toByteArray();
    }

    private void drain(ByteBuffer block, OutputStream stream) throws IOException {
        context.checkpoint();
        stream.write(block.array(), block.arrayOffset(), block.position());
        block.clear();
    }

    /** Chunks and views start at multiples of four. */
    private static int padding(long bytes) {
        return (int) (-bytes & 3);
    }

    private int addAccessor(String type, int componentType, int count, int view) {
        Accessor accessor = new Accessor();
        accessor.setBufferView(view);
        accessor.setType(type);
        accessor.setComponentType(componentType);
        accessor.setCount(count);
        return added(accessors, accessor);
    }
}
