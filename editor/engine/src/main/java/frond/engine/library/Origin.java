package frond.engine.library;

import frond.engine.graph.GraphNode;
import frond.engine.json.Json;
import java.util.Optional;

/**
 * Which entry of a library a group is a copy of.
 *
 * @param digest of all that the entry meant then
 * @param revision counts how often the entry has been saved, so that a graph from another computer is not offered an older one
 */
public record Origin(String id, String digest, int revision) {
    static final String FIELD = "library";

    public static Optional<Origin> of(GraphNode node) {
        return node.extra(FIELD)
                .filter(json -> node.group().isPresent() && json.path("id").isTextual())
                .map(json -> new Origin(
                        json.path("id").asText(),
                        json.path("digest").asText(),
                        json.path("revision").asInt()));
    }

    GraphNode stamp(GraphNode node) {
        return node.withExtra(
                FIELD,
                Optional.of(Json.NODES
                        .objectNode()
                        .put("id", id)
                        .put("digest", digest)
                        .put("revision", revision)));
    }

    boolean supersedes(Origin copy) {
        return id.equals(copy.id) && !digest.equals(copy.digest) && revision >= copy.revision;
    }
}
