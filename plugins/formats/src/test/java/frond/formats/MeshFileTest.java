package frond.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import frond.api.NodeException;
import frond.api.PlainContext;
import frond.api.geometry.Material;
import frond.api.geometry.Mesh;
import frond.api.value.Color;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MeshFileTest {
    private static final String CORNERS = "v 0 0 0\nv 2 0 0\nv 2 1 0\nv 0 1 0\n";

    private final PlainContext context = new PlainContext();

    @TempDir
    Path folder;

    private Mesh read(String text) throws IOException {
        return new MeshFile(
                        Files.writeString(folder.resolve("rock.v2.obj"), text, ISO_8859_1),
                        Color.WHITE,
                        Optional.empty(),
                        true)
                .evaluate(context);
    }

    private static double area(Mesh mesh) {
        double[] sum = {0};
        mesh.forEachTriangle((a, b, c) -> sum[0] += mesh.position(b)
                        .minus(mesh.position(a))
                        .cross(mesh.position(c).minus(mesh.position(a)))
                        .length()
                / 2);
        return sum[0];
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "v 0 0 0\nv 2 0 0\nv 2 1 0\nv 0 1 0\nf 1 2 3 4",
                "\u00EF\u00BB\u00BFv 0 0 0\r\nv 2 0 0 # a corner\r\nv  2\t1 0\r\nv 0 1 0\r\nf -4 -3 -2 -1\r\nv 9 9 9\r\n",
                "mtllib a.mtl\no Blatt\nv 0 0 0\nv 2 0 0\nv 2 1 0\nv 0 1 0\nvn -0.0000 0 1\nvt 0 1\ns 0\nusemtl x\nf 1/1/1 2/1/1 3/1/1 4/1/1\nl 1 2\n",
                CORNERS + "f 1// 2// 3// 4//",
                CORNERS + "vt nan nan\nf 1/ 2/1/ 3/0/0 4",
                CORNERS + "f 1//1 2//2 3//3 4//4",
                CORNERS + "vn 0 0 0\nvn nan NaN nan\nvn -nan(ind) 1 0\nvn 1.#QNAN 1 0\nf 1//1 2//2 3//3 4//4",
                CORNERS + "vn inf 0 0\nvn -1.#IND00 1 0\nvn 1e99 0 0\nvn\nf 1//1 2//2 3//3 4//4",
                "# C:\\Bl\u00E4tter\\\r" + CORNERS + "g Bl\u00E4tter\nf 1 2 \\ \r\n 3\\\n4\n\u001A\0",
                "f 1 2 3 4\nv 0 0 0 1\nv 2. 0 0 1\nv 2e0 1 0 1\nv 0 +1 0 1\nv nan nan nan"
            })
    void aQuadIsTwoTrianglesThatFaceTheFront(String text) throws IOException {
        Mesh mesh = read(text);
        assertThat(mesh.triangleCount()).isEqualTo(2);
        assertThat(area(mesh)).isEqualTo(2);
        assertThat(IntStream.range(0, mesh.vertexCount())
                        .mapToDouble(vertex -> mesh.normal(vertex).z()))
                .containsExactly(1.0, 1.0, 1.0, 1.0);
    }

    @Test
    void aConcaveFaceKeepsItsNotch() throws IOException {
        assertThat(area(read("v 0 0 0\nv 2 1 0\nv 4 0 0\nv 2 4 0\nf 1 2 3 4"))).isEqualTo(6);
    }

    @ParameterizedTest
    @CsvSource({
        "0.8 0.2 0.2, #cc3333",
        "204 51 51, #cc3333",
        "0.8 0.2 0.2 1, #cc3333",
        "204 51 51 255, #cc3333",
        "1 0 0, #ff0000",
        "1.02 0.2 0.2, #ff3333",
        "0.5, #ffffff"
    })
    void vertexColoursAreReadInEitherScale(String numbers, String color) throws IOException {
        assertThat(read(CORNERS.replace("\n", " " + numbers + "\n") + "f 1 2 3 4")
                        .color(2))
                .hasToString(color);
        assertThat(context.warnings()).isEmpty();
    }

    @Test
    void theScaleOfColoursIsTheWholeFiles() throws IOException {
        Mesh mesh = read("v 0 0 0 1 1 1\nv 1 0 0 255 0 0\nv 0 1 0\nf 1 2 3");
        assertThat(IntStream.range(0, 3).mapToObj(vertex -> mesh.color(vertex).toString()))
                .containsExactly("#010101", "#ff0000", "#ffffff");
    }

    @Test
    void polypaintFromZBrushIsRead() throws IOException {
        Mesh mesh = read(CORNERS + "#MRGB ffcc3333ff00ff00\n#MRGB 000000ffff102030\nf 1 2 3 4");
        assertThat(IntStream.range(0, 4).mapToObj(vertex -> mesh.color(vertex).toString()))
                .containsExactly("#cc3333", "#00ff00", "#0000ff", "#102030");
    }

    @Test
    void usableNormalsAndTextureCoordinatesAreKept() throws IOException {
        Mesh mesh = read(CORNERS + "vt 0.25 0.75 0\nvn 2 0 0\nf 1/-1/-1 2/-1/-1 3/-1/-1\nvn 0 1 0");
        assertThat(new double[] {mesh.u(0), mesh.v(0), mesh.normal(0).x()}).containsExactly(0.25, 0.75, 1);
    }

    @ParameterizedTest
    @CsvSource({
        "l 1 2|l 2 3, lines and points",
        "cstype bspline|deg 3|surf 0 1 0 1 1 2 3 4|parm u 0 1|end, curves and surfaces",
        "f 1 2, fewer than three corners",
        "vx 1 2 3, first on line 6",
        "f 1/9 2/9 3/9, texture coordinates",
        "v 0 0 0 1 0 0 0.5, opacity",
        "#MRGB ff000000, polypaint",
        "usemtl bark|f 1 2 3, was not found"
    })
    void whatIsLeftOutGetsOneWarning(String text, String words) throws IOException {
        read(CORNERS + "f 1 2 3 4\n" + text.replace('|', '\n'));
        assertThat(context.warnings()).singleElement().asString().contains(words);
    }

    @Test
    void byDefaultItIsATwoSidedSheetThatIgnoresTheWindAndIsNamedAfterItsFile() throws IOException {
        assertThat(read(CORNERS + "usemtl None\nf 1 2 3 4").material())
                .isEqualTo(new Material("rock.v2", Color.WHITE, 0.6, 0.15, true, 0, 0));
        assertThat(context.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "v 0 0|f 1 1 1, line 1",
        "v 0 0 0|f 1 -2 1, vertex -2",
        "v 0 nan 0|f 1 1 1, no place",
        "f 1 b 3, line 1",
        "'v 0 0 0|v 1,5 0 0', line 2",
        "v 0 0 0|f 1 2 3, vertex 2",
        "solid cube, no faces"
    })
    void aBrokenFileSaysWhere(String text, String words) {
        assertThatThrownBy(() -> read(text.replace('|', '\n')))
                .isInstanceOf(NodeException.class)
                .hasMessageContaining(words);
    }
}
