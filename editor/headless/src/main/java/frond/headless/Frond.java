package frond.headless;

import frond.api.NodeLibrary;
import frond.engine.catalog.Catalog;
import frond.engine.catalog.NodeType;
import frond.engine.catalog.PluginRegistry;
import frond.engine.file.GraphFiles;
import frond.engine.file.OpenedDocument;
import frond.engine.file.Upgrade;
import frond.engine.graph.Document;
import frond.engine.graph.Graph;
import frond.engine.message.BadInputException;
import frond.engine.message.Words;
import frond.engine.plugin.JarListing;
import frond.engine.plugin.PluginStatus;
import frond.engine.plugin.Plugins;
import frond.engine.run.Evaluator;
import frond.headless.export.Export;
import frond.headless.export.ExportSettings;
import frond.headless.export.Overwriting;
import frond.headless.graph.OpenGraph;
import frond.headless.install.Installation;
import frond.render.image.Drivers;
import frond.render.image.Offscreen;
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
    private final Offscreen offscreen = new Offscreen();

    public Frond(Catalog catalog, int threads) {
        this.catalog = catalog;
        evaluator = new Evaluator(threads);
    }

    /**
     * Starts with the plugins of the Frond installation on the class path and the user's own plugins. Evaluation uses every core.
     *
     * @param plugins further plugins, each as {@code --plugins} takes it. One that does not load is an error.
     */
    public static Frond start(Path... plugins) {
        Drivers.doWithoutDisplay();
        Plugins loaded =
                Installation.ofThisProgram().withBuilds(List.of(plugins)).plugins();
        for (PluginStatus status : loaded.statuses()) {
            if (status.hasFailed() && status.jar().place() == JarListing.Place.BUILD) {
                throw new BadInputException(status.warning().orElseThrow());
            }
        }
        return new Frond(loaded.catalog(), Runtime.getRuntime().availableProcessors());
    }

    /** A graph of one node with its default inputs. The node's id is the end of its type: {@code curl} for {@code garden/curl}. */
    public OpenGraph node(String type) {
        NodeType found = catalog.node(type)
                .orElseThrow(() -> new BadInputException("There is no node type " + Words.quote(type) + "."
                        + Words.suggest(type, catalog.nodes().keySet())));
        return open(OpenedDocument.untitled()
                .withDocument(Document.EMPTY.withGraph(
                        Graph.EMPTY.withNode(found.info().id(), Upgrade.fresh(found)))));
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
        return new Export(graph, graph.opened().file(), settings, Overwriting.unattended(false)).write(offscreen);
    }

    public Catalog catalog() {
        return catalog;
    }

    public Evaluator evaluator() {
        return evaluator;
    }

    /** What draws its pictures. It starts GL once, for the first picture that needs it. */
    public Offscreen offscreen() {
        return offscreen;
    }

    @Override
    public void close() {
        offscreen.close();
        evaluator.close();
    }
}
