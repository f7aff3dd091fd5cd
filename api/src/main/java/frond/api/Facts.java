package frond.api;

import frond.api.geometry.Bounds;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** A few named statistics about a {@link Value}, in display order. */
public final class Facts {
    /** No facts: the start of a chain of {@code with} calls. */
    public static final Facts NONE = new Facts(Map.of());

    private final Map<String, Object> entries;

    private Facts(Map<String, Object> entries) {
        this.entries = entries;
    }

    /** A copy with a count added. */
    public Facts with(String name, long count) {
        return and(name, count);
    }

    /** A copy with a number added. */
    public Facts with(String name, double number) {
        return and(name, number);
    }

    /** A copy with a string added. */
    public Facts with(String name, String text) {
        return and(name, text);
    }

    /** A copy with a bounding box added. */
    public Facts with(String name, Bounds bounds) {
        return and(name, bounds);
    }

    /** The facts by name: each a {@link Long}, {@link Double}, {@link String} or {@link Bounds}. */
    public Map<String, Object> entries() {
        return entries;
    }

    private Facts and(String name, Object fact) {
        Map<String, Object> more = new LinkedHashMap<>(entries);
        more.put(name, fact);
        return new Facts(Collections.unmodifiableMap(more));
    }
}
