package frond.api.formula;

import frond.api.formula.Term.Operator;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compiles a formula into terms, by recursive descent. */
final class FormulaParser {
    private static final int MOST_DEPTH = 200;
    private static final Pattern NUMBER = Pattern.compile("(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");
    private static final Pattern NAME = Pattern.compile("[\\p{L}_][\\p{L}\\d_]*+");

    /** From the loosest to the tightest. Within a level, a symbol comes before any that it starts with. */
    private static final List<List<Operator>> LEVELS = List.of(
            Stream.of("||", "|")
                    .map(symbol -> new Operator(symbol, (a, b) -> truth(a != 0 || b != 0)))
                    .toList(),
            Stream.of("&&", "&")
                    .map(symbol -> new Operator(symbol, (a, b) -> truth(a != 0 && b != 0)))
                    .toList(),
            List.of(
                    new Operator("≤", (a, b) -> truth(a <= b)),
                    new Operator("≥", (a, b) -> truth(a >= b)),
                    new Operator("≠", (a, b) -> truth(a != b)),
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
    private final boolean open;
    private int at;
    private int depth;

    /** If it is {@code open}, an unknown name is added to the variables. */
    FormulaParser(String text, List<String> variables, Map<String, Double> constants, boolean open) {
        this.open = open;
        // Books and web pages set these in their typographic forms. Each stays one character, so offsets hold.
        this.text = text.replace('−', '-')
                .replace('–', '-')
                .replace('—', '-')
                .replace('∧', '^')
                .replaceAll("[×·⋅]", "*");
        this.variables = variables;
        this.constants = constants;
    }

    Term parse() {
        Term formula = operations(0);
        if (at < text.length()) {
            throw unexpected("an operator");
        }
        return formula;
    }

    private Term operations(int level) {
        if (level == LEVELS.size()) {
            return signed();
        }
        Term first = operations(level + 1);
        List<Operator> operators = new ArrayList<>();
        List<Term> operands = new ArrayList<>();
        for (Operator operator = operator(level); operator != null; operator = operator(level)) {
            operators.add(operator);
            operands.add(operations(level + 1));
        }
        return operands.isEmpty()
                ? first
                : new Term.Chain(first, operators.toArray(Operator[]::new), operands.toArray(Term[]::new));
    }

    private @Nullable Operator operator(int level) {
        for (Operator operator : LEVELS.get(level)) {
            if (take(operator.symbol())) {
                return operator;
            }
        }
        return null;
    }

    private Term signed() {
        if (depth++ > MOST_DEPTH) {
            throw new FormulaException(at, "The formula passes the limit of " + MOST_DEPTH + " levels deep.");
        }
        Term result;
        if (take("-")) {
            result = new Term.OfOne(operand -> -operand, signed());
        } else if (take("!")) {
            result = new Term.OfOne(operand -> truth(operand == 0), signed());
        } else {
            result = take("+") ? signed() : power();
        }
        depth--;
        return result;
    }

    private Term power() {
        Term base = atom();
        return take("^") ? new Term.Chain(base, POWER, signed()) : base;
    }

    private Term atom() {
        if (take("(")) {
            Term inner = operations(0);
            expectClose();
            return inner;
        }
        int start = at;
        if (take(NUMBER)) {
            return new Term.Constant(Double.parseDouble(text.substring(start, at)));
        }
        if (!take(NAME)) {
            throw unexpected("a number or a name");
        }
        String name = text.substring(start, at);
        return take("(") ? Functions.call(name, arguments(), start) : named(name, start);
    }

    private List<Term> arguments() {
        List<Term> arguments = new ArrayList<>();
        if (!take(")")) {
            do {
                arguments.add(operations(0));
            } while (take(","));
            expectClose();
        }
        return arguments;
    }

    private Term named(String name, int start) {
        int index = variables.indexOf(name);
        if (index >= 0) {
            return new Term.Variable(index);
        }
        Double value = constants.get(name);
        if (value != null || name.equals("pi")) {
            return new Term.Constant(value == null ? Math.PI : value);
        }
        if (open) {
            variables.add(name);
            return new Term.Variable(variables.size() - 1);
        }
        SortedSet<String> known = new TreeSet<>(variables);
        known.addAll(constants.keySet());
        String hint = known.isEmpty() ? "" : " The names here are " + String.join(", ", known) + ".";
        throw new FormulaException(start, "Unknown name \"" + name + "\"." + hint);
    }

    private static final Operator POWER = new Operator("^", StrictMath::pow);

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
