package frond.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import frond.api.NodeException;
import frond.api.PlainContext;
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
    @TempDir
    Path folder;

    private Mesh read(String text) throws IOException {
        return new MeshFile(Files.writeString(folder.resolve("a.obj"), text), Color.WHITE, Optional.empty())
                .evaluate(new PlainContext());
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
                "\uFEFFv 0 0 0\r\nv 2 0 0 # a corner\r\nv  2\t1 0\r\nv 0 1 0\r\nf -4 -3 -2 -1\r\nv 9 9 9\r\n",
                "mtllib a.mtl\no Blatt\nv 0 0 0\nv 2 0 0\nv 2 1 0\nv 0 1 0\nvn -0.0000 0 1\nvt 0 1\ns 0\nusemtl x\nf 1/1/1 2/1/1 3/1/1 4/1/1\nl 1 2\n"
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
    @CsvSource({"'v 0 0 0|v 1,5 0 0', line 2", "v 0 0 0|f 1 2 3, vertex 2", "solid cube, no faces"})
    void aBrokenFileSaysWhere(String text, String words) {
        assertThatThrownBy(() -> read(text.replace('|', '\n')))
                .isInstanceOf(NodeException.class)
                .hasMessageContaining(words);
    }
}
