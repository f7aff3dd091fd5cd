package frond.api.formula;

import frond.api.value.Dice;
import java.util.List;
import java.util.Map;

/**
 * Arithmetic that a user typed, compiled once and then evaluated as often as needed, on any thread.
 *
 * <p>From the loosest to the tightest, the operators are {@code ||} or {@code |}, {@code &&} or {@code &}, the comparisons {@code < <= > >= = ==
 * !=}, {@code + -}, {@code * / %}, the signs {@code - + !} and {@code ^}. True is 1, false is 0, and any number but 0
 * counts as true. The names are {@code pi}, and the functions {@code sin cos tan asin acos atan atan2} (in degrees, like
 * every angle in Frond), {@code sinh cosh tanh sqrt hypot exp log pow abs sign copysign floor ceil trunc round rint mod min max clamp mix smoothstep noise if} and {@code rand}.
 * Brackets, signs and powers nest at most 200 deep. Results are the same on every machine.
 */
@FunctionalInterface
public interface Formula {

    /**
     * Compiles a formula.
     *
     * @param variables the names whose values {@link #evaluate} will be given, in that order
     * @param constants further names, with their values. A variable hides a constant.
     * @throws FormulaException if the text is not a formula
     */
    static Formula compile(String text, List<String> variables, Map<String, Double> constants) {
        return new CompiledFormula(
                Script.builder().values(variables).constants(constants).formula(text));
    }

    /**
     * Works the formula out. The result may be infinite or NaN.
     *
     * @param dice what {@code rand} draws from
     */
    double evaluate(double[] variables, Dice dice);
}
