package frond.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import frond.engine.catalog.Catalog;
import frond.engine.file.GraphFiles;
import frond.engine.file.GraphReader;
import frond.engine.graph.Document;
import frond.headless.install.Installation;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The distribution's plugins, and graphs for them. */
final class Graphs {
    static final String VERSION = "0.3.0";
    static final Path DISTRIBUTION = Path.of(System.getProperty("frond.distribution"));
    static final Catalog CATALOG =
            installation(DISTRIBUTION.resolveSibling("no-home")).catalog();

    private Graphs() {}

    static Installation installation(Path home) {
        return new Installation(DISTRIBUTION, () -> home, VERSION);
    }

    /** The examples that have a Polygon, a Chaos Game and a Glow. */
    static List<String> presets() {
        return CATALOG.examples().keySet().stream()
                .map(name -> GraphFiles.EXAMPLE + name)
                .filter(source -> new GraphFiles(CATALOG)
                        .open(source, Optional.empty())
                        .document()
                        .graph()
                        .nodes()
                        .keySet()
                        .containsAll(List.of("polygon", "game", "glow")))
                .toList();
    }

    /** A document of these nodes, written as JSON with single quotes. */
    static Document of(String nodes) {
        return new GraphFiles(CATALOG)
                .prepared(GraphReader.read(("{'format': 1, 'nodes': {" + nodes + "}}")
                        .replace('\'', '"')
                        .getBytes(UTF_8)));
    }
}
