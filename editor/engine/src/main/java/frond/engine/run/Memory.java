package frond.engine.run;

import static java.util.Objects.requireNonNull;

import frond.api.TooLargeException;
import frond.api.Value;
import frond.api.scene.Part;
import frond.api.scene.Scene;
import frond.engine.plan.Digest;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/**
 * The one memory budget, which running nodes and cached results share. Results that no evaluation is using go, the
 * longest unused first, when the room is needed. A mesh that several results hold is counted once.
 */
final class Memory {
    private static final long BYTES_PER_RESULT = 1024;
    private static final long BYTES_PER_ITEM = 32;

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
    private final Map<Digest, Entry> entries = new LinkedHashMap<>(16, 0.75f, true);
    private final IdentityHashMap<Object, Integer> holders = new IdentityHashMap<>();
    private long held;
    private long reserved;

    Memory(long budget) {
        this.budget = budget;
        cacheLimit = Math.min(budget / 2, 1L << 30);
    }

    /** A cached result, which stays until it is {@link #letGo let go}. */
    synchronized Optional<Outcome> use(Digest key) {
        Entry entry = entries.get(key);
        if (entry == null) {
            return Optional.empty();
        }
        entry.users++;
        return Optional.of(entry.outcome);
    }

    /** Caches a result and {@link #use uses} it. */
    synchronized void put(Digest key, Outcome outcome, Map<Object, Long> pieces) {
        if (use(key).isEmpty()) {
            Entry entry = new Entry(outcome, pieces);
            entry.users = 1;
            entries.put(key, entry);
            pieces.forEach((piece, bytes) -> held += holders.merge(piece, 1, Integer::sum) == 1 ? bytes : 0);
        }
    }

    synchronized void letGo(Collection<Digest> keys) {
        keys.forEach(key -> requireNonNull(entries.get(key)).users--);
        evictDownTo(cacheLimit);
    }

    synchronized void reserve(long bytes) {
        if (bytes <= budget) {
            evictDownTo(budget - reserved - bytes);
        }
        if (bytes > budget - reserved - held) {
            throw new TooLargeException("This would pass the memory budget of " + (budget >> 20) + " MB.");
        }
        reserved += bytes;
    }

    synchronized void release(long bytes) {
        reserved -= bytes;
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
        } else if (value instanceof Scene scene) {
            for (Part part : scene.parts()) {
                collect(part.mesh(), pieces);
                part.source().ifPresent(source -> collect(source, pieces));
                pieces.put(part.instances(), part.instances().bytes());
            }
            scene.glows().forEach(glow -> collect(glow.points(), pieces));
        } else if (value instanceof Value large) {
            pieces.put(large, Math.max(0, large.bytes()));
        } else if (value instanceof String text) {
            pieces.put(text, 2L * text.length());
        }
    }

    synchronized void keepOnly(Set<Digest> kept) {
        evict(() -> true, key -> !kept.contains(key));
    }

    private void evictDownTo(long target) {
        evict(() -> held > target, key -> true);
    }

    private void evict(BooleanSupplier needed, Predicate<Digest> allowed) {
        for (Iterator<Map.Entry<Digest, Entry>> oldest = entries.entrySet().iterator();
                needed.getAsBoolean() && oldest.hasNext(); ) {
            Map.Entry<Digest, Entry> next = oldest.next();
            Entry entry = next.getValue();
            if (entry.users == 0 && allowed.test(next.getKey())) {
                oldest.remove();
                entry.pieces.forEach((piece, bytes) -> {
                    if (holders.merge(piece, -1, Integer::sum) == 0) {
                        holders.remove(piece);
                        held -= bytes;
                    }
                });
            }
        }
    }
}
