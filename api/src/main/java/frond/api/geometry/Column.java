package frond.api.geometry;

import frond.api.value.Color;
import frond.api.value.Vec3;
import java.util.List;

/** One number, vector or colour for each element of some geometry. A column is immutable and thread-safe. */
public sealed interface Column {
    /** A number for each element. */
    @FunctionalInterface
    non-sealed interface Numbers extends Column {
        /** The value at one element. */
        double at(int element);

        /** Copies {@code count} values, from element {@code from} on, to the start of {@code into}. Override this if a bulk copy is faster. */
        default void read(int from, int count, double[] into) {
            for (int element = 0; element < count; element++) {
                into[element] = at(from + element);
            }
        }
    }

    /** A vector for each element. */
    @FunctionalInterface
    non-sealed interface Vectors extends Column {
        /** Combines three number columns into a vector column. */
        static Vectors of(Numbers x, Numbers y, Numbers z) {
            return new Vectors() {
                @Override
                public Vec3 at(int element) {
                    return new Vec3(x.at(element), y.at(element), z.at(element));
                }

                @Override
                public List<Numbers> components() {
                    return List.of(x, y, z);
                }
            };
        }

        /** The vector of one element. */
        Vec3 at(int element);

        @Override
        default List<Numbers> components() {
            return List.of(
                    element -> at(element).x(),
                    element -> at(element).y(),
                    element -> at(element).z());
        }
    }

    /** A colour for each element. */
    @FunctionalInterface
    non-sealed interface Colors extends Column {
        /** The colour of one element. */
        Color at(int element);

        @Override
        default List<Numbers> components() {
            return List.of(
                    element -> at(element).red(),
                    element -> at(element).green(),
                    element -> at(element).blue());
        }
    }

    /** This column split into number columns: the column itself, or x, y and z, or sRGB red, green and blue from 0 to 1. */
    default List<Numbers> components() {
        return List.of((Numbers) this);
    }

    /** The column's type, for messages: "number", "vector" or "colour". */
    default String kind() {
        return this instanceof Numbers ? "number" : this instanceof Vectors ? "vector" : "colour";
    }
}
