package frond.engine.file;

import com.fasterxml.jackson.databind.JsonNode;
import frond.engine.graph.Document;
import frond.engine.graph.Graph;
import frond.engine.graph.GraphNode;
import frond.engine.graph.NodePath;
import frond.engine.message.Words;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** Finds the unknown fields that are a slip of the hand away from a known one. They are kept, but do nothing. */
public final class Misspellings {
    private static final List<String> TOP = List.of("nodes", "output", "camera", "duration", "layout");
    private static final List<String> NODE = List.of("inputs", "version", "bypass", "label");

    private Misspellings() {}

    public static List<String> in(Document document) {
        return Stream.concat(
                        near("", document.extras().getOrDefault("", Map.of()), TOP),
                        in(NodePath.ROOT, document.graph()))
                .sorted()
                .toList();
    }

    private static Stream<String> in(NodePath level, Graph graph) {
        return graph.nodes().entrySet().stream().flatMap(entry -> {
            GraphNode node = entry.getValue();
            String place = "node " + level.child(entry.getKey()) + ": ";
            return Stream.of(
                            near(place, node.extras(), NODE),
                            node.wires().stream().flatMap(wire -> near(place, wire.extras(), List.of("port"))),
                            node.group().stream().flatMap(group -> in(level.child(entry.getKey()), group.graph())))
                    .flatMap(found -> found);
        });
    }

    private static Stream<String> near(String place, Map<String, JsonNode> extras, List<String> known) {
        return extras.keySet().stream()
                .flatMap(name -> known.stream()
                        .filter(meant ->
                                new DamerauLevenshteinDistance(1).apply(name.toLowerCase(Locale.ROOT), meant) >= 0)
                        .map(meant -> place + "The field " + Words.quote(name) + " means nothing. Did you mean "
                                + Words.quote(meant) + "?"));
    }
}
