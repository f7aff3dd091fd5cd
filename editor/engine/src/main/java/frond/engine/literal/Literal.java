package frond.engine.literal;

import com.fasterxml.jackson.databind.JsonNode;
import frond.engine.message.BadInputException;
import java.util.function.Function;

/**
 * How one type of value is written.
 *
 * @param decode from a graph file; throws {@link BadInputException}
 * @param encode to a graph file
 * @param fromText what a user typed, as a graph file would have it; throws {@link BadInputException}
 */
public record Literal<T>(
        Class<T> type,
        Function<JsonNode, T> decode,
        Function<T, JsonNode> encode,
        Function<String, JsonNode> fromText) {

    public T read(JsonNode json) {
        return decode.apply(json);
    }

    public JsonNode write(Object value) {
        return encode.apply(type.cast(value));
    }

    public T parse(String text) {
        return read(fromText.apply(text));
    }
}
