package frond.engine.run;

import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;

/** The files that other files name, such as a model's textures, as nodes have reported them while reading those. */
public final class NamedFiles {
    private final Map<Path, Set<Path>> named = new ConcurrentHashMap<>();

    /** These files, and all that they are known to name, in order. */
    public SortedSet<Path> withNamed(Set<Path> files) {
        SortedSet<Path> all = new TreeSet<>(files);
        files.forEach(file -> all.addAll(named.getOrDefault(file, Set.of())));
        return all;
    }

    void add(Set<Path> files, Set<Path> others) {
        if (!others.isEmpty()) {
            files.forEach(file -> named.computeIfAbsent(file, absent -> ConcurrentHashMap.newKeySet())
                    .addAll(others));
        }
    }
}
