package frond.api.formula;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.function.Supplier;

/** Parses a formula or a script into terms, by recursive descent. A definition is parsed again wherever it is used, and so inlined. */
final class Parser {
    private static final int MOST_DEPTH = 200;

    /** The JVM does not optimise a method of more than 8,000 bytes, so a formula is split into parts of about this many operations. */
    private static final int OPERATIONS_PER_PART = 200;

    /** A script is one method, which the JVM limits to 64 KB. */
    private static final int MOST_SCRIPT_TERMS = 5000;

    private record Operator(String symbol, String method) {}

    /** From the loosest to the tightest. Within a level, a symbol comes before any that it starts with. */
    private static final List<List<Operator>> LEVELS = List.of(
            List.of(new Operator("||", "or"), new Operator("|", "or")),
            List.of(new Operator("&&", "and"), new Operator("&", "and")),
            List.of(
                    new Operator("≤", "atMost"),
                    new Operator("≥", "atLeast"),
                    new Operator("≠", "unequal"),
                    new Operator("<=", "atMost"),
                    new Operator(">=", "atLeast"),
                    new Operator("==", "equal"),
                    new Operator("!=", "unequal"),
                    new Operator("<", "less"),
                    new Operator(">", "greater"),
                    new Operator("=", "equal")),
            List.of(new Operator("+", "add"), new Operator("-", "subtract")),
            List.of(new Operator("*", "multiply"), new Operator("/", "divide"), new Operator("%", "rem")));

    private final Tokens text;
    private final Symbols symbols;
    private final boolean isScript;
    private final Map<String, Term.Variable> locals = new HashMap<>();
    private int depth;
    private int operations;
    private int operationsAside;

    Parser(String text, Symbols symbols, boolean isScript) {
        this.text = new Tokens(text, isScript);
        this.symbols = symbols;
        this.isScript = isScript;
    }

    Term formula() {
        Term formula = operations(0);
        if (!text.isAtEnd()) {
            throw text.unexpected("an operator");
        }
        return formula;
    }

    Term script() {
        symbols.radians |= text.takeWord("radians");
        List<Term> statements = new ArrayList<>();
        for (int size = 0; !text.isAtEnd(); ) {
            int start = text.offset();
            statements.add(statement());
            size += statements.get(statements.size() - 1).all().size();
            if (size > MOST_SCRIPT_TERMS) {
                throw new FormulaException(start, "The script passes the limit of 5,000 names, numbers and operators.");
            }
        }
        return new Term.Block(statements);
    }

    private Term statement() {
        int start = text.offset();
        String word = text.name("let, if, for or a call");
        return switch (word) {
            case "let", "store" -> assignment(word.equals("store"));
            case "if" ->
                nested(() -> new Term.If(
                        operations(0), block(), !text.takeWord("else") ? new Term.Block(List.of()) : elseBranch()));
            case "for" -> nested(this::loop);
            default -> {
                Optional<Term> call = text.take("(") ? Optional.of(call(word, arguments(), start)) : Optional.empty();
                yield call.filter(found -> !found.hasValue())
                        .orElseThrow(() -> new FormulaException(
                                start,
                                "\"" + word + "\" is no statement. To give a name a value, write let "
                                        + (call.isEmpty() ? word : "name") + " = …"));
            }
        };
    }

    private Term elseBranch() {
        return text.isNext("{") ? block() : statement();
    }

    private Term assignment(boolean stores) {
        int start = text.offset();
        String name = text.name("a name");
        text.expect("=");
        Term value = operations(0);
        if (stores && !symbols.language.open && symbols.language.actions.isEmpty()) {
            throw new FormulaException(start, "There is no geometry here to store \"" + name + "\" on. Use let.");
        }
        if (stores && !symbols.stored.contains(name) && symbols.language.outputs.contains(name)) {
            throw new FormulaException(start, "To change " + name + ", write let " + name + " = …");
        }
        Term.Variable variable = declared(name, start);
        Term let = new Term.Let(variable, value);
        return stores ? new Term.Block(List.of(let, new Term.Let(symbols.stored(name), variable))) : let;
    }

