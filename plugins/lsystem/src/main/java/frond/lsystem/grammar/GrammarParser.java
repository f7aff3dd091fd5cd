package frond.lsystem.grammar;

import frond.api.NodeException;
import frond.api.value.Seed;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the lines of a grammar: definitions, the symbols to ignore, and rules. Every error has its line and column. */
public final class GrammarParser {
    private static final Pattern DEFINE = Pattern.compile("(?i)#define +([\\p{L}_][\\p{L}\\d_]*+) *=?");
    private static final Pattern IGNORE = Pattern.compile("(?i)#?ignore *:|#ignore ");
    private static final Pattern INTERPRETATION = Pattern.compile("(?i)(interpretation|homomorphism) *:?");

    private static final Pattern RULES = Pattern.compile("(?i)(production )?rules *:");

    private GrammarParser() {}

    public static Grammar parse(String axiom, String rules, Map<String, Double> constants) {
        List<Text> axiomLines = Text.lines("axiom", axiom.replaceAll("\\R", " "));
        if (axiomLines.isEmpty()) {
            throw new NodeException("axiom", "It is empty, so there is nothing to rewrite.");
        }
        return parse(axiomLines.get(0), Text.lines("rules", rules), constants);
    }

    public static Grammar parse(Text axiom, List<Text> lines, Map<String, Double> wired) {
        Map<String, Double> constants = new HashMap<>(wired);
        Set<String> ignored = new HashSet<>();
        List<Text> rules = new ArrayList<>();
        List<Text> interpretation = new ArrayList<>();
        List<Text> section = rules;
        for (Text line : lines) {
            Matcher define = DEFINE.matcher(line.toString());
            Matcher ignore = IGNORE.matcher(line.toString());
            if (define.lookingAt()) {
                double value = line.from(define.end())
                        .formula(List.of(), constants)
                        .evaluate(new double[0], new Seed(line.line()).dice());
                constants.put(define.group(1), wired.getOrDefault(define.group(1), value));
            } else if (ignore.lookingAt()) {
                WrittenModule.all(line.from(ignore.end())).forEach(module -> ignored.add(module.symbol()));
            } else if (INTERPRETATION.matcher(line.toString()).matches()) {
                section = interpretation;
            } else if (!Header.in(line).isEmpty()) {
                throw line.error(
                        "This line is no rule. Set the node's own input instead, or paste the whole text onto the canvas.");
            } else {
                section.addAll(listed(line));
            }
        }
        Alphabet alphabet = new Alphabet();
        RuleParser parser = new RuleParser(alphabet, constants);
        return new Grammar(
                alphabet,
                parser.successor(axiom, List.of()),
                rules.stream().map(parser::rule).toList(),
                interpretation.stream()
                        .map(parser::rule)
                        .map(GrammarParser::withoutContext)
                        .toList(),
                Set.copyOf(ignored));
    }

    /** The rules of a line, which on web pages may be {@code rules: (A → AB), (B → A)}. */
    public static List<Text> listed(Text line) {
        Matcher heading = RULES.matcher(line.toString());
        Text rest = heading.lookingAt() ? line.from(heading.end()) : line;
        List<Text> items = rest.split(",").stream()
                .filter(item -> !item.isEmpty())
                .map(Text::withoutParentheses)
                .toList();
        boolean isList =
                heading.lookingAt() || items.size() > 1 || rest.toString().startsWith("(");
        return isList && items.stream().allMatch(Text::hasArrow) ? items : List.of(rest);
    }

    private static Rule withoutContext(Rule rule) {
        if (rule.hasContext()) {
            throw rule.source().error("An interpretation rule cannot have a context.");
        }
        return rule;
    }
}
