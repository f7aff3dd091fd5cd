package frond.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import frond.api.PlainContext;
import frond.api.geometry.Mesh;
import frond.api.image.Image;
import frond.api.image.Surface;
import frond.api.value.Color;
import frond.api.value.Vec3;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Models and images as other programs write them. */
class BroughtModelsTest {
    private static final Path MODELS = Path.of("src/test/resources/models");

    private final PlainContext context = new PlainContext();

    @TempDir
    Path folder;

    private Mesh mesh(Path file) {
        Mesh mesh = new MeshFile(file, Color.WHITE, Optional.empty(), true).evaluate(context);
        assertThat(context.warnings()).isEmpty();
        return mesh;
    }

    private Mesh mesh(String name) {
        return mesh(MODELS.resolve(name));
    }

    private Mesh dressed(String usemtl, String mtl) throws IOException {
        Files.copy(MODELS.resolve("kd-map/w.png"), folder.resolve("w #1.png"));
        Files.writeString(folder.resolve("a.mtl"), mtl);
        return mesh(Files.writeString(
                folder.resolve("a.obj"),
                "mtllib a.mtl # ours\nv 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl " + usemtl + "\nf 1 2 3"));
    }

    private static List<String> colors(Mesh mesh) {
        return IntStream.range(0, mesh.vertexCount())
                .mapToObj(vertex -> mesh.color(vertex).toString())
                .distinct()
                .toList();
    }

    private static Image image(Mesh mesh) {
        return mesh.material().surface().image(Surface.Layer.COLOR).orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(strings = {"mtl-hash/m.obj", "kd-map/m.obj"})
    void twoMaterialsAreRedAndGreen(String name) {
        assertThat(colors(mesh(name))).containsExactly("#ff0000", "#00ff00");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        red # the petal | newmtl red\\nKd 1 0 0 # bright             | #ff0000
        red             | newmtl red # the petal\\nKd 1 0 0          | #ff0000
        a               | newmtl a\\nKd 0 0 0\\nmap_Kd w #1.png       | #ffffff
        a               | # Blender\\nnewmtl a\\nKd .8 .8 .8\\nmap_Kd w #1.png # white | #ffffff
        """)
    void aCommentIsToldFromANameAndAnUnusedKdFromATint(String usemtl, String mtl, String color) throws IOException {
        assertThat(colors(dressed(usemtl, mtl.replace("\\n", "\n")))).containsExactly(color);
    }

    @Test
    void blendersKdIsLinear() {
        assertThat(mesh("blender-kd.obj")
                        .color(0)
                        .linear()
                        .minus(new Vec3(0.05, 0.2, 0.02))
                        .length())
                .isLessThan(0.003);
    }

    @Test
    void aPhotographThatIsItsOwnMaskIsOpaque() {
        assertThat(image(mesh("same-jpeg-mask.obj")).coverage()).isEqualTo(1);
    }

    @Test
    void aTgaAndANameInAnotherCaseGiveTheSameLeaf() {
        assertThat(image(mesh("tga-leaf.obj")))
                .isEqualTo(image(mesh("letter-case.obj")))
                .matches(Image::isCutOut);
    }

    @Test
    void aProfileConvertsAColourButNotANormalMap() {
        Image image = new ImageFile(MODELS.resolve("p3.png")).evaluate(context);
        Color red = new Color(image.texel(0, 0));
        // Pillow's ImageCms gives the same. The profile has the primaries of Display P3 and a gamma of 2.2.
        assertThat(red).isEqualTo(new Color(0xc92323));
        assertThat(Surface.PLAIN
                        .with(Surface.Layer.NORMALS, image)
                        .image(Surface.Layer.NORMALS)
                        .orElseThrow()
                        .texel(0, 0))
                .isEqualTo(0xffb73831);
    }

    @Test
    void aPngIsTurnedAsItsExifSays() {
        Image image = new ImageFile(MODELS.resolve("exif6.png")).evaluate(context);
        assertThat(List.of(image.width(), image.height())).containsExactly(16, 32);
        // The red quarter is stored at the top left, and a quarter turn clockwise takes it to the top right.
        assertThat(new Color(image.texel(15, 0)).red()).isGreaterThan(0.7);
        assertThat(new Color(image.texel(0, 0)).red()).isLessThan(0.4);
    }

    @Test
    void aLinearPngBecomesSrgb() throws IOException {
        BufferedImage grey = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
        grey.setRGB(0, 0, 0x808080);
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(grey, "png", png);
        // A gamma of 1 goes in after the signature and the header, which are 33 bytes.
        byte[] chunk = HexFormat.of().parseHex("0000000467414d41000186a031e8965f");
        ByteBuffer file = ByteBuffer.allocate(png.size() + chunk.length)
                .put(png.toByteArray(), 0, 33)
                .put(chunk)
                .put(png.toByteArray(), 33, png.size() - 33);

        Image image = new ImageFile(Files.write(folder.resolve("a.png"), file.array())).evaluate(context);
        assertThat(image.texel(0, 0)).isEqualTo(0xffbcbcbc);
        assertThat(image.data().texel(0, 0)).isEqualTo(0xff808080);
    }

    @Test
    void aModelOfAnotherFormatGetsAPlainMessage() throws IOException {
        Path glb = Files.write(folder.resolve("a.glb"), "glTF\2\0\0\0\nv \1\u00ff\n".getBytes(ISO_8859_1));
        assertThatThrownBy(() -> mesh(glb))
                .hasMessage(
                        "a.glb is not an OBJ file, and Mesh File reads no other kind. Export the model as Wavefront OBJ.");
    }
}
