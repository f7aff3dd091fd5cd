package frond.flames;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import frond.api.geometry.AffineMap;
import frond.api.geometry.Transform;
import frond.api.geometry.Variation;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import frond.flames.variation.Simple;
import frond.flames.variation.Variations;
import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The expected values are outputs of libflam3 3.1.1. */
class VariationsTest {
    private static final int DRAWS = 100_000;

    private static Stream<Arguments> cases(String kind) throws IOException {
        return new ObjectMapper()
                .readTree(VariationsTest.class.getResourceAsStream("/flames.json"))
                .get(kind)
                .propertyStream()
                .flatMap(variation ->
                        variation.getValue().valueStream().map(json -> Arguments.of(variation.getKey(), json)));
    }

    static Stream<Arguments> exact() throws IOException {
        return cases("exact");
    }

    static Stream<Arguments> random() throws IOException {
        return cases("random");
    }

    private static Places apply(String name, JsonNode json, int times) {
        IntFunction<Vec3> column = first -> new Vec3(
                json.get("coefs").get(first).asDouble(),
                json.get("coefs").get(first + 1).asDouble(),
                0);
        Variation variation = Variations.STANDARD.read(
                name,
                json.get("weight").asDouble(),
                attribute ->
                        Optional.ofNullable(json.path("params").get(attribute)).map(JsonNode::asDouble));
        Step step = new Step(
                FlameTransform.of(
                        new AffineMap(new Transform(column.apply(0), column.apply(2), Vec3.Z, column.apply(4))),
                        0,
                        variation,
                        Variations.of(Simple.LINEAR, json.at("/params/linear").asDouble(0))),
                0);
        Places places = new Places(times, new Seed(1).dice());
        Arrays.fill(places.xs, json.at("/in/0").asDouble());
        Arrays.fill(places.ys, json.at("/in/1").asDouble());
        step.apply(places, 0, times);
        return places;
    }

    private static boolean isAt(Places places, int index, JsonNode expected) {
        return Math.abs(places.sumXs[index] - expected.get(0).asDouble())
                        <= 1e-9 * Math.max(1, Math.abs(expected.get(0).asDouble()))
                && Math.abs(places.sumYs[index] - expected.get(1).asDouble())
                        <= 1e-9 * Math.max(1, Math.abs(expected.get(1).asDouble()));
    }

    @ParameterizedTest
    @MethodSource("exact")
    void aVariationGivesWhatFlam3Gives(String name, JsonNode json) {
        Places places = apply(name, json, 1);

        assertThat(isAt(places, 0, json.get("out")))
                .as("%s gave %s %s for %s", name, places.sumXs[0], places.sumYs[0], json)
                .isTrue();
    }

    @ParameterizedTest
    @MethodSource("random")
    void aRandomVariationIsSpreadAsFlam3s(String name, JsonNode json) {
        Places places = apply(name, json, DRAWS);
        Map<Character, double[]> axes = Map.of('x', places.sumXs, 'y', places.sumYs);
        BiConsumer<Double, JsonNode> check = (value, expected) -> assertThat(value)
                .isCloseTo(expected.get(0).asDouble(), within(expected.get(1).asDouble()));

        json.path("mean")
                .properties()
                .forEach(mean -> check.accept(
                        IntStream.range(0, DRAWS)
                                .mapToDouble(draw -> mean.getKey()
                                        .chars()
                                        .mapToDouble(axis -> axes.get((char) axis)[draw])
                                        .reduce(1, (a, b) -> a * b))
                                .average()
                                .orElseThrow(),
                        mean.getValue()));
        axes.forEach((axis, values) -> {
            JsonNode quartiles = json.path("quartiles" + Character.toUpperCase(axis));
            IntStream.range(0, quartiles.size())
                    .forEach(quarter -> check.accept(
                            DoubleStream.of(values).sorted().toArray()[DRAWS / 4 * (quarter + 1)],
                            quartiles.get(quarter)));
        });
        json.path("outcomes")
                .forEach(outcome -> assertThat(IntStream.range(0, DRAWS)
                                        .filter(draw -> isAt(places, draw, outcome))
                                        .count()
                                / (double) DRAWS)
                        .isCloseTo(outcome.get(2).asDouble(), within(0.01)));
    }

    /** These are not in flam3, so each value is worked out by hand from the variation's formula, at (0.6, 0.8) and an amount of 2. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        hemisphere   | {}                                    | 0.848528137424 | 1.131370849898
        curl3D       | {"curl3D_cx": 1, "curl3D_cz": 1}      | 0.761904761905 | 0.380952380952
        epispiral_wf | {"epispiral_wf_waves": 1}             | 0.75           | 1
        julia3D      | {"julia3D_power": -1}                 | 1.2            | -1.6
        bwraps7      | {"bwraps7_gain": 0, "bwraps7_space": 2} | 1.2          | 1.6
        hypertile1   | {"hypertile1_p": 1}                   | 2              | 0
        """)
    void aVariationOfAnotherProgramFollowsItsFormula(String name, String parameters, double x, double y)
            throws IOException {
        JsonNode json = new ObjectMapper()
                .readTree("{\"weight\": 2, \"coefs\": [1, 0, 0, 1, 0, 0], \"in\": [0.6, 0.8], \"params\": " + parameters
                        + "}");
        Places places = apply(name, json, 1);

        assertThat(new double[] {places.sumXs[0], places.sumYs[0]}).containsExactly(new double[] {x, y}, within(1e-9));
    }
}
