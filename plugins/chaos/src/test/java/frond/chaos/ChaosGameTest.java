package frond.chaos;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import frond.api.Context;
import frond.api.NodeException;
import frond.api.PlainContext;
import frond.api.geometry.PointStream;
import frond.api.geometry.Points;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ChaosGameTest {
    private final Context context = new PlainContext();

    private PointStream game(int count, double distance, double drift, double rotation, Restriction restriction) {
        return new ChaosGame(
                        new Polygon(count, 1).evaluate(context),
                        distance,
                        drift,
                        rotation,
                        restriction,
                        List.of(),
                        List.of(),
                        new Seed(1),
                        1)
                .evaluate(context);
    }

    static Stream<Named<JsonNode>> cases() throws IOException {
        return new ObjectMapper()
                .readTree(ChaosGameTest.class.getResourceAsStream("/chaos.json"))
                .valueStream()
                .map(json -> Named.of(json.get("name").asText(), json));
    }

    /** The densities are from the point loop of piellardj/chaos-game-webgl. */
    @ParameterizedTest
    @MethodSource("cases")
    void densityAgreesWithTheReference(JsonNode reference) {
        Restriction restriction = Restriction.valueOf(
                reference.get("restriction").asText().toUpperCase(Locale.ROOT).replace('-', '_'));
        PointStream stream = game(
                reference.get("count").asInt(),
                reference.get("distance").asDouble(),
                reference.get("drift").asDouble(),
                reference.get("rotation").asDouble(),
                restriction);
        double half = reference.get("height").asDouble() / 2;
        Vec3 center = new Vec3(
                reference.at("/center/0").asDouble(), reference.at("/center/1").asDouble(), 0);
        double[] expected = reference
                .get("density")
                .valueStream()
                .flatMap(JsonNode::valueStream)
                .mapToDouble(cell -> cell.asDouble() / 100_000)
                .toArray();

        assertThat(Densities.of(stream, new PointStream.View(center, half, half), 200)
                        .distanceTo(expected))
                .isLessThan(0.02);
    }

    @ParameterizedTest
    @CsvSource({"TETRAHEDRON, 4", "CUBE, 8", "OCTAHEDRON, 6", "DODECAHEDRON, 20", "ICOSAHEDRON, 12"})
    void aSolidsCornersAreAllAlikeAndCentredOnTheOrigin(Polyhedron.Solid solid, int count) {
        Points corners = new Polyhedron(solid).evaluate(context);
        IntFunction<List<Long>> distances = from -> IntStream.range(0, count)
                .mapToObj(to -> Math.round(
                        1e6 * corners.position(from).minus(corners.position(to)).length()))
                .sorted()
                .toList();
        assertThat(corners.count()).isEqualTo(count);
        assertThat(IntStream.range(0, count).mapToObj(distances)).containsOnly(distances.apply(0));
        Vec3 sum = IntStream.range(0, count).mapToObj(corners::position).reduce(Vec3.ZERO, Vec3::plus);
        assertThat(sum.length()).isLessThan(1e-14);
    }

    @Test
    void aRuleOfYourOwnForbidsItsOffsets() {
        PointStream stream = new ChaosGame(
                        new Polygon(5, 1).evaluate(context),
                        0.5,
                        0,
                        0,
                        Restriction.NONE,
                        List.of(2, -1),
                        List.of(1),
                        new Seed(1),
                        1)
                .evaluate(context);
        Points points = new Take(stream, 256).evaluate(context);
        IntUnaryOperator offset = point -> Math.floorMod(points.variant(point) - points.variant(point - 1), 5);
        assertThat(IntStream.range(2, points.count())
                        .filter(point -> offset.applyAsInt(point - 1) != 0)
                        .map(offset)
                        .distinct())
                .containsExactlyInAnyOrder(0, 1, 3);
        assertThat(IntStream.range(2, points.count())
                        .filter(point -> offset.applyAsInt(point - 1) == 0)
                        .map(offset)
                        .distinct())
                .containsExactlyInAnyOrder(0, 3);
    }

    @Test
    void noPointOfTheTriangleFallsInItsHole() {
        Points points = new Take(game(3, 0.5, 0, 0, Restriction.NONE), 50_000).evaluate(context);
        // The hole's inscribed circle.
        assertThat(IntStream.range(0, points.count())
                        .mapToDouble(point -> points.position(point)
                                .minus(new Vec3(0, -0.25, 0))
                                .length())
                        .min()
                        .orElseThrow())
                .isGreaterThan(0.25 - 1e-6);
    }

    @ParameterizedTest
    @CsvSource({
        "3, 2.1, 0, 0, NONE, distance, escapes",
        "3, 1.5, 0, 45, NONE, distance, 1.414",
        "3, 1, 1.5, 0, NONE, distance, distance + drift of 2.5",
        "3, 0, 0, 0, NONE, distance, never moves",
        "1, 0.5, 0, 0, NO_REPEAT, restriction, no attractor to choose"
    })
    void aGameThatCannotBePlayedNamesTheInput(
            int count,
            double distance,
            double drift,
            double rotation,
            Restriction restriction,
            String port,
            String words) {
        NodeException error =
                catchThrowableOfType(NodeException.class, () -> game(count, distance, drift, rotation, restriction));
        assertThat(error).hasMessageContaining(words);
        assertThat(error.port()).isEqualTo(port);
    }
}
