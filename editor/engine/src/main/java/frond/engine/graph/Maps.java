package frond.engine.graph;

import java.util.AbstractMap;
import java.util.Collections;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Changed copies of the immutable maps that a graph is made of. They iterate in the order of their keys. */
final class Maps {
    private Maps() {}

    /** Marks a map as one that needs no further copy. */
    private static final class Frozen<V> extends AbstractMap<String, V> {
        private final NavigableMap<String, V> entries;

        Frozen(NavigableMap<String, V> entries) {
            this.entries = Collections.unmodifiableNavigableMap(entries);
        }

        @Override
        public @Nullable V get(Object key) {
            return entries.get(key);
        }

        @Override
        public boolean containsKey(Object key) {
            return entries.containsKey(key);
        }

        @Override
        public Set<Map.Entry<String, V>> entrySet() {
            return entries.entrySet();
        }
    }

    static <V> Map<String, V> sorted(Map<String, V> map) {
        return map instanceof Frozen ? map : new Frozen<>(copy(map));
    }

    static <V> Map<String, V> with(Map<String, V> map, Map<String, V> more) {
        NavigableMap<String, V> copy = copy(map);
        copy.putAll(more);
        return new Frozen<>(copy);
    }

    static <V> Map<String, V> without(Map<String, V> map, Set<String> keys) {
        NavigableMap<String, V> copy = copy(map);
        keys.forEach(copy::remove);
        return new Frozen<>(copy);
    }

    /** A TreeMap copies a sorted map without comparing keys. */
    private static <V> NavigableMap<String, V> copy(Map<String, V> map) {
        return map instanceof Frozen<V> frozen ? new TreeMap<>(frozen.entries) : new TreeMap<>(map);
    }
}
