package frond.render.gl;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** GL objects by key. Those that a frame does not ask for are deleted. */
public final class GlPool<K, V> {
    private final Consumer<V> disposal;
    private final Map<K, V> objects = new HashMap<>();
    private final Set<K> wanted = new HashSet<>();

    public GlPool(Consumer<V> disposal) {
        this.disposal = disposal;
    }

    public V get(K key, Supplier<V> maker) {
        wanted.add(key);
        return objects.computeIfAbsent(key, absent -> maker.get());
    }

    /** Spares an object in the next sweep, if there is one for this key. */
    public void keep(K key) {
        wanted.add(key);
    }

    /** Deletes all that have not been asked for since the last sweep. */
    public void sweep() {
        objects.entrySet().removeIf(entry -> {
            boolean unwanted = !wanted.contains(entry.getKey());
            if (unwanted) {
                disposal.accept(entry.getValue());
            }
            return unwanted;
        });
        wanted.clear();
    }

    public void dispose() {
        wanted.clear();
        sweep();
    }
}
