package frond.flames.variation;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.NodeException;
import frond.api.geometry.Variation;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

@Info(
        id = "typed-variation",
        category = "Flames",
        keywords = "custom script plugin",
        doc =
                "A variation with a name, parameters and a script. Save its text to your variations folder, and flame files that name it will draw.")
public record TypedVariation(
        @In(
                value =
                        "variation ripple\nparameter count = 6\naddPolar(amount * (r + 0.1 * sin(count * theta)), theta)",
                code = true,
                card = true,
                symbols = {
                    "x  the point, to the right",
                    "y  up",
                    "r  its distance from the origin",
                    "theta  its angle, in radians",
                    "amount  the variation's weight",
                    "add()  adds a way to the right and a way up to the result",
                    "addPolar()  adds a length at an angle"
                },
                doc = "A header with its name, a line for each parameter, and a script in radians.")
        String text,

        @In(value = "1", softMin = -2, softMax = 2, card = true, doc = "Its weight, which the script has as amount.")
        double amount,

        @In(value = "0", softMin = -10, softMax = 10, doc = "Values for its parameters, in place of their defaults.")
        Map<String, Double> parameters)
        implements Node<Variation> {
    @Override
    public Variation evaluate(Context context) {
        List<VariationText> all = VariationText.parse(text);
        if (all.size() != 1) {
            throw new NodeException(
                    "text", "It must have one line such as \"variation ripple\", which gives its name.");
        }
        VariationText own = all.get(0);
        own.check("text", (int) text.lines()
                .takeWhile(line -> !line.strip().startsWith("variation"))
                .count());
        List<String> names = own.parameters.stream()
                .map(parameter -> parameter.input().name())
                .toList();
        for (String name : parameters.keySet()) {
            if (!names.contains(name)) {
                throw new NodeException(
                        "parameters." + name,
                        "The text has no such parameter. Add a line such as \"parameter " + name + " = 1\".");
            }
        }
        Stream<Double> numbers = own.parameters.stream()
                .map(parameter -> parameters.getOrDefault(parameter.input().name(), parameter.usual()));
        return new StandardVariation(
                own, Stream.concat(Stream.of(amount), numbers).toList());
    }
}
