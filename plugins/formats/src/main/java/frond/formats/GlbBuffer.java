package frond.formats;

import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.Buffer;
import de.javagl.jgltf.impl.v2.BufferView;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.model.GltfConstants;
import frond.api.Context;
import frond.api.TooLargeException;
import frond.api.geometry.Bounds;
import frond.api.geometry.Column;
import frond.api.geometry.Mesh;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The binary part of a glTF file, with the views and accessors that describe it. */
final class GlbBuffer {
    private final Context context;

    // The library's own add methods copy their whole list each time, so it gets these only once they are complete.
    private final List<Accessor> accessors = new ArrayList<>();
    private final List<BufferView> views = new ArrayList<>();
    private final List<ByteBuffer> contents = new ArrayList<>();
    private long length;

    GlbBuffer(Context context) {
        this.context = context;
    }

    /** Gives its index. */
    static <T> int added(List<T> list, T item) {
        list.add(item);
        return list.size() - 1;
    }

    /** Gives the accessor of the components of some vertices. */
    int addFloats(int[] vertices, List<Column.Numbers> components) {
        int view = addView((long) Float.BYTES * components.size() * vertices.length, bytes -> {
            for (int vertex : vertices) {
                for (Column.Numbers component : components) {
                    bytes.putFloat((float) component.at(vertex));
                }
            }
        });
        views.get(view).setTarget(GltfConstants.GL_ARRAY_BUFFER);
        return addAccessor(
                components.size() == 1 ? "SCALAR" : "VEC" + components.size(),
                GltfConstants.GL_FLOAT,
                vertices.length,
                view);
    }

    int addPositions(int[] vertices, Mesh mesh) {
        int positions = addFloats(vertices, mesh.positions().components());
        Bounds bounds = Bounds.around(vertices.length, place -> mesh.position(vertices[place]));
        accessors.get(positions).setMin(new Number[] {
            bounds.min().x(), bounds.min().y(), bounds.min().z()
        });
        accessors.get(positions).setMax(new Number[] {
            bounds.max().x(), bounds.max().y(), bounds.max().z()
        });
        return positions;
    }

    int addIndices(int[] indices) {
        int view = addView(
                (long) Integer.BYTES * indices.length,
                bytes -> bytes.asIntBuffer().put(indices));
        views.get(view).setTarget(GltfConstants.GL_ELEMENT_ARRAY_BUFFER);
        return addAccessor("SCALAR", GltfConstants.GL_UNSIGNED_INT, indices.length, view);
    }

    /** Gives the view. The next starts at a multiple of four. */
    int addView(long bytes, Consumer<ByteBuffer> filler) {
        context.checkpoint();
        if (length + bytes > 2_000_000_000) {
            throw new TooLargeException("The file would pass the limit of 2 GB. Lower the detail.");
        }
        // The view, the whole buffer and the writer's copy of that.
        context.reserve(3 * bytes);
        BufferView view = new BufferView();
        view.setBuffer(0);
        view.setByteOffset((int) length);
        view.setByteLength((int) bytes);
        ByteBuffer content = ByteBuffer.allocate((int) (bytes + 3) & ~3).order(ByteOrder.LITTLE_ENDIAN);
        length += content.capacity();
        filler.accept(content);
        contents.add(content.clear());
        return added(views, view);
    }

    /** Describes itself in a file, and gives its bytes. */
    ByteBuffer finish(GlTF gltf) {
        gltf.setAccessors(accessors);
        gltf.setBufferViews(views);
        Buffer buffer = new Buffer();
        buffer.setByteLength((int) length);
        gltf.addBuffers(buffer);
        ByteBuffer all = ByteBuffer.allocate((int) length);
        contents.forEach(all::put);
        contents.clear();
        return all.flip();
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
