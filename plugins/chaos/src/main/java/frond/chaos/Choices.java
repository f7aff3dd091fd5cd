package frond.chaos;

import frond.api.NodeException;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/** The offsets from its last attractor at which a walker may choose the next, so that no choice is ever rejected. */
final class Choices {
    final int[] usually;
    final int[] afterRepeat;

    Choices(int count, Restriction restriction, List<Integer> forbid, List<Integer> forbidAfterRepeat) {
        usually = allowed(count, Stream.of(restriction.always, forbid));
        afterRepeat = allowed(count, Stream.of(restriction.always, forbid, restriction.afterRepeat, forbidAfterRepeat));
        if (usually.length == 0 || afterRepeat.length == 0) {
            throw new NodeException(
                    "restriction",
                    "The rule leaves no attractor to choose among " + count + ". Add attractors, or loosen the rule.");
        }
    }

    private static int[] allowed(int count, Stream<List<Integer>> forbidden) {
        BitSet allowed = new BitSet();
        allowed.set(0, count);
        forbidden.flatMap(List::stream).forEach(offset -> allowed.clear(Math.floorMod(offset, count)));
        return allowed.stream().toArray();
    }
}
