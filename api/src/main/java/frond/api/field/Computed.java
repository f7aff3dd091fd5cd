package frond.api.field;

import frond.api.Context;
import frond.api.NodeException;
import frond.api.geometry.Column;
import frond.api.value.Color;
import frond.api.value.Vec3;

/** Evaluates a field's column into an array, in parallel, and throws if any value is NaN or infinite. */
final class Computed {
    /** Small enough that a block's arrays stay in the L1 cache. */
    private static final int BLOCK = 512;

    private static final int CHUNK = 32 * BLOCK;

    @SuppressWarnings("ArrayRecordComponent")
    private record Numbers(double[] values) implements Column.Numbers {
        @Override
        public double at(int element) {
            return values[element];
        }

        @Override
        public void read(int from, int count, double[] into) {
            System.arraycopy(values, from, into, 0, count);
        }
    }

    @SuppressWarnings("ArrayRecordComponent")
    private record Vectors(double[] values) implements Column.Vectors {
        @Override
        public Vec3 at(int element) {
            return new Vec3(values[3 * element], values[3 * element + 1], values[3 * element + 2]);
        }
    }

    @SuppressWarnings("ArrayRecordComponent")
    private record Colors(int[] values) implements Column.Colors {
        @Override
        public Color at(int element) {
            return new Color(values[element]);
        }
    }

    private interface Filler {
        void fill(int from, int count, double[] scratch);
    }

    private Computed() {}

    static Column of(Column column, Elements elements, Context context) {
        if (column instanceof Numbers || column instanceof Vectors || column instanceof Colors) {
            return column;
        }
        int count = elements.count();
        context.reserve((long) Double.BYTES * count * (column instanceof Column.Vectors ? 3 : 1));
        if (column instanceof Column.Colors colors) {
            int[] values = new int[count];
            inBlocks(count, context, (from, length, scratch) -> {
                for (int element = from; element < from + length; element++) {
                    values[element] = colors.at(element).rgb();
                }
            });
            return new Colors(values);
        }
        if (column instanceof Column.Vectors vectors) {
            double[] values = new double[3 * count];
            inBlocks(count, context, (from, length, scratch) -> {
                for (int element = from; element < from + length; element++) {
                    Vec3 vector = vectors.at(element);
                    values[3 * element] = finite(vector.x(), element, elements);
                    values[3 * element + 1] = finite(vector.y(), element, elements);
                    values[3 * element + 2] = finite(vector.z(), element, elements);
                }
            });
            return new Vectors(values);
        }
        double[] values = new double[count];
        inBlocks(count, context, (from, length, scratch) -> {
            ((Column.Numbers) column).read(from, length, scratch);
            for (int place = 0; place < length; place++) {
                values[from + place] = finite(scratch[place], from + place, elements);
            }
        });
        return new Numbers(values);
    }

    private static void inBlocks(int count, Context context, Filler filler) {
        context.parallel((count + CHUNK - 1) / CHUNK, chunk -> {
            double[] scratch = new double[BLOCK];
            for (int from = chunk * CHUNK; from < Math.min(count, (chunk + 1) * CHUNK); from += BLOCK) {
                context.checkpoint();
                filler.fill(from, Math.min(BLOCK, count - from), scratch);
            }
        });
    }

    private static double finite(double value, int element, Elements elements) {
        if (!Double.isFinite(value)) {
            throw new NodeException("The field is " + (Double.isNaN(value) ? "not a number (NaN)" : "infinite")
                    + " for " + elements.describe(element)
                    + ". Look for a division by 0, or the root or logarithm of a negative number.");
        }
        return value;
    }
}
