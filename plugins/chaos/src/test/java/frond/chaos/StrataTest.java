package frond.chaos;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import frond.api.Context;
import frond.api.PlainContext;
import frond.api.geometry.PointStream;
import frond.api.geometry.Strata;
import frond.api.geometry.Transform;
import frond.api.value.AliasTable;
import frond.api.value.Dice;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class StrataTest {
    private static final Context CONTEXT = new PlainContext();

    private static PointStream game(int count, double distance, double drift, Restriction restriction, double speed) {
        return new ChaosGame(
                        new Polygon(count, 1).evaluate(CONTEXT),
                        distance,
                        drift,
                        7,
                        restriction,
                        List.of(),
                        List.of(),
                        new Seed(1),
                        speed)
                .evaluate(CONTEXT);
    }

    /** A view around one of the figure's own points. */
    private static PointStream.View inside(PointStream stream, double zoom) {
        double half = stream.bounds().size().y() / 2 / zoom;
        return new PointStream.View(new Take(stream, 777).evaluate(CONTEXT).position(776), half, half);
    }

    private static Strata strata(PointStream stream, PointStream.View view) {
        return stream.strata(view, view.halfWidth() / 8, 50_000).orElseThrow();
    }

    /** Draws each point from a stratum that is chosen by its share. */
    private static PointStream.Sampler sampler(Strata strata, int colors) {
        PointStream.Batch pool = new PointStream.Batch();
        double[] shares =
                strata.pieces().stream().mapToDouble(Strata.Stratum::share).toArray();
        AliasTable choice = new AliasTable(shares);
        Map<Integer, List<Integer>> pools = new HashMap<>();
        return (index, batch) -> {
            Dice dice = new Seed(index).dice();
            // A walker may be confined to some of the pools.
            for (int more = 0;
                    more == 0 || !strata.pieces().stream().allMatch(piece -> pools.containsKey(piece.pool()));
                    more++) {
                strata.sampler().fill(100 * index + more, pool);
                pools.clear();
                pools.putAll(IntStream.range(0, PointStream.Batch.SIZE)
                        .boxed()
                        .collect(Collectors.groupingBy(point -> pool.color(point) / colors)));
            }
            for (int point = 0; point < PointStream.Batch.SIZE; point++) {
                Strata.Stratum piece = strata.pieces().get(choice.draw(dice.nextLong()));
                int from = pools.get(piece.pool())
                        .get(dice.nextInt(pools.get(piece.pool()).size()));
                Vec3 place = piece.map().apply(new Vec3(pool.x(from), pool.y(from), pool.z(from)));
                batch.set(point, place.x(), place.y(), 0, (int)
                        Math.round(piece.color() + piece.colorScale() * (pool.color(from) % colors)));
            }
            return Arrays.stream(shares).sum();
        };
    }

    private static DoubleSummaryStatistics placesInPalette(PointStream.Sampler sampler, int colors) {
        PointStream.Batch batch = new PointStream.Batch();
        sampler.fill(0, batch);
        return IntStream.range(0, PointStream.Batch.SIZE)
                .mapToDouble(point -> batch.color(point) / (double) colors)
                .summaryStatistics();
    }

    static Stream<Arguments> figures() {
        Transform slant = new Transform(new Vec3(2, 1, 0), new Vec3(-0.5, 1, 0), Vec3.Z, new Vec3(3, 4, 0));
        return Stream.of(
                Arguments.of(Named.of("triangle", game(3, 0.5, 0, Restriction.NONE, 0.5)), 1),
                Arguments.of(Named.of("overlapping", game(5, 0.5, 0, Restriction.NONE, 1)), 6),
                Arguments.of(Named.of("with memory", game(4, 0.55, 0, Restriction.NO_DOUBLE_REPEAT, 0.5)), 2),
                Arguments.of(Named.of("two worlds", game(4, 0.55, 0, Restriction.NO_NEIGHBOUR, 1)), 1),
                Arguments.of(
                        Named.of(
                                "moved",
                                game(5, 1.5, 0, Restriction.NO_NEIGHBOUR, 1).moved(slant)),
                        3));
    }

    @ParameterizedTest
    @MethodSource("figures")
    void strataAgreeWithBruteForce(PointStream stream, double zoom) {
        PointStream.View view = inside(stream, zoom);
        Densities brute = Densities.of(stream.sampler(PointStream.View.everything(view.center())), view, 600);
        Densities cut = Densities.of(sampler(strata(stream, view), stream.colors()), view, 100);

        assertThat(cut.distanceTo(brute.cells())).isLessThan(0.02);
        assertThat(cut.share()).isCloseTo(brute.share(), withinPercentage(3));
    }

    @Test
    void aDriftOrHeavyOverlapHasNone() {
        PointStream.View view = new PointStream.View(Vec3.ZERO, 1, 1);

        assertThat(game(3, 0.5, 0.1, Restriction.NONE, 1).strata(view, 0.05, 50_000))
                .isEmpty();
        assertThat(game(9, 0.05, 0, Restriction.NONE, 1).strata(view, 0.05, 50_000))
                .isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = {"NONE", "NO_REPEAT", "NO_NEIGHBOUR"})
    void aFannedDriftHasThePlainWalksPlacesAndColours(Restriction restriction) {
        PointStream stream = game(5, 0.3, 1.2, restriction, 0.4);
        PointStream.View view = new PointStream.View(new Vec3(0.3, 0.1, 0), 2, 2);
        PointStream.Sampler plain = stream.sampler(PointStream.View.everything(view.center()));

        assertThat(Densities.of(stream, view, 400)
                        .distanceTo(Densities.of(plain, view, 400).cells()))
                .isLessThan(0.01);
        assertThat(placesInPalette(stream.sampler(view), stream.colors()).getAverage())
                .isCloseTo(0.4, within(0.02));
    }

    @Test
    void aColourIsItsMapsPlacesWeightedByHowRecentTheyAre() {
        // Both maps halve, so x is the walker's history in binary, and so is its colour between the places 0 and 1/2.
        PointStream line = new Ifs(new Seed(1), ".5 0 0 .5 0 0\n.5 0 0 .5 .5 0", List.of(), 0.5).evaluate(CONTEXT);
        PointStream.View view = new PointStream.View(Vec3.ZERO, 1, 1);
        PointStream.Batch batch = new PointStream.Batch();
        for (PointStream.Sampler sampler : List.of(line.sampler(view), sampler(strata(line, view), line.colors()))) {
            sampler.fill(3, batch);
            assertThat(IntStream.range(0, PointStream.Batch.SIZE))
                    .allMatch(point ->
                            Math.abs(batch.color(point) / (double) line.colors() - batch.x(point) / 2) < 0.002);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e3, 1e12})
    void aDeepZoomKeepsItsColoursUnlessOnlyTheLastStepCounts(double zoom) {
        for (double speed : new double[] {0.5, 1}) {
            PointStream stream = game(3, 0.5, 0, Restriction.NONE, speed);
            DoubleSummaryStatistics places =
                    placesInPalette(sampler(strata(stream, inside(stream, zoom)), stream.colors()), stream.colors());

            // The three attractors span two thirds of the palette.
            assertThat(places.getMax() - places.getMin()).isBetween(speed == 1 ? 0 : 0.3, speed == 1 ? 0 : 0.67);
        }
    }
}
