package frond.lsystem;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import frond.api.value.Vec3;
import frond.lsystem.turtle.Turtle;
import frond.lsystem.word.Word;
import java.io.IOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Words and figures as cpfg, npm's lindenmayer or a closed form give them; each case says which. */
class ReferenceCasesTest {
    static Stream<Named<JsonNode>> cases() throws IOException {
        return new ObjectMapper()
                .readTree(ReferenceCasesTest.class.getResourceAsStream("/lsystem.json"))
                .valueStream()
                .map(json -> Named.of(json.get("name").asText(), json));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void agreesWithTheReference(JsonNode reference) throws NoSuchAlgorithmException {
        Lsys lsys = Lsys.of(reference.get("grammar").asText());
        Word word = lsys.word(1);
        Turtle.Drawing drawing = lsys.drawing(1);
        Map<String, Object> actual = Map.of(
                "modules", word.length(),
                "segments", drawing.skeleton().segmentCount(),
                "word", word.text(),
                "wordSha256",
                        HexFormat.of()
                                .formatHex(MessageDigest.getInstance("SHA-256")
                                        .digest(word.text().getBytes(UTF_8))));
        Vec3 size = drawing.skeleton().bounds().size();
        double tolerance = 1e-4 * Math.max(size.x(), Math.max(size.y(), size.z()));
        reference.get("expected").forEachEntry((fact, expected) -> {
            switch (fact) {
                case "size" -> assertNear(size, expected, tolerance);
                case "endPoint" -> assertNear(endPoint(lsys), expected, tolerance);
                case "meanSegments" ->
                    assertThat(segments(lsys).getAverage()).isCloseTo(expected.asDouble(), withinPercentage(2));
                case "minSegments" -> assertThat(segments(lsys).getMin()).isGreaterThanOrEqualTo(expected.asInt());
                case "maxSegments" -> assertThat(segments(lsys).getMax()).isLessThanOrEqualTo(expected.asInt());
                default -> assertThat(actual.get(fact)).as(fact).hasToString(expected.asText());
            }
        });
    }

    @ParameterizedTest
    @MethodSource("cases")
    void warnsAtMostThatNothingIsDrawn(JsonNode reference) {
        // That case is about a module with the wrong number of parameters, which earns a warning.
        Assumptions.assumeFalse(reference.get("name").asText().equals("parametric-context-arity"));
        assertThat(Lsys.of(reference.get("grammar").asText()).warnings())
                .allMatch(warning -> warning.startsWith("Nothing is drawn"));
    }

    /** An organ after the axiom marks where the turtle stops. */
    private static Vec3 endPoint(Lsys lsys) {
        Map<String, Object> marked = new HashMap<>(lsys.derive());
        marked.put("axiom", marked.get("axiom") + "~");
        return new Lsys(marked, lsys.turtle(), List.of()).drawing(1).organs().position(0);
    }

    private static IntSummaryStatistics segments(Lsys lsys) {
        return IntStream.range(0, 2000)
                .map(seed -> lsys.drawing(seed).skeleton().segmentCount())
                .summaryStatistics();
    }

    private static void assertNear(Vec3 actual, JsonNode expected, double tolerance) {
        assertThat(new double[] {actual.x(), actual.y(), actual.z()})
                .containsExactly(
                        expected.valueStream().mapToDouble(JsonNode::asDouble).toArray(), within(tolerance));
    }
}
