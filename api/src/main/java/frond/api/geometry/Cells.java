package frond.api.geometry;

import frond.api.Context;
import frond.api.TooLargeException;
import frond.api.value.Color;
import frond.api.value.Vec3;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A growable array of 32-bit cells, each an int or the bits of a float, in which the builders store one attribute. The
 * builders reserve memory and check for cancellation through this class. Once {@link #finish finished}, it is read-only.
 */
final class Cells {
    private static final int MOST_CELLS = Integer.MAX_VALUE - 8;
    private static final int CELLS_BETWEEN_CHECKPOINTS = 1 << 16;

    private @Nullable Context context;
    private int[] cells = new int[0];
    private int size;

    Cells(Context context) {
        this.context = context;
    }

    /** Preallocates for this total number of cells. */
    void expect(long capacity) {
        Context budget = context();
        if (capacity > cells.length) {
            if (capacity > MOST_CELLS) {
                throw new TooLargeException("This would not fit in one array.");
            }
            budget.reserve(Integer.BYTES * (capacity - cells.length));
            cells = Arrays.copyOf(cells, (int) capacity);
        }
    }

    /** Appends cells for the caller to set, and returns the index of the first. A whole vertex thus costs one capacity check. */
    int extend(int count) {
        Context running = context();
        int first = size;
        if (count > cells.length - first) {
            expect(first + first / 2L + count + 16);
        }
        if (first % CELLS_BETWEEN_CHECKPOINTS < count) {
            running.checkpoint();
        }
        size = first + count;
        return first;
    }

    void addInt(int value) {
        setInt(extend(1), value);
    }

    void addCopies(int value, int count) {
        int first = extend(count);
        Arrays.fill(cells, first, first + count, value);
    }

    void addFloat(double value) {
        setFloat(extend(1), value);
    }

    void addVec3(Vec3 vector) {
        setVec3(extend(3), vector);
    }

    void addRotation(Rotation rotation) {
        addFloat(rotation.x());
        addFloat(rotation.y());
        addFloat(rotation.z());
        addFloat(rotation.w());
    }

    /** A double occupies two cells. */
    void addDouble(double value) {
        long bits = Double.doubleToRawLongBits(value);
        addInt((int) (bits >>> 32));
        addInt((int) bits);
    }

    void setInt(int cell, int value) {
        cells[cell] = value;
    }

    void setFloat(int cell, double value) {
        if (!Float.isFinite((float) value)) {
            throw Bounds.notFinite();
        }
        cells[cell] = Float.floatToRawIntBits((float) value);
    }

    void setVec3(int cell, Vec3 vector) {
        setFloat(cell, vector.x());
        setFloat(cell + 1, vector.y());
        setFloat(cell + 2, vector.z());
    }

    /** Drops the context, which a cached value must not keep alive, and trims the array if over a quarter of it is unused. */
    Cells finish() {
        requireOpen();
        if (size < cells.length - cells.length / 4) {
            cells = Arrays.copyOf(cells, size);
        }
        context = null;
        return this;
    }

    /** Returns a finished copy in which row {@code i}, of {@code width} cells, has moved to row {@code places[i]}. */
    Cells reordered(int[] places, int width) {
        Cells sorted = new Cells(context());
        sorted.expect(size);
        context().checkpoint();
        for (int row = 0; row < size / width; row++) {
            System.arraycopy(cells, row * width, sorted.cells, places[row] * width, width);
        }
        sorted.size = size;
        context = null;
        return sorted.finish();
    }

    /** Appends zeros until the size is {@code count}. */
    void padTo(int count) {
        if (count > size) {
            extend(count - size);
        }
    }

    /** The floats at one offset in rows of this width. */
    Column.Numbers floats(int width, int offset) {
        return new Strided(this, width, offset, false);
    }

    /** The vectors at the start of rows of this width. */
    Column.Vectors vectors(int width, boolean doubles) {
        int step = doubles ? 2 : 1;
        return Column.Vectors.of(
                new Strided(this, width, 0, doubles),
                new Strided(this, width, step, doubles),
                new Strided(this, width, 2 * step, doubles));
    }

    /** The bounding box of the vectors at the start of rows of this width. They are finite, so the comparisons need not handle NaN. */
    Bounds bounds(int width) {
        float[] box = {
            Float.POSITIVE_INFINITY,
            Float.POSITIVE_INFINITY,
            Float.POSITIVE_INFINITY,
            Float.NEGATIVE_INFINITY,
            Float.NEGATIVE_INFINITY,
            Float.NEGATIVE_INFINITY
        };
        for (int cell = 0; cell < size; cell += width) {
            for (int axis = 0; axis < 3; axis++) {
                float value = Float.intBitsToFloat(cells[cell + axis]);
                if (value < box[axis]) {
                    box[axis] = value;
                }
                if (value > box[axis + 3]) {
                    box[axis + 3] = value;
                }
            }
        }
        return new Bounds(new Vec3(box[0], box[1], box[2]), new Vec3(box[3], box[4], box[5]));
    }

    /** The colours at one offset in rows of this width. */
    Column.Colors colors(int width, int offset) {
        return row -> new Color(intAt(row * width + offset));
    }

    private record Strided(Cells cells, int width, int offset, boolean doubles) implements Column.Numbers {
        @Override
        public double at(int row) {
            return doubles ? cells.doubleAt(row * width + offset) : cells.floatAt(row * width + offset);
        }

        /** Formulas spend most of their time here, so it is a plain loop over the array. */
        @Override
        public void read(int from, int count, double[] into) {
            int[] all = cells.cells;
            for (int row = 0, cell = from * width + offset; row < count; row++, cell += width) {
                into[row] = doubles
                        ? Double.longBitsToDouble((long) all[cell] << 32 | Integer.toUnsignedLong(all[cell + 1]))
                        : Float.intBitsToFloat(all[cell]);
            }
        }
    }

    int size() {
        return size;
    }

    long bytes() {
        return (long) Integer.BYTES * cells.length;
    }

    int intAt(int cell) {
        return cells[cell];
    }

    double floatAt(int cell) {
        return Float.intBitsToFloat(cells[cell]);
    }

    double doubleAt(int cell) {
        return Double.longBitsToDouble((long) cells[cell] << 32 | Integer.toUnsignedLong(cells[cell + 1]));
    }

    Vec3 vec3At(int cell) {
        return new Vec3(floatAt(cell), floatAt(cell + 1), floatAt(cell + 2));
    }

    Rotation rotationAt(int cell) {
        return new Rotation(floatAt(cell), floatAt(cell + 1), floatAt(cell + 2), floatAt(cell + 3));
    }

    /** Throws if the cells are finished, since a built value must not change. */
    void requireOpen() {
        context();
    }

    private Context context() {
        if (context == null) {
            throw new IllegalStateException("A builder cannot be used after build().");
        }
        return context;
    }
}
