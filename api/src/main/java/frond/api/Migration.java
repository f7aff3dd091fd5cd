package frond.api;

import java.util.Map;

/** Upgrades inputs saved by an older plugin version, keeping the result. For a renamed port use {@link In#formerly}, which covers wires and groups. */
@FunctionalInterface
public interface Migration {
    /**
     * Changes the inputs in place.
     *
     * @param inputs by port name, as stored in the graph file: each a {@link Number}, {@link Boolean}, {@link String},
     *     {@link java.util.List} or {@link Map}. A wire is a map with the key {@code from}.
     */
    void migrate(Map<String, Object> inputs);
}
