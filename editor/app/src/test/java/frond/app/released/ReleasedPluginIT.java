package frond.app.released;

import static org.assertj.core.api.Assertions.assertThat;

import frond.app.Built;
import frond.headless.install.Installation;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** The tutorial's plugin, as it was compiled against a release, works without being built again. */
@ParameterizedClass
@MethodSource("frond.app.released.Release#all")
class ReleasedPluginIT {
    private static final Map<String, Integer> NODES = Map.of("0.1.0", 5, "0.2.0", 10, "0.3.0", 11);

    private final Release release;
    private Installation installation;

    @TempDir
    Path folder;

    ReleasedPluginIT(Release release) {
        this.release = release;
    }

    @BeforeEach
    void install() {
        installation = Built.installation(folder);
        call("plugins", "install", release.file("garden.jar"));
    }

    private String call(Object... arguments) {
        Built.Result result = Built.call(installation, arguments);
        assertThat(result.status()).as(result.err()).isZero();
        return result.out();
    }

    @Test
    void itsNodesAndItsExamplePassTheCheck() {
        assertThat(call("plugins", "check", release.file("garden.jar")))
                .contains(NODES.get(release.toString()) + " nodes, opens .seeds, writes .csv; 0 faults");
    }

    @Test
    void itsImporterKindAndExporterWorkTogether() throws IOException {
        call(
                "render",
                Files.writeString(folder.resolve("a.seeds"), "4"),
                "--set",
                "spiral.angle=0",
                "--option",
                "scale=10",
                "-o",
                folder.resolve("a.csv"));

        // Point i of n lies the root of i/n from the middle.
        assertThat(Files.readAllLines(folder.resolve("a.csv"))).hasSize(4).startsWith("0.0,0.0,0.0", "5.0,0.0,0.0");
    }

    @Test
    void itsStreamIsDrawnAndTaken() throws IOException {
        Built.needOffscreenGl();
        Path graph = Files.writeString(folder.resolve("a.frond"), """
                {"format": 1, "output": "stream", "nodes": {
                  "stream": {"type": "garden/de-jong"},
                  "take": {"type": "chaos/take", "inputs": {"stream": {"from": "stream"}, "count": 9000}},
                  "size": {"type": "garden/measure", "inputs": {"geometry": {"from": "take"}}}}}""");
        call("render", graph, "--size", "64x64", "-o", folder.resolve("a.png"));
        BufferedImage picture = ImageIO.read(folder.resolve("a.png").toFile());

        assertThat(IntStream.of(picture.getRGB(0, 0, 64, 64, null, 0, 64))
                        .filter(pixel -> pixel != 0xff000000)
                        .count())
                .isBetween(400L, 3400L);
        assertThat(call("inspect", graph)).contains("count 9,000").containsPattern("height \\(number\\): value 3\\.");
    }
}
