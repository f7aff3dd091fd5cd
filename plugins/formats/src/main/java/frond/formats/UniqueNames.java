package frond.formats;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Numbers the things in one file that have the same name, since engines find them by it. */
final class UniqueNames {
    private final Map<String, Integer> counts = new HashMap<>();
    private final Set<String> taken = new HashSet<>();

    /** The first of a name keeps it, unless it is known to be one of several. */
    String of(String name, boolean oneOfSeveral) {
        while (true) {
            int count = counts.merge(name, 1, Integer::sum);
            String numbered = oneOfSeveral || count > 1 ? name + "_" + count : name;
            if (taken.add(numbered)) {
                return numbered;
            }
        }
    }
}
