package frond.lsystem.grammar;

import frond.api.NodeException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * The modules of one grammar, each a symbol with a number of parameters. {@code A} and {@code A(x)} are different
 * modules. A word holds their codes, two bytes each. It grows only while its grammar is parsed.
 */
public final class Alphabet {
    public static final char PUSH = 0;
    public static final char POP = 1;

    private record Entry(String symbol, int arity) {}

    private final List<Entry> entries = new ArrayList<>();
    private final Map<Entry, Character> codes = new HashMap<>();

    Alphabet() {
        code("[", 0);
        code("]", 0);
    }

    char code(String symbol, int arity) {
        return codes.computeIfAbsent(new Entry(symbol, arity), entry -> {
            if (entries.size() > Character.MAX_VALUE) {
                throw new NodeException("rules", "There are more than 65,536 different modules.");
            }
            entries.add(entry);
            return (char) (entries.size() - 1);
        });
    }

    public int size() {
        return entries.size();
    }

    public String symbol(int code) {
        return entries.get(code).symbol();
    }

    /** How many parameters each module has, by its code. */
    public int[] arities() {
        return entries.stream().mapToInt(Entry::arity).toArray();
    }

    /** Whether each module's symbol passes a test, by its code. */
    public boolean[] matching(Predicate<String> test) {
        boolean[] matching = new boolean[size()];
        for (int code = 0; code < matching.length; code++) {
            matching[code] = test.test(symbol(code));
        }
        return matching;
    }
}
