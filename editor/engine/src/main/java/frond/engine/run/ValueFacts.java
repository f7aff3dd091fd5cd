package frond.engine.run;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import frond.api.Facts;
import frond.api.Value;
import frond.api.geometry.Bounds;
import frond.api.geometry.Geometry;
import frond.api.value.Seed;
import frond.engine.literal.Literals;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The facts about whatever an output gives. */
final class ValueFacts {
    private ValueFacts() {}

    static Facts of(Object value) {
        if (value instanceof List<?> list) {
            return ofList(list);
        }
        if (value instanceof Value rich) {
            return requireNonNull(rich.facts(), "its facts are null");
        }
        if (value instanceof Double number) {
            return Facts.NONE.with("value", number.doubleValue());
        }
        if (value instanceof Integer number) {
            return Facts.NONE.with("value", number.longValue());
        }
        if (value instanceof Seed seed) {
            return Facts.NONE.with("value", seed.value());
        }
        String text = Literals.of(value.getClass())
                .map(literal -> literal.write(value))
                .filter(json -> !(value instanceof String) && !json.isTextual())
                .map(JsonNode::toString)
                .orElseGet(value::toString);
        return Facts.NONE.with("value", text);
    }

    /** How many items there are and, for geometry, their counts added up and their boxes joined. */
    private static Facts ofList(List<?> list) {
        Map<String, Long> counts = new LinkedHashMap<>();
        Bounds bounds = Bounds.EMPTY;
        for (Object item : list) {
            if (item instanceof Geometry geometry) {
                geometry.facts().entries().forEach((name, fact) -> {
                    if (fact instanceof Long count) {
                        counts.merge(name, count, Long::sum);
                    }
                });
                bounds = bounds.union(geometry.bounds());
            }
        }
        Facts facts = Facts.NONE.with("items", list.size());
        for (Map.Entry<String, Long> count : counts.entrySet()) {
            facts = facts.with(count.getKey(), count.getValue().longValue());
        }
        return bounds.isEmpty() ? facts : facts.with("bounds", bounds);
    }
}
