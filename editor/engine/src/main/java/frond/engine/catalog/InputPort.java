package frond.engine.catalog;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import frond.api.In;
import frond.api.field.NumberField;
import frond.api.value.Moment;
import frond.api.value.Seed;
import frond.engine.json.Json;
import frond.engine.literal.Literal;
import frond.engine.literal.Literals;
import frond.engine.message.BadInputException;
import frond.engine.message.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * One input of a node type, or one option of an exporter.
 *
 * @param type of one value: boxed, and for a type variable its bound
 * @param generic whether the type is the node's type variable
 * @param initial the default, as a graph file has it
 */
public record InputPort(
        String name, Class<?> type, Shape shape, boolean generic, In spec, Optional<JsonNode> initial, Hints hints) {
    private static final char MEMBER_SEPARATOR = '.';

    private record Unknown(@In(doc = "") List<Object> value) {}

    /**
     * How a port is presented. A group may say these of its own inputs.
     *
     * @param label empty for its name in words
     */
    public record Hints(String label, String doc, double softMin, double softMax) {}

    /** As its declaration presents it. */
    InputPort(String name, Class<?> type, Shape shape, boolean generic, In spec) {
        this(
                name,
                type,
                shape,
                generic,
                spec,
                Optional.empty(),
                new Hints(spec.label(), spec.doc(), spec.softMin(), spec.softMax()));
    }

    /** How many values a port takes. */
    public enum Shape {
        SINGLE,
        OPTIONAL,
        LIST,
        /** A set of single ports that the user names. Graphs know them as {@code port.member}. */
        NAMED
    }

    /** An input that a graph file names and that no plugin describes. Only the file tells whether it takes many. */
    public static InputPort unknown(String name, boolean many) {
        In spec = requireNonNull(Unknown.class.getRecordComponents()[0].getAnnotation(In.class));
        return new InputPort(name, Object.class, many ? Shape.LIST : Shape.OPTIONAL, false, spec);
    }

    /** The same port, as a group exposes it. */
    public InputPort renamed(String other) {
        return new InputPort(other, type, shape, generic, spec, initial, hints);
    }

    public InputPort with(Optional<JsonNode> otherInitial, Hints otherHints) {
        return new InputPort(name, type, shape, generic, spec, otherInitial, otherHints);
    }

    /** One of the ports in this {@link Shape#NAMED} set. */
    public InputPort member(String member) {
        return new InputPort(name + MEMBER_SEPARATOR + member, type, Shape.SINGLE, generic, spec, initial, hints);
    }

    /** The user's name for the input {@code key}, if that is a member of this {@link Shape#NAMED} set. */
    public Optional<String> memberName(String key) {
        return shape == Shape.NAMED && key.startsWith(name + MEMBER_SEPARATOR)
                ? Optional.of(key.substring(name.length() + 1))
                : Optional.empty();
    }

    /** Whether this is one of the ports in a set that the user names. */
    public boolean isMember() {
        return name.indexOf(MEMBER_SEPARATOR) >= 0;
    }

    /** What a card and the inspector call it. */
    public String label() {
        return isMember()
                ? name.substring(name.indexOf(MEMBER_SEPARATOR) + 1)
                : hints.label().isEmpty() ? Words.sentenceCase(name) : hints.label();
    }

    /** Whether the host fills it in, out of the user's sight. */
    public boolean isClock() {
        return type == Moment.class;
    }

    public Optional<Literal<?>> literal() {
        return Literals.of(valueType());
    }

    /** The type of what can be typed in, which for a field is what it gives each element. */
    public Class<?> valueType() {
        return FieldKinds.valueOf(type);
    }

    public boolean takesField() {
        return FieldKinds.isField(type) || spec.perElement();
    }

    /** What it takes from a wire of some type: its own type, or a field of that if it is {@link In#perElement}. */
    public Class<?> typeFor(Class<?> wired) {
        return spec.perElement() && FieldKinds.isField(wired) ? FieldKinds.fieldOf(type) : type;
    }

    /**
     * Reads a literal of this port.
     *
     * @throws BadInputException if it is of another type or out of range
     */
    public Object read(JsonNode json) {
        return checked(literal()
                .orElseThrow(
                        () -> new BadInputException("It takes a wire, but has " + Words.brief(json.toString()) + "."))
                .read(json));
    }

    /** What a user typed for this port, as a graph file has it. */
    public JsonNode parse(String text) {
        Literal<?> literal = literal().orElseThrow(() -> new BadInputException("It takes a wire, not a typed value."));
        if (shape != Shape.LIST) {
            return literal.write(checked(literal.parse(text)));
        }
        if (Number.class.isAssignableFrom(valueType()) || type == Seed.class) {
            return canonical(Literals.numbers(text));
        }
        return canonical(
                text.strip().startsWith("[")
                        ? Json.parse(text)
                        : Json.array(List.of(literal.fromText().apply(text))));
    }

    /** The literals in {@code json}: the items of an array for a list port, and otherwise itself. */
    public List<JsonNode> items(JsonNode json) {
        return shape == Shape.LIST && json.isArray() ? json.valueStream().toList() : List.of(json);
    }

    /** The one way in which a literal of this port is saved. */
    public JsonNode canonical(JsonNode json) {
        List<JsonNode> items = items(json).stream()
                .map(this::read)
                .map(value -> literal().orElseThrow().write(value))
                .toList();
        return shape == Shape.LIST ? Json.array(items) : items.get(0);
    }

    /** The only numbers that it allows, if it names any. */
    public List<String> among() {
        return IntStream.of(spec.among()).mapToObj(String::valueOf).toList();
    }

    /** The value, if it is within this port's range. */
    public Object checked(Object value) {
        if (value instanceof NumberField.Constant constant) {
            checked(constant.value());
        } else if (value instanceof Number number) {
            double given = number.doubleValue();
            if (spec.among().length > 0 && IntStream.of(spec.among()).noneMatch(allowed -> allowed == given)) {
                throw new BadInputException(
                        "It must be " + Words.either(among()) + ", not " + Json.number(given) + ".");
            }
            if (given < spec.min()) {
                throw new BadInputException(
                        Json.number(given) + " is below the lowest value, " + Json.number(spec.min()) + ".");
            }
            if (given > spec.max()) {
                throw new BadInputException(
                        Json.number(given) + " is above the highest value, " + Json.number(spec.max()) + ".");
            }
        }
        return value;
    }
}
