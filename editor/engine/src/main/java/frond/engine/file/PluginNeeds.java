package frond.engine.file;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import frond.engine.catalog.Catalog;
import frond.engine.catalog.PluginNeed;
import frond.engine.catalog.PluginRegistry;
import frond.engine.graph.Document;
import frond.engine.graph.Graph;
import frond.engine.graph.GraphNode;
import frond.engine.json.Json;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;

/** The field of a graph file that lists the outside plugins which its nodes come from. */
public final class PluginNeeds {
    private static final String FIELD = "plugins";

    private PluginNeeds() {}

    /** The document with that list brought up to date. The entry of a plugin that is missing stays as long as its nodes do. */
    static Document listed(Document document, Catalog catalog) {
        ObjectNode all = Json.NODES.objectNode();
        for (String id : used(document.graph())) {
            PluginRegistry registry = catalog.registries().get(id);
            if (registry == null || isOlder(registry, document.extra(FIELD).map(saved -> saved.path(id)))) {
                document.extra(FIELD).map(saved -> saved.get(id)).ifPresent(entry -> all.set(id, entry));
            } else {
                registry.need().ifPresent(need -> {
                    ObjectNode entry = all.putObject(id).put("version", need.version());
                    if (!need.home().isEmpty()) {
                        entry.put("home", need.home());
                    }
                });
            }
        }
        return document.withExtra(FIELD, Optional.<JsonNode>of(all).filter(any -> !all.isEmpty()));
    }

    private static boolean isOlder(PluginRegistry running, Optional<JsonNode> entry) {
        Function<String, int[]> numbers = version -> Pattern.compile("\\d{1,9}")
                .matcher(version)
                .results()
                .limit(3)
                .mapToInt(part -> Integer.parseInt(part.group()))
                .toArray();
        return running.need().isPresent()
                && entry.isPresent()
                && Arrays.compare(
                                numbers.apply(running.need().get().version()),
                                numbers.apply(entry.get().path("version").asText()))
                        < 0;
    }

    /** The listed plugins that are not running, or are running in an older version. */
    public static List<PluginNeed> missing(Document document, Catalog catalog) {
        JsonNode saved = document.extra(FIELD).orElseGet(Json.NODES::objectNode);
        return used(document.graph()).stream()
                .filter(id -> saved.has(id)
                        && Optional.ofNullable(catalog.registries().get(id))
                                .map(running -> isOlder(running, Optional.of(saved.get(id))))
                                .orElse(true))
                .map(id -> new PluginNeed(
                        id,
                        saved.get(id).path("version").asText(),
                        saved.get(id).path("home").asText()))
                .toList();
    }

    private static Set<String> used(Graph graph) {
        Set<String> ids = new TreeSet<>();
        for (GraphNode node : graph.nodes().values()) {
            node.group()
                    .ifPresentOrElse(
                            group -> ids.addAll(used(group.graph())),
                            () -> ids.add(node.type().replaceFirst("(?s)/.*", "")));
        }
        return ids;
    }
}
