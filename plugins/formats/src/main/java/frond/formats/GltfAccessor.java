package frond.formats;

import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.AccessorSparse;
import de.javagl.jgltf.model.GltfConstants;
import frond.api.Context;
import frond.api.Limit;
import frond.api.value.Vec3;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The rows of numbers that one accessor of a glTF file describes, read in place.
 *
 * @param type of a component, as GL numbers it
 */
record GltfAccessor(ByteBuffer bytes, int count, int components, int stride, int type, boolean normalized) {
    private static final Map<String, Integer> COMPONENTS = Map.of("SCALAR", 1, "VEC2", 2, "VEC3", 3, "VEC4", 4);

    /** Takes the fewest components that a row must have. */
    static GltfAccessor of(GltfFile file, @Nullable Integer index, int fewest, Context context) {
        Accessor accessor = file.item(file.json.getAccessors(), index, "accessor");
        String name = "accessor " + index;
        int components = COMPONENTS.getOrDefault(String.valueOf(accessor.getType()), 0);
        if (components < fewest || accessor.getCount() == null || accessor.getComponentType() == null) {
            throw file.refusal("is damaged: " + name + " is not of the type that its use needs.");
        }
        int count = accessor.getCount();
        int type = accessor.getComponentType();
        boolean normalized = Boolean.TRUE.equals(accessor.isNormalized());
        int row = components * size(type);
        if (accessor.getBufferView() != null && accessor.getSparse() == null) {
            return within(
                    file, accessor.getBufferView(), accessor.getByteOffset(), count, components, type, normalized);
        }
        Limit.TRIANGLES.check(count);
        context.reserve((long) count * row);
        GltfAccessor dense = new GltfAccessor(
                ByteBuffer.allocate(count * row).order(ByteOrder.LITTLE_ENDIAN),
                count,
                components,
                row,
                type,
                normalized);
        if (accessor.getBufferView() != null) {
            GltfAccessor base = within(
                    file, accessor.getBufferView(), accessor.getByteOffset(), count, components, type, normalized);
            IntStream.range(0, count)
                    .forEach(place -> dense.bytes.put(place * row, base.bytes, place * base.stride, row));
        }
        AccessorSparse sparse = accessor.getSparse();
        if (sparse != null) {
            if (sparse.getCount() == null
                    || sparse.getIndices() == null
                    || sparse.getValues() == null
                    || sparse.getIndices().getComponentType() == null) {
                throw file.refusal("is damaged: the sparse " + name + " is incomplete.");
            }
            GltfAccessor places = within(
                    file,
                    sparse.getIndices().getBufferView(),
                    sparse.getIndices().getByteOffset(),
                    sparse.getCount(),
                    1,
                    sparse.getIndices().getComponentType(),
                    false);
            GltfAccessor values = within(
                    file,
                    sparse.getValues().getBufferView(),
                    sparse.getValues().getByteOffset(),
                    sparse.getCount(),
                    components,
                    type,
                    normalized);
            IntStream.range(0, places.count)
                    .forEach(place -> dense.bytes.put(
                            places.index(place, count, file) * row, values.bytes, place * values.stride, row));
        }
        return dense;
    }

    private static GltfAccessor within(
            GltfFile file,
            @Nullable Integer view,
            @Nullable Integer offset,
            int count,
            int components,
            int type,
            boolean normalized) {
        int row = components * size(type);
        int stride = Objects.requireNonNullElse(
                file.item(file.json.getBufferViews(), view, "buffer view").getByteStride(), row);
        return new GltfAccessor(
                file.slice(
                        file.view(view),
                        Objects.requireNonNullElse(offset, 0),
                        (count - 1L) * stride + row,
                        "an accessor of buffer view " + view),
                count,
                components,
                stride,
                type,
                normalized);
    }

    private static int size(int type) {
        return type <= GltfConstants.GL_UNSIGNED_BYTE ? 1 : type <= GltfConstants.GL_UNSIGNED_SHORT ? 2 : 4;
    }

    double at(int row, int component) {
        int place = row * stride + component * size(type);
        return switch (type) {
            case GltfConstants.GL_FLOAT -> bytes.getFloat(place);
            case GltfConstants.GL_BYTE -> scaled(bytes.get(place), Byte.MAX_VALUE);
            case GltfConstants.GL_UNSIGNED_BYTE -> scaled(bytes.get(place) & 0xff, 0xff);
            case GltfConstants.GL_SHORT -> scaled(bytes.getShort(place), Short.MAX_VALUE);
            case GltfConstants.GL_UNSIGNED_SHORT -> scaled(bytes.getChar(place), 0xffff);
            default -> (double) Integer.toUnsignedLong(bytes.getInt(place));
        };
    }

    private double scaled(int value, int full) {
        return normalized ? Math.max(-1, value / (double) full) : value;
    }

    Vec3 vector(int row) {
        return new Vec3(at(row, 0), at(row, 1), at(row, 2));
    }

    /** A row as an index into so many things. */
    int index(int row, int bound, GltfFile file) {
        double index = at(row, 0);
        if (!(index >= 0 && index < bound)) {
            throw file.refusal(
                    "is damaged: the index " + (long) index + " is out of range, as there are " + bound + " vertices.");
        }
        return (int) index;
    }
}
