package frond.engine.graph;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import frond.engine.json.Json;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How the editor shows one node. It is saved with the node, and means nothing to the evaluation.
 *
 * @param listed for each input that the user has chosen to show on the card or to hide, which of the two
 * @param pinned the inputs that are on the graph's panel
 * @param reroutes the points that a wire passes, relative to the card's corner, under the key of {@link #wireKey}
 */
public record CardState(
        boolean folded, Map<String, Boolean> listed, List<String> pinned, Map<String, List<Position>> reroutes) {
    public static final String FIELD = "card";
    private static final CardState USUAL = new CardState(false, Map.of(), List.of(), Map.of());

    /** Whatever a hand-written file has got wrong here counts as not set. */
    public static CardState of(GraphNode node) {
        return node.extra(FIELD).map(CardState::read).orElse(USUAL);
    }

    public static GraphNode change(GraphNode node, UnaryOperator<CardState> change) {
        ObjectNode json = change.apply(of(node)).json();
        return node.withExtra(FIELD, Optional.<JsonNode>of(json).filter(any -> !json.isEmpty()));
    }

    public static String wireKey(String input, Input.Wire wire) {
        return input + " from " + wire.node()
                + wire.port().map(port -> "." + port).orElse("");
    }

    public CardState withFolded(boolean other) {
        return new CardState(other, listed, pinned, reroutes);
    }

    public CardState withListed(String input, boolean shown) {
        return new CardState(folded, Maps.with(listed, Map.of(input, shown)), pinned, reroutes);
    }

    public CardState withPinned(String input, boolean pin) {
        Stream<String> others = pinned.stream().filter(other -> !other.equals(input));
        return new CardState(
                folded,
                listed,
                Stream.concat(others, Stream.of(input).filter(any -> pin)).toList(),
                reroutes);
    }

    public CardState withReroutes(String wireKey, List<Position> points) {
        return new CardState(
                folded,
                listed,
                pinned,
                Maps.changed(reroutes, wireKey, Optional.of(points).filter(any -> !points.isEmpty())));
    }

    /** Takes the new key for each wire whose key has changed. */
    CardState withWireKeys(Map<String, String> changed) {
        Map<String, List<Position>> moved = new TreeMap<>();
        reroutes.forEach((key, points) -> moved.put(changed.getOrDefault(key, key), points));
        return new CardState(folded, listed, pinned, moved);
    }

    CardState withInputRenamed(String from, String to) {
        Map<String, String> keys = reroutes.keySet().stream()
                .filter(key -> key.startsWith(from + " from "))
                .collect(Collectors.toMap(key -> key, key -> to + key.substring(from.length())));
        return new CardState(
                        folded,
                        Maps.changed(Maps.without(listed, Set.of(from)), to, Optional.ofNullable(listed.get(from))),
                        pinned.stream()
                                .map(input -> input.equals(from) ? to : input)
                                .toList(),
                        reroutes)
                .withWireKeys(keys);
    }

    public CardState withoutReroutes() {
        return new CardState(folded, listed, pinned, Map.of());
    }

    private static CardState read(JsonNode json) {
        Map<String, Boolean> listed = new TreeMap<>();
        json.path("inputs").forEachEntry((input, shown) -> listed.put(input, shown.asBoolean()));
        Map<String, List<Position>> reroutes = new TreeMap<>();
        json.path("reroutes")
                .forEachEntry((wire, points) -> reroutes.put(
                        wire,
                        points.valueStream()
                                .map(point -> new Position(
                                        point.path(0).asInt(), point.path(1).asInt()))
                                .toList()));
        return new CardState(
                json.path("folded").asBoolean(),
                listed,
                json.path("pinned").valueStream().map(JsonNode::asText).toList(),
                reroutes);
    }

    private ObjectNode json() {
        ObjectNode json = Json.NODES.objectNode();
        if (folded) {
            json.put("folded", true);
        }
        listed.forEach((input, shown) -> json.withObjectProperty("inputs").put(input, shown));
        pinned.forEach(input -> json.withArrayProperty("pinned").add(input));
        reroutes.forEach((wire, points) -> json.withObjectProperty("reroutes")
                .set(
                        wire,
                        Json.array(points.stream()
                                .<JsonNode>map(point -> Json.numbers(point.x(), point.y()))
                                .toList())));
        return json;
    }
}
