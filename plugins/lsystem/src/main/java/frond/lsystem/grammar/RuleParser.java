package frond.lsystem.grammar;

import frond.api.formula.Formula;
import frond.api.formula.FormulaException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads {@code label: left < predecessor > right : condition -> successor : weight}. */
record RuleParser(Alphabet alphabet, Map<String, Double> constants) {
    private static final Pattern LABEL = Pattern.compile("[\\p{L}\\p{N}_]{2,}+( \\d++)?");
    private static final Pattern NAME = Pattern.compile("[\\p{L}_][\\p{L}\\d_]*");

    /** The book's empty word, in the forms that fonts have for it, and cpfg's. */
    private static final Pattern EMPTY_WORD = Pattern.compile("[εϵɛ𝜀𝜖*]");

    private static final Pattern PROBABILITY = Pattern.compile("(?<![\\d.])(0?\\.\\d++|1/[1-9]\\d*+)");

    /** The book writes a probability on the arrow, which becomes {@code F ->.33 FF} when it is copied. */
    private static final Pattern WEIGHT_ON_ARROW = Pattern.compile("0?\\.\\d++(?=\\s+\\S)");

    /** What stands before the arrow, and after it. */
    private record Sides(Text head, Text tail) {}

    Rule rule(Text line) {
        Sides sides = sides(line);
        List<Text> head = withoutLabel(sides.head().split(":"));
        Matcher onArrow = WEIGHT_ON_ARROW.matcher(sides.tail().toString());
        List<Text> tail = onArrow.lookingAt() && !sides.tail().toString().contains(":")
                ? List.of(sides.tail().from(onArrow.end()), sides.tail().slice(0, onArrow.end()))
                : sides.tail().split(":");
        if (head.size() > 2 || tail.size() > 2) {
            throw (head.size() > 2 ? head : tail).get(2).error("There is one colon too many before this.");
        }
        Text pattern = head.get(0);
        int leftEnd = pattern.length() > 1 ? first(pattern.find("<"), -1) : -1;
        int rightStart = pattern.length() > 1 ? first(pattern.find(">"), pattern.length()) : pattern.length();
        if (rightStart < leftEnd) {
            throw pattern.from(rightStart).error("The contexts are written left < predecessor > right.");
        }
        List<String> variables = new ArrayList<>();
        char[] left = context(pattern.slice(0, Math.max(0, leftEnd)), variables);
        char predecessor = predecessor(pattern.slice(leftEnd + 1, rightStart), variables);
        char[] right = context(pattern.from(Math.min(pattern.length(), rightStart + 1)), variables);
        if (new String(left).chars().anyMatch(code -> code == Alphabet.PUSH)) {
            throw pattern.error("A left context is a path toward the root, so it cannot hold brackets.");
        }
        Text condition = head.get(head.size() - 1);
        boolean always = head.size() == 1 || condition.is("*") || condition.isEmpty();
        return new Rule(
                line,
                left,
                predecessor,
                right,
                variables.size(),
                always ? null : condition.formula(variables, constants),
                always ? "" : condition.toString().replace(" ", ""),
                successor(tail.get(0), variables),
                tail.size() == 1 ? null : tail.get(1).formula(variables, constants));
    }

    Successor successor(Text text, List<String> variables) {
        List<WrittenModule> modules =
                EMPTY_WORD.matcher(text.toString()).matches() ? List.of() : WrittenModule.all(text);
        Formula[] parameters = modules.stream()
                .flatMap(module -> module.parameters().stream())
                .map(parameter -> parameter.formula(variables, constants))
                .toArray(Formula[]::new);
        return new Successor(text, codes(modules), parameters);
    }

    /** Other programs and the book put a rule's probability in other places. Empty unless the text holds such a number. */
    static String weightHint(Text text) {
        Matcher number = PROBABILITY.matcher(text.toString());
        return number.find()
                ? " If " + number.group() + " is the rule's weight, put it at the end, as in A -> F : " + number.group()
                        + "."
                : "";
    }

    /** The last arrow counts, so that {@code a<->b->c} is a rule for the minus sign. */
    private static Sides sides(Text line) {
        for (String arrow : List.of("→", "->", "==>", "=>", "=")) {
            List<Integer> found = line.find(arrow);
            if (!found.isEmpty()) {
                int at = found.get(found.size() - 1);
                Text head = line.slice(0, at);
                // In "--> +" and "a < --> +" the first minus is the predecessor; elsewhere it lengthens the arrow.
                boolean longArrow = arrow.equals("->")
                        && at > 0
                        && line.whole().charAt(line.start() + at - 1) == '-'
                        && !line.slice(0, at - 1).toString().matches("(.*[<>:])?");
                return new Sides(longArrow ? line.slice(0, at - 1) : head, line.from(at + arrow.length()));
            }
        }
        // An open parenthesis hides the arrow, and is then the better thing to report.
        WrittenModule.all(line);
        throw line.error(
                "A rule needs an arrow, as in F -> FF. If this line goes on from the last, join them; if it is prose, put # before it.");
    }

    /** Before a lone colon stands either a label or the predecessor, which is one symbol and is followed by a formula. */
    private List<Text> withoutLabel(List<Text> parts) {
        boolean labelled = parts.size() > 2
                || (parts.size() == 2
                        && (LABEL.matcher(parts.get(0).toString()).matches()
                                || (parts.get(0).toString().matches("\\d") && !isCondition(parts.get(1)))));
        return labelled ? parts.subList(1, parts.size()) : parts;
    }

    private boolean isCondition(Text text) {
        try {
            Formula.compile(text.is("*") ? "1" : text.toString(), List.of(), constants);
            return true;
        } catch (FormulaException e) {
            return false;
        }
    }

    private char predecessor(Text text, List<String> variables) {
        List<WrittenModule> modules = WrittenModule.all(text);
        if (modules.size() != 1) {
            throw text.error("A rule rewrites one symbol, but this is "
                    + (modules.isEmpty()
                            ? "none."
                            : "\"" + text
                                    + "\". Give it a letter of its own; the turtle's drawing input names those that draw.")
                    + weightHint(text));
        }
        if (modules.get(0).symbol().matches("[\\[\\]]")) {
            throw text.error("A bracket cannot be rewritten.");
        }
        return pattern(modules, variables)[0];
    }

    private char[] context(Text text, List<String> variables) {
        return pattern(text.is("*") ? List.of() : WrittenModule.all(text), variables);
    }

    private char[] pattern(List<WrittenModule> modules, List<String> variables) {
        for (WrittenModule module : modules) {
            for (Text name : module.parameters()) {
                if (!NAME.matcher(name.toString()).matches() || variables.contains(name.toString())) {
                    throw name.error("Before the arrow, each parameter needs a name of its own, as in A(x, y)."
                            + weightHint(name));
                }
                variables.add(name.toString());
            }
        }
        return codes(modules);
    }

    private char[] codes(List<WrittenModule> modules) {
        WrittenModule.checkBalance(modules);
        char[] codes = new char[modules.size()];
        for (int index = 0; index < codes.length; index++) {
            codes[index] = alphabet.code(
                    modules.get(index).symbol(), modules.get(index).parameters().size());
        }
        return codes;
    }

    private static int first(List<Integer> offsets, int otherwise) {
        return offsets.isEmpty() ? otherwise : offsets.get(0);
    }
}
