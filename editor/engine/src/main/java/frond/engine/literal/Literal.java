package frond.engine.literal;

import com.fasterxml.jackson.databind.JsonNode;
import frond.api.Facts;
import frond.api.value.Color;
import frond.engine.message.BadInputException;
import java.util.function.Function;

/**
 * All that the engine knows of one kind of value that can be typed in.
 *
 * @param name how users know the kind
 * @param color of its ports and wires
 * @param decode from a graph file; throws {@link BadInputException}
 * @param encode to a graph file
 * @param fromText what a user typed, as a graph file would have it; throws {@link BadInputException}
 */
public record Literal<T>(
        Class<T> type,
        String name,
        Color color,
        Function<JsonNode, T> decode,
        Function<T, JsonNode> encode,
        Function<String, JsonNode> fromText) {
    public T read(JsonNode json) {
        return decode.apply(json);
    }

    boolean reads(JsonNode json) {
        try {
            read(json);
            return true;
        } catch (BadInputException e) {
            return false;
        }
    }

    public JsonNode write(Object value) {
        return encode.apply(type.cast(value));
    }

    public T parse(String text) {
        return read(fromText.apply(text));
    }

    /** A value as it would be typed. */
    public String text(Object value) {
        JsonNode json = write(value);
        return value instanceof String lines ? lines : json.isTextual() ? json.asText() : json.toString();
    }

    /** What the inspector and {@code frond inspect} say of a value. */
    public Facts facts(Object value) {
        JsonNode json = write(value);
        if (value instanceof Double number) {
            return Facts.NONE.with("value", number.doubleValue());
        }
        return json.isNumber() ? Facts.NONE.with("value", json.longValue()) : Facts.NONE.with("value", text(value));
    }
}