    /** A name that is first set in a branch or a loop may be an attribute, which keeps its value where that does not run. */
    private Term.Variable declared(String name, int start) {
        Optional<Term.Variable> known = Optional.ofNullable(locals.get(name)).or(() -> symbols.given(name));
        if (known.isEmpty()
                && depth > 0
                && (name.equals("pi")
                        || symbols.language.constants.containsKey(name)
                        || symbols.language.definition(name, 0).isPresent())) {
            throw new FormulaException(
                    start,
                    name + " already has a value. To change it here, first write let " + name + " = " + name
                            + " above the if or for.");
        }
        return known.orElseGet(() -> depth > 0 && symbols.language.open
                ? symbols.optional(name)
                : locals.computeIfAbsent(name, absent -> symbols.local()));
    }

    /** The counter exists only inside the loop, where it hides anything else of its name. */
    private Term loop() {
        String name = text.name("a name");
        text.expect("from");
        Term first = operations(0);
        text.expect("to");
        Term last = operations(0);
        Term.Variable counter = symbols.local();
        Term.Variable hidden = locals.put(name, counter);
        Term body = block();
        locals.compute(name, (same, own) -> hidden);
        return new Term.For(counter, first, last, body);
    }

    private Term block() {
        text.expect("{");
        List<Term> statements = new ArrayList<>();
        while (!text.take("}")) {
            if (text.isAtEnd()) {
                throw text.unexpected("\"}\"");
            }
            statements.add(statement());
        }
        return new Term.Block(statements);
    }

    private Term operations(int level) {
        if (level == LEVELS.size()) {
            return nested(this::signed);
        }
        Term result = operations(level + 1);
        for (Optional<String> method = operator(level); method.isPresent(); method = operator(level)) {
            result = operation(method.get(), result, operations(level + 1));
        }
        return result;
    }

    private Optional<String> operator(int level) {
        for (Operator operator : LEVELS.get(level)) {
            if (text.take(operator.symbol())) {
                return Optional.of(operator.method());
            }
        }
        return Optional.empty();
    }

    private Term operation(String method, Term... operands) {
        Term call = new Term.Call(method, List.of(operands));
        if (isScript && ++operations > MOST_SCRIPT_TERMS / 4) {
            throw new FormulaException(text.offset(), "The script passes the limit of 1,250 operations.");
        }
        if (!isScript
                && ++operations - operationsAside > OPERATIONS_PER_PART
                && call.all().size() > OPERATIONS_PER_PART) {
            operationsAside = operations;
            return symbols.setAside(call);
        }
        return call;
    }

    private Term nested(Supplier<Term> inner) {
        if (depth++ > MOST_DEPTH) {
            throw new FormulaException(
                    text.offset(), "The formula passes the limit of " + MOST_DEPTH + " levels deep.");
        }
        Term term = inner.get();
        depth--;
        return term;
    }

    private Term signed() {
        if (text.take("-")) {
            return operation("negate", nested(this::signed));
        }
        if (text.take("!")) {
            return operation("not", nested(this::signed));
        }
        if (text.take("+")) {
            return nested(this::signed);
        }
        Term base = atom();
        if (!text.take("^")) {
            return base;
        }
        Term power = nested(this::signed);
        double exponent = power instanceof Term.Constant constant ? symbols.constants.get(constant.index()) : 0;
        if (exponent == 2 || (exponent == 3 && symbols.language.fast)) {
            return operation(exponent == 2 ? "square" : "cube", base);
        }
        return operation("pow", base, power);
    }

    private Term atom() {
        if (text.take("(")) {
            Term inner = operations(0);
            text.expect(")");
            return inner;
        }
        int start = text.offset();
        Optional<String> number = text.take(Tokens.NUMBER);
        if (number.isPresent()) {
            return symbols.constant(Double.parseDouble(number.get()));
        }
        String name = text.name("a number or a name");
        Term term = text.take("(") ? call(name, arguments(), start) : named(name, start);
        if (!term.hasValue()) {
            throw new FormulaException(start, name + " gives no number.");
        }
        return term;
    }

