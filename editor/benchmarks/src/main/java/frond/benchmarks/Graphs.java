package frond.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import frond.app.install.Installation;
import frond.engine.catalog.Catalog;
import frond.engine.file.GraphFiles;
import frond.engine.file.GraphReader;
import frond.engine.graph.Document;
import java.nio.file.Path;

/** The distribution's plugins, and graphs for them. */
final class Graphs {
    static final Path DISTRIBUTION = Path.of(System.getProperty("frond.distribution"));
    static final Catalog CATALOG =
            installation(DISTRIBUTION.resolveSibling("no-home")).catalog();

    private Graphs() {}

    static Installation installation(Path home) {
        return new Installation(DISTRIBUTION, () -> home, "0.1.0");
    }

    /** An example as release 0.1.0 saved it. */
    static Path released(String name) {
        return DISTRIBUTION
                .resolve("../../src/test/resources/released/0.1.0/graphs/" + name + ".frond")
                .toAbsolutePath()
                .normalize();
    }

    /** A document of these nodes, written as JSON with single quotes. */
    static Document of(String nodes) {
        return new GraphFiles(CATALOG)
                .prepared(GraphReader.read(("{'format': 1, 'nodes': {" + nodes + "}}")
                        .replace('\'', '"')
                        .getBytes(UTF_8)));
    }
}
