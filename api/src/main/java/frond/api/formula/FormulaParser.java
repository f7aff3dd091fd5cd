package frond.api.formula;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.DoubleBinaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Compiles a formula into nested lambdas, by recursive descent. */
final class FormulaParser {
    private static final int MOST_DEPTH = 200;
    private static final Pattern NUMBER = Pattern.compile("(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");
    private static final Pattern NAME = Pattern.compile("[\\p{L}_][\\p{L}\\d_]*+");

    private record Operator(String symbol, DoubleBinaryOperator function) {}

    /** From the loosest to the tightest. Within a level, a symbol comes before any that it starts with. */
    private static final List<List<Operator>> LEVELS = List.of(
            List.of(new Operator("||", (a, b) -> truth(a != 0 || b != 0))),
            List.of(new Operator("&&", (a, b) -> truth(a != 0 && b != 0))),
            List.of(
                    new Operator("<=", (a, b) -> truth(a <= b)),
                    new Operator(">=", (a, b) -> truth(a >= b)),
                    new Operator("==", (a, b) -> truth(a == b)),
                    new Operator("!=", (a, b) -> truth(a != b)),
                    new Operator("<", (a, b) -> truth(a < b)),
                    new Operator(">", (a, b) -> truth(a > b)),
                    new Operator("=", (a, b) -> truth(a == b))),
            List.of(new Operator("+", (a, b) -> a + b), new Operator("-", (a, b) -> a - b)),
            List.of(
                    new Operator("*", (a, b) -> a * b),
                    new Operator("/", (a, b) -> a / b),
                    new Operator("%", (a, b) -> a % b)));

    private final String text;
    private final List<String> variables;
    private final Map<String, Double> constants;
    private int at;
    private int depth;

    FormulaParser(String text, List<String> variables, Map<String, Double> constants) {
        // Books and web pages set these in their typographic forms. Each stays one character, so offsets hold.
        this.text = text.replace('−', '-').replace('–', '-').replace('∧', '^').replace('×', '*');
        this.variables = variables;
        this.constants = constants;
    }

    Formula parse() {
        Formula formula = operations(0);
        if (at < text.length()) {
            throw unexpected("an operator");
        }
        return formula;
    }

    private Formula operations(int level) {
        if (level == LEVELS.size()) {
            return signed();
        }
        Formula first = operations(level + 1);
        List<DoubleBinaryOperator> functions = new ArrayList<>();
        List<Formula> operands = new ArrayList<>();
        for (Operator operator = operator(level); operator != null; operator = operator(level)) {
            functions.add(operator.function());
            operands.add(operations(level + 1));
        }
        return operands.isEmpty()
                ? first
                : chain(first, functions.toArray(DoubleBinaryOperator[]::new), operands.toArray(Formula[]::new));
    }

    /** A loop rather than a tree, so that a sum of any length needs no stack. */
    private static Formula chain(Formula first, DoubleBinaryOperator[] functions, Formula[] operands) {
        return (values, dice) -> {
            double result = first.evaluate(values, dice);
            for (int i = 0; i < operands.length; i++) {
                result = functions[i].applyAsDouble(result, operands[i].evaluate(values, dice));
            }
            return result;
        };
    }

    private @Nullable Operator operator(int level) {
        for (Operator operator : LEVELS.get(level)) {
            if (take(operator.symbol())) {
                return operator;
            }
        }
        return null;
    }

    private Formula signed() {
        if (depth++ > MOST_DEPTH) {
            throw new FormulaException(at, "The formula passes the limit of " + MOST_DEPTH + " levels deep.");
        }
        Formula result;
        if (take("-")) {
            Formula operand = signed();
            result = (values, dice) -> -operand.evaluate(values, dice);
        } else if (take("!")) {
            Formula operand = signed();
            result = (values, dice) -> truth(operand.evaluate(values, dice) == 0);
        } else {
            result = take("+") ? signed() : power();
        }
        depth--;
        return result;
    }

    private Formula power() {
        Formula base = atom();
        if (!take("^")) {
            return base;
        }
        Formula exponent = signed();
        return (values, dice) -> StrictMath.pow(base.evaluate(values, dice), exponent.evaluate(values, dice));
    }

    private Formula atom() {
        if (take("(")) {
            Formula inner = operations(0);
            expectClose();
            return inner;
        }
        int start = at;
        if (take(NUMBER)) {
            return constant(Double.parseDouble(text.substring(start, at)));
        }
        if (!take(NAME)) {
            throw unexpected("a number or a name");
        }
        String name = text.substring(start, at);
        return take("(") ? Functions.call(name, arguments(), start) : named(name, start);
    }

    private List<Formula> arguments() {
        List<Formula> arguments = new ArrayList<>();
        if (!take(")")) {
            do {
                arguments.add(operations(0));
            } while (take(","));
            expectClose();
        }
        return arguments;
    }

    private Formula named(String name, int start) {
        int index = variables.indexOf(name);
        if (index >= 0) {
            return (values, dice) -> values[index];
        }
        Double value = constants.get(name);
        if (value != null || name.equals("pi")) {
            return constant(value == null ? Math.PI : value);
        }
        SortedSet<String> known = new TreeSet<>(variables);
        known.addAll(constants.keySet());
        String hint = known.isEmpty() ? "" : " The names here are " + String.join(", ", known) + ".";
        throw new FormulaException(start, "Unknown name \"" + name + "\"." + hint);
    }

    private static Formula constant(double value) {
        return (values, dice) -> value;
    }

    private static double truth(boolean condition) {
        return condition ? 1 : 0;
    }

    private void expectClose() {
        if (!take(")")) {
            throw unexpected("\")\"");
        }
    }

    private boolean take(String symbol) {
        while (at < text.length()
                && (Character.isWhitespace(text.charAt(at)) || Character.isSpaceChar(text.charAt(at)))) {
            at++;
        }
        boolean found = text.startsWith(symbol, at);
        at += found ? symbol.length() : 0;
        return found;
    }

    private boolean take(Pattern pattern) {
        Matcher matcher = pattern.matcher(text).region(at, text.length());
        boolean found = matcher.lookingAt();
        at = found ? matcher.end() : at;
        return found;
    }

    private FormulaException unexpected(String wanted) {
        String found =
                at < text.length() ? "found \"" + Character.toString(text.codePointAt(at)) + "\"" : "the formula ends";
        return new FormulaException(at, "Expected " + wanted + ", but " + found + ".");
    }
}
