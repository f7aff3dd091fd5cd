package frond.api.field;

import frond.api.Context;
import frond.api.geometry.Column;
import frond.api.value.Color;

/** A {@link Field} that gives a colour for each element. */
@FunctionalInterface
public non-sealed interface ColorField extends Field {
    /** The same colour for every element. No per-element column is computed or stored. */
    record Constant(Color value) implements ColorField {
        @Override
        public Column.Colors evaluate(Elements elements, Context context) {
            return element -> value;
        }
    }

    @Override
    Column.Colors evaluate(Elements elements, Context context);
}
