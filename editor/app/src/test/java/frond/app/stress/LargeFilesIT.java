package frond.app.stress;

import static org.assertj.core.api.Assertions.assertThat;

import frond.app.Built;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Large but ordinary jobs, which the real program does with a heap of 1 GB. */
@Timeout(180)
class LargeFilesIT {
    @TempDir
    Path folder;

    private Built.Result run(Object... arguments) throws IOException, InterruptedException {
        Built.Result result = Built.launch(folder, List.of("-Xmx1g"), arguments);
        assertThat(result.status()).as(result.err()).isZero();
        return result;
    }

    @Test
    void theMeadowExportsAsGltf() throws IOException, InterruptedException {
        run("render", "example:meadow", "-o", "meadow.glb");
        assertThat(Files.size(folder.resolve("meadow.glb"))).isGreaterThan(1_000_000);
    }

    @Test
    void anObjOfMoreThan111MegabytesOpens() throws IOException, InterruptedException {
        int side = 900;
        try (Writer obj = Files.newBufferedWriter(folder.resolve("scan.obj"))) {
            for (int vertex = 0; vertex < side * side; vertex++) {
                obj.write("v " + vertex % side + ".123456 0.654321 " + vertex / side
                        + ".123456\nvn 0.000000 1.000000 0.000000\n");
            }
            for (int cell = 0; cell < (side - 1) * (side - 1); cell++) {
                int corner = cell / (side - 1) * side + cell % (side - 1) + 1;
                obj.write(face(corner, corner + side, corner + 1) + face(corner + 1, corner + side, corner + side + 1));
            }
        }
        Files.writeString(folder.resolve("a.frond"), """
                {"format": 1, "nodes": {"scan": {"type": "formats/mesh-file", "inputs": {"file": "scan.obj"}}}}""");

        assertThat(Files.size(folder.resolve("scan.obj"))).isGreaterThan(111_000_000);
        assertThat(run("inspect", "a.frond", "--json").out().replace(" ", ""))
                .contains("\"triangles\":" + 2 * 899 * 899);
    }

    private static String face(int a, int b, int c) {
        return "f " + a + "//" + a + " " + b + "//" + b + " " + c + "//" + c + "\n";
    }

    @Test
    void theLastOf500FlamesOpensByItsNumber() throws IOException, InterruptedException {
        String palette = IntStream.range(0, 256)
                .mapToObj(index -> "    <color index='" + index + "' rgb='255.0 128.0 64.0'/>\n")
                .collect(Collectors.joining());
        Path file = Files.writeString(
                folder.resolve("all.flame"),
                IntStream.rangeClosed(1, 500)
                        .mapToObj(number -> "<flame name='f' brightness='" + number
                                + ".5'><xform weight='1' linear='1' coefs='.5 0 0 .5 0 0'/>" + palette + "</flame>")
                        .collect(Collectors.joining("\n", "<flames>", "</flames>")));

        run("import", file, "--entry", 500, "-o", "a.frond");

        assertThat(Files.size(file)).isGreaterThan(5_600_000);
        assertThat(folder.resolve("a.frond")).content().contains("\"brightness\": 500.5");
    }
}
