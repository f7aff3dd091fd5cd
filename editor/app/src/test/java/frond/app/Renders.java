package frond.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import frond.api.value.Color;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.io.TempDir;

/** Renders graphs through the command line, and reads what comes out. */
abstract class Renders {
    @TempDir
    Path folder;

    /** Writes a graph that shows the node {@code output}. Single quotes stand for double ones. */
    Path graph(String output, String nodes) throws IOException {
        return Files.writeString(
                folder.resolve("a.frond"),
                ("{'format': 1, 'output': '" + output + "', 'nodes': {" + nodes + "}}").replace('\'', '"'));
    }

    Built.Result render(Object graph, String name, String... more) {
        return Built.call(Stream.concat(Stream.of("render", graph, "-o", folder.resolve(name)), Stream.of(more))
                .toArray());
    }

    Path export(Object graph, String name, String... more) {
        Built.Result result = render(graph, name, more);
        assertThat(result.status()).as(result.err()).isZero();
        return folder.resolve(name);
    }

    BufferedImage picture(Object graph, String... more) throws IOException {
        Built.needOffscreenGl();
        return ImageIO.read(export(graph, "picture.png", more).toFile());
    }

    static List<Color> pixels(BufferedImage image) {
        return IntStream.of(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                .mapToObj(Color::new)
                .toList();
    }

    static double brightness(BufferedImage image) {
        return pixels(image).stream()
                .mapToDouble(pixel -> (pixel.red() + pixel.green() + pixel.blue()) / 3)
                .average()
                .orElseThrow();
    }

    static void need(Object program) {
        Built.need(
                Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                        .anyMatch(place -> Files.exists(Path.of(place, program.toString()))),
                "the program " + program);
    }

    /** What a program prints, if it is installed. It must succeed. */
    static String read(Object... command) throws IOException {
        need(command[0]);
        Process process = new ProcessBuilder(
                        Stream.of(command).map(Object::toString).toList())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.onExit().join().exitValue()).as(output).isZero();
        return output;
    }
}
