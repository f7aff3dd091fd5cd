package frond.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import frond.api.NodeException;
import frond.api.PlainContext;
import frond.api.geometry.Mesh;
import frond.api.image.Image;
import frond.api.image.Surface;
import frond.api.value.Color;
import frond.api.value.Dice;
import frond.api.value.Seed;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImageFileTest {
    @TempDir
    Path folder;

    private final PlainContext context = new PlainContext();

    /** A PNG as its specification lays one out, of one row. */
    private Path png(String name, int width, int bits, int type, String row, String... chunks) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.write(HexFormat.of().parseHex("89504e470d0a1a0a"));
        chunk(
                file,
                "IHDR",
                ByteBuffer.allocate(13)
                        .putInt(width)
                        .putInt(1)
                        .put((byte) bits)
                        .put((byte) type)
                        .array());
        for (String chunk : chunks) {
            chunk(file, chunk.substring(0, 4), HexFormat.of().parseHex(chunk.substring(4)));
        }
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream deflater = new java.util.zip.DeflaterOutputStream(packed)) {
            deflater.write(HexFormat.of().parseHex("00" + row));
        }
        chunk(file, "IDAT", packed.toByteArray());
        chunk(file, "IEND", new byte[0]);
        return Files.write(folder.resolve(name), file.toByteArray());
    }

    private static void chunk(OutputStream file, String type, byte[] data) throws IOException {
        byte[] body = ByteBuffer.allocate(4 + data.length)
                .put(type.getBytes(UTF_8))
                .put(data)
                .array();
        java.util.zip.CRC32 sum = new java.util.zip.CRC32();
        sum.update(body);
        file.write(ByteBuffer.allocate(8 + body.length)
                .putInt(data.length)
                .put(body)
                .putInt((int) sum.getValue())
                .array());
    }

    /** 32 by 16 pixels, white in the top left quarter. */
    private static byte[] jpeg(int type) throws IOException {
        BufferedImage picture = new BufferedImage(32, 16, type);
        IntStream.range(0, 128).forEach(pixel -> picture.setRGB(pixel % 16, pixel / 16, -1));
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageIO.write(picture, "jpeg", file);
        return file.toByteArray();
    }

    private Image read(byte[] bytes) throws IOException {
        return new ImageFile(Files.write(folder.resolve("a.jpg"), bytes)).evaluate(context);
    }

    @ParameterizedTest
    @CsvSource({
        "8, 0, 80, , ff808080",
        "16, 0, 8080, , ff808080",
        "4, 0, 80, , ff888888",
        "8, 4, 80c0, , c0808080",
        "8, 2, 102030, , ff102030",
        "16, 6, 101020203030c0c0, , c0102030",
        "8, 3, 01, PLTE000000102030, ff102030",
        "8, 3, 01, PLTE000000102030 tRNSffc0, c0102030"
    })
    void everyKindOfPngGivesItsColour(int bits, int type, String row, String chunks, String texel) throws IOException {
        Path file = png("a.png", 1, bits, type, row, chunks == null ? new String[0] : chunks.split(" ", -1));
        assertThat(Integer.toHexString(new ImageFile(file).evaluate(context).texel(0, 0)))
                .isEqualTo(texel);
    }

    @ParameterizedTest
    @CsvSource({
        "1, 32, 2, 2",
        "2, 32, 29, 2",
        "3, 32, 29, 13",
        "4, 32, 2, 13",
        "5, 16, 2, 2",
        "6, 16, 13, 2",
        "7, 16, 13, 29",
        "8, 16, 2, 29"
    })
    void aPhotographIsTurnedAsItsCameraSays(int orientation, int width, int whiteX, int whiteY) throws IOException {
        String plain = HexFormat.of().formatHex(jpeg(BufferedImage.TYPE_BYTE_GRAY));
        String exif = "ffe10022457869660000" + "4d4d002a000000080001" + "0112000300000001000" + orientation + "0000"
                + "00000000";
        Image image = read(HexFormat.of().parseHex(plain.substring(0, 40) + exif + plain.substring(40)));
        assertThat(image.width()).isEqualTo(width);
        assertThat(image.texel(whiteX, whiteY) & 0xff).isGreaterThan(245);
    }

    @Test
    void whatCannotBeReadIsRefusedWithTheReason() throws IOException {
        byte[] jpeg = jpeg(BufferedImage.TYPE_INT_RGB);
        byte[] png = Files.readAllBytes(png("a.png", 1, 8, 0, "80"));
        assertThatThrownBy(() -> read(Arrays.copyOf(jpeg, jpeg.length - 12))).hasMessageContaining("damaged");
        assertThatThrownBy(() -> read(Arrays.copyOf(png, 44))).hasMessageContaining("damaged");
        assertThatThrownBy(() -> read(new byte[0])).hasMessageContaining("not a PNG, JPEG, TGA");
        assertThatThrownBy(() -> new ImageFile(png("b.png", 900_000_000, 8, 0, "80")).evaluate(context))
                .hasMessageContaining("limit is 8192");
        ByteArrayOutputStream cmyk = new ByteArrayOutputStream();
        javax.imageio.ImageWriter writer =
                ImageIO.getImageWritersByFormatName("jpeg").next();
        try (var stream = ImageIO.createImageOutputStream(cmyk)) {
            writer.setOutput(stream);
            writer.write(new javax.imageio.IIOImage(
                    new BufferedImage(8, 8, BufferedImage.TYPE_4BYTE_ABGR).getRaster(), null, null));
        }
        assertThatThrownBy(() -> read(cmyk.toByteArray())).hasMessageContaining("CMYK");
    }

    @Test
    void aFileWithAnyOneByteChangedIsReadOrRefusedPlainly() throws IOException {
        for (byte[] whole : List.of(
                jpeg(BufferedImage.TYPE_INT_RGB),
                Files.readAllBytes(png("a.png", 1, 8, 3, "01", "PLTE000000102030")))) {
            Dice dice = new Seed(1).dice();
            for (int round = 0; round < 300; round++) {
                byte[] bytes = whole.clone();
                bytes[dice.nextInt(bytes.length)] = (byte) dice.nextInt(256);
                assertThat(Optional.ofNullable(catchThrowable(() -> read(bytes)))
                                .filter(thrown -> !(thrown instanceof NodeException)))
                        .isEmpty();
            }
        }
    }

    private Mesh model(String mtl, String... materials) throws IOException {
        Files.writeString(folder.resolve("my leaf.mtl"), mtl);
        String faces = Stream.of(materials)
                .map(name -> "usemtl " + name + "\nf 1/1 2/2 3/3\n")
                .collect(Collectors.joining());
        Path obj = Files.writeString(
                folder.resolve("a.obj"),
                "mtllib my leaf.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 3.1 0.1\nvt 3.4 0.1\nvt 3.1 0.9\n" + faces);
        return new MeshFile(obj, Color.WHITE, Optional.empty(), true).evaluate(context);
    }

    /** What a triangle shows at its first corner. */
    private static String shown(Mesh mesh, int triangle) {
        int vertex = mesh.index(3 * triangle);
        int texel = mesh.material()
                .surface()
                .image(Surface.Layer.COLOR)
                .map(image -> image.at(mesh.u(vertex), mesh.v(vertex)))
                .orElse(-1);
        return texel >= 0 ? "hole" : new Color(texel).times(mesh.color(vertex)).toString();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            map_Kd two tone.png                        | #ff0000
            MAP_KD C:\\Users\\me\\Two Tone.PNG   | #ff0000
            map_Kd -clamp on -o 0.5 0 0 two tone.png   | #0000ff
            map_Kd -s 0.2 1 "two tone.png" # remark    | #0000ff
            Kd 0 0.502 0                               | #008000
            map_d two tone.png                         | hole
            """)
    void aModelGetsItsColourOrItsTexture(String statement, String color) throws IOException {
        png("two tone.png", 2, 8, 2, "ff00000000ff");
        assertThat(shown(model("\uFEFFnewmtl a\r\nKd 0.8 0.8 0.8\r\n  " + statement, "a"), 0))
                .isEqualTo(color);
        assertThat(context.warnings()).isEmpty();
    }

    @Test
    void facesWithDifferentTexturesEachKeepTheirOwn() throws IOException {
        png("a.png", 2, 8, 2, "ff00000000ff");
        png("b.png", 1, 8, 2, "00ff00");
        Mesh mesh = model("newmtl a\nmap_Kd a.png\nnewmtl b\nmap_Kd b.png\nnewmtl c\nKd 1 1 0", "a", "b", "c");
        assertThat(List.of(shown(mesh, 0), shown(mesh, 1), shown(mesh, 2)))
                .containsExactly("#ff0000", "#00ff00", "#ffff00");
    }

    @Test
    void aMissingTextureIsNamedAndItsColourStandsIn() throws IOException {
        assertThat(shown(model("newmtl a\nKd 0 1 0\nmap_Kd lost.png", "a"), 0)).isEqualTo("#00ff00");
        assertThat(context.warnings())
                .containsExactly("The texture lost.png was not found. Put it beside my leaf.mtl.");
    }
}
