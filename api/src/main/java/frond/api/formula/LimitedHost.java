package frond.api.formula;

import frond.api.Context;
import frond.api.NodeException;
import frond.api.PlainContext;
import frond.api.value.Dice;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** A {@link Script.Host} for one thread that draws seeded random numbers, and ends loops that are cancelled or too long. */
public class LimitedHost implements Script.Host {
    /** The rounds that all the loops of one node's script may take together. */
    public static final double MOST_ROUNDS = 1e9;

    private static final Context NO_CONTEXT = new PlainContext();

    private final IntFunction<Dice> dice;
    private final double mostRounds;
    private final String limit;
    private final Context context;
    private long rounds;
    private int element = -1;
    private @Nullable Dice own;

    /**
     * Starts with no rounds taken.
     *
     * @param dice gives what an element's random numbers are drawn from
     * @param limit names {@code mostRounds} for the user, as in "1,000 rounds for each point"
     */
    public LimitedHost(IntFunction<Dice> dice, double mostRounds, String limit, Context context) {
        this.dice = dice;
        this.mostRounds = mostRounds;
        this.limit = limit;
        this.context = context;
    }

    /** For a script that runs for each of some points of a stream, which have no context. Each point may take 1,000 rounds. */
    public static LimitedHost forPoints(int count, Dice dice) {
        return new LimitedHost(element -> dice, 1000.0 * count, "1,000 rounds for each point", NO_CONTEXT) {
            @Override
            public double random(int element, int site) {
                return dice.nextDouble();
            }
        };
    }

    @Override
    public double random(int current, int site) {
        if (own == null || current != element) {
            element = current;
            own = dice.apply(current);
        }
        return own.nextDouble();
    }

    @Override
    public final void iterate(int current, double left) {
        if (!(++rounds + left <= mostRounds)) {
            throw new NodeException("Its loops would pass the limit of " + limit + ".");
        }
        if ((rounds & 0xfff) == 0) {
            context.checkpoint();
        }
    }
}
