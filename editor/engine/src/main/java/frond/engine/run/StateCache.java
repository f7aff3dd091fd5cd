package frond.engine.run;

import static java.util.Objects.requireNonNull;

import frond.api.Value;
import frond.engine.plan.Digest;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The cached states of {@link frond.api.Stepped} nodes. They are kept apart from the results, because an animation's results would
 * push them out of a least-recently-used cache. When room is short, the state that is cheapest to compute again is dropped, so a
 * sequence gets sparser instead of losing its start. The {@link MemoryBudget} holds the lock around every call.
 */
final class StateCache {
    private static final int MOST_STATES = 2048;

    /**
     * The state after a number of steps.
     *
     * @param warnings those of all the steps so far
     */
    record State(int step, Value value, List<String> warnings, Map<Object, Long> pieces) {}

    private static final class Sequence {
        final TreeMap<Integer, State> states = new TreeMap<>();
        long lastUse;
        int lastStep;
    }

    private final Map<Digest, Sequence> sequences = new HashMap<>();
    private final SharedPieces held = new SharedPieces();
    private long clock;
    private int count;

    long bytes() {
        return held.bytes();
    }

    /** The latest state that is not past a step. */
    Optional<State> nearest(Digest key, int step) {
        return Optional.ofNullable(sequences.get(key))
                .map(sequence -> used(sequence, step).states.floorEntry(step))
                .map(Map.Entry::getValue);
    }

    void put(Digest key, State state) {
        Sequence sequence = used(sequences.computeIfAbsent(key, absent -> new Sequence()), state.step());
        if (sequence.states.putIfAbsent(state.step(), state) == null) {
            held.add(state.pieces());
            count++;
        }
    }

    /** Drops states until they fit in {@code bytes}, or only {@code spared} are left. */
    void thinTo(long bytes, int spared) {
        while (count > spared && (held.bytes() > bytes || count > MOST_STATES)) {
            dropCheapest();
        }
    }

    private Sequence used(Sequence sequence, int step) {
        sequence.lastUse = sequence.lastUse == clock && clock > 0 ? clock : ++clock;
        sequence.lastStep = step;
        return sequence;
    }

    /** A state is worth the gap that it would leave, and less for each other sequence that has been used since its own. */
    private void dropCheapest() {
        double least = Double.POSITIVE_INFINITY;
        Digest cheapest = sequences.keySet().iterator().next();
        int step = 0;
        for (Map.Entry<Digest, Sequence> entry : sequences.entrySet()) {
            Sequence sequence = entry.getValue();
            int[] steps = sequence.states.keySet().stream()
                    .mapToInt(Integer::intValue)
                    .toArray();
            for (int place = 0; place < steps.length; place++) {
                double before = place == 0 ? -1 : steps[place - 1];
                double after = place + 1 == steps.length ? 2.0 * steps[place] + 1 : steps[place + 1];
                // The two states around the present frame are needed again at once.
                boolean current = steps[place] == sequence.lastStep || steps[place] == sequence.lastStep - 1;
                double worth = (current ? 4.0 * (steps[steps.length - 1] + 1) + place : after - before)
                        / (1 + clock - sequence.lastUse);
                if (worth < least) {
                    least = worth;
                    cheapest = entry.getKey();
                    step = steps[place];
                }
            }
        }
        TreeMap<Integer, State> states = requireNonNull(sequences.get(cheapest)).states;
        held.remove(requireNonNull(states.remove(step)).pieces());
        count--;
        if (states.isEmpty()) {
            sequences.remove(cheapest);
        }
    }
}
