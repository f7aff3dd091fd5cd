package frond.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Packs, and pictures that hold their graph. */
class SharingIT extends Renders {
    private static final String MODEL = "'m': {'type': 'formats/mesh-file', 'version': 2, 'inputs': {'file': '%s'}}";

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    private Path zip(String... namesAndTexts) throws IOException {
        Path pack = write("inbox/a.frondpack", "");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(pack))) {
            for (int at = 0; at < namesAndTexts.length; at += 2) {
                zip.putNextEntry(new ZipEntry(namesAndTexts[at]));
                zip.write(namesAndTexts[at + 1].replace('\'', '"').getBytes(UTF_8));
            }
        }
        return pack;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"maps/red.png", "../elsewhere/red.png", "WHOLE/art/maps/red.png", "WHOLE/elsewhere/red.png"})
    void aPackOpensWithItsModelMaterialAndTextureAfterThoseAreGone(String written) throws IOException {
        String texture = written.replace("WHOLE", folder.toString());
        write("art/red.png", "another file of that name");
        write("art/a.obj", "mtllib a.mtl\nusemtl red\nv 0 0 0\nv 1 0 0\nv 0 1 1\nvt 0 0\nf 1/1 2/1 3/1\n");
        write("art/a.mtl", "newmtl red\nmap_Kd " + texture);
        Path image = write(folder.resolve("art").resolve(texture).normalize().toString(), "");
        BufferedImage red = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
        red.setRGB(0, 0, 0xff0000);
        ImageIO.write(red, "png", image.toFile());
        Path graph = graph("m", MODEL.formatted("art/a.obj"));
        Path before = Files.move(export(graph, "after.glb"), folder.resolve("before.glb"));
        Path pack = write("inbox/a.frondpack", "");

        assertThat(Built.call("pack", graph, "-o", pack).out()).hasLineCount(3);
        Files.delete(image);
        Files.move(folder.resolve("art"), folder.resolve("gone"));
        assertThat(export(pack, "after.glb")).hasSameBinaryContentAs(before);
        try (Stream<Path> unpacked = Files.walk(folder.resolve("inbox"))) {
            Files.writeString(
                    unpacked.filter(file -> file.endsWith("a.mtl")).findFirst().orElseThrow(), "# mine");
        }
        assertThat(Built.call("inspect", pack).err()).contains("a.mtl has changed");
        assertThat(folder.resolve("inbox").toFile().list()).hasSize(2);
    }

    @Test
    void aMissingFileIsNamedAndNoPackIsWritten() throws IOException {
        assertThat(Built.call("pack", graph("m", MODEL.formatted("lost.obj")), "-o", folder.resolve("a.frondpack"))
                        .err())
                .contains("lost.obj", "missing");
        assertThat(folder.resolve("a.frondpack")).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {"../b.txt", "files/../../b.txt", "/b.txt", "..\\b.txt", "C:b.txt", "files/.. /b.txt"})
    void aPackThatNamesAPlaceOutsideItselfWritesNothing(String name) throws IOException {
        Path pack = zip("graph.frond", "{'format': 1}", "files/good.txt", "a", name, "b");

        assertThat(Built.call("inspect", pack).err()).contains("outside the pack");
        assertThat(folder.resolve("inbox").toFile().list()).containsExactly("a.frondpack");
    }

    @Test
    void aPackThatReadsOutsideItselfOrIsNoZipIsRefused() throws IOException {
        assertThat(Built.call(
                                "inspect",
                                zip("graph.frond", "{'format': 1, 'nodes': {" + MODEL.formatted("../a.obj") + "}}"))
                        .err())
                .contains("outside the pack");
        assertThat(Built.call("inspect", write("b.frondpack", "words")).err()).contains("is no pack");
    }

    @Test
    void aPictureGivesBackItsVariantTimeAndView() throws IOException {
        Built.needOffscreenGl();
        export(
                "example:stroke-by-stroke",
                "a{}.png",
                "--each",
                "turtle.angle=40,50",
                "--time",
                "7",
                "--size",
                "64x64",
                "--option",
                "graph=true");
        Built.call("import", folder.resolve("a50.png"), "-o", folder.resolve("b.frond"));

        assertThat(folder.resolve("b.frond")).content().contains("\"angle\": 50", "\"time\": 7", "\"height\": 10.6");
        assertThat(pixels(picture(folder.resolve("a50.png"), "--size", "64x64")))
                .isEqualTo(pixels(ImageIO.read(folder.resolve("a50.png").toFile())));
    }

    @Test
    void aPictureHoldsNoGraphUnlessAskedAndNeverAWholePath() throws IOException {
        Built.needOffscreenGl();
        Path model = write("art/a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 1\nf 1 2 3\n");
        Path graph =
                graph("m", MODEL.formatted(model) + ", 'x': {'type': 'lost/x', 'inputs': {'source': '" + model + "'}}");

        assertThat(Built.call("inspect", export(graph, "plain.png", "--size", "8x8"))
                        .err())
                .contains("holds no graph");
        Path picture = export(graph, "a.png", "--size", "8x8", "--option", "graph=true");
        Built.call("import", picture, "-o", folder.resolve("b.frond"));
        assertThat(folder.resolve("b.frond"))
                .content()
                .contains("\"art/a.obj\"")
                .doesNotContain(folder.toString());
        assertThat(Built.call("inspect", Files.write(picture, Arrays.copyOf(Files.readAllBytes(picture), 40)))
                        .err())
                .contains("cut short");
    }

    @Test
    void aPackSaysWhichFilesItCannotKnowOf() throws IOException {
        assertThat(Built.call(
                                "pack",
                                graph("m", "'m': {'type': 'gone/model', 'inputs': {'file': 'a.obj'}}"),
                                "-o",
                                folder.resolve("a.frondpack"))
                        .err())
                .contains("node m: Its plugin is missing, so any file");
    }

    @Test
    void aPackDrawsWhatItsGraphDidThoughTwoTexturesShareAName() throws IOException {
        Path graph = Path.of("src/test/resources/brought/pack-swap/model/g.frond");
        Path before = Files.move(export(graph, "a.glb"), folder.resolve("before.glb"));
        Built.call("pack", graph, "-o", folder.resolve("a.frondpack"));
        assertThat(export(folder.resolve("a.frondpack"), "a.glb")).hasSameBinaryContentAs(before);
    }

    @Test
    void noFoldersNameGoesIntoAPackOrAPicture() throws IOException {
        Built.needOffscreenGl();
        Path mtl = write(
                "secret/maps/a.mtl",
                "# Blender MTL File: '" + folder
                        + "/secret/a b.blend'\nnewmtl a\nmap_Ks C:\\secret\\gloss.png\nmap_Kd -s 2 2 " + folder
                        + "/secret/lost.png");
        write("secret/a.obj", "mtllib " + mtl + "\nusemtl a\nv 0 0 0\nv 1 0 0\nv 0 1 1\nf 1 2 3\n");
        Path graph = graph(
                "m",
                MODEL.formatted("secret/a.obj") + ", 'x': {'type': 'lost/x', 'inputs': {'source': '../secret/b.dat'}}");
        Built.call("pack", graph, "-o", folder.resolve("a.frondpack"));
        StringBuilder packed = new StringBuilder();
        try (ZipInputStream zip = new ZipInputStream(Files.newInputStream(folder.resolve("a.frondpack")))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                packed.append(entry.getName()).append(new String(zip.readAllBytes(), UTF_8));
            }
        }
        assertThat(packed)
                .contains("File: 'a b.blend'", "map_Kd -s 2 2 lost.png", "mtllib a.mtl")
                .doesNotContain("secret", "maps", folder.toString());

        Files.createDirectory(folder.resolve("out"));
        Built.call(
                "import",
                export(graph, "out/a.png", "--size", "8x8", "--option", "graph=true"),
                "-o",
                folder.resolve("out/b.frond"));
        assertThat(folder.resolve("out/b.frond"))
                .content()
                .contains("\"a.obj\"")
                .doesNotContain("secret");
    }

    @Test
    void aPackReadsOnlyItself() throws IOException {
        Path outside = write("outside.mtl", "newmtl a\nKd 1 0 0");
        Path pack = zip(
                "graph.frond", "{'format': 1, 'nodes': {" + MODEL.formatted("files/a.obj") + "}}",
                "files/a.obj",
                        "mtllib " + outside
                                + "\nmtllib ../../../outside.mtl\nusemtl a\nv 0 0 0\nv 1 0 0\nv 0 1 1\nf 1 2 3\n");
        assertThat(Built.call("inspect", pack).out()).contains("The material \"a\" of a.obj was not found");
    }
}
