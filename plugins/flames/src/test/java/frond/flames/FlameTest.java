package frond.flames;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import frond.api.Context;
import frond.api.PlainContext;
import frond.api.geometry.AffineMap;
import frond.api.geometry.Bounds;
import frond.api.geometry.PointStream;
import frond.api.geometry.Transform;
import frond.api.geometry.Variation;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import frond.flames.variation.FormulaVariation;
import frond.flames.variation.Simple;
import frond.flames.variation.Variations;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class FlameTest {
    private final Context context = new PlainContext();

    /** Sends every point to (x, 0). */
    private static FlameTransform to(double x, double weight, double opacity, Double... xaos) {
        AffineMap map = new AffineMap(
                new Transform(Vec3.ZERO, Vec3.ZERO, Vec3.Z, Vec3.X.times(x)), Optional.of(weight), Optional.empty());
        return new FlameTransform(
                map, FlameTransform.linear(map, 1).bends(), Transform.NONE, 1, opacity, List.of(xaos), true);
    }

    private PointStream flame(FlameTransform... transforms) {
        return new Flame(List.of(transforms), Optional.empty(), 0, false, new Seed(1), "").evaluate(context);
    }

    private static double[] xs(PointStream.Sampler sampler, long index) {
        PointStream.Batch batch = new PointStream.Batch();
        sampler.fill(index, batch);
        return IntStream.range(0, PointStream.Batch.SIZE).mapToDouble(batch::x).toArray();
    }

    private static double shareAt(double x, PointStream stream) {
        return DoubleStream.of(xs(stream.sampler(new PointStream.View(Vec3.ZERO, 9, 9)), 0))
                        .filter(found -> found == x)
                        .count()
                / (double) PointStream.Batch.SIZE;
    }

    @Test
    void weightsXaosAndOpacityDecideHowOftenATransformShows() {
        assertThat(shareAt(1, flame(to(1, 1, 1), to(2, 3, 1)))).isCloseTo(0.25, within(0.02));
        // The second never follows itself, and follows the first three times in four: 4 visits to 3.
        assertThat(shareAt(1, flame(to(1, 1, 1), to(2, 3, 1, 1.0, 0.0)))).isCloseTo(4 / 7.0, within(0.02));
        assertThat(shareAt(1, flame(to(1, 1, 0.5), to(2, 1, 1)))).isCloseTo(0.05, within(0.01));
    }

    @Test
    void pointsAreNoNoisierThanIndependentOnes() {
        // Four maps fill the line from 0 to 1 evenly, and a cell of it stands for a walker's last five.
        PointStream.Sampler sampler = flame(IntStream.range(0, 4)
                        .mapToObj(
                                part -> new Transform(Vec3.X.times(0.25), Vec3.ZERO, Vec3.Z, Vec3.X.times(part / 4.0)))
                        .map(map -> FlameTransform.of(new AffineMap(map), 0, Variations.of(Simple.LINEAR, 1)))
                        .toArray(FlameTransform[]::new))
                .sampler(new PointStream.View(Vec3.ZERO, 9, 9));
        int[] cells = new int[1024];
        LongStream.range(0, 16)
                .forEach(index -> DoubleStream.of(xs(sampler, index)).forEach(x -> cells[(int) (x * cells.length)]++));
        double mean = 16.0 * PointStream.Batch.SIZE / cells.length;

        // The counts of independent points have a variance as large as their mean.
        assertThat(IntStream.of(cells)
                                .mapToDouble(count -> (count - mean) * (count - mean))
                                .sum()
                        / cells.length)
                .isLessThan(1.2 * mean);
    }

    @Test
    void takenPointsLeaveOutTheHiddenOnes() {
        assertThat(xs(flame(to(1, 1, 0), to(2, 1, 1)).sampler(PointStream.View.everything(Vec3.ZERO)), 0))
                .containsOnly(2);
    }

    @Test
    void aBatchIsTheSameInTurnAndOutOfTurn() {
        PointStream stream = new RandomFlame(new Seed(3), 0).evaluate(context);
        PointStream.View view = new PointStream.View(Vec3.ZERO, 1, 1);
        PointStream.Sampler inTurn = stream.sampler(view);
        LongStream.range(128, 131).forEach(index -> xs(inTurn, index));

        assertThat(xs(stream.sampler(view), 131)).isEqualTo(xs(inTurn, 131));
    }

    @Test
    void aWholeSpinIsNoSpin() {
        Function<Double, Bounds> spun = degrees ->
                new RandomFlame(new Seed(3), degrees).evaluate(context).bounds();

        assertThat(spun.apply(360.0)).isEqualTo(spun.apply(0.0)).isNotEqualTo(spun.apply(90.0));
    }

    @Test
    void aTypedVariationHasThePointItsRadiusAndItsAngle() {
        Variation typed = new FormulaVariation("k * r + theta + y", "0", 2, Map.of("k", 10.0)).evaluate(context);

        assertThat(flame(FlameTransform.of(to(-3, 1, 1).map(), 0, typed))
                        .bounds()
                        .center()
                        .x())
                .isCloseTo(2 * (30 + 180), within(1e-9));
    }

    @Test
    void aFlameThatCannotBeDrawnSaysWhy() {
        FlameTransform infinite = FlameTransform.of(new AffineMap(Transform.NONE), 0, Variations.of("julian", 1, 0, 1));

        assertThatThrownBy(this::flame).hasMessageContaining("has none");
        assertThatThrownBy(() -> flame(to(1, 0, 1))).hasMessageContaining("weights are 0");
        assertThatThrownBy(() -> flame(to(1, 1, 1), to(2, 1, 1, 0.0, 0.0))).hasMessageContaining("xaos of transform 2");
        assertThatThrownBy(() -> flame(infinite)).hasMessageContaining("not a number");
        assertThatThrownBy(() -> flame(to(1, 1, 0))).hasMessageContaining("opacity");
    }

    @Test
    void aVariationBeforeMovesThePointAndOneAfterIsAddedToTheSum() {
        Variation square = point -> {
            while (point.next()) {
                point.add(point.x() * point.x(), 0);
            }
        };
        Variation twice = Variations.of(Simple.LINEAR, 2);
        Function<Bends, Double> x =
                bends -> flame(new FlameTransform(to(3, 1, 1).map(), bends, Transform.NONE, 0, 1, List.of(), true))
                        .bounds()
                        .center()
                        .x();

        assertThat(x.apply(new Bends(List.of(square), List.of(twice), List.of())))
                .isEqualTo(2 * (3 + 9));
        assertThat(x.apply(new Bends(List.of(), List.of(twice), List.of(square))))
                .isEqualTo(6 + 36);
    }
}