    private List<Term> arguments() {
        List<Term> arguments = new ArrayList<>();
        if (!text.take(")")) {
            do {
                arguments.add(operations(0));
            } while (text.take(","));
            text.expect(")");
        }
        return arguments;
    }

    private Term named(String name, int start) {
        Script.Builder language = symbols.language;
        Optional<Term> known = Optional.<Term>ofNullable(locals.get(name))
                .or(() -> symbols.given(name))
                .or(() -> Optional.ofNullable(language.constants.get(name)).map(symbols::constant))
                .or(() -> language.definition(name, 0).map(definition -> inlined(definition, List.of())));
        if (known.isPresent() || name.equals("pi") || language.open) {
            return known.orElseGet(
                    () -> name.equals("pi") ? symbols.constant(Math.PI) : symbols.column(name, Term.Storage.INPUT));
        }
        SortedSet<String> names = symbols.names();
        names.addAll(locals.keySet());
        throw new FormulaException(
                start,
                "Unknown name \"" + name + "\"."
                        + (names.isEmpty() ? "" : " The names here are " + String.join(", ", names) + "."));
    }

    private Term call(String name, List<Term> arguments, int start) {
        Optional<Script.Definition> definition = symbols.language.definition(name, arguments.size());
        if (definition.isPresent() || name.equals("rand")) {
            return definition.map(found -> inlined(found, arguments)).orElseGet(() -> random(arguments, start));
        }
        int action = symbols.language.actions.indexOf(name);
        // A place in the plane, or on a line, may leave out its last coordinates.
        boolean takesAPlace = action >= 0 || name.equals("noise");
        while (takesAPlace && arguments.size() < 3 && arguments.size() >= (action >= 0 ? 2 : 1)) {
            arguments.add(symbols.constant(0));
        }
        Integer arity = action >= 0 ? Integer.valueOf(3) : Functions.ARITIES.get(name);
        if (arity == null) {
            throw new FormulaException(
                    start,
                    symbols.language.defines(name)
                            ? name + " cannot take " + arguments.size() + " numbers."
                            : "Unknown function \"" + name + "\".");
        }
        if (arguments.size() != arity) {
            throw new FormulaException(
                    start,
                    name + " takes " + (arity == 1 ? "1 number" : arity + " numbers") + ", but has " + arguments.size()
                            + ".");
        }
        if (action >= 0) {
            return new Term.Act(action, List.copyOf(arguments));
        }
        if (!symbols.radians && name.matches("sin|cos|tan")) {
            return operation(name, operation("toRadians", arguments.get(0)));
        }
        Term call = operation(Functions.method(name), arguments.toArray(Term[]::new));
        return !symbols.radians && name.matches("a(sin|cos|tan|tan2)") ? operation("toDegrees", call) : call;
    }

    /** {@code rand()} is below 1, {@code rand(high)} below that, and {@code rand(low, high)} between the two. */
    private Term random(List<Term> arguments, int start) {
        if (arguments.size() > 2) {
            throw new FormulaException(start, "rand takes at most 2 numbers, but has " + arguments.size() + ".");
        }
        Term share = new Term.Random(symbols.randomSites++);
        return arguments.isEmpty()
                ? share
                : operation(
                        "mix",
                        arguments.size() == 2 ? arguments.get(0) : symbols.constant(0),
                        arguments.get(arguments.size() - 1),
                        share);
    }

    /** Each argument is evaluated once, into a variable of its own. */
    private Term inlined(Script.Definition definition, List<Term> arguments) {
        Parser body = new Parser(definition.text(), symbols, true);
        List<Term> steps = new ArrayList<>();
        for (int place = 0; place < arguments.size(); place++) {
            Term.Variable parameter = symbols.local();
            body.locals.put(definition.parameters().get(place), parameter);
            steps.add(new Term.Let(parameter, arguments.get(place)));
        }
        steps.add(definition.isProcedure() ? body.script() : body.formula());
        return new Term.Block(steps);
    }
}
