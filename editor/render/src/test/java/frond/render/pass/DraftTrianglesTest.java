package frond.render.pass;

import static org.assertj.core.api.Assertions.assertThat;

import frond.api.PlainContext;
import frond.api.geometry.Material;
import frond.api.geometry.Mesh;
import frond.api.value.Color;
import frond.api.value.Vec3;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DraftTrianglesTest {
    /** A flat square of 100 by 100 cells, and any triangles of the same size far above it. */
    private static Mesh.Builder grid() {
        Mesh.Builder mesh = Mesh.builder(Mesh.Topology.TRIANGLES, Material.BARK, new PlainContext());
        for (int vertex = 0; vertex < 101 * 101; vertex++) {
            mesh.vertex(new Vec3(vertex % 101, 0, Math.floorDiv(vertex, 101)), Vec3.Y, 0, 0, Color.WHITE);
        }
        for (int cell = 0; cell < 100 * 100; cell++) {
            int corner = cell + Math.floorDiv(cell, 100);
            mesh.triangle(corner, corner + 101, corner + 1);
            mesh.triangle(corner + 1, corner + 101, corner + 102);
        }
        return mesh;
    }

    private static double area(Mesh mesh, int[] corners) {
        return IntStream.range(0, corners.length / 3)
                .mapToDouble(triangle -> {
                    Vec3 first = mesh.position(corners[3 * triangle]);
                    return mesh.position(corners[3 * triangle + 1])
                                    .minus(first)
                                    .cross(mesh.position(corners[3 * triangle + 2])
                                            .minus(first))
                                    .length()
                            / 2;
                })
                .sum();
    }

    @Test
    void anEvenSurfaceStaysWholeWithFewerTriangles() {
        Mesh ground = grid().build();
        int[] draft = DraftTriangles.of(ground, 1 / 16.0);

        assertThat(draft.length / 3).isBetween(20_000 / 32, 20_000 / 8);
        assertThat(area(ground, draft)).isBetween(9_200.0, 10_000.0);
    }

    @Test
    void aFewLargeTrianglesAreAllKept() {
        Mesh.Builder mesh = grid();
        IntStream.range(0, 10).forEach(large -> mesh.triangle(large, 10_100 + large, 100));
        int[] draft = DraftTriangles.of(mesh.build(), 0.01);

        assertThat(Arrays.copyOfRange(draft, draft.length - 30, draft.length))
                .startsWith(0, 10_100, 100)
                .endsWith(9, 10_109, 100);
        assertThat(draft.length / 3).isBetween(190, 210);
    }
}
