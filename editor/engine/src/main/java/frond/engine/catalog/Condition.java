package frond.engine.catalog;

import java.util.List;
import java.util.stream.Stream;

/** What {@link frond.api.In#when} says: that another input has a value, or has not. */
public record Condition(String input, boolean equal, String value) {
    /** The conditions of a port, any of which gives it an effect. A port that always has an effect has none. */
    public static List<Condition> of(InputPort port) {
        return Stream.of(port.spec().when().split("\\|", -1))
                .filter(text -> !text.isBlank())
                .map(text -> {
                    String[] sides = text.split("!?=", 2);
                    return sides.length < 2
                            ? new Condition("", true, "")
                            : new Condition(sides[0].strip(), !text.contains("!="), sides[1].strip());
                })
                .toList();
    }
}
