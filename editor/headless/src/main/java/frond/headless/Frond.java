package frond.headless;

import frond.api.NodeLibrary;
import frond.engine.catalog.Catalog;
import frond.engine.catalog.PluginRegistry;
import frond.engine.file.GraphFiles;
import frond.engine.file.OpenedDocument;
import frond.engine.run.Evaluator;
import frond.headless.export.Export;
import frond.headless.export.ExportSettings;
import frond.headless.export.Overwriting;
import frond.headless.graph.OpenGraph;
import frond.headless.install.Installation;
import frond.render.image.Drivers;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The entry point for using Frond without a window. It holds the plugins, the threads and the cache, so reuse one instance for many
 * jobs. Every failure that an input can cause is a {@link frond.engine.message.BadInputException}, whose message is meant for a user.
 *
 * <pre>{@code
 * try (Frond frond = Frond.start()) {
 *     OpenGraph oak = frond.open("example:oak").with("trunk.height=12");
 *     System.out.println(oak.scene().triangleCount());
 *     frond.export(oak, Path.of("oak.glb"), Map.of());
 * }
 * }</pre>
 */
public final class Frond implements AutoCloseable {
    private final Catalog catalog;
    private final Evaluator evaluator;

    public Frond(Catalog catalog, int threads) {
        this.catalog = catalog;
        evaluator = new Evaluator(threads);
    }

    /** Starts with the plugins of the Frond installation on the class path and the user's own plugins. Evaluation uses every core. */
    public static Frond start() {
        Drivers.doWithoutDisplay();
        return new Frond(
                Installation.ofThisProgram().catalog(), Runtime.getRuntime().availableProcessors());
    }

    /** A catalog of only these libraries, keyed by plugin id. A plugin's tests use this, since it needs no jar. */
    public static Catalog catalogOf(Map<String, NodeLibrary> libraries) {
        Catalog catalog = Catalog.EMPTY;
        for (Map.Entry<String, NodeLibrary> library : new TreeMap<>(libraries).entrySet()) {
            catalog = catalog.with(new PluginRegistry(library.getKey(), 1, List.of(library.getValue())));
        }
        return catalog;
    }

    /** Opens any source that the command line accepts: a graph file, {@code example:NAME}, a pack, or a file that a plugin imports. */
    public OpenGraph open(String source) {
        return open(new GraphFiles(catalog).open(source, Optional.empty()));
    }

    public OpenGraph open(OpenedDocument opened) {
        return new OpenGraph(opened, catalog, evaluator);
    }

    /**
     * Exports the shown node, at 1600 by 1000 pixels. This overwrites {@code file}, but no companion file that Frond did not write.
     *
     * @param options the format's options, with values written as after {@code --option}
     */
    public Export.Summary export(OpenGraph graph, Path file, Map<String, String> options) {
        return export(graph, ExportSettings.of(file, graph.document().seconds()).withOptions(options));
    }

    /** Exports the shown node with explicit settings, such as a size, variants or frames. */
    public Export.Summary export(OpenGraph graph, ExportSettings settings) {
        return new Export(graph, graph.opened().file(), settings, Overwriting.unattended(false)).write();
    }

    public Catalog catalog() {
        return catalog;
    }

    public Evaluator evaluator() {
        return evaluator;
    }

    @Override
    public void close() {
        evaluator.close();
    }
}
