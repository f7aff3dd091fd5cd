package frond.engine.literal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.TextNode;
import frond.api.geometry.WoodPlace;
import frond.api.geometry.WoodStroke;
import frond.api.motion.Keys;
import frond.api.scene.Camera;
import frond.api.value.Color;
import frond.api.value.Curve;
import frond.api.value.Gradient;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import frond.engine.json.Json;
import frond.engine.message.BadInputException;
import frond.engine.message.Words;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Every type of {@link Literal}. */
public final class Literals {
    private static final Color GREY = new Color(0x9aa4b2);
    private static final Color PINK = new Color(0xee7f95);
    private static final Color BLUE = new Color(0x8fb4d9);
    private static final Pattern HEX = Pattern.compile("#?(\\p{XDigit}{6}|\\p{XDigit}{3})");

    public static final Literal<Double> NUMBER =
            new Literal<>(Double.class, "number", GREY, Literals::number, Json::number, TypedText::number);
    public static final Literal<Integer> INTEGER = new Literal<>(
            Integer.class,
            "integer",
            GREY,
            Literals::integer,
            value -> Json.number(value.longValue()),
            TypedText::number);
    public static final Literal<Boolean> BOOLEAN = new Literal<>(
            Boolean.class, "boolean", new Color(0xc9a0c0), Literals::truth, BooleanNode::valueOf, TypedText::truth);
    public static final Literal<String> TEXT =
            new Literal<>(String.class, "text", BLUE, Literals::text, Literals::lines, TextNode::new);
    public static final Literal<Color> COLOR = new Literal<>(
            Color.class, "color", PINK, Literals::color, color -> new TextNode(color.toString()), TypedText::word);
    public static final Literal<Vec3> VECTOR = new Literal<>(
            Vec3.class,
            "vector",
            new Color(0x8a8ff0),
            Literals::vector,
            v -> Json.numbers(v.x(), v.y(), v.z()),
            TypedText::numbers);
    public static final Literal<Seed> SEED = new Literal<>(
            Seed.class,
            "seed",
            new Color(0xc2b280),
            json -> new Seed(whole(json)),
            seed -> Json.number(seed.value()),
            TypedText::number);
    public static final Literal<Gradient> GRADIENT =
            new Literal<>(Gradient.class, "gradient", PINK, Literals::gradient, Literals::stops, TypedText::words);
    public static final Literal<Curve> CURVE =
            new Literal<>(Curve.class, "curve", new Color(0x7fc8c0), Literals::curve, Literals::knots, Json::parse);
    public static final Literal<Path> FILE = new Literal<>(
            Path.class,
            "file",
            BLUE,
            Literals::file,
            file -> new TextNode(file.toString().replace(File.separatorChar, '/')),
            TextNode::new);

    public static final Literal<Camera> VIEW = new Literal<>(
            Camera.class, "view", new Color(0x8fd0a8), MotionLiterals::view, MotionLiterals::written, Json::parse);

    @SuppressWarnings("unchecked")
    public static final Literal<Keys<?>> KEYS = new Literal<>(
            (Class<Keys<?>>) (Class<?>) Keys.class,
            "keys",
            GREY,
            MotionLiterals::keys,
            MotionLiterals::written,
            Json::parse);

    public static final Literal<WoodPlace> PLACE = new Literal<>(
            WoodPlace.class, "place", VECTOR.color(), WoodLiterals::place, WoodLiterals::written, WoodLiterals::typed);
    public static final Literal<WoodStroke> STROKE = new Literal<>(
            WoodStroke.class, "stroke", VECTOR.color(), WoodLiterals::stroke, WoodLiterals::written, Json::parse);

    /** Numbers come first, so that a number and an integer never meet as a rounded integer. */
    public static final List<Literal<?>> ALL = List.of(
            NUMBER, INTEGER, BOOLEAN, TEXT, COLOR, VECTOR, SEED, GRADIENT, CURVE, FILE, VIEW, KEYS, PLACE, STROKE);

    private static final Map<Class<?>, Literal<?>> BY_TYPE =
            ALL.stream().collect(Collectors.toUnmodifiableMap(Literal::type, literal -> literal));

    private Literals() {}

    /** How values of a type are written, if they can be. */
    public static Optional<Literal<?>> of(Class<?> type) {
        return type.isEnum() ? Optional.of(choice(type)) : Optional.ofNullable(BY_TYPE.get(type));
    }

    /** The literal of a value that {@link #reading} gave. */
    public static Literal<?> ofValue(Object value) {
        return value instanceof Camera ? VIEW : of(value.getClass()).orElseThrow();
    }

    /** The kind of some values that no port gives a kind to, going by how they are written. A colour needs its {@code #}. */
    public static Optional<Literal<?>> reading(List<JsonNode> values) {
        boolean marked = values.stream().allMatch(value -> value.toString().contains("\"#"));
        return Stream.<Literal<?>>of(NUMBER, BOOLEAN, VECTOR, CURVE, VIEW, COLOR, GRADIENT, TEXT)
                .filter(literal -> marked || !(literal.equals(COLOR) || literal.equals(GRADIENT)))
                .filter(literal -> values.stream().allMatch(literal::reads))
                .findFirst();
    }

