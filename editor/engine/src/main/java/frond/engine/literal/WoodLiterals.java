package frond.engine.literal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import frond.api.geometry.WoodPlace;
import frond.api.geometry.WoodStroke;
import frond.engine.json.Json;

/** How picked places and drawn strokes are written. */
final class WoodLiterals {
    private WoodLiterals() {}

    /** A plain vector is a place with no tie. */
    static WoodPlace place(JsonNode json) {
        if (!json.isObject()) {
            return WoodPlace.at(Literals.VECTOR.read(json));
        }
        Literals.require(
                json.has("at")
                        && json.path("limb").asText().matches("(?:s\\d{1,18}:|-)?\\d{1,9}(?:/-?\\d{1,10})*+")
                        && json.path("along").isNumber()
                        && Math.abs(json.path("along").asDouble() - 0.5) <= 0.5,
                "a place such as [0, 2, 0], or {\"at\": [0, 2, 0], \"limb\": \"0/3\", \"along\": 0.5}",
                json);
        return new WoodPlace(
                Literals.VECTOR.read(json.path("at")),
                json.path("limb").asText(),
                json.path("along").asDouble());
    }

    static JsonNode written(WoodPlace place) {
        JsonNode position = Literals.VECTOR.write(place.position());
        return !place.isTied()
                ? position
                : Json.NODES
                        .objectNode()
                        .<ObjectNode>set("along", Json.number(place.along()))
                        .<ObjectNode>set("at", position)
                        .put("limb", place.limb());
    }

    static JsonNode typed(String text) {
        return text.stripLeading().startsWith("{") ? Json.parse(text) : TypedText.numbers(text);
    }

    static WoodStroke stroke(JsonNode json) {
        int number = json.path("number").asInt(1);
        Literals.require(
                json.has("foot") && json.path("points").isArray() && number > 0 && number < 1_000_000_000,
                "a stroke such as {\"foot\": [0, 2, 0], \"points\": [[1, 0.5, 0], [2, 2, 0]], \"number\": 1}",
                json);
        return new WoodStroke(
                place(json.path("foot")),
                json.path("points").valueStream().map(Literals.VECTOR::read).toList(),
                number);
    }

    static JsonNode written(WoodStroke stroke) {
        return Json.NODES
                .objectNode()
                .<ObjectNode>set("foot", written(stroke.foot()))
                .<ObjectNode>set("number", Json.number((long) stroke.number()))
                .set(
                        "points",
                        Json.array(stroke.points().stream()
                                .map(Literals.VECTOR::write)
                                .toList()));
    }
}
