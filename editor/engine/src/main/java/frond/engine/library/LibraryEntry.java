package frond.engine.library;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import frond.engine.catalog.Catalog;
import frond.engine.file.GraphFiles;
import frond.engine.file.GraphReader;
import frond.engine.file.GraphWriter;
import frond.engine.file.Relocation;
import frond.engine.graph.CardState;
import frond.engine.graph.Document;
import frond.engine.graph.Graph;
import frond.engine.graph.GraphNode;
import frond.engine.json.Json;
import frond.engine.message.BadInputException;
import frond.engine.plan.Digest;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * One group in a library.
 *
 * @param group upgraded, and stamped with its origin
 * @param folder what its file inputs are relative to
 */
public record LibraryEntry(Origin origin, GraphNode group, Path folder, Supplier<Optional<byte[]>> thumbnail) {
    /** Takes the bytes of its file, and the id that it has unless the file gives one. */
    static LibraryEntry read(
            byte[] bytes, String id, Catalog catalog, Path folder, Supplier<Optional<byte[]>> thumbnail) {
        Document written = GraphReader.read(bytes);
        List<GraphNode> nodes = List.copyOf(written.graph().nodes().values());
        if (nodes.size() != 1 || nodes.get(0).group().isEmpty()) {
            throw new BadInputException("A library file holds one group, and nothing else.");
        }
        Optional<Origin> given = Origin.of(nodes.get(0));
        Origin origin = new Origin(
                given.map(Origin::id).orElse(id),
                digest(nodes.get(0)),
                given.map(Origin::revision).orElse(0));
        GraphNode group = new GraphFiles(catalog)
                .prepared(written)
                .graph()
                .nodes()
                .values()
                .iterator()
                .next();
        return new LibraryEntry(
                origin, origin.stamp(group.label().isEmpty() ? group.withLabel(id) : group), folder, thumbnail);
    }

    /** Where its cards stand does not count. */
    static String digest(GraphNode group) {
        Document alone = Document.EMPTY.withGraph(
                Graph.EMPTY.withNode(GraphNode.GROUP, group.withExtra(Origin.FIELD, Optional.empty())));
        return HexFormat.of()
                .toHexDigits(Digest.of(List.of(withoutCards(
                                Json.parse(GraphWriter.write(alone)).path("nodes"))))
                        .high());
    }

    /** Folding a card or pinning an input is no edit of the group. */
    private static JsonNode withoutCards(JsonNode nodes) {
        nodes.forEach(node -> withoutCards(
                ((ObjectNode) node).<ObjectNode>without(CardState.FIELD).path("nodes")));
        return nodes;
    }

    public String name() {
        return group.label();
    }

    LibraryEntry renamed(String id, String name) {
        Origin other = new Origin(id, origin.digest(), origin.revision());
        return new LibraryEntry(other, other.stamp(group.withLabel(name)), folder, thumbnail);
    }

    /** A copy for a graph in this folder. */
    public GraphNode copy(Catalog catalog, Path graphFolder) {
        return new Relocation(catalog, folder, graphFolder)
                .apply(Graph.EMPTY.withNode(GraphNode.GROUP, group))
                .node(GraphNode.GROUP);
    }
}
