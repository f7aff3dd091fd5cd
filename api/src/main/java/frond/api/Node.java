package frond.api;

/**
 * One node of a graph, written as a record annotated with {@link Info}. The record's components, each annotated with
 * {@link In}, are the node's input ports.
 *
 * <pre>{@code
 * @Info(id = "double", category = "Numbers", doc = "Twice a number.")
 * public record Twice(@In(value = "1", doc = "The number to double.") double number) implements Node<Double> {
 *     public Double evaluate(Context context) {
 *         return 2 * number;
 *     }
 * }
 * }</pre>
 *
 * <p>A component's type decides how many values the port takes:
 *
 * <ul>
 *   <li>{@code T} takes one value. A list wired into it evaluates the node once for each item.
 *   <li>{@code Optional<T>} may stay unwired.
 *   <li>{@code List<T>} takes many wires, and lists wired into it are flattened.
 *   <li>{@code Map<String, T>} is a set of single-value ports that the user names.
 * </ul>
 *
 * <p>{@code T} is a kind of value, an enum (shown as a drop-down), a supertype of several kinds, or the record's one
 * type variable, which stands for whichever kind the user wires in.
 *
 * <p>A node must be pure: equal inputs must give equal results, on any machine and any number of threads, because results
 * are cached and graphs are kept for years. Take randomness from a {@link frond.api.value.Seed} input, and use
 * {@link StrictMath} wherever a result feeds back into itself.
 *
 * @param <R> the result: a kind of value, a {@code List} of such values, or an {@link Outputs} record of either
 */
public interface Node<R> {
    /**
     * Computes the result. This runs off the Swing thread, possibly in parallel with other nodes. The host has already
     * checked that number inputs are finite and within their {@link In#min} and {@link In#max}.
     *
     * @throws NodeException to show the user a plain message on this node
     */
    R evaluate(Context context);
}
