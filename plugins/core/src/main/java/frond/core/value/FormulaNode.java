package frond.core.value;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.formula.Formula;
import frond.api.formula.FormulaException;
import frond.api.value.Seed;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

@Info(
        id = "formula",
        title = "Formula",
        category = "Values",
        output = "value",
        keywords = "math remap multiply add expression",
        doc = "Works out a formula, such as 4 * sin(a), from variables that you name. Angles are in degrees.")
public record FormulaNode(
        @In(value = "0", softMin = -10, softMax = 10, doc = "The names that the formula can use.")
        Map<String, Double> variables,

        @In(value = USUAL, code = true, card = true, doc = "The formula.")
        String formula,

        @In(value = "1", doc = "Decides what rand() gives.") Seed seed)
        implements Node<Double> {

    private static final String USUAL = "1 + 1";
    private static final long BYTES_PER_CHARACTER = 64;

    @Override
    public Double evaluate(Context context) {
        if (!variables.isEmpty() && formula.strip().equals(USUAL)) {
            context.warn("The formula is still " + USUAL + ". Type one that uses "
                    + String.join(" or ", variables.keySet()) + ".");
        }
        return compiled(formula, context, () -> Formula.compile(formula, List.of(), variables))
                .evaluate(new double[0], seed.dice());
    }

    /** Says at which line and column of the input {@code formula} a fault stands. */
    public static <T> T compiled(String formula, Context context, Supplier<T> compiler) {
        context.reserve(BYTES_PER_CHARACTER * formula.length());
        try {
            return compiler.get();
        } catch (FormulaException e) {
            throw e.in("formula", formula);
        }
    }
}
