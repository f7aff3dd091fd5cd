package frond.engine.run;

import static java.util.Objects.requireNonNull;

import frond.api.TooLargeException;
import frond.api.Value;
import frond.engine.message.Words;
import frond.engine.plan.Digest;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The one memory budget, which running nodes and cached results share. Results that no evaluation is using go, the longest
 * unused first, when the room is needed. A mesh that several results hold is counted once.
 */
final class MemoryBudget {
    private static final long BYTES_PER_RESULT = 1024;
    static final long BYTES_PER_ITEM = 64;

    /** The objects around a value's arrays, and its entries here. In a long list of small values they are most of it. */
    private static final long BYTES_PER_VALUE = 1024;

    private static final class Entry {
        final Outcome outcome;
        final Map<Object, Long> pieces;
        int users;

        Entry(Outcome outcome, Map<Object, Long> pieces) {
            this.outcome = outcome;
            this.pieces = pieces;
        }
    }

    private final long budget;
    private final long cacheLimit;
    private final Map<Digest, Entry> entries = new HashMap<>();

    /** The longest unused first. */
    private final Set<Digest> unused = new LinkedHashSet<>();

    private final SharedPieces results = new SharedPieces();
    private final StateCache states = new StateCache();
    private long reserved;

    MemoryBudget(long budget) {
        this.budget = budget;
        cacheLimit = Math.min(budget / 2, 1L << 30);
    }

    /** What one item of a list takes, beside what its own builder reserves. */
    static long bytesPerItem(Class<?> type) {
        return BYTES_PER_ITEM + (Value.class.isAssignableFrom(type) ? BYTES_PER_VALUE : 0);
    }

    /** A cached result, which stays until it is {@link #letGo let go}. */
    synchronized Optional<Outcome> use(Digest key) {
        Entry entry = entries.get(key);
        if (entry == null) {
            return Optional.empty();
        }
        entry.users++;
        unused.remove(key);
        return Optional.of(entry.outcome);
    }

    /** Caches a result and {@link #use uses} it. One that its node did not reserve in full may still be refused here. */
    synchronized void put(Digest key, Outcome outcome, Map<Object, Long> pieces) {
        if (use(key).isEmpty()) {
            Entry entry = new Entry(outcome, pieces);
            entry.users = 1;
            entries.put(key, entry);
            results.add(pieces);
            makeRoom(budget);
            if (held() > budget) {
                evict(key);
                throw refusal();
            }
        }
    }

    /** The latest cached state of a stepped node that is not past a step. */
    synchronized Optional<StateCache.State> nearestState(Digest key, int step) {
        return states.nearest(key, step);
    }

    /** Caches a state. The states take at most half of the cache, except that two always stay while the budget has room. */
    synchronized void putState(Digest key, StateCache.State state) {
        states.put(key, state);
        states.thinTo(cacheLimit / 2, 2);
        makeRoom(budget);
    }

    synchronized void letGo(Collection<Digest> keys) {
        for (Digest key : keys) {
            if (--requireNonNull(entries.get(key)).users == 0) {
                unused.add(key);
            }
        }
        evictDownTo(cacheLimit);
    }

    synchronized void reserve(long bytes) {
        if (bytes <= budget) {
            makeRoom(budget - reserved - bytes);
        }
        if (bytes > budget - reserved - held()) {
            throw refusal();
        }
        reserved += bytes;
    }

    synchronized boolean isShort() {
        return reserved > budget / 4 || held() + reserved > cacheLimit + budget / 4;
    }

    /** Refuses what even an empty budget could not hold. */
    void requireRoom(double bytes) {
        if (bytes > budget) {
            throw refusal();
        }
    }

    synchronized void release(long bytes) {
        reserved -= bytes;
    }

    /** A heap can be too cut up for one more large array while the budget still has room. That is the budget's refusal too. */
    synchronized void refuseIfFull() {
        if (reserved > budget / 2) {
            throw refusal();
        }
    }

    synchronized void keepOnly(Set<Digest> kept) {
        unused.stream().filter(key -> !kept.contains(key)).toList().forEach(this::evict);
        states.thinTo(0, 0);
    }

    /** The separate things that some values hold, each with its size. This calls plugin code. */
    @SuppressWarnings("IdentityHashMapUsage")
    static Map<Object, Long> pieces(List<?> values) {
        Map<Object, Long> pieces = new IdentityHashMap<>();
        pieces.put(new Object(), BYTES_PER_RESULT);
        values.forEach(value -> collect(value, pieces));
        return pieces;
    }

    private static void collect(Object value, Map<Object, Long> pieces) {
        if (value instanceof List<?> list) {
            pieces.put(list, BYTES_PER_ITEM * list.size());
            list.forEach(item -> collect(item, pieces));
        } else if (value instanceof Value large) {
            large.countMemory((piece, bytes) -> pieces.put(
                    piece,
                    (piece instanceof Value ? BYTES_PER_VALUE : 0)
                            + Math.max(0, Math.min(Runtime.getRuntime().maxMemory(), bytes))));
        } else if (value instanceof String text) {
            pieces.put(text, 2L * text.length());
        }
    }

    private TooLargeException refusal() {
        return new TooLargeException("This would pass the memory budget of " + (budget >> 20) + " MB, which "
                + Words.moreMemory() + " raises.");
    }

    private long held() {
        return results.bytes() + states.bytes();
    }

    /** States go last, because a result can be made again from its state, and only if that makes enough room. */
    private void makeRoom(long target) {
        evictDownTo(target);
        if (results.bytes() <= target) {
            states.thinTo(target - results.bytes(), 0);
        }
    }

    private void evictDownTo(long target) {
        while (held() > target && !unused.isEmpty()) {
            evict(unused.iterator().next());
        }
    }

    private void evict(Digest key) {
        unused.remove(key);
        results.remove(requireNonNull(entries.remove(key)).pieces);
    }
}
