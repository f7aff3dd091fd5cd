package frond.engine.graph;

import com.fasterxml.jackson.databind.JsonNode;
import frond.api.scene.Camera;
import frond.engine.json.Json;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * All that a graph file holds.
 *
 * @param output the node that is shown
 * @param camera without one, the view frames the scene
 * @param cameraNode the node that the camera was aimed at, if that is not the one that is shown
 * @param duration of the timeline, in seconds
 * @param extras unknown fields of the file, by the place where they stood: the top level (""), "layout" or "camera"
 */
public record Document(
        Graph graph,
        Optional<NodePath> output,
        Optional<Camera> camera,
        Optional<NodePath> cameraNode,
        double duration,
        Map<String, Map<String, JsonNode>> extras) {
    public static final double USUAL_DURATION = 6;
    private static final String TIME = "time";
    public static final Document EMPTY =
            new Document(Graph.EMPTY, Optional.empty(), Optional.empty(), Optional.empty(), USUAL_DURATION, Map.of());

    /** The node to show: the output or, if the file names none, one that feeds no other. */
    public Optional<NodePath> shown() {
        return output.or(() -> {
            Set<String> sources = graph.nodes().values().stream()
                    .flatMap(node -> node.wires().stream())
                    .map(Input.Wire::node)
                    .collect(Collectors.toSet());
            return graph.nodes().keySet().stream()
                    .filter(id -> !sources.contains(id))
                    .max(Comparator.comparingInt(id -> graph.node(id).wires().size()))
                    .map(NodePath.ROOT::child);
        });
    }

    /** With another graph. If the output has gone with the change, there is none. */
    public Document withGraph(Graph other) {
        Optional<NodePath> kept = output.filter(path -> other.contains(path) || !graph.contains(path));
        return new Document(other, kept, camera, cameraNode, duration, extras);
    }

    public Document edit(NodePath group, UnaryOperator<Graph> change) {
        return withGraph(graph.edit(group, change));
    }

    public Document withOutput(NodePath other) {
        return new Document(graph, Optional.of(other), camera, cameraNode, duration, extras);
    }

    public Document withCamera(Optional<Camera> other) {
        return withCamera(other, Optional.empty());
    }

    /** With a camera that was aimed at this node. */
    public Document withCamera(Optional<Camera> other, Optional<NodePath> node) {
        Optional<NodePath> aimedAt = node.filter(path -> other.isPresent() && !node.equals(shown()));
        return new Document(graph, output, other, aimedAt, duration, extras);
    }

    /** The camera, unless it was aimed at another node than the one that is shown. */
    public Optional<Camera> cameraOfShown() {
        return camera.filter(any -> cameraNode.isEmpty() || cameraNode.equals(shown()));
    }

    public Optional<JsonNode> extra(String name) {
        return Optional.ofNullable(extras.getOrDefault("", Map.of()).get(name));
    }

    /** With a field at the top level of the file that means nothing to the graph, or without it. */
    public Document withExtra(String name, Optional<JsonNode> value) {
        Map<String, JsonNode> top = Maps.changed(extras.getOrDefault("", Map.of()), name, value);
        return new Document(
                graph,
                output,
                camera,
                cameraNode,
                duration,
                Maps.changed(extras, "", Optional.of(top).filter(any -> !top.isEmpty())));
    }

    /** The place on the timeline at which it opens. */
    public double seconds() {
        return extra(TIME)
                .map(JsonNode::asDouble)
                .filter(time -> time > 0 && Double.isFinite(time))
                .orElse(0.0);
    }

    public Document withSeconds(double seconds) {
        return withExtra(TIME, Optional.of(seconds).filter(time -> time > 0).map(Json::number));
    }

    public Document withDuration(double other) {
        return new Document(graph, output, camera, cameraNode, other, extras);
    }
}
