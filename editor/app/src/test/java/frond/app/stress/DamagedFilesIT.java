package frond.app.stress;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import frond.app.Built;
import frond.app.gradient.GradientFile;
import frond.engine.catalog.Catalog;
import frond.engine.file.GraphFiles;
import frond.engine.file.OpenedDocument;
import frond.engine.message.BadInputException;
import frond.engine.plan.Planner;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BooleanSupplier;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The readers of images, models, gradients, packs and pictures that reopen, on good files with a few seeded bytes changed: a result or a plain message. */
class DamagedFilesIT {
    private static final int ROUNDS = 150 * Built.EFFORT;
    private static final byte[] LIKELY = "0123456789-./ \n#eE\0\177".getBytes(UTF_8);

    @TempDir
    Path folder;

    @BeforeEach
    void writeGoodFiles() throws IOException {
        BufferedImage image = new BufferedImage(9, 7, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, 9, 7, new Random(1).ints(63).toArray(), 0, 9);
        for (String format : List.of("png", "jpg", "gif", "bmp", "tif")) {
            ImageIO.write(image, format, folder.resolve("a." + format).toFile());
        }
        Files.writeString(folder.resolve("a.obj"), """
            mtllib a.mtl
            v 0 0 0 1 0 0
            v 1 0 0
            v 1 1 0.5
            v 0 1 0
            vt 0 0
            vt 1 1
            vn 0 0 1
            usemtl one
            f 1/1/1 2/2/1 3/2/1 4/1/1
            usemtl two
            f -1 -2 -3
            """);
        Files.writeString(
                folder.resolve("a.mtl"),
                "newmtl one\nKd 1 0.5 0\nmap_Kd -s 2 2 1 -o 0.5 0 0 a.png\nmap_d a.png\nnewmtl two\nnorm a.jpg\n");
        Files.writeString(
                folder.resolve("a.ggr"),
                "GIMP Gradient\nName: a\n2\n0 0.2 0.5 0 0 0 1 1 0 0 1 1 0\n0.5 0.7 1 1 0 0 1 1 1 1 1 2 1\n");
        // A run-length TGA of 4 by 2 pixels: a run of five, and three single ones.
        Files.write(
                folder.resolve("a.tga"),
                HexFormat.of().parseHex("00000a000000000000000000040002001820" + "84102030" + "02010203040506070809"));
        Files.writeString(
                folder.resolve("a.ugr"),
                "a {\ngradient:\n title=\"a\" smooth=no\n index=0 color=255\n index=200 color=65280\n}\n");
        Files.writeString(folder.resolve("a.map"), "0 0 0 black\n255 10 0\n9 9 200\n");
    }

    private Path graph(String type, String file) throws IOException {
        return Files.writeString(
                folder.resolve("a.frond"),
                "{\"format\": 1, \"nodes\": {\"a\": {\"type\": \"formats/%s\", \"inputs\": {\"file\": \"%s\"}}}}"
                        .formatted(type, file));
    }

    private static byte[] damaged(byte[] good, Random random) {
        byte[] bytes = Arrays.copyOf(good, random.nextInt(8) == 0 ? 1 + random.nextInt(good.length) : good.length);
        for (int slips = 1 + random.nextInt(3); slips > 0; slips--) {
            bytes[random.nextInt(bytes.length)] =
                    random.nextBoolean() ? LIKELY[random.nextInt(LIKELY.length)] : (byte) random.nextInt();
        }
        return bytes;
    }

    /** Takes a reader that says whether it got a result. */
    private void survive(String name, BooleanSupplier reader) throws IOException {
        Path file = folder.resolve(name);
        byte[] good = Files.readAllBytes(file);
        assertThat(reader.getAsBoolean()).as("The good file works").isTrue();
        Random random = new Random(name.hashCode());
        for (int round = 0; round < ROUNDS; round++) {
            Files.write(file, damaged(good, random));
            try {
                boolean unused = reader.getAsBoolean();
            } catch (BadInputException e) {
                Trial.requirePlain(e, name + " in round " + round);
            }
        }
    }

    private void surviveOpening(String name, Path opened) throws IOException {
        Catalog catalog = Built.INSTALLATION.catalog();
        try (Trial trial = new Trial()) {
            survive(name, () -> {
                OpenedDocument document = new GraphFiles(catalog).open(opened, Optional.empty());
                return trial.survive(new Planner(catalog, document.folder()), document.document(), name);
            });
        }
    }

    @ParameterizedTest
    @CsvSource({
        "a.png, image-file, a.png",
        "a.jpg, image-file, a.jpg",
        "a.tga, image-file, a.tga",
        "a.tif, image-file, a.tif",
        "a.obj, mesh-file, a.obj",
        "a.mtl, mesh-file, a.obj",
        "a.png, mesh-file, a.obj"
    })
    void whatANodeReads(String damaged, String type, String file) throws IOException {
        surviveOpening(damaged, graph(type, file));
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.ggr", "a.ugr", "a.map", "a.png", "a.jpg", "a.gif", "a.bmp"})
    void gradients(String name) throws IOException {
        survive(
                name,
                () -> GradientFile.entries(folder.resolve(name)).values().stream()
                        .noneMatch(entry -> entry.get().stops().isEmpty()));
    }

    /** The text form is the same file, so that most changes fall on its structure. */
    @ParameterizedTest
    @ValueSource(strings = {"a.glb", "a.gltf"})
    void scenes(String name) throws IOException {
        Built.call("render", graph("mesh-file", "a.obj"), "-o", folder.resolve("a.glb"));
        byte[] glb = Files.readAllBytes(folder.resolve("a.glb"));
        int length = ByteBuffer.wrap(glb).order(ByteOrder.LITTLE_ENDIAN).getInt(12);
        Files.write(folder.resolve("a.bin"), Arrays.copyOfRange(glb, 28 + length, glb.length));
        Files.writeString(
                folder.resolve("a.gltf"),
                new String(glb, 20, length, UTF_8).replace("\"buffers\":[{", "\"buffers\":[{\"uri\":\"a.bin\","));
        surviveOpening(name, graph("scene-file", name));
    }

    @Test
    void packs() throws IOException {
        Built.call("pack", graph("mesh-file", "a.obj"), "-o", folder.resolve("a.frondpack"));
        surviveOpening("a.frondpack", folder.resolve("a.frondpack"));
    }

    @Test
    void picturesThatReopen() throws IOException {
        Built.needOffscreenGl();
        Built.call(
                "render",
                graph("mesh-file", "a.obj"),
                "--size",
                "8x8",
                "--option",
                "graph=true",
                "-o",
                folder.resolve("b.png"));
        surviveOpening("b.png", folder.resolve("b.png"));
    }
}
