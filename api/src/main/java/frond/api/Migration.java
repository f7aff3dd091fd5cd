package frond.api;

import java.util.Map;

/** Rewrites the inputs of a node that an older version of its plugin saved, so that they give the same result. A port that is only renamed needs none: {@link In#formerly} also reaches the wires and groups around the node. */
@FunctionalInterface
public interface Migration {
    /**
     * Changes the inputs in place.
     *
     * @param inputs by port name, as the graph file has them: each a {@link Number}, {@link Boolean}, {@link String},
     *     {@link java.util.List} or {@link Map}. A wire is a map with the key {@code from}.
     */
    void migrate(Map<String, Object> inputs);
}
