package frond.lsystem.turtle;

import frond.lsystem.grammar.Alphabet;
import frond.lsystem.grammar.Grammar;
import frond.lsystem.grammar.Successor;
import frond.lsystem.grammar.SymbolUsage;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Warns of symbols that the turtle passes over, although their author probably meant them to do something. */
final class SymbolWarnings {
    private static final Map<String, String> HINTS = Map.of(
            ">", " To scale the step, write \"(2).",
            "<", " To scale the step, write \"(0.5).",
            "@", " Of cpfg's @ commands it knows only @v, and it reads the letters of the others as symbols.",
            "#", " To set the width, write !(2). Put a remark between /* and */.",
            ".", " It marks a corner only between { and }.");

    private final Grammar grammar;
    private final Alphabet alphabet;
    private final SymbolUsage usage;
    private final Command[] commands;

    SymbolWarnings(Grammar grammar, SymbolUsage usage, String drawing) {
        this.grammar = grammar;
        this.usage = usage;
        alphabet = grammar.alphabet();
        commands = Command.of(alphabet, drawing);
    }

    boolean canWrite(Command command) {
        return usage.places().keySet().stream().anyMatch(code -> commands[code] == command);
    }

    /** Digits and punctuation that neither the turtle nor a rule has a use for. */
    void ignored(Consumer<String> warn) {
        boolean hasPolygons = canWrite(Command.OPEN_POLYGON);
        usage.places().forEach((code, place) -> {
            String symbol = alphabet.symbol(code);
            boolean ignored = commands[code] == Command.NOTHING || (commands[code] == Command.MARK && !hasPolygons);
            if (ignored && !isLetter(code) && !usage.isRead(symbol)) {
                warn.accept(place.warning(
                        Character.isDigit(symbol.codePointAt(0))
                                ? "The turtle ignores digits. Write an amount as in +(90), and a weight after a colon."
                                : "The turtle ignores \"" + symbol + "\"." + HINTS.getOrDefault(symbol, "")));
            }
        });
    }

    /** Modules that nothing rewrites, reads or draws, but that are one slip away from a module with a rule. */
    void misspelt(Consumer<String> warn) {
        int[] arities = alphabet.arities();
        Set<Integer> read = grammar.allRules()
                .flatMapToInt(rule -> (rule.predecessor() + rule.contexts()).chars())
                .boxed()
                .collect(Collectors.toSet());
        Map<String, Integer> rewritten = new HashMap<>();
        grammar.allRules()
                .filter(rule -> usage.places().containsKey(rule.predecessor()))
                .forEach(rule ->
                        rewritten.putIfAbsent(alphabet.symbol(rule.predecessor()), arities[rule.predecessor()]));
        usage.places().forEach((code, place) -> {
            String symbol = alphabet.symbol(code);
            if (commands[code] != Command.NOTHING || read.contains((int) code)) {
                return;
            }
            String otherCase = symbol.equals(symbol.toUpperCase(Locale.ROOT))
                    ? symbol.toLowerCase(Locale.ROOT)
                    : symbol.toUpperCase(Locale.ROOT);
            if (rewritten.containsKey(symbol)) {
                warn.accept(place.warning(
                        "\"" + symbol + "\" has " + arities[code] + " parameter" + (arities[code] == 1 ? "" : "s")
                                + " here, but " + rewritten.get(symbol) + " in its rule, so it grows no further."));
            } else if (!usage.isRead(symbol) && rewritten.containsKey(otherCase)) {
                warn.accept(place.warning(
                        "\"" + symbol + "\" has no rule and draws nothing. Did you mean \"" + otherCase + "\"?"));
            } else if (!usage.isRead(symbol)
                    && isLetter(code)
                    && symbol.codePointAt(0) > Byte.MAX_VALUE
                    && !symbol.equals("ε")) {
                warn.accept(place.warning("\"" + symbol
                        + "\" has no rule and draws nothing. It is not an ASCII letter, even if it looks like one."));
            }
        });
    }

    /** A turn on both sides of a letter, or between two, has a point only if the letter stands for a step. */
    void idleLetters(Consumer<String> warn) {
        boolean[] idle = idle();
        int[] arities = alphabet.arities();
        boolean[] turns = alphabet.matching(symbol -> symbol.equals("+") || symbol.equals("-"));
        for (int code = 0; code < arities.length; code++) {
            idle[code] &= arities[code] == 0;
            turns[code] &= arities[code] == 0;
        }
        for (Successor successor : usage.successors()) {
            char[] codes = successor.codes();
            for (int at = 1; at + 1 < codes.length; at++) {
                boolean betweenTurns = turns[codes[at - 1]] && idle[codes[at]] && turns[codes[at + 1]];
                if (betweenTurns || (idle[codes[at - 1]] && turns[codes[at]] && idle[codes[at + 1]])) {
                    String letter = alphabet.symbol(codes[betweenTurns ? at : at - 1]);
                    warn.accept(successor
                            .source()
                            .warning("\"" + letter + "\" stands among turns as a step would, but"
                                    + " never draws. If it should, type it into Drawing."));
                    break;
                }
            }
        }
    }

    /** By code, the letters that are in no context, and never grow into anything that the turtle obeys but turns. */
    private boolean[] idle() {
        Map<Integer, Set<Integer>> writers = new HashMap<>();
        Deque<Integer> active = new ArrayDeque<>();
        grammar.allRules().forEach(rule -> {
            rule.contexts().chars().forEach(active::add);
            for (char code : rule.successor().codes()) {
                writers.computeIfAbsent((int) code, key -> new HashSet<>()).add((int) rule.predecessor());
            }
        });
        Set<Command> acts = Set.of(Command.DRAW, Command.MOVE, Command.ORGAN, Command.MARK);
        IntStream.range(0, commands.length)
                .filter(code -> acts.contains(commands[code]))
                .forEach(active::add);
        boolean[] idle = alphabet.matching(symbol -> Character.isLetter(symbol.codePointAt(0)));
        while (!active.isEmpty()) {
            int code = active.pop();
            idle[code] = false;
            Set<Integer> next = writers.remove(code);
            active.addAll(next == null ? Set.of() : next);
        }
        return idle;
    }

    private boolean isLetter(char code) {
        return Character.isLetter(alphabet.symbol(code).codePointAt(0));
    }
}
