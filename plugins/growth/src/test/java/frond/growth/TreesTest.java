package frond.growth;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import frond.api.PlainContext;
import frond.api.TooLargeException;
import frond.api.field.NumberField;
import frond.api.geometry.Arrangement;
import frond.api.geometry.Points;
import frond.api.geometry.Skeleton;
import frond.api.value.Color;
import frond.api.value.Curve;
import frond.api.value.Dice;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class TreesTest {
    private static final Curve EVEN = new Curve(List.of(new Curve.Knot(0, 1)));

    private final PlainContext context = new PlainContext();

    private Skeleton trunk(double radius) {
        return new Trunk(
                        10,
                        radius,
                        0.1,
                        0,
                        5,
                        5,
                        0,
                        1,
                        0,
                        0,
                        Color.BLACK,
                        Optional.empty(),
                        List.of(),
                        new Seed(1),
                        new Curve(List.of(new Curve.Knot(0, 1))),
                        1,
                        0,
                        0)
                .evaluate(context);
    }

    private Skeleton branches(
            Skeleton parent, int count, Arrangement arrangement, Curve profile, double gravity, double light) {
        return new Branches(
                        parent,
                        1,
                        count,
                        0.4,
                        0.8,
                        arrangement,
                        3,
                        Optional.empty(),
                        new NumberField.Constant(90),
                        new NumberField.Constant(90),
                        new NumberField.Constant(0.5),
                        profile,
                        0,
                        0.5,
                        0.2,
                        6,
                        6,
                        0,
                        gravity,
                        light,
                        List.of(),
                        new Seed(1))
                .evaluate(context);
    }

    private static Vec3 chord(Skeleton wood, int branch) {
        return wood.position(wood.end(branch) - 1).minus(wood.position(wood.start(branch)));
    }

    @Test
    void aTrunkHasItsHeightItsTaperAndItsFlare() {
        Skeleton wood = new Trunk(
                        10,
                        0.2,
                        0.25,
                        0.5,
                        5,
                        5,
                        0.3,
                        1,
                        0,
                        0,
                        Color.BLACK,
                        Optional.empty(),
                        List.of(),
                        new Seed(1),
                        new Curve(List.of(new Curve.Knot(0, 1))),
                        1,
                        0,
                        0)
                .evaluate(context);
        assertThat(wood.length(0)).isCloseTo(10, within(1e-4));
        assertThat(wood.radius(0)).isCloseTo(0.3, within(1e-6));
        assertThat(wood.radius(wood.vertexCount() - 1)).isCloseTo(0.05, within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({"SPIRAL, 6, 137.5078", "ALTERNATE, 6, 180", "OPPOSITE, 3, 180", "WHORLED, 2, 120"})
    void branchesStandInTiersAlongTheirRangeAndAroundTheirParent(
            Arrangement arrangement, int tiers, double degreesApart) {
        Skeleton wood = branches(trunk(0.2), 6, arrangement, EVEN, 0, 0);
        assertThat(IntStream.rangeClosed(1, 6)
                        .mapToObj(branch -> Math.round(
                                1000 * wood.position(wood.start(branch)).y()))
                        .distinct())
                .containsExactlyElementsOf(IntStream.rangeClosed(1, tiers)
                        .mapToObj(tier -> Math.round(4000 + 4000.0 * tier / tiers))
                        .toList());
        assertThat(chord(wood, 1).dot(chord(wood, 2)) / 25)
                .isCloseTo(Math.cos(Math.toRadians(degreesApart)), within(1e-4));
        assertThat(wood.radius(wood.start(6))).isCloseTo(0.5 * 0.2 * (1 - 0.9 * 0.8), within(1e-6));
        assertThat(wood.age(wood.start(6))).isCloseTo(8, within(1e-5));
    }

    @Test
    void theProfileShapesTheCrown() {
        Skeleton wood = branches(
                trunk(0.2),
                4,
                Arrangement.SPIRAL,
                new Curve(List.of(new Curve.Knot(0, 1), new Curve.Knot(1, 0))),
                0,
                0);
        assertThat(IntStream.range(1, wood.branchCount())
                        .mapToDouble(wood::length)
                        .toArray())
                .containsExactly(new double[] {3.75, 2.5, 1.25}, within(1e-4));
    }

    @Test
    void gravityBendsThinWoodMoreThanThickAndLightLiftsIt() {
        double thin = chord(branches(trunk(0.02), 1, Arrangement.SPIRAL, EVEN, 0.5, 0), 1)
                .y();
        double thick = chord(branches(trunk(4), 1, Arrangement.SPIRAL, EVEN, 0.5, 0), 1)
                .y();
        assertThat(thin).isLessThan(2 * thick);
        assertThat(thick).isNegative();
        assertThat(chord(branches(trunk(0.2), 1, Arrangement.SPIRAL, EVEN, 0, 0.5), 1)
                        .y())
                .isGreaterThan(0.5);
    }

    @Test
    void nothingSaysWhyAndTooMuchIsRefusedAtOnce() {
        assertThat(branches(trunk(0.2), 0, Arrangement.SPIRAL, EVEN, 0, 0).branchCount())
                .isEqualTo(1);
        assertThat(context.warnings()).singleElement().asString().contains("count is 0");
        assertThatThrownBy(() -> branches(trunk(0.2), Integer.MAX_VALUE, Arrangement.SPIRAL, EVEN, 0, 0))
                .isInstanceOf(TooLargeException.class);
    }

    static Stream<Named<List<Vec3>>> clouds() {
        Dice dice = new Seed(3).dice();
        List<Vec3> cube = Stream.generate(() -> new Vec3(dice.between(-1, 1), dice.between(3, 5), dice.between(-1, 1)))
                .limit(600)
                .toList();
        return Stream.of(
                Named.of("a cube", cube),
                Named.of(
                        "two far apart",
                        cube.stream()
                                .map(point -> point.along(Vec3.X, Math.signum(point.x()) * 9))
                                .toList()),
                Named.of("a symmetric pair", List.of(new Vec3(-1, 2, 0), new Vec3(1, 2, 0))),
                Named.of("one point many times", Collections.nCopies(50, Vec3.ONE)));
    }

    @ParameterizedTest
    @MethodSource("clouds")
    @Timeout(60)
    void colonisationReachesEveryPointWithOneConnectedTree(List<Vec3> cloud) {
        Points.Builder points = Points.builder(context);
        cloud.forEach(points::add);
        Skeleton wood = new Colonize(
                        points.build(), Vec3.ZERO, 1, 5, 1.4, 0, 0, 0.1, Color.BLACK, List.of(), new Seed(1))
                .evaluate(context);
        double step = wood.position(1).length();

        assertThat(cloud)
                .allSatisfy(point -> assertThat(IntStream.range(0, wood.vertexCount())
                                .mapToDouble(vertex ->
                                        wood.position(vertex).minus(point).length())
                                .min()
                                .orElseThrow())
                        .isLessThan(1.41 * step));
        assertThat(step).isLessThan(0.5);
        for (int branch = 1; branch < wood.branchCount(); branch++) {
            assertThat(wood.position(wood.start(branch))).isEqualTo(wood.position(wood.joint(branch)));
            assertThat(wood.radius(wood.start(branch))).isLessThan(wood.radius(wood.joint(branch)));
        }
    }

    @Test
    void theLeastPullGivesThePathThatNoPullGives() {
        List<Skeleton> trunks = Stream.of(0.0, 1e-12)
                .map(light -> new Trunk(
                                10,
                                0.2,
                                0.25,
                                0,
                                300,
                                300,
                                0.6,
                                1,
                                20,
                                light,
                                Color.BLACK,
                                Optional.empty(),
                                List.of(),
                                new Seed(1),
                                new Curve(List.of(new Curve.Knot(0, 1))),
                                1,
                                0,
                                0)
                        .evaluate(context))
                .toList();
        assertThat(trunks.get(0)
                        .position(300)
                        .minus(trunks.get(1).position(300))
                        .length())
                .isLessThan(1e-5);
    }
}
