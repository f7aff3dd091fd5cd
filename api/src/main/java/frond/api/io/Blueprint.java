package frond.api.io;

import frond.api.scene.Camera;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The graph that an {@link Importer} makes. The host fills in the inputs that are left out and lays the nodes out.
 *
 * @param nodes by id, such as {@code derive}
 * @param output the id of the node that is shown
 * @param camera without one, the view frames the scene
 * @param warnings what the user should know about the file, such as a part of it that was left out
 */
public record Blueprint(Map<String, Item> nodes, String output, Optional<Camera> camera, List<String> warnings) {
    /** A graph with no warning. */
    public Blueprint(Map<String, Item> nodes, String output, Optional<Camera> camera) {
        this(nodes, output, camera, List.of());
    }

    /** A graph whose view frames its scene. */
    public Blueprint(Map<String, Item> nodes, String output) {
        this(nodes, output, Optional.empty());
    }

    /** This graph with these warnings: plain sentences, each starting with its line if it has one. */
    public Blueprint withWarnings(List<String> others) {
        return new Blueprint(nodes, output, camera, List.copyOf(others));
    }
    /**
     * One node.
     *
     * @param type such as {@code lsystem/derive}, or the name of a kind, such as {@code map}, for the node of that id which gives it
     * @param version of that type for which the inputs are written; the host migrates them if it has moved on
     * @param inputs by port name, as a graph file has them: each a {@link Number}, {@link Boolean}, {@link String},
     *     {@link List} or {@link #wire}
     * @param label the name on its card, or the empty string for that of its type
     */
    public record Item(String type, int version, Map<String, Object> inputs, String label) {
        /** A node with no label. */
        public Item(String type, int version, Map<String, Object> inputs) {
            this(type, version, inputs, "");
        }

        /** This node with a label. */
        public Item withLabel(String other) {
            return new Item(type, version, inputs, other);
        }

        /** A node at version 1 of its type. */
        public Item(String type, Map<String, Object> inputs) {
            this(type, 1, inputs);
        }
    }

    /** An input that comes from the first output of another node. */
    public static Object wire(String node) {
        return Map.of("from", node);
    }

    /** An input that comes from the named output of another node. */
    public static Object wire(String node, String port) {
        return Map.of("from", node, "port", port);
    }
}
