package frond.engine.catalog;

import java.util.Optional;
import java.util.function.Supplier;

/**
 * A graph that a plugin ships.
 *
 * @param graph the bytes of its file
 * @param thumbnail a PNG, if the plugin has one
 */
public record Example(
        String name,
        String title,
        String doc,
        String plugin,
        Supplier<byte[]> graph,
        Supplier<Optional<byte[]>> thumbnail) {
    Example qualified() {
        return new Example(plugin + "/" + name, title, doc, plugin, graph, thumbnail);
    }
}
