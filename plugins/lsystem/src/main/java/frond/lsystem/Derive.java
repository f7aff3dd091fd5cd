package frond.lsystem;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.value.Seed;
import frond.lsystem.grammar.Grammar;
import frond.lsystem.grammar.GrammarParser;
import frond.lsystem.grammar.ProseWarnings;
import frond.lsystem.grammar.RuleWarnings;
import frond.lsystem.grammar.SymbolUsage;
import frond.lsystem.word.Derivation;
import frond.lsystem.word.Word;
import java.util.Map;

@Info(
        id = "derive",
        category = "L-systems",
        keywords = "grammar lsystem l-system rules",
        doc = "Rewrites the axiom by the rules, all its symbols at once, generation after generation.")
public record Derive(
        @In(value = "X", card = true, doc = "The word to start from.")
        String axiom,

        @In(
                value = "5",
                min = 0,
                max = 100_000,
                softMax = 12,
                card = true,
                costly = true,
                doc = "How many times the word is rewritten.")
        int generations,

        @In(
                value = "1",
                softMin = 0,
                softMax = 10,
                doc = "Names that formulas can use. One of these overrides a #define.")
        Map<String, Double> constants,

        @In(value = "1", doc = "Decides among weighted rules.")
        Seed seed,

        @In(
                value = "X -> F+[[X]-X]-F[-FX]+X\nF -> FF",
                code = true,
                symbols = {
                    "F  draw a step",
                    "f  move a step",
                    "+  turn left",
                    "-  turn right",
                    "&  pitch down",
                    "^  pitch up",
                    "\\  roll left",
                    "/  roll right",
                    "|  turn round",
                    "$  roll until level",
                    "[]  branch",
                    "!  narrow the line",
                    "\"  shorten the step",
                    "'  next colour",
                    "{}  polygon",
                    ".  corner of a polygon",
                    "~  site for a leaf or a flower",
                    "%  cut the rest of the branch"
                },
                doc = "One rule a line, such as F -> F[+F]F : 0.5.")
        String rules)
        implements Node<Word> {
    @Override
    public Word evaluate(Context context) {
        context.reserve(Grammar.bytes((long) axiom.length() + rules.length()));
        Grammar grammar = GrammarParser.parse(axiom, rules, constants);
        RuleWarnings.report(grammar, context::warn);
        ProseWarnings.report(SymbolUsage.of(grammar), context::warn);
        return Derivation.derive(grammar, generations, seed, context);
    }
}
