package frond.flames.variation;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.NodeException;
import frond.api.formula.Formula;
import frond.api.formula.FormulaException;
import frond.api.formula.Script;
import frond.api.geometry.Variation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

@Info(
        id = "formula-variation",
        category = "Flames",
        doc =
                "A variation that you type. Its formulas have x, y, the radius r, the angle theta in degrees, and a random number u that both share.")
public record FormulaVariation(
        @In(value = "x + 0.2 * sin(300 * y)", card = true, doc = "The x of the result.")
        String newX,

        @In(value = "y + 0.2 * sin(300 * x)", card = true, doc = "The y of the result.")
        String newY,

        @In(value = "1", softMin = -2, softMax = 2, card = true, doc = "How much of it is added.")
        double amount,

        @In(value = "0", doc = "Further names that the formulas can use.")
        Map<String, Double> variables)
        implements Node<Variation> {
    private static final List<String> NAMES = List.of("x", "y", "r", "theta", "u");
    private static final long BYTES_PER_CHARACTER = 64;

    @Override
    public Variation evaluate(Context context) {
        context.reserve(BYTES_PER_CHARACTER * (newX.length() + newY.length()));
        check("newX", newX);
        check("newY", newY);
        Script script = compiled();
        return point -> script.run(
                new double[] {amount},
                point.columns(),
                point.first(),
                point.end(),
                (element, site) -> point.dice().nextDouble());
    }

    /** Both formulas in one script, whose own names are none that the formulas contain. */
    private Script compiled() {
        String mark = "_";
        while ((newX + newY).contains(mark)) {
            mark += "_";
        }
        Map<String, Double> own = new HashMap<>(variables);
        own.keySet().removeAll(NAMES);
        try {
            return Script.builder()
                    .inputs(List.of("x", "y"))
                    .outputs(List.of(mark + "x", mark + "y"))
                    .define("r: sqrt(x * x + y * y)\ntheta: fastAtan2(y, x)")
                    .values(List.of(mark + "amount"))
                    .constants(own)
                    .script("let u = rand(); let $x = $x + $amount * (%s); let $y = $y + $amount * (%s)"
                            .replace("$", mark)
                            .formatted(newX, newY));
        } catch (FormulaException e) {
            throw new NodeException("newX", "The two formulas together are too long. " + e.getMessage());
        }
    }

    private void check(String port, String text) {
        try {
            Formula.compile(text, NAMES, variables);
        } catch (FormulaException e) {
            throw e.in(port, text);
        }
    }
}
