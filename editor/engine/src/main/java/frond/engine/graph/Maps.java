package frond.engine.graph;

import java.util.AbstractMap;
import java.util.Collections;
import java.util.Iterator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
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

        /** Both are in one order, so they are compared side by side, with no look-ups. */
        @Override
        public boolean equals(@Nullable Object other) {
            if (other == this || !(other instanceof Frozen<?> frozen) || frozen.size() != size()) {
                return super.equals(other);
            }
            Iterator<?> theirs = frozen.entries.entrySet().iterator();
            return entries.entrySet().stream().allMatch(entry -> Objects.equals(entry, theirs.next()));
        }

        @Override
        public int hashCode() {
            return entries.hashCode();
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

    /** With one entry set, or taken out. */
    static <V> Map<String, V> changed(Map<String, V> map, String key, Optional<V> value) {
        return value.map(present -> with(map, Map.of(key, present))).orElseGet(() -> without(map, Set.of(key)));
    }

    /** A TreeMap copies a sorted map without comparing keys. */
    private static <V> NavigableMap<String, V> copy(Map<String, V> map) {
        return map instanceof Frozen<V> frozen ? new TreeMap<>(frozen.entries) : new TreeMap<>(map);
    }
}
