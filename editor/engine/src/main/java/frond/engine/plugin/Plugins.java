package frond.engine.plugin;

import frond.engine.catalog.Catalog;
import java.util.List;

/** What the plugins offer at one moment, and what has become of each jar. */
public record Plugins(Catalog catalog, List<PluginStatus> statuses) {
    public List<String> warnings() {
        return statuses.stream().flatMap(status -> status.warning().stream()).toList();
    }
}
