package frond.flames;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import frond.api.geometry.AffineMap;
import frond.api.geometry.Transform;
import frond.api.value.Seed;
import frond.flames.variation.Variations;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Variations of Apophysis, JWildfire and Fractorium. Each expected value is worked out by hand from the published formula, at an amount of 2. */
class PluginVariationsTest {
    private static final int DRAWS = 100_000;

    private static double[] numbers(String text) {
        return Stream.of(text.strip().split(" +", -1))
                .mapToDouble(Double::parseDouble)
                .toArray();
    }

    private static Places apply(String name, String settings, String point) {
        Map<String, Double> attributes = Stream.of(
                        Objects.toString(settings, "").split(" ", -1))
                .filter(setting -> !setting.isEmpty())
                .map(setting -> setting.split("=", -1))
                .collect(Collectors.toMap(pair -> name + "_" + pair[0], pair -> Double.valueOf(pair[1])));
        Step step = new Step(
                FlameTransform.of(
                        new AffineMap(Transform.NONE),
                        0,
                        Variations.STANDARD.read(name, 2, attribute -> Optional.ofNullable(attributes.get(attribute)))),
                0);
        Places places = new Places(DRAWS, new Seed(1).dice());
        double[] start = numbers(point);
        Arrays.fill(places.xs, start[0]);
        Arrays.fill(places.ys, start[1]);
        step.apply(places, 0, DRAWS);
        return places;
    }

    /** An outcome is an x, a y and its probability. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        circlecrop        | x=1 y=2                          | 1.3 2.4   | 1.6 2.8 1
        circlecrop        | x=1 y=2                          | 4 6       | 0 0 1
        circlecrop        | x=1 y=2 zero=0                   | 4 6       | 2.2 3.6 1
        crop              | left=2 right=-1                  | 3 -4      | 4 -2 1
        crop              | zero=1                           | 0.5 2     | 0 0 1
        crop              | zero=1 scatter_area=1            | 0.5 -0.25 | 1 -0.5 1
        unpolar           |                                  | 0.6 0.8   | 0.399999 0.584677 1
        bubble2           | x=2 y=-1                         | 0.6 0.8   | 1.92 -1.28 1
        boarders2         | c=0.5 left=0.6 right=0.5         | 1.2 -0.4  | 2.2 -0.4 0.25; 2.5 -1 0.75
        juliac            | re=2                             | 3 4       | 4 2 0.5; -4 -2 0.5
        juliac            | re=1 im=100 dist=2               | 2 0       | 1.467656 7.864222 1
        juliac            | re=1.5                           | 1 0       | 2 0 0.333; -1 1.732051 0.333; -1 -1.732051 0.333
        juliaq            | power=2 divisor=3                | 3 4       | 4 22 0.5; -4 -22 0.5
        epispiral         | n=2 holes=1                      | 0.6 0.8   | -5.485714 -7.314286 1
        glynnia           |                                  | 3 4       | 4 -2 0.5; 0.8 0.4 0.5
        glynnia           |                                  | 0.12 0.16 | -0.8 -0.4 0.5; -4 2 0.5
        hypertile         | p=4 q=6 n=1                      | 1 0       | 1 -1.732051 1
        hypertile2        | p=4 q=6                          | 0 1       | 1.732051 1 0.25; -1 1.732051 0.25; -1.732051 -1 0.25; 1 -1.732051 0.25
        murl              | c=1 power=3                      | 0 1       | -1.2 2.4 1
        murl              | c=1 power=1                      | 0 1       | 2 2 1
        cardioid          | a=2                              | 0.6 0.8   | 2.064558 2.752744 1
        circlize          | hole=1                           | -3 2      | -7.481970 4.319719 1
        circlize          | hole=1                           | 2 -3      | 4.319719 -7.481970 1
        point_symmetry_wf | order=4 centre_x=1 centre_y=2    | 2 2       | 3 2 0.25; 1 4 0.25; -1 2 0.25; 1 0 0.25
        axis_symmetry_wf  | centre_x=1 centre_y=2 rotation=90 | 3 3      | 2 -1 0.5; 0 -1 0.5
        axis_symmetry_wf  | axis=1 centre_x=1 centre_y=2 rotation=90 | 4 3 | 3 -1 0.5; 3 5 0.5
        """)
    void aVariationHasTheOutcomesOfItsFormula(String name, String settings, String point, String outcomes) {
        Places places = apply(name, settings, point);

        for (String outcome : outcomes.split(";", -1)) {
            double[] expected = numbers(outcome);
            long hits = IntStream.range(0, DRAWS)
                    .filter(draw ->
                            Math.hypot(places.sumXs[draw] - expected[0], places.sumYs[draw] - expected[1]) < 1e-5)
                    .count();
            assertThat(hits / (double) DRAWS)
                    .as("%s at %s, where the first draw is %s %s", name, outcome, places.sumXs[0], places.sumYs[0])
                    .isCloseTo(expected[2], within(0.01));
        }
    }

    /** Each axis has its least value, its mean and its greatest value. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        circlecrop    | zero=0 scatter_area=3                  | 3 4      | 1.2 1.5 1.8  | 1.6 2 2.4
        crop          | scatter_area=0.5                       | 3 -4     | 1 1.5 2      | -2 -1.5 -1
        blur_linear   | length=1 angle=1.5707963               | 1 2      | 2 2 2        | 4 5 6
        blur_zoom     | length=0.5 x=1 y=1                     | 2 1      | 4 4.5 5      | 2 3 4
        blur_zoom     | length=0.5 x=1 y=1 shifted=1           | 2 3      | 4 4.5 5      | 2 3 4
        blur_circle   |                                        | 5 5      | -2 0 2       | -2 0 2
        blur_pixelize | size=0.5 scale=0.5                     | 0.6 -0.1 | 1.25 1.5 1.75 | -0.75 -0.5 -0.25
        epispiral     | n=1 thickness=0.6 holes=0              | 0.6 0.8  | 0 0.6 1.2    | 0 0.8 1.6
        waffle        | slices=2 xthickness=0.2 ythickness=0.7 | 5 5      | 0 0.88 2     | 0 1.08 2
        waffle        | slices=1 rotation=1.5707963            | 5 5      | 0 1 2        | -2 -1 0
        """)
    void aBlurIsSpreadAsItsFormulaSays(String name, String settings, String point, String xs, String ys) {
        Places places = apply(name, settings, point);

        assertThat(spread(places.sumXs)).containsExactly(numbers(xs), within(0.015));
        assertThat(spread(places.sumYs)).containsExactly(numbers(ys), within(0.015));
    }

    private static double[] spread(double[] values) {
        var all = DoubleStream.of(values).limit(DRAWS).summaryStatistics();
        return new double[] {all.getMin(), all.getAverage(), all.getMax()};
    }
}
