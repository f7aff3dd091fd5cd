package frond.core.solid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import frond.api.Context;
import frond.api.PlainContext;
import frond.api.geometry.Bounds;
import frond.api.geometry.Mesh;
import frond.api.geometry.SpatialIndex;
import frond.api.value.Vec3;
import frond.core.CoreGraphs;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SolidTest {
    @TempDir
    Path folder;

    private Mesh solid(String nodes) throws IOException {
        Mesh mesh = new CoreGraphs(folder).value(Mesh.class, nodes);
        requireManifold(mesh);
        return mesh;
    }

    /** Each edge is run along once in each direction, and no two vertices coincide. */
    private static void requireManifold(Mesh mesh) {
        Set<List<Integer>> edges = new HashSet<>();
        mesh.forEachTriangle((a, b, c) -> edges.addAll(List.of(List.of(a, b), List.of(b, c), List.of(c, a))));
        assertThat(edges.size()).isEqualTo(3 * mesh.triangleCount()).isPositive();
        assertThat(edges.stream().filter(edge -> !edges.contains(List.of(edge.get(1), edge.get(0)))))
                .isEmpty();
        assertThat(IntStream.range(0, mesh.vertexCount())
                        .mapToObj(mesh::position)
                        .distinct()
                        .count())
                .isEqualTo(mesh.vertexCount());
    }

    private static double volume(Mesh mesh) {
        double[] sum = {0};
        mesh.forEachTriangle((a, b, c) ->
                sum[0] += mesh.position(a).dot(mesh.position(b).cross(mesh.position(c))) / 6);
        return sum[0];
    }

    @Test
    void anyPatternOfSamplesGivesAManifold() {
        Context context = new PlainContext();
        DistanceGrid grid = new DistanceGrid(context);
        Random random = new Random(1);
        IntStream.range(0, 27)
                .forEach(block -> Arrays.setAll(
                        grid.block(block % 3, block / 3 % 3, block / 9).samples, sample -> random.nextInt() / 4));
        requireManifold(new OuterSurface(new MarchingCubes(grid, context), context).outer(1));
    }

    @Test
    void overlappingBoxesBecomeOneShellOfTheirVolume() throws IOException {
        Mesh mesh = solid(
                "a:box; b:transform geometry=@a move=[0.5,0.5,0.5]; c:transform geometry=@a move=[0,0.3,0] scale=0.2; solid geometry=@a@b@c thickness=0.06");
        assertThat(volume(mesh)).isCloseTo(2 - 0.125, within(0.03));
        // Euler's formula for one shell with no handle.
        assertThat(mesh.vertexCount() - mesh.triangleCount() / 2).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"t", "wood"})
    void thinWoodGetsTheLeastThicknessAndThickWoodKeepsItsOwn(String source) throws IOException {
        String nodes =
                "t:growth/trunk height=4 radius=R tip=1 flare=0 crookedness=0; wood:tubes skeleton=@t sides=48; solid thickness=0.1 detail=4 geometry=@"
                        + source;
        for (double radius : new double[] {0.005, 0.5}) {
            SpatialIndex shell =
                    new SpatialIndex(solid(nodes.replace("R", String.valueOf(radius))), new PlainContext());
            assertThat(shell.distance(new Vec3(0, 2, 0), 9)).isCloseTo(Math.max(0.05, radius), within(0.005));
        }
    }

    @Test
    void aTreeIsOneShellOnAnyNumberOfThreads() throws IOException {
        String nodes =
                "t:growth/trunk; b:growth/branches skeleton=@t; c:growth/branches skeleton=@b count=4; solid geometry=@c thickness=0.2";
        CoreGraphs graphs = new CoreGraphs(folder);
        assertThat(graphs.message(nodes)).isEqualTo("[]");
        assertThat(volume(solid(nodes)))
                .isEqualTo(volume((Mesh) graphs.outcome(nodes, 1).values().get(0)));
        assertThat(solid(nodes).bounds().min().y()).isCloseTo(0, within(0.01));
    }

    @Test
    void aLongDiagonalWireCostsItsSurfaceAndNotItsBox() throws IOException {
        assertThat(solid("d:draw script=line(30,30,30); solid geometry=@d thickness=0.02")
                        .triangleCount())
                .isLessThan(250_000);
    }

    @Test
    void piecesThatDoNotTouchAreNamed() throws IOException {
        assertThat(new CoreGraphs(folder)
                        .message("a:box; b:transform geometry=@a move=[3,0,0]; solid geometry=@a@b thickness=0.2"))
                .contains("2 separate shells");
    }

    @Test
    void anStlStandsOnTheBedAtItsSizeAndWarnsOfOpenEdges() throws IOException {
        CoreGraphs graphs = new CoreGraphs(folder);
        assertThat(graphs.export(graphs.graph("box size=[1,4,2]"), folder.resolve("a.stl"), Map.of("size", "80")))
                .isEmpty();
        ByteBuffer file =
                ByteBuffer.wrap(Files.readAllBytes(folder.resolve("a.stl"))).order(ByteOrder.LITTLE_ENDIAN);
        assertThat(List.of(file.getInt(80), file.limit())).containsExactly(12, 84 + 12 * 50);
        IntUnaryOperator start = corner -> 84 + corner / 3 * 50 + 12 + corner % 3 * 12;
        assertThat(Bounds.around(
                        36,
                        corner -> new Vec3(
                                file.getFloat(start.applyAsInt(corner)),
                                file.getFloat(start.applyAsInt(corner) + 4),
                                file.getFloat(start.applyAsInt(corner) + 8))))
                .isEqualTo(new Bounds(new Vec3(-10, -20, 0), new Vec3(10, 20, 80)));
        assertThat(graphs.export(graphs.graph("leaf"), folder.resolve("a.stl"), Map.of())
                        .toString())
                .contains("open edges");
    }

    @Test
    void aCardKeepsTheOutlineOfItsLeaf() throws IOException {
        SpatialIndex leaf = new SpatialIndex(
                solid(
                        "f:leaf-face pixels=128; c:card material=@f.material length=1 fold=0 curl=0; solid geometry=@c thickness=0.02"),
                new PlainContext());
        assertThat(Stream.of(new Vec3(0, 0.5, 0), new Vec3(0, 0.06, 0), new Vec3(0.22, 0.06, 0))
                        .map(leaf::contains))
                .containsExactly(true, true, false);
    }
}
