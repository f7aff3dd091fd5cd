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
import java.util.stream.Collectors;

/** Reads the lines of a grammar: definitions, the symbols to ignore, and rules. Every error has its line and column. */
public final class GrammarParser {
    private static final Pattern DEFINE = Pattern.compile("(?i)#define +([\\p{L}_][\\p{L}\\d_]*+) *=?");
    private static final Pattern IGNORE = Pattern.compile("(?i)#?ignore *:|#ignore ");
    private static final Pattern INTERPRETATION = Pattern.compile("(?i)(interpretation|homomorphism) *:?");

    private static final Pattern MODEL_PARTS = Pattern.compile("(?i)lsystem *+: *+\\d++|endlsystem");
    private static final Pattern RULES =
            Pattern.compile("(?i)((production|replacement|rewrit(e|ing)|substitution) )?rules *+[:=]|productions? *+:");
    /** As in the tables of Houdini's manual, where only a tab follows the label. */
    private static final Pattern NUMBERED_RULE = Pattern.compile("Rule ?\\d++\\s++(?=[^:=→>-])");

    private static final Pattern UNKNOWN_HEADER = Pattern.compile(
            "\\p{L}\\p{Ll}{2}[\\p{L}_ ]*+(\\([\\p{L}%]++\\) *+)?(= *+-?\\.?\\d|: *+[\\p{L}\\d.-])[\\p{L}\\d .,%°]*+;?");

    private GrammarParser() {}

    public static Grammar parse(String axiom, String rules, Map<String, Double> constants) {
        List<Text> axiomLines = Text.lines("axiom", axiom.replaceAll("\\R", "\n"));
        if (axiomLines.isEmpty()) {
            throw new NodeException("axiom", "It is empty, so there is nothing to rewrite.");
        }
        String joined = axiomLines.stream().map(Text::whole).collect(Collectors.joining(" "));
        List<Text> lines = Text.lines("rules", rules);
        ForeignFeatures.refuse(lines);
        return parse(new Text("axiom", 1, joined, 0, joined.length()), lines, constants);
    }

    public static Grammar parse(Text axiom, List<Text> lines, Map<String, Double> wired) {
        Map<String, Double> constants = constants(lines, wired);
        Set<String> ignored = new HashSet<>();
        List<Text> rules = new ArrayList<>();
        List<Text> interpretation = new ArrayList<>();
        List<Text> unknownHeaders = new ArrayList<>();
        List<Text> section = rules;
        for (Text line : lines) {
            Matcher ignore = IGNORE.matcher(line.toString());
            if (MODEL_PARTS.matcher(line.toString()).matches()
                    || DEFINE.matcher(line.toString()).lookingAt()) {
                continue;
            }
            if (ignore.lookingAt()) {
                WrittenModule.all(line.from(ignore.end())).forEach(module -> ignored.add(module.symbol()));
            } else if (INTERPRETATION.matcher(line.toString()).matches()) {
                section = interpretation;
            } else if (!Header.in(line).isEmpty()) {
                throw line.error(
                        "This line is no rule. Set the node's own input instead, or paste the whole text onto the canvas.");
            } else if (RULES.matcher(line.toString()).matches()) {
                section = rules;
            } else if (UNKNOWN_HEADER.matcher(line.toString()).matches()) {
                unknownHeaders.add(line);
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
                Set.copyOf(ignored),
                Map.copyOf(constants),
                List.copyOf(unknownHeaders));
    }

    /** The values of the {@code #define} lines, and the wired ones, which override those. */
    public static Map<String, Double> constants(List<Text> lines, Map<String, Double> wired) {
        Map<String, Double> constants = new HashMap<>(wired);
        for (Text line : lines) {
            Matcher define = DEFINE.matcher(line.toString());
            if (define.lookingAt()) {
                double value = line.from(define.end())
                        .formula(List.of(), constants)
                        .evaluate(new double[0], new Seed(line.line()).dice());
                constants.put(define.group(1), wired.getOrDefault(define.group(1), value));
            }
        }
        return constants;
    }

    /** The rules of a line, which may be {@code rules: (A → AB), (B → A)} or {@code A=AB;B=A}. */
    public static List<Text> listed(Text line) {
        Matcher heading = RULES.matcher(line.toString());
        if (heading.matches()) {
            return List.of(line);
        }
        Matcher numbered = NUMBERED_RULE.matcher(line.toString());
        Text rest = heading.lookingAt()
                ? line.from(heading.end())
                : numbered.lookingAt() ? line.from(numbered.end()) : line;
        for (String separator : List.of(",", ";")) {
            List<Text> items = rest.split(separator).stream()
                    .filter(item -> !item.isEmpty())
                    .map(Text::withoutParentheses)
                    .toList();
            if (items.size() > 1 && items.stream().allMatch(GrammarParser::isRule)) {
                return items;
            }
        }
        boolean isList = heading.lookingAt() || rest.toString().startsWith("(");
        Text only = rest.withoutSeparator().withoutParentheses();
        return List.of(isList && isRule(only) ? only : rest);
    }

    private static boolean isRule(Text text) {
        return text.hasArrow() || (!text.find("=").isEmpty() && Header.in(text).isEmpty());
    }

    private static Rule withoutContext(Rule rule) {
        if (rule.hasContext()) {
            throw rule.source().error("An interpretation rule cannot have a context.");
        }
        return rule;
    }
}
