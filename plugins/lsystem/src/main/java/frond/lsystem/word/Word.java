package frond.lsystem.word;

import frond.api.Facts;
import frond.api.Value;
import frond.lsystem.grammar.Grammar;
import java.math.BigDecimal;
import java.math.MathContext;

/**
 * A string of modules: two bytes for each, and their parameters in a row. Its brackets are always balanced. It takes the
 * arrays over, and they may be longer than the word.
 */
@SuppressWarnings("ArrayRecordComponent")
public record Word(Grammar grammar, char[] codes, int length, double[] parameters) implements Value {
    static final int MOST_MODULES = 200_000_000;

    private static final int MOST_MODULES_AS_TEXT = 100_000;
    private static final int MODULES_AT_THE_START = 200;
    private static final MathContext SHOWN_DIGITS = new MathContext(9);

    public char code(int module) {
        return codes[module];
    }

    /** A parameter, by its place among those of the whole word. */
    public double parameter(int place) {
        return parameters[place];
    }

    @Override
    public Facts facts() {
        Facts facts = Facts.NONE.with("modules", length);
        return length <= MOST_MODULES_AS_TEXT
                ? facts.with("text", text())
                : facts.with("start", text(0, MODULES_AT_THE_START, 0));
    }

    @Override
    public long bytes() {
        return Grammar.bytes(grammar.rules().stream()
                        .mapToLong(rule -> rule.successor().codes().length)
                        .sum())
                + (long) Character.BYTES * codes.length
                + (long) Double.BYTES * parameters.length;
    }

    /** The word as it would be typed, without spaces. */
    public String text() {
        return text(0, length, 0);
    }

    /** Takes a stretch of modules, and the place of its first parameter. */
    public String text(int from, int to, int firstParameter) {
        StringBuilder text = new StringBuilder();
        int[] arities = grammar.alphabet().arities();
        int place = firstParameter;
        for (int module = from; module < to; module++) {
            text.append(grammar.alphabet().symbol(codes[module]));
            int arity = arities[codes[module]];
            for (int index = 0; index < arity; index++) {
                text.append(index == 0 ? '(' : ',').append(shown(parameters[place++]));
            }
            text.append(arity > 0 ? ")" : "");
        }
        return text.toString();
    }

    private static String shown(double number) {
        BigDecimal rounded = BigDecimal.valueOf(number).round(SHOWN_DIGITS).stripTrailingZeros();
        return Math.abs(rounded.scale()) < 15 ? rounded.toPlainString() : rounded.toString();
    }
}
