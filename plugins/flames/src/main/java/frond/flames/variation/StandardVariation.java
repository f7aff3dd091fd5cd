package frond.flames.variation;

import frond.api.geometry.Variation;
import frond.api.io.Blueprint;
import frond.api.value.Dice;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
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
        int count = values.size();
        double[] numbers = new double[count + VariationText.MAP.size()];
        for (int place = 0; place < count; place++) {
            numbers[place] = values.get(place);
        }
        numbers[count] = point.map().origin().x();
        numbers[count + 1] = point.map().origin().y();
        numbers[count + 2] = point.map().y().x();
        numbers[count + 3] = point.map().y().y();
        Dice dice = point.dice();
        text.script().run(numbers, point.columns(), point.first(), point.end(), (element, site) -> dice.nextDouble());
    }

    @Override
    public boolean comesFirst() {
        return name().equals("pre_blur");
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

    /** The Variation node if that offers it, and otherwise its own node. */
    public Blueprint.Item node() {
        Map<String, Object> inputs = new HashMap<>(Map.of("amount", amount()));
        if (attributes().isEmpty()
                && Stream.of(Simple.values()).anyMatch(simple -> simple.name().equalsIgnoreCase(name()))) {
            inputs.put("kind", name().toUpperCase(Locale.ROOT));
            return new Blueprint.Item("flames/variation", inputs);
        }
        forEachParameter((parameter, value) -> inputs.put(
                parameter.input().name(), parameter.input().type() == Boolean.class ? (Object) (value == 1) : value));
        return new Blueprint.Item("flames/" + text.nodeId(), inputs);
    }

    /** Files give e to a dozen digits or fewer. */
    private static boolean isSet(VariationText.Parameter parameter, double value) {
        return Math.abs(value - parameter.absent()) > 1e-5;
    }

    private void forEachParameter(BiConsumer<VariationText.Parameter, Double> action) {
        IntStream.range(0, text.parameters.size())
                .forEach(place -> action.accept(text.parameters.get(place), values.get(place + 1)));
    }
}
