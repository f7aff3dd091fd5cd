package frond.growth;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import frond.api.PlainContext;
import frond.api.TooLargeException;
import frond.api.geometry.Mesh;
import frond.api.geometry.Skeleton;
import frond.api.value.Color;
import frond.api.value.Gradient;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GrowTest {
    private final PlainContext context = new PlainContext();
    private double density = 0.6;
    private double length = 1;
    private int segments = 10;
    private int depth = 3;
    private double crookedness = 0.5;
    private double shrink = 0.6;
    private int leafLevel = 9;
    private double leafWidth = 40;
    private Vec3 direction = Vec3.Y;
    private long seed = 1;

    private Grow.Plant grow() {
        Gradient black = Gradient.of(Color.BLACK);
        return new Grow(
                        density,
                        length,
                        segments,
                        depth,
                        crookedness,
                        shrink,
                        35,
                        0.1,
                        leafLevel,
                        leafWidth,
                        Vec3.ZERO,
                        direction,
                        black,
                        black,
                        new Seed(seed))
                .evaluate(context);
    }

    private static List<List<Vec3>> paths(Skeleton wood, int deepest) {
        return IntStream.range(0, wood.branchCount())
                .filter(branch -> wood.level(branch) <= deepest)
                .mapToObj(branch -> IntStream.range(wood.start(branch), wood.end(branch))
                        .mapToObj(wood::position)
                        .toList())
                .toList();
    }

    private static Vec3 heading(Skeleton wood, int from) {
        return wood.position(from + 1).minus(wood.position(from)).unitOr(Vec3.ZERO);
    }

    private static double degrees(Vec3 first, Vec3 second) {
        return Math.toDegrees(Math.atan2(first.cross(second).length(), first.dot(second)));
    }

    @Test
    void overManySeedsTheMeanTipLiesOnTheStartingAxis() {
        depth = 0;
        crookedness = 1;
        direction = new Vec3(1, 2, -2);
        Vec3 sum = Vec3.ZERO;
        for (seed = 0; seed < 3000; seed++) {
            sum = sum.plus(grow().wood().position(segments));
        }
        assertThat(degrees(sum, direction)).isLessThan(1.5);
    }

    @Test
    void withoutCrookednessABranchIsStraight() {
        crookedness = 0;
        depth = 0;
        assertThat(grow().wood().bounds().size()).satisfies(size -> {
            assertThat(Math.hypot(size.x(), size.z())).isZero();
            assertThat(size.y()).isBetween(5.0, 10.0);
        });
    }

    @Test
    void aChildLeavesItsParentsLocalTangentByTheAngleAndAllRound() {
        Skeleton wood = grow().wood();
        for (int branch = 1; branch < wood.branchCount(); branch++) {
            assertThat(wood.position(wood.start(branch))).isEqualTo(wood.position(wood.joint(branch)));
            assertThat(degrees(heading(wood, wood.joint(branch) - 1), heading(wood, wood.start(branch))))
                    .isCloseTo(35, within(0.01));
        }
        crookedness = 0;
        density = 1;
        depth = 1;
        segments = 400;
        shrink = 0.1;
        Skeleton straight = grow().wood();
        int[] quarters = new int[4];
        IntStream.range(1, straight.branchCount())
                .mapToObj(branch -> heading(straight, straight.start(branch)))
                .forEach(way -> quarters[(way.x() > 0 ? 1 : 0) + (way.z() > 0 ? 2 : 0)]++);
        assertThat(Arrays.stream(quarters).boxed())
                .allSatisfy(count -> assertThat(count).isBetween(70, 130));
    }

    @Test
    void eachLevelShrinksInLengthAndInSegmentsButNeverUnderOne() {
        density = 1;
        shrink = 0.3;
        Skeleton wood = grow().wood();
        for (int branch = 0; branch < wood.branchCount(); branch++) {
            assertThat(wood.end(branch) - wood.start(branch) - 1)
                    .isEqualTo(List.of(10, 3, 1, 1).get(wood.level(branch)));
            assertThat(wood.position(wood.start(branch) + 1)
                            .minus(wood.position(wood.start(branch)))
                            .length())
                    .isLessThan(1.001 * Math.pow(0.3, wood.level(branch)));
        }
        assertThat(wood.branchCount()).isEqualTo(1 + 10 + 30 + 30);
    }

    @Test
    void moreDensityOrDepthKeepsEveryBranchAndAddsSome() {
        List<List<Vec3>> before = paths(grow().wood(), 9);
        depth = 4;
        assertThat(paths(grow().wood(), 3)).isEqualTo(before);
        density = 0.8;
        assertThat(paths(grow().wood(), 3)).containsAll(before).hasSizeGreaterThan(before.size());
    }

    @Test
    void crookednessAndLengthMorphTheSamePlant() {
        Skeleton before = grow().wood();
        length = 2;
        crookedness = 0.502;
        Skeleton after = grow().wood();
        assertThat(after.vertexCount()).isEqualTo(before.vertexCount());
        assertThat(IntStream.range(0, after.vertexCount())
                        .mapToDouble(vertex -> after.position(vertex)
                                .times(0.5)
                                .minus(before.position(vertex))
                                .length())
                        .max()
                        .orElseThrow())
                .isBetween(1e-4, 0.05);
    }

    @Test
    void leafSettingsNeverMoveTheWood() {
        Grow.Plant bare = grow();
        leafLevel = 3;
        leafWidth = 90;
        assertThat(paths(grow().wood(), 9)).isEqualTo(paths(bare.wood(), 2));
        assertThat(bare.leaves().vertexCount()).isZero();
    }

    @ParameterizedTest
    @ValueSource(doubles = {5, 40, 120, 180})
    void aLeafIsTwoBladesThatNeverFoldOverAndOpenByItsWidth(double width) {
        leafLevel = 1;
        crookedness = 1;
        leafWidth = width;
        Mesh leaves = grow().leaves();
        assertThat(leaves.topology()).isEqualTo(Mesh.Topology.FANS);
        assertThat(leaves.triangleCount()).isGreaterThan(100);
        leaves.forEachTriangle((a, b, c) -> assertThat(leaves.position(b)
                        .minus(leaves.position(a))
                        .cross(leaves.position(c).minus(leaves.position(a)))
                        .dot(leaves.normal(a)))
                .isPositive());

        // Seen from above the leaf, between the edges' first points on the two sides.
        Vec3 up = leaves.normal(0).plus(leaves.normal(6)).unitOr(Vec3.ZERO);
        IntFunction<Vec3> edge = vertex -> {
            Vec3 way = leaves.position(vertex).minus(leaves.anchor(0));
            return way.along(up, -way.dot(up));
        };
        assertThat(degrees(edge.apply(2), edge.apply(8))).isCloseTo(width, within(0.1));
    }

    @Test
    @Timeout(10)
    void exponentialGrowthIsRefusedBeforeAnythingIsBuilt() {
        depth = 100;
        shrink = 1.2;
        assertThatThrownBy(this::grow)
                .isInstanceOf(TooLargeException.class)
                .hasMessageContaining("20 million segments");
    }

    @Test
    void zeroSegmentsGiveNothingAndSayWhy() {
        segments = 0;
        assertThat(grow().wood().branchCount()).isZero();
        assertThat(context.warnings()).singleElement().asString().contains("segments is 0");
    }
}
