package frond.engine.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.NumberOutput;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.DecimalNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import frond.engine.message.BadInputException;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Reads JSON without losing a digit, and makes trees that equal what reading them back gives. */
public final class Json {
    public static final JsonNodeFactory NODES = JsonNodeFactory.instance;

    /** A tree takes up to a hundred bytes for each, so the size of a file alone would not keep it within the heap. */
    private static final int MOST_TOKENS = 4_000_000;

    private static final JsonMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxTokenCount(MOST_TOKENS)
                            .maxStringLength(Integer.MAX_VALUE)
                            .build())
                    .build())
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS, DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
            .build();

    /** What Jackson adds for programmers: the source's name, and the switch that would allow the text. */
    private static final Pattern ASIDES =
            Pattern.compile(" ?\\((for \\w+ starting|start marker|not recognized)[^\\n]*|(: enable|, from) `[^\\n]*");

    private Json() {}

    public static JsonNode parse(byte[] bytes) {
        try {
            return MAPPER.readTree(bytes);
        } catch (StreamConstraintsException e) {
            throw new BadInputException(
                    e.getOriginalMessage().startsWith("Token count")
                            ? "It passes the limit of 4 million names and values in a graph file."
                            : e.getOriginalMessage().replaceFirst(", from `[^`]*`", "") + ".",
                    e);
        } catch (JsonProcessingException e) {
            String reason = e.getOriginalMessage().startsWith("Unexpected end-of-input")
                    ? "The text ends too early. It may have been cut off"
                    : ASIDES.matcher(e.getOriginalMessage())
                            .replaceAll("")
                            .replaceFirst(".*comment\\?.*", "JSON has no comments");
            JsonLocation at = e.getLocation();
            String place = at == null ? "" : "line " + at.getLineNr() + ", column " + at.getColumnNr() + ": ";
            throw new BadInputException(place + reason + ".", e);
        } catch (IOException | NumberFormatException e) {
            throw new BadInputException("This is not JSON text.", e);
        }
    }

    public static JsonNode parse(String text) {
        return parse(text.getBytes(UTF_8));
    }

    /** A finite number in its shortest form, which is the same on every JDK. */
    public static JsonNode number(double value) {
        return value == Math.rint(value) && Math.abs(value) < 1e15
                ? number((long) value)
                : DecimalNode.valueOf(new BigDecimal(NumberOutput.toString(value, true)).stripTrailingZeros());
    }

    public static JsonNode number(long value) {
        return value == (int) value ? NODES.numberNode((int) value) : NODES.numberNode(value);
    }

    public static ArrayNode numbers(double... values) {
        return array(Arrays.stream(values).mapToObj(Json::number).toList());
    }

    public static ArrayNode array(List<? extends JsonNode> items) {
        return NODES.arrayNode().addAll(items);
    }

    /** A tree of numbers, booleans, strings, lists and maps, as plugins make them. */
    public static JsonNode fromPlain(Object plain) {
        return parse(MAPPER.valueToTree(plain).toString());
    }

    public static Map<String, Object> toPlain(ObjectNode object) {
        return MAPPER.convertValue(object, new TypeReference<>() {});
    }
}
