package frond.engine.message;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Small pieces of English. */
public final class Words {
    private static final int LONGEST_QUOTE = 60;
    private static final int MOST_LISTED = 16;

    private static final int MOST_LINES = 8;

    private Words() {}

    /** A sentence that offers the nearest of {@code known} to a misspelt name, or lists them. It starts with a space. */
    public static String suggest(String misspelt, Collection<String> known) {
        return nearest(misspelt, known)
                .map(name -> " Did you mean " + quote(name) + "?")
                .orElseGet(() ->
                        known.isEmpty() || known.size() > MOST_LISTED ? "" : " There is only " + either(known) + ".");
    }

    /** The name that a misspelt one most likely stands for, if any is close enough. */
    public static Optional<String> nearest(String misspelt, Collection<String> known) {
        LevenshteinDistance distance = new LevenshteinDistance(Math.min(4, 1 + misspelt.length() / 3));
        ToIntFunction<String> apart =
                name -> distance.apply(name.toLowerCase(Locale.ROOT), misspelt.toLowerCase(Locale.ROOT));
        return known.stream().filter(name -> apart.applyAsInt(name) >= 0).min(Comparator.comparingInt(apart));
    }

    /** How to double the heap. */
    public static String moreMemory() {
        return "JAVA_OPTS=-Xmx" + Math.max(2, Math.round(Runtime.getRuntime().maxMemory() / (double) (1 << 29))) + "g";
    }

    /** {@code a, b or c}. */
    public static String either(Collection<String> choices) {
        List<String> all = List.copyOf(choices);
        int last = all.size() - 1;
        return last < 1 ? String.join("", all) : String.join(", ", all.subList(0, last)) + " or " + all.get(last);
    }

    /** A user's text in quotes, cut short. */
    public static String quote(String text) {
        return '"' + brief(text) + '"';
    }

    /** A user's text on one line, cut short. */
    public static String brief(String text) {
        String line = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "…" : text;
        return line.replaceAll("\\p{Cntrl}", " ");
    }

    /** {@code leafWidth}, {@code leaf-width} and {@code LeafWidth} as {@code Leaf width}. */
    public static String sentenceCase(String identifier) {
        String words = identifier.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})|-", " ").toLowerCase(Locale.ROOT);
        return words.isEmpty() ? words : words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
    }

    /** {@code BUILT_IN} as {@code built-in}. */
    public static String lowerCase(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** {@code 1 node} or {@code 2 nodes}. */
    public static String count(int count, String thing) {
        return count + " " + thing + (count == 1 ? "" : "s");
    }

    /** The deepest cause of a throwable, by its short name and its message. */
    public static String describe(Throwable thrown) {
        Throwable root = ExceptionUtils.getRootCause(thrown);
        return root.getClass().getSimpleName() + (root.getMessage() == null ? "" : " (" + root.getMessage() + ")");
    }

    /** Some sentences, one a line, cut short if they are many. */
    public static String lines(Collection<String> sentences) {
        int more = sentences.size() - MOST_LINES;
        return sentences.stream()
                .limit(MOST_LINES)
                .collect(Collectors.joining("\n", "", more > 0 ? "\nAnd " + more + " more." : ""));
    }
}
