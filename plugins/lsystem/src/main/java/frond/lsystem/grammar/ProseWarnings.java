package frond.lsystem.grammar;

import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Warns of words, quotation marks and lists of choices that were read as symbols. */
public final class ProseWarnings {
    private static final Pattern QUOTED = Pattern.compile("\"[^\"]++\"[,;]?|'[^']++'[,;]?");
    /** The book sets a bar between spaces only in figures that leave the plane or fill polygons. */
    private static final Pattern CHOICES = Pattern.compile("[^ |&^/\\\\{]++ \\| [^ |&^/\\\\{]++( \\| .*+)?");

    private static final Pattern VOWEL = Pattern.compile("(?i)[aeiou]");
    private static final Pattern SMALL_LETTERS = Pattern.compile("\\p{Ll}{2}");
    private static final int FEWEST_STRAY_LETTERS = 3;

    private ProseWarnings() {}

    public static void report(SymbolUsage usage, Consumer<String> warn) {
        for (Successor successor : usage.successors()) {
            Text source = successor.source();
            if (QUOTED.matcher(source.toString()).matches()) {
                warn.accept(source.warning("Its quotation marks are read as symbols: \" shortens the step, and '"
                        + " advances the colour. Leave them out."));
            }
            if (CHOICES.matcher(source.toString()).matches()) {
                warn.accept(source.warning("\"|\" turns round. If it separates choices, write a weighted rule for each;"
                        + " if not, leave out the spaces around it."));
            }
            if (source.toString().indexOf(WrittenModule.LONG_DASH) >= 0) {
                warn.accept(
                        source.warning(
                                "The long dash \"—\" is read as one minus, but web pages often print \"--\" so. Type \"-\" or \"--\" in its place."));
            }
            firstWord(source, usage, warn);
        }
    }

    private static void firstWord(Text source, SymbolUsage usage, Consumer<String> warn) {
        String text = source.toString();
        int depth = 0;
        int start = 0;
        for (int at = 0; at <= text.length(); at++) {
            char character = at < text.length() ? text.charAt(at) : ' ';
            if (Character.isLetter(character)) {
                continue;
            }
            boolean afterSpace = start > 0 && text.charAt(start - 1) == ' ';
            if (depth == 0
                    && at - start >= FEWEST_STRAY_LETTERS
                    && isWord(text.substring(start, at), afterSpace, usage)) {
                warn.accept(
                        source.warning(
                                "Each letter of " + source.slice(start, at).quoted()
                                        + " is read as a symbol. Put a remark between /* and */, and give a module one letter."));
                return;
            }
            depth += character == '(' ? 1 : character == ')' ? -1 : 0;
            start = at + 1;
        }
    }

    /** Capitals in a row are the usual symbols, so they count only where a space sets them apart. */
    private static boolean isWord(String letters, boolean afterSpace, SymbolUsage usage) {
        return (afterSpace || SMALL_LETTERS.matcher(letters).find())
                && VOWEL.matcher(letters).find()
                && letters.chars()
                                .distinct()
                                .filter(letter ->
                                        "FGfg".indexOf(letter) < 0 && !usage.isRead(Character.toString(letter)))
                                .count()
                        >= FEWEST_STRAY_LETTERS;
    }
}
