package frond.flames.variation;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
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
        Script script = compiled(
                "let u = rand(); let _x = _x + _amount * (" + newX + "); let _y = _y + _amount * (" + newY + ")");
        return point -> script.run(
                new double[] {amount},
                point.columns(),
                point.first(),
                point.end(),
                (element, site) -> point.dice().nextDouble());
    }

    private Script compiled(String text) {
        Map<String, Double> own = new HashMap<>(variables);
        own.keySet().removeAll(NAMES);
        return Script.builder()
                .inputs(List.of("x", "y"))
                .outputs(List.of("_x", "_y"))
                .define("r: sqrt(x * x + y * y)\ntheta: fastAtan2(y, x)")
                .values(List.of("_amount"))
                .constants(own)
                .script(text);
    }

    private void check(String port, String text) {
        try {
            Formula.compile(text, NAMES, variables);
        } catch (FormulaException e) {
            throw e.in(port, text);
        }
    }
}
