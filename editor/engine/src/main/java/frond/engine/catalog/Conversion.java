package frond.engine.catalog;

import static java.util.Objects.requireNonNull;

import frond.api.Context;
import java.util.function.BiFunction;

/**
 * Turns one kind of value into another, on its way along a wire.
 *
 * @param generation of the plugin whose code this is, or 0 for the host's
 */
public record Conversion(Class<?> from, Class<?> to, BiFunction<Object, Context, Object> function, long generation) {
    public static final Conversion NONE = new Conversion(Object.class, Object.class, (value, context) -> value, 0);

    static <A, B> Conversion of(Class<A> from, Class<B> to, BiFunction<A, Context, B> function, long generation) {
        return new Conversion(
                from, to, (value, context) -> requireNonNull(function.apply(from.cast(value), context)), generation);
    }
}
