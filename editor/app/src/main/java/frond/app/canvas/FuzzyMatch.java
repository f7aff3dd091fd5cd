package frond.app.canvas;

import java.util.Locale;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.apache.commons.text.similarity.LongestCommonSubsequence;

/** Says how well something answers what the user has typed so far. */
final class FuzzyMatch {
    private FuzzyMatch() {}

    /** Lower is better. Every word of the query must be found in the name, the heading, the keywords or the description. */
    static OptionalInt score(String query, String name, String heading, String keywords, String description) {
        int total = 0;
        for (String word : plain(query).strip().split("\\s+", -1)) {
            OptionalInt score = word(word, plain(name), plain(heading), plain(keywords), plain(description));
            if (score.isEmpty()) {
                return score;
            }
            total += score.getAsInt();
        }
        return OptionalInt.of(total);
    }

    private static OptionalInt word(String word, String name, String heading, String keywords, String description) {
        boolean[] ranks = {
            word.isEmpty() || name.equals(word),
            name.startsWith(word),
            name.contains(" " + word),
            word.length() > 2 && (" " + keywords).contains(" " + word),
            name.contains(word),
            heading.contains(word),
            isScattered(word, name),
            word.length() > 2 && description.contains(word)
        };
        return IntStream.range(0, ranks.length).filter(rank -> ranks[rank]).findFirst();
    }

    /** Whether the letters come in this order, as "chgm" does in "chaos game". */
    private static boolean isScattered(String word, String text) {
        return new LongestCommonSubsequence().apply(word, text) == word.length();
    }

    private static String plain(String text) {
        return text.toLowerCase(Locale.ROOT).replace("colour", "color");
    }
}
