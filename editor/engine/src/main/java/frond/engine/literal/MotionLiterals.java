package frond.engine.literal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import frond.api.motion.Keys;
import frond.api.scene.Camera;
import frond.api.value.Vec3;
import frond.engine.json.Json;
import frond.engine.message.BadInputException;
import frond.engine.message.Words;
import java.util.List;
import java.util.Optional;

/** How views and keyframes are written in a graph file. */
final class MotionLiterals {
    static final int MOST_KEYS = 10_000;

    private MotionLiterals() {}

    static Camera view(JsonNode json) {
        Literals.require(
                json.has("height") || json.has("distance"),
                "a view such as {\"target\": [0, 3, 0], \"distance\": 16} or {\"center\": [0, 0], \"height\": 2}",
                json);
        if (json.has("height")) {
            Vec3 center = field(json, "center", Literals.VECTOR, Vec3.ZERO);
            return new Camera.Flat(center.x(), center.y(), positive(json, "height", 1));
        }
        double fov = positive(json, "fov", 35);
        if (fov >= 180) {
            throw new BadInputException("It must be below 180, but is " + Json.number(fov) + ".").in("fov");
        }
        return new Camera.Orbit(
                field(json, "target", Literals.VECTOR, Vec3.ZERO),
                positive(json, "distance", 1),
                field(json, "yaw", Literals.NUMBER, 0.0),
                field(json, "pitch", Literals.NUMBER, 0.0),
                fov);
    }

    private static <T> T field(JsonNode json, String name, Literal<T> literal, T absent) {
        try {
            return json.hasNonNull(name) ? literal.read(json.get(name)) : absent;
        } catch (BadInputException e) {
            throw e.in(name);
        }
    }

    private static double positive(JsonNode json, String name, double absent) {
        double number = field(json, name, Literals.NUMBER, absent);
        if (number <= 0) {
            throw new BadInputException("It must be above 0, but is " + Json.number(number) + ".").in(name);
        }
        return number;
    }

    static JsonNode written(Camera camera) {
        ObjectNode json = Json.NODES.objectNode();
        if (camera instanceof Camera.Flat flat) {
            json.set("center", Json.numbers(flat.x(), flat.y()));
            json.set("height", Json.number(flat.height()));
        } else if (camera instanceof Camera.Orbit orbit) {
            json.set("target", Literals.VECTOR.write(orbit.target()));
            json.set("distance", Json.number(orbit.distance()));
            json.set("yaw", Json.number(orbit.yaw()));
            json.set("pitch", Json.number(orbit.pitch()));
            json.set("fov", Json.number(orbit.fov()));
        }
        return json;
    }

    static Keys<Object> keys(JsonNode json) {
        Literals.require(
                json.isArray()
                        && !json.isEmpty()
                        && json.valueStream().allMatch(key -> key.isArray() && (key.size() == 2 || key.size() == 3)),
                "keys such as [[0, 1], [2.5, 4]], each with its seconds and its value",
                json);
        if (json.size() > MOST_KEYS) {
            throw new BadInputException(json.size() + " keys pass the limit of 10,000 on one input.");
        }
        List<JsonNode> values = json.valueStream().map(key -> key.get(1)).toList();
        Literal<?> kind = Literals.reading(values).orElseThrow(() -> mixedKinds(values));
        Literal<?> ease = Literals.of(Keys.Ease.class).orElseThrow();
        Keys<Object> keys = new Keys<>(json.valueStream()
                .map(key -> new Keys.Key<Object>(
                        Literals.NUMBER.read(key.get(0)),
                        kind.read(key.get(1)),
                        Optional.ofNullable(key.get(2)).map(name -> (Keys.Ease) ease.read(name))))
                .toList());
        if (keys.keys().stream().map(key -> key.value().getClass()).distinct().count() > 1) {
            throw new BadInputException("Some keys hold a flat view and others a 3D view. All must be of one kind.");
        }
        return keys;
    }

    private static BadInputException mixedKinds(List<JsonNode> values) {
        List<String> kinds = values.stream()
                .map(value -> Literals.reading(List.of(value))
                        .map(Literal::name)
                        .orElseThrow(() -> new BadInputException(
                                Words.brief(value.toString()) + " is not a value that a key can hold.")))
                .distinct()
                .toList();
        return new BadInputException(
                "The keys hold values of several kinds: " + String.join(" and ", kinds) + ". All must be of one kind.");
    }

    static JsonNode written(Keys<?> keys) {
        Literal<?> kind = Literals.ofValue(keys.keys().get(0).value());
        return Json.array(keys.keys().stream()
                .map(key -> {
                    ArrayNode json = Json.numbers(key.seconds()).add(kind.write(key.value()));
                    key.ease().ifPresent(ease -> json.add(Words.lowerCase(ease)));
                    return json;
                })
                .toList());
    }
}
