package frond.api.field;

import frond.api.Context;
import frond.api.geometry.Column;

/** A {@link Field} that gives a number for each element. */
@FunctionalInterface
public non-sealed interface NumberField extends Field {
    /** The same number for every element. No per-element column is computed or stored. */
    record Constant(double value) implements NumberField {
        @Override
        public Column.Numbers evaluate(Elements elements, Context context) {
            return element -> value;
        }
    }

    @Override
    Column.Numbers evaluate(Elements elements, Context context);
}
