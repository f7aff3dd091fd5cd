package frond.api;

import java.util.List;
import java.util.function.BiFunction;

/**
 * A node that is described by data instead of by a record, such as one that a plugin reads from a text. Its parts mean what those of
 * {@link Info} do. It has one output.
 *
 * @param result the kind of its output
 * @param evaluate takes one value for each input, in order
 */
public record NodeDescription<R>(
        String id,
        String title,
        String category,
        String doc,
        boolean listed,
        List<Input> inputs,
        Class<R> result,
        BiFunction<List<Object>, Context, R> evaluate) {
    /**
     * One input. Its parts mean what those of {@link In} do.
     *
     * @param type such as {@code Double.class}
     */
    public record Input(
            String name, Class<?> type, String value, double softMin, double softMax, boolean card, String doc) {}
}
