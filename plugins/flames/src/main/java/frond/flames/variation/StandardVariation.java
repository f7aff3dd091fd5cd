package frond.flames.variation;

import frond.api.formula.LimitedHost;
import frond.api.formula.ScriptChain;
import frond.api.geometry.Transform;
import frond.api.geometry.Variation;
import frond.api.io.Blueprint;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A variation that flame files have a name for, with its numbers.
 *
 * @param values the amount, and then each parameter
 */
public record StandardVariation(VariationText text, List<Double> values) implements Variation {
    public String name() {
        return text.name;
    }

    public double amount() {
        return values.get(0);
    }

    @Override
    public void apply(Point point) {
        text.script()
                .run(
                        numbers(point.map()),
                        point.columns(),
                        point.first(),
                        point.end(),
                        LimitedHost.forPoints(point.end() - point.first(), point.dice()));
    }

    /** Its script, with the values that it has in a transform with this affine map. */
    public ScriptChain.Link link(Transform map) {
        return new ScriptChain.Link(
                text.script(), DoubleStream.of(numbers(map)).boxed().toList());
    }

    private double[] numbers(Transform map) {
        int count = values.size();
        double[] numbers = new double[count + VariationText.MAP.size()];
        for (int place = 0; place < count; place++) {
            numbers[place] = values.get(place);
        }
        numbers[count] = map.origin().x();
        numbers[count + 1] = map.origin().y();
        numbers[count + 2] = map.y().x();
        numbers[count + 3] = map.y().y();
        return numbers;
    }

    @Override
    public boolean comesFirst() {
        return name().equals("pre_blur");
    }

    public StandardVariation withAmount(double other) {
        return new StandardVariation(
                text, Stream.concat(Stream.of(other), values.stream().skip(1)).toList());
    }

    /** Whether two of it are surely the same as one with both amounts. */
    public boolean addsUp() {
        return name().matches("linear|spherical|bubble");
    }

    /** Its parameters, by the names of their attributes. Those that flam3 lacks are left out while they change nothing. */
    public Map<String, Double> attributes() {
        Map<String, Double> attributes = new LinkedHashMap<>();
        forEachParameter((parameter, value) -> {
            if (!parameter.extra() || isSet(parameter, value)) {
                attributes.put(parameter.attribute(), value);
            }
        });
        return attributes;
    }

    /** The attributes of the parameters that it sets, but that flam3 does not read. */
    public List<String> beyondFlam3() {
        return text.parameters.stream()
                .filter(VariationText.Parameter::extra)
                .map(VariationText.Parameter::attribute)
                .filter(attributes()::containsKey)
                .toList();
    }

    /** The Variation node if that offers it, and otherwise its own node. A user's variation takes its text along, so that the graph needs no folder. */
    public Blueprint.Item node() {
        Map<String, Object> inputs = new HashMap<>(Map.of("amount", amount()));
        if (!Variations.isStandard(text)) {
            inputs.put("text", text.whole);
            forEachParameter((parameter, value) ->
                    inputs.put("parameters." + parameter.input().name(), value));
            return new Blueprint.Item("flames/typed-variation", inputs).withLabel(name());
        }
        if (attributes().isEmpty() && text.isSimple()) {
            inputs.put("kind", name().toUpperCase(Locale.ROOT));
            return new Blueprint.Item("flames/variation", inputs);
        }
        forEachParameter((parameter, value) -> inputs.put(
                parameter.input().name(), parameter.input().type() == Boolean.class ? (Object) (value == 1) : value));
        return new Blueprint.Item("flames/" + text.nodeId(), inputs);
    }

    /** Files give e to a dozen digits or fewer. */
    private boolean isSet(VariationText.Parameter parameter, double value) {
        return Math.abs(value - text.absent(parameter)) > 1e-5;
    }

    private void forEachParameter(BiConsumer<VariationText.Parameter, Double> action) {
        IntStream.range(0, text.parameters.size())
                .forEach(place -> action.accept(text.parameters.get(place), values.get(place + 1)));
    }
}
