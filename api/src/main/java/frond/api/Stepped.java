package frond.api;

/**
 * A node that reaches its result in steps, such as a simulation. The host caches the states and resumes from the nearest one, so a
 * frame of an animation costs one step and not the whole run.
 *
 * <p>Mark the input that sets the number of steps with {@link In#keepsStates}. {@link #first} and {@link #next} must not read an input
 * that is marked so. Like any node they must be pure, and they must not change a state that they are given.
 *
 * @param <S> the state, which need not be a registered kind
 * @param <R> the result, as for any {@link Node}
 */
public interface Stepped<S extends Value, R> extends Node<R> {
    /** The number of steps to take. It may have a fraction. */
    double steps();

    /** The state before any step. */
    S first(Context context);

    /** The state one step later. {@code step} is the number of steps that led to {@code state}, so it is 0 in the first call. */
    S next(S state, int step, Context context);

    /**
     * The result at a fraction of the way from one state to the next. For a whole number of steps, {@code share} is 0 and
     * {@code next} is the same object as {@code state}.
     */
    R result(S state, S next, double share, Context context);

    /** Takes all the steps from the first state. Tests call this. The host does not. */
    @Override
    default R evaluate(Context context) {
        Limit.STEPS.check(steps());
        int whole = (int) Math.max(0, steps());
        S state = first(context);
        for (int step = 0; step < whole; step++) {
            context.checkpoint();
            state = next(state, step, context);
        }
        double share = Math.max(0, steps() - whole);
        return result(state, share > 0 ? next(state, whole, context) : state, share, context);
    }
}
