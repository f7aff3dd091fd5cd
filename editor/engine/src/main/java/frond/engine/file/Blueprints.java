package frond.engine.file;

import frond.api.io.Blueprint;
import frond.engine.graph.Document;
import frond.engine.graph.Graph;
import frond.engine.graph.GraphNode;
import frond.engine.graph.NodePath;
import frond.engine.json.Json;
import java.util.HashMap;
import java.util.Map;

/** Turns what a plugin has drawn up into a document. */
public final class Blueprints {
    private Blueprints() {}

    /** Its nodes are neither upgraded nor laid out. */
    public static Document document(Blueprint blueprint) {
        Map<String, GraphNode> nodes = new HashMap<>();
        blueprint.nodes().forEach((id, item) -> {
            JsonFields inputs = new JsonFields(id, Json.fromPlain(item.inputs()));
            nodes.put(
                    id,
                    GraphNode.of(item.type(), item.version())
                            .withInputs(GraphReader.inputs(inputs))
                            .withLabel(item.label()));
        });
        return Document.EMPTY
                .withGraph(Graph.EMPTY.withNodes(nodes).checked())
                .withOutput(NodePath.parse(blueprint.output()))
                .withCamera(blueprint.camera());
    }
}