    /** A list of numbers as a user types it, such as {@code 0, 2, -1}. */
    public static JsonNode numbers(String typed) {
        return TypedText.numbers(typed);
    }

    /** The stored names of an enum's constants: {@code NO_REPEAT} is {@code no-repeat}. */
    public static List<String> choices(Class<?> type) {
        return Arrays.stream(type.getEnumConstants()).map(Literals::choiceName).toList();
    }

    private static String choiceName(Object constant) {
        return Words.lowerCase((Enum<?>) constant);
    }

    private static <T> Literal<T> choice(Class<T> type) {
        Function<JsonNode, T> decode = json -> {
            String name = json.isTextual() ? json.asText() : json.toString();
            int index = choices(type).indexOf(name.toLowerCase(Locale.ROOT).replace('_', '-'));
            if (index < 0) {
                throw new BadInputException(
                        Words.quote(name) + " is not a choice." + Words.suggest(name, choices(type)));
            }
            return type.getEnumConstants()[index];
        };
        return new Literal<>(
                type, "choice", GREY, decode, constant -> new TextNode(choiceName(constant)), TypedText::word);
    }

    private static double number(JsonNode json) {
        require(json.isNumber() && Double.isFinite(json.doubleValue()), "a number", json);
        return json.doubleValue();
    }

    private static long whole(JsonNode json) {
        boolean exact = json.isIntegralNumber() && json.canConvertToLong();
        double value = json.doubleValue();
        require(
                exact || (json.isNumber() && value == Math.rint(value) && Math.abs(value) < 0x1p53),
                "a whole number",
                json);
        return exact ? json.longValue() : (long) value;
    }

    private static int integer(JsonNode json) {
        long value = whole(json);
        require(value == (int) value, "a whole number within ±2 billion", json);
        return (int) value;
    }

    private static boolean truth(JsonNode json) {
        require(json.isBoolean(), "true or false", json);
        return json.booleanValue();
    }

    private static String text(JsonNode json) {
        List<JsonNode> lines = json.isArray() ? json.valueStream().toList() : List.of(json);
        require(lines.stream().allMatch(JsonNode::isTextual), "text in quotes", json);
        return lines.stream().map(JsonNode::asText).collect(Collectors.joining("\n"));
    }

    private static JsonNode lines(String text) {
        List<TextNode> lines =
                Arrays.stream(text.split("\r\n?|\n", -1)).map(TextNode::new).toList();
        return lines.size() == 1 ? lines.get(0) : Json.array(lines);
    }

    private static Color color(JsonNode json) {
        Matcher hex = HEX.matcher(json.asText());
        require(json.isTextual() && hex.matches(), "a colour such as \"#6fcf8f\"", json);
        String digits = hex.group(1);
        return new Color(HexFormat.fromHexDigits(digits.length() == 3 ? digits.replaceAll("\\w", "$0$0") : digits));
    }

    private static Vec3 vector(JsonNode json) {
        require(json.isArray() && (json.size() == 2 || json.size() == 3), "a vector such as [0, 1, 0]", json);
        return new Vec3(number(json.get(0)), number(json.get(1)), json.size() == 3 ? number(json.get(2)) : 0);
    }

    private static Gradient gradient(JsonNode json) {
        List<JsonNode> stops = json.isArray() ? json.valueStream().toList() : List.of(json);
        if (!stops.isEmpty() && stops.stream().allMatch(JsonNode::isTextual)) {
            return Gradient.of(stops.stream().map(Literals::color).toArray(Color[]::new));
        }
        require(isPairs(json), "a gradient such as [[0, \"#000000\"], [1, \"#ffffff\"]]", json);
        return new Gradient(stops.stream()
                .map(stop -> new Gradient.Stop(number(stop.get(0)), color(stop.get(1))))
                .toList());
    }

    private static JsonNode stops(Gradient gradient) {
        return Json.array(gradient.stops().stream()
                .map(stop -> Json.numbers(stop.position()).add(stop.color().toString()))
                .toList());
    }

    private static Curve curve(JsonNode json) {
        require(isPairs(json), "a curve such as [[0, 1], [1, 0]]", json);
        return new Curve(json.valueStream()
                .map(knot -> new Curve.Knot(number(knot.get(0)), number(knot.get(1))))
                .toList());
    }

    private static JsonNode knots(Curve curve) {
        return Json.array(curve.knots().stream()
                .map(knot -> Json.numbers(knot.x(), knot.y()))
                .toList());
    }

    private static Path file(JsonNode json) {
        require(json.isTextual(), "a file's path", json);
        try {
            return Path.of(json.asText());
        } catch (InvalidPathException e) {
            throw new BadInputException(Words.quote(json.asText()) + " is not a path.", e);
        }
    }

    private static boolean isPairs(JsonNode json) {
        return json.isArray()
                && !json.isEmpty()
                && json.valueStream().allMatch(pair -> pair.isArray() && pair.size() == 2);
    }

    static void require(boolean condition, String wanted, JsonNode found) {
        if (!condition) {
            throw new BadInputException("Expected " + wanted + ", but found " + Words.brief(found.toString()) + ".");
        }
    }
}
