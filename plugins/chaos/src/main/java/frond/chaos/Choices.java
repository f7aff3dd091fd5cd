package frond.chaos;

import frond.api.NodeException;
import frond.api.geometry.Transform;
import frond.api.value.Dice;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** The offsets from its last attractor at which a walker may choose the next, so that no choice is ever rejected. */
final class Choices {
    /** How many of a random number's 64 bits are spent on choices. The rest keep the last of them even. */
    private static final int BITS_SPENT = 40;

    private final int count;
    private final int[] usually;
    private final int[] afterRepeat;

    Choices(int count, Restriction restriction, List<Integer> forbid, List<Integer> forbidAfterRepeat) {
        this.count = count;
        usually = allowed(Stream.of(restriction.always, forbid));
        afterRepeat = allowed(Stream.of(restriction.always, forbid, restriction.afterRepeat, forbidAfterRepeat));
        if (usually.length == 0 || afterRepeat.length == 0) {
            throw new NodeException(
                    "restriction",
                    "The rule leaves no attractor to choose among " + count + ". Add attractors, or loosen the rule.");
        }
    }

    /** Whether a repeat changes what may be chosen next. */
    boolean remembers() {
        return usually.length != afterRepeat.length;
    }

    /** Those that are allowed when the last choice was no repeat. */
    int[] offsets() {
        return usually.clone();
    }

    boolean isFree() {
        return afterRepeat.length == count;
    }

    /** One walker's choices. Multiplying a random fraction gives a choice, and leaves a fraction for the next. */
    void fill(int[] chosen, int length, Dice dice) {
        int perNumber = Math.max(1, BITS_SPENT / (Integer.SIZE - Integer.numberOfLeadingZeros(count)));
        boolean free = isFree();
        // Where a repeat changes nothing, no choice has to wait for the last.
        boolean remembers = remembers();
        int last = dice.nextInt(count);
        int offset = 1;
        long fraction = 0;
        for (int step = 0, left = 0; step < length; step++, left--) {
            if (left == 0) {
                fraction = dice.nextLong();
                left = perNumber;
            }
            int[] allowed = remembers && offset == 0 ? afterRepeat : usually;
            offset = allowed[(int) (((fraction >>> 32) * allowed.length) >>> 32)];
            fraction *= allowed.length;
            last += offset - count;
            last += count & (last >> 31);
            chosen[step] = free ? offset : last;
        }
    }

    /** The state 2p + 1 is that of a walker who has chosen p twice, and 2p of one who has come to p from elsewhere. */
    static int stateAfter(int before, int last) {
        return 2 * last + (before == last ? 1 : 0);
    }

    MarkovChain chain(List<Transform> maps) {
        if (isFree()) {
            return MarkovChain.independent(
                    maps, DoubleStream.generate(() -> 1).limit(count).toArray());
        }

        List<MarkovChain.Move> moves = new ArrayList<>();
        for (int state = 0; state < 2 * count; state++) {
            int[] allowed = state % 2 == 0 ? usually : afterRepeat;
            for (int offset : allowed) {
                int next = (state / 2 + offset) % count;
                moves.add(new MarkovChain.Move(state, stateAfter(state / 2, next), next, 1.0 / allowed.length));
            }
        }
        return new MarkovChain(maps, 2 * count, moves);
    }

    private int[] allowed(Stream<List<Integer>> forbidden) {
        BitSet allowed = new BitSet();
        allowed.set(0, count);
        forbidden.flatMap(List::stream).forEach(offset -> allowed.clear(Math.floorMod(offset, count)));
        return allowed.stream().toArray();
    }
}
