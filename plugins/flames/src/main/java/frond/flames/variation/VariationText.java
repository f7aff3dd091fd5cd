package frond.flames.variation;

import frond.api.NodeDescription;
import frond.api.NodeException;
import frond.api.formula.FormulaException;
import frond.api.formula.Script;
import frond.api.geometry.Variation;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A variation as a text defines it: a name, parameters and a script. */
public final class VariationText {
    private static final Pattern HEADER = Pattern.compile("(?m)^[ \\t\\uFEFF]*variation\\h+(\\w+)\\h*(?::\\h*(.*))?$");
    private static final String NUMBER = "([-+]?(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][-+]?\\d+)?)";
    private static final Pattern PARAMETER =
            Pattern.compile(("(?m)^ *parameter +(\\w+) *= *(true|false|" + NUMBER.substring(1) + "(?: +from +" + NUMBER
                            + " +to +" + NUMBER + ")?(?: +absent +" + NUMBER + ")?( +extra)? *(?:: *(.*))?$")
                    .replace(" ", "\\h"));
    private static final String HELPERS = Variations.resource("helpers.txt");

    /** The values that a script gets from the transform's affine map. */
    static final List<String> MAP = List.of("moveX", "moveY", "yAxisX", "yAxisY");

    /** A parameter of one of these names is known to the script only by its attribute's name, such as {@code bent2_x}. */
    private static final Set<String> RESERVED = Set.of("x", "y", "r");

    /**
     * One parameter. A switch counts as 1 while it is on.
     *
     * @param attribute its name in flame files
     * @param absent its value where a file leaves it out, or NaN if the text does not say
     * @param extra whether another program has added it to a variation of flam3's, which then ignores it
     */
    record Parameter(NodeDescription.Input input, String attribute, double absent, boolean extra) {
        double usual() {
            return input.type() == Boolean.class
                    ? (input.value().equals("true") ? 1 : 0)
                    : Double.parseDouble(input.value());
        }
    }

    final String name;
    final List<Parameter> parameters = new ArrayList<>();

    private final String doc;
    private final String text;

    /** As it was written, with its header. */
    final String whole;

    private volatile @Nullable Script script;

    private VariationText(String name, String doc, String whole) {
        String body = HEADER.matcher(whole).replaceFirst("");
        this.whole = whole.strip().replace("\uFEFF", "");
        this.name = name;
        this.doc = doc;
        PARAMETER.matcher(body).results().forEach(line -> parameters.add(parameter(line)));
        text = PARAMETER.matcher(body).replaceAll("");
    }

    /** All the variations in a text. No script is compiled until it is used. */
    static List<VariationText> parse(String lines) {
        String text = lines.replaceAll("\r\n?", "\n");
        List<MatchResult> headers = HEADER.matcher(text).results().toList();
        return IntStream.range(0, headers.size())
                .mapToObj(place -> new VariationText(
                        headers.get(place).group(1),
                        Objects.requireNonNullElse(headers.get(place).group(2), ""),
                        text.substring(
                                headers.get(place).start(),
                                place + 1 < headers.size()
                                        ? headers.get(place + 1).start()
                                        : text.length())))
                .toList();
    }

    private Parameter parameter(MatchResult line) {
        boolean isSwitch = line.group(2).matches("true|false");
        return new Parameter(
                new NodeDescription.Input(
                        line.group(1),
                        isSwitch ? Boolean.class : Double.class,
                        line.group(2),
                        line.group(3) == null ? Double.NEGATIVE_INFINITY : Double.parseDouble(line.group(3)),
                        line.group(4) == null ? Double.POSITIVE_INFINITY : Double.parseDouble(line.group(4)),
                        parameters.isEmpty(),
                        Objects.requireNonNullElse(line.group(7), "")),
                name + "_" + line.group(1).replaceAll("\\p{Lu}", "_$0").toLowerCase(Locale.ROOT),
                line.group(5) == null ? Double.NaN : Double.parseDouble(line.group(5)),
                line.group(6) != null);
    }

    /** The language of variations, whose columns are those of {@link Variation.Point#columns}. */
    private static Script.Builder language() {
        return Script.builder()
                .inputs(List.of("x", "y"))
                .outputs(List.of("sumX", "sumY"))
                .define(HELPERS);
    }

    /** Its values are the amount, the parameters, and then those of the {@link #MAP}. */
    Script script() {
        Script compiled = script;
        if (compiled == null) {
            List<String> names = parameters.stream()
                    .map(parameter -> RESERVED.contains(parameter.input().name())
                            ? parameter.attribute()
                            : parameter.input().name())
                    .toList();
            compiled = language()
                    .radians()
                    .fast()
                    .values(List.of("amount"))
                    .values(names)
                    .values(MAP)
                    .script(text);
            script = compiled;
        }
        return compiled;
    }

    /** Compiles the script. A fault is placed in an input's text, which has {@code linesBefore} lines before the header. */
    void check(String port, int linesBefore) {
        try {
            script();
        } catch (FormulaException e) {
            NodeException placed = e.in(port, text);
            throw new NodeException(port, placed.line() + linesBefore, placed.column(), placed.getMessage());
        }
    }

    /** What a parameter is where a file leaves it out: in a standard variation 0, as in flam3, and in a user's its default. */
    double absent(Parameter parameter) {
        return !Double.isNaN(parameter.absent())
                ? parameter.absent()
                : Variations.isStandard(this) ? 0 : parameter.usual();
    }

    /** Whether the Variation node offers it. */
    boolean isSimple() {
        return Stream.of(Simple.values()).anyMatch(simple -> simple.name().equalsIgnoreCase(name));
    }

    String nodeId() {
        return name.toLowerCase(Locale.ROOT).replace('_', '-');
    }

    NodeDescription<Variation> node() {
        NodeDescription.Input amount =
                new NodeDescription.Input("amount", Double.class, "1", -2, 2, true, "How much of it is added.");
        String title = Pattern.compile("(^|_)(.)")
                .matcher(name)
                .replaceAll(start -> " " + start.group(2).toUpperCase(Locale.ROOT))
                .strip();
        return new NodeDescription<>(
                nodeId(),
                title,
                "Flame variations",
                doc,
                false,
                Stream.concat(Stream.of(amount), parameters.stream().map(Parameter::input))
                        .toList(),
                Variation.class,
                (values, context) -> new StandardVariation(
                        this,
                        values.stream()
                                .map(value -> value instanceof Double number ? number : value.equals(true) ? 1.0 : 0.0)
                                .toList()));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof VariationText that && whole.equals(that.whole);
    }

    @Override
    public int hashCode() {
        return whole.hashCode();
    }
}
