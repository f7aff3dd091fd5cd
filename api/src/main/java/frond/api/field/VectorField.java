package frond.api.field;

import frond.api.Context;
import frond.api.geometry.Column;
import frond.api.value.Vec3;

/** A {@link Field} that gives a vector for each element. */
@FunctionalInterface
public non-sealed interface VectorField extends Field {
    /** The same vector for every element. No per-element column is computed or stored. */
    record Constant(Vec3 value) implements VectorField {
        @Override
        public Column.Vectors evaluate(Elements elements, Context context) {
            return element -> value;
        }
    }

    @Override
    Column.Vectors evaluate(Elements elements, Context context);
}
