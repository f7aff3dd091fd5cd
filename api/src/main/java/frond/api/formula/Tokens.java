package frond.api.formula;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the tokens of a text, and knows the offset for an error. */
final class Tokens {
    static final Pattern NUMBER = Pattern.compile("(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");
    static final Pattern NAME = Pattern.compile("[\\p{L}_][\\p{L}\\d_]*+");

    private final String text;
    private final boolean isScript;
    private int at;

    /** A script may have comments and semicolons. */
    Tokens(String text, boolean isScript) {
        this.isScript = isScript;
        // Books and web pages set these in their typographic forms. Each stays one character, so offsets hold.
        this.text = text.replace('−', '-')
                .replace('–', '-')
                .replace('—', '-')
                .replace('∧', '^')
                .replace('×', '*')
                .replace('·', '*')
                .replace('⋅', '*');
    }

    /** The offset of the next token. */
    int offset() {
        for (boolean comment = false; at < text.length(); at++) {
            char next = text.charAt(at);
            comment = isScript && (next == '#' || (comment && next != '\n'));
            if (!comment
                    && !Character.isWhitespace(next)
                    && !Character.isSpaceChar(next)
                    && !(isScript && next == ';')) {
                break;
            }
        }
        return at;
    }

    boolean isAtEnd() {
        return offset() == text.length();
    }

    boolean isNext(String symbol) {
        return text.startsWith(symbol, offset());
    }

    boolean take(String symbol) {
        boolean found = isNext(symbol);
        at += found ? symbol.length() : 0;
        return found;
    }

    Optional<String> take(Pattern pattern) {
        Matcher matcher = pattern.matcher(text).region(offset(), text.length());
        if (!matcher.lookingAt()) {
            return Optional.empty();
        }
        at = matcher.end();
        return Optional.of(matcher.group());
    }

    /** Takes a keyword, but not the start of a longer name. */
    boolean takeWord(String word) {
        int start = offset();
        boolean found = take(NAME).filter(word::equals).isPresent();
        at = found ? at : start;
        return found;
    }

    void expect(String token) {
        if (!(Character.isLetter(token.charAt(0)) ? takeWord(token) : take(token))) {
            throw unexpected("\"" + token + "\"");
        }
    }

    String name(String wanted) {
        String name = take(NAME).orElseThrow(() -> unexpected(wanted));
        // In a script, x' is a name too, as papers write the next x.
        boolean primed = isScript && at < text.length() && "'’′".indexOf(text.charAt(at)) >= 0;
        at += primed ? 1 : 0;
        return primed ? name + "'" : name;
    }

    FormulaException unexpected(String wanted) {
        String found = !isAtEnd()
                ? "found \"" + Character.toString(text.codePointAt(at)) + "\""
                : isScript ? "the script ends" : "the formula ends";
        return new FormulaException(at, "Expected " + wanted + ", but " + found + ".");
    }
}
