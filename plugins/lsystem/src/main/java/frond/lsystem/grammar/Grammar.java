package frond.lsystem.grammar;

import java.util.List;
import java.util.Set;

/**
 * A parsed L-system.
 *
 * @param interpretation the rules that apply only when the word is drawn
 * @param ignored the symbols that contexts look past
 */
public record Grammar(
        Alphabet alphabet, Successor axiom, List<Rule> rules, List<Rule> interpretation, Set<String> ignored) {
    /** About the most memory that parsing this many characters takes. */
    public static long bytes(long characters) {
        return 2048 + 160 * characters;
    }
}
