package frond.api.io;

import java.util.Map;

/**
 * The graph that an {@link Importer} makes. The host fills in the inputs that are left out and lays the nodes out.
 *
 * @param nodes by id, such as {@code derive}
 * @param output the id of the node that is shown
 */
public record Blueprint(Map<String, Item> nodes, String output) {
    /**
     * One node.
     *
     * @param type such as {@code lsystem/derive}
     * @param inputs by port name, as a graph file has them: each a {@link Number}, {@link Boolean}, {@link String},
     *     {@link java.util.List} or {@link #wire}
     */
    public record Item(String type, Map<String, Object> inputs) {}

    /** An input that comes from the first output of another node. */
    public static Object wire(String node) {
        return Map.of("from", node);
    }

    /** An input that comes from the named output of another node. */
    public static Object wire(String node, String port) {
        return Map.of("from", node, "port", port);
    }
}
