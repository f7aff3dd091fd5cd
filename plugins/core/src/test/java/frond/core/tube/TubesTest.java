package frond.core.tube;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import frond.api.PlainContext;
import frond.api.field.NumberField;
import frond.api.geometry.Attributes;
import frond.api.geometry.Bounds;
import frond.api.geometry.Column;
import frond.api.geometry.Mesh;
import frond.api.geometry.Skeleton;
import frond.api.value.Color;
import frond.api.value.Vec3;
import frond.core.Meshes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TubesTest {
    private static Mesh tubes(Skeleton skeleton, int sides) {
        return Tubes.plain(skeleton, sides, new PlainContext());
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 8, 64})
    void aStraightTubeIsAClosedPrism(int sides) {
        Mesh mesh = tubes(Meshes.path(0.1, Vec3.ZERO, new Vec3(0, 30, 40)), sides);
        Meshes.assertSound(mesh);
        assertThat(Meshes.assertClosed(mesh))
                .isCloseTo(50 * 0.01 * sides / 2 * Math.sin(2 * Math.PI / sides), withinPercentage(0.2));
    }

    @Test
    void aLongHelixKeepsItsVolumeAndPasses65536Vertices() {
        Vec3[] helix = IntStream.range(0, 3000)
                .mapToObj(step -> new Vec3(Math.cos(step * 0.2), step * 0.01, Math.sin(step * 0.2)))
                .toArray(Vec3[]::new);
        Mesh mesh = tubes(Meshes.path(0.05, helix), 24);
        Meshes.assertSound(mesh);
        assertThat(mesh.vertexCount()).isGreaterThan(65_536);
        // A tube that twisted from ring to ring would be pinched between them.
        assertThat(Meshes.assertClosed(mesh))
                .isCloseTo(
                        2999 * helix[1].minus(helix[0]).length() * 0.0025 * 12 * Math.sin(Math.PI / 12),
                        withinPercentage(0.2));
    }

    @Test
    void doubledVerticesCornersAndZeroRadiiLeaveNoDegenerateTriangle() {
        Vec3[] places = {Vec3.ZERO, Vec3.ZERO, Vec3.Y, Vec3.Y, new Vec3(1, 1, 0), Vec3.ONE};
        for (double radius : new double[] {0, 0.1}) {
            Mesh mesh = tubes(Meshes.path(radius, places), 5);
            Meshes.assertSound(mesh);
            assertThat(Meshes.assertClosed(mesh)).isPositive();
        }
        assertThat(tubes(Meshes.path(1, Vec3.X, Vec3.X), 5).vertexCount()).isZero();
    }

    @Test
    void thinnerWoodGetsFewerSides() {
        Mesh mesh = tubes(Meshes.tree(), 16);
        Meshes.assertSound(mesh);
        // The twig has a quarter of the trunk's radius. Its last ring lies at z = 1, and repeats one vertex at the
        // seam.
        assertThat(IntStream.range(0, mesh.vertexCount())
                        .filter(vertex -> mesh.position(vertex).z() == 1))
                .hasSize(8 + 1);
    }

    @Test
    void noPartOfALeaningFootIsAboveTheGround() {
        Skeleton.Builder stem = Skeleton.builder(new PlainContext());
        int branch = stem.branch(0, Skeleton.ROOT, 0);
        stem.vertex(branch, Vec3.ZERO, 0.5, Color.WHITE, 0);
        stem.vertex(branch, new Vec3(3, 4, 0), 0.5, Color.WHITE, 5);
        Mesh tube = Tubes.plain(stem.build(), 12, new PlainContext());

        assertThat(IntStream.range(0, tube.vertexCount())
                        .filter(vertex -> tube.v(vertex) == 0)
                        .mapToObj(tube::position))
                .hasSizeGreaterThan(12)
                .allSatisfy(place -> {
                    assertThat(place.y()).isLessThan(1e-6);
                    assertThat(place.cross(new Vec3(0.6, 0.8, 0)).length()).isLessThan(0.501);
                });
    }

    private static Mesh dressed(Skeleton skeleton, double collar, int roots) {
        return new Tubes(
                        skeleton,
                        16,
                        new NumberField.Constant(1),
                        Optional.empty(),
                        0.25,
                        collar,
                        roots,
                        1.5,
                        0,
                        0,
                        0,
                        Color.WHITE)
                .evaluate(new PlainContext())
                .mesh();
    }

    /** The side of the square of wood that one repeat covers, on each triangle. */
    private static List<Double> grains(Mesh mesh) {
        List<Double> grains = new ArrayList<>();
        mesh.forEachTriangle((a, b, c) -> grains.add(Math.sqrt(mesh.position(b)
                        .minus(mesh.position(a))
                        .cross(mesh.position(c).minus(mesh.position(a)))
                        .length()
                / Math.abs((mesh.u(b) - mesh.u(a)) * (mesh.v(c) - mesh.v(a))
                        - (mesh.u(c) - mesh.u(a)) * (mesh.v(b) - mesh.v(a))))));
        return grains;
    }

    @Test
    void theGrainIsEquallyLargeOnTrunkLimbAndTwigAndNoTriangleLacksAreaInTheTexture() {
        assertThat(grains(dressed(Meshes.tree(), 0, 0)))
                .allSatisfy(grain -> assertThat(grain).isBetween(0.08, 0.3));
        assertThat(grains(dressed(Meshes.tree(), 0, 0)).stream().filter(grain -> Math.abs(grain - 0.25) < 0.01))
                .hasSizeGreaterThan(4 * 32 + 2 * 11);
        assertThat(grains(dressed(Meshes.tree(), 1, 5))).allMatch(Double::isFinite);
        assertThat(grains(tubes(Meshes.tree(), 8))).allMatch(Double::isFinite);
    }

    @Test
    void verticesAtOnePlaceShowTheSameTexel() {
        Mesh mesh = dressed(Meshes.tree(), 1, 5);
        Map<Vec3, Integer> firsts = new HashMap<>();
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            firsts.putIfAbsent(mesh.position(vertex), vertex);
            int first = firsts.get(mesh.position(vertex));
            assertThat(Math.IEEEremainder(mesh.u(vertex) - mesh.u(first), 1)).isCloseTo(0, within(1e-5));
            assertThat(mesh.v(vertex)).isEqualTo(mesh.v(first));
        }
        assertThat(firsts).hasSizeLessThan(mesh.vertexCount());
    }

    @Test
    void aCollarStartsOnItsParentWithTheParentsNormalAndIsWiderThanItsLimb() {
        Mesh mesh = dressed(Meshes.tree(), 1, 0);
        Column.Numbers levels =
                (Column.Numbers) mesh.attributes().get(Attributes.LEVEL).orElseThrow();
        // The limb, of radius 0.1, has 11 sides, and leaves a trunk of radius 0.2 at height 1.
        int[] first = IntStream.range(0, mesh.vertexCount())
                .filter(vertex -> levels.at(vertex) == 1)
                .limit(12)
                .toArray();
        for (int vertex : first) {
            Vec3 outward =
                    new Vec3(mesh.position(vertex).x(), 0, mesh.position(vertex).z());
            assertThat(outward.length()).isBetween(0.19, 0.2);
            assertThat(mesh.normal(vertex).dot(outward.unitOr(Vec3.Y))).isGreaterThan(0.999);
        }
        assertThat(Bounds.around(12, place -> mesh.position(first[place]))
                        .size()
                        .y())
                .isGreaterThan(0.3);
    }

    @Test
    void rootsAreLobesOfOneClosedSurfaceThatEndsBelowTheGround() {
        Mesh mesh = dressed(Meshes.path(0.2, Vec3.ZERO, Vec3.Y.times(4)), 0, 5);
        Meshes.assertClosed(mesh);
        double[] reach = IntStream.range(0, mesh.vertexCount())
                .mapToObj(mesh::position)
                .filter(place -> place.y() == 0)
                .mapToDouble(Vec3::length)
                .toArray();
        assertThat(IntStream.range(0, reach.length - 1)
                        .filter(corner -> reach[corner] <= 0.33 && reach[corner + 1] > 0.33))
                .hasSize(5);
        assertThat(mesh.bounds().min().y()).isNegative();
    }
}
