package frond.app.manual;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import frond.app.Built;
import frond.headless.ShortGraphs;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** Runs the command line of the distribution on short graphs. */
final class Scratch extends ShortGraphs {
    Scratch(Path folder) {
        super(folder, Built.INSTALLATION.catalog());
    }

    /** Runs a command that must succeed. */
    static Built.Result run(Stream<?> command, Object... more) {
        Built.Result result = Built.call(Stream.concat(command, Stream.of(more)).toArray());
        assertThat(result.status()).as(result.err()).isZero();
        return result;
    }

    /** The outputs of one node, as {@code inspect} gives them. */
    static JsonNode outputs(Object graph, String id, Object... options) throws IOException {
        for (JsonNode node : JSON.readTree(
                        run(Stream.of("inspect", graph, "--json"), options).out())
                .get("nodes")) {
            if (node.get("id").asText().equals(id)) {
                return node.get("outputs");
            }
        }
        throw new AssertionError("There is no node " + id);
    }

    /** The facts of the last node's first output. */
    JsonNode facts(String nodes, Object... options) throws IOException {
        Path graph = graph(nodes);
        return outputs(graph, JSON.readTree(graph.toFile()).get("output").asText(), options)
                .at("/0/facts");
    }

    Path export(Object graph, String name, Object... options) {
        run(Stream.of("render", graph, "-o", folder().resolve(name)), options);
        return folder().resolve(name);
    }

    BufferedImage picture(Object graph, String size, Object... options) throws IOException {
        Built.needOffscreenGl();
        run(Stream.of("render", graph, "-o", folder().resolve("a.png"), "--size", size), options);
        return ImageIO.read(folder().resolve("a.png").toFile());
    }
}
