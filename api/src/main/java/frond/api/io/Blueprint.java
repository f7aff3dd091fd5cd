package frond.api.io;

import frond.api.scene.Camera;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A description of the graph that an {@link Importer} creates. The host gives omitted inputs their defaults and lays the nodes out.
 *
 * @param nodes by id, such as {@code derive}
 * @param output the id of the node that is shown
 * @param camera the saved view; if empty, the view is fitted to the scene
 * @param warnings what the user should know about the file, such as a part of it that was left out
 */
public record Blueprint(Map<String, Item> nodes, String output, Optional<Camera> camera, List<String> warnings) {
    /** A graph with no warnings. */
    public Blueprint(Map<String, Item> nodes, String output, Optional<Camera> camera) {
        this(nodes, output, camera, List.of());
    }

    /** A graph with no camera, so that the view is fitted to the scene. */
    public Blueprint(Map<String, Item> nodes, String output) {
        this(nodes, output, Optional.empty());
    }

    /** A copy with these warnings. Each is a plain sentence that starts with its line number, if it has one. */
    public Blueprint withWarnings(List<String> others) {
        return new Blueprint(nodes, output, camera, List.copyOf(others));
    }
    /**
     * One node.
     *
     * @param type a node type such as {@code lsystem/derive}, or a kind such as {@code map}, meaning the node with that id which outputs that kind
     * @param version the version of the node type that the inputs are written for; the host migrates them if the installed version is newer
     * @param inputs by port name, as stored in a graph file: each a {@link Number}, {@link Boolean}, {@link String},
     *     {@link List} or {@link #wire}
     * @param label the title on the node's card, or the empty string for the node type's title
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

    /** An input value that is a wire from the first output of another node. */
    public static Object wire(String node) {
        return Map.of("from", node);
    }

    /** An input value that is a wire from the named output of another node. */
    public static Object wire(String node, String port) {
        return Map.of("from", node, "port", port);
    }
}
