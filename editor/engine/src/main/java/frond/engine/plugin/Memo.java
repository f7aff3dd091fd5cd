package frond.engine.plugin;

import frond.engine.message.BadInputException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Remembers results from one pass to the next. It remembers failures too, so that a jar that hangs is waited for once. */
final class Memo<K, V> {
    private final Map<K, V> made = new ConcurrentHashMap<>();
    private final Map<K, String> failed = new HashMap<>();
    private final Set<K> used = new HashSet<>();
    private final Consumer<V> dispose;

    Memo(Consumer<V> dispose) {
        this.dispose = dispose;
    }

    /** Makes the value at most once. A failure is a {@link BadInputException}. */
    V get(K key, Supplier<V> maker) {
        used.add(key);
        if (failed.containsKey(key)) {
            throw new BadInputException(failed.get(key));
        }
        try {
            V value = Objects.requireNonNullElseGet(made.get(key), maker);
            made.put(key, value);
            return value;
        } catch (BadInputException e) {
            failed.put(key, e.getMessage());
            throw e;
        }
    }

    /** Ends a pass. */
    void dropUnused() {
        failed.keySet().retainAll(used);
        drop(key -> !used.contains(key));
        used.clear();
    }

    List<V> values() {
        return List.copyOf(made.values());
    }

    /** Any thread may call this. */
    void drop(Predicate<K> doomed) {
        made.keySet().stream()
                .filter(doomed)
                .flatMap(key -> Stream.ofNullable(made.remove(key)))
                .forEach(dispose);
    }
}
