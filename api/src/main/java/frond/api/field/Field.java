package frond.api.field;

import frond.api.Context;
import frond.api.Facts;
import frond.api.Value;
import frond.api.geometry.Column;

/**
 * A function that gives a number, a vector or a colour for each element of any geometry. The node that receives a field
 * evaluates it, through {@link Elements}. A field port also accepts a plain value, typed or wired, and the port's
 * {@link frond.api.In#min} and {@link frond.api.In#max} are checked for every element.
 */
public sealed interface Field extends Value permits NumberField, VectorField, ColorField {
    /**
     * Returns the column of this field's value for each element. The column may compute values lazily, on many threads, and
     * must be pure. Only {@link Elements} calls this.
     *
     * @param context the context of the node that uses the field. A field must not keep the context of the node that created it.
     */
    Column evaluate(Elements elements, Context context);

    /** Whether this field is a constant, with the same value for every element. */
    default boolean isConstant() {
        return this instanceof NumberField.Constant
                || this instanceof VectorField.Constant
                || this instanceof ColorField.Constant;
    }

    @Override
    default Facts facts() {
        return Facts.NONE;
    }

    @Override
    default long bytes() {
        return 0;
    }
}
