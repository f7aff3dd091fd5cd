package frond.engine.run;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The files that other files name, such as a model's textures, as nodes have reported them while reading those. */
public final class NamedFiles {
    /** An empty file of this name lies in the folder that a pack was unpacked into. */
    public static final String PACK_MARKER = ".frond-pack";

    private final Map<Path, Set<Path>> named = new ConcurrentHashMap<>();

    /** These files, and all that they are known to name, in order. */
    public SortedSet<Path> withNamed(Set<Path> files) {
        SortedSet<Path> all = new TreeSet<>(files);
        files.forEach(file -> all.addAll(named.getOrDefault(file, Set.of())));
        return all;
    }

    /** Which files these may name: any, unless they came in a pack, and then only those of that pack. */
    static Predicate<Path> mayBeNamedBy(Set<Path> files) {
        return named -> files.isEmpty()
                || files.stream()
                        .anyMatch(file -> packOf(file)
                                .map(named.toAbsolutePath().normalize()::startsWith)
                                .orElse(true));
    }

    private static Optional<Path> packOf(Path file) {
        return Stream.iterate(file.toAbsolutePath().normalize().getParent(), Objects::nonNull, Path::getParent)
                .filter(folder -> Files.exists(folder.resolve(PACK_MARKER)))
                .findFirst();
    }

    void add(Set<Path> files, Set<Path> others) {
        if (!others.isEmpty()) {
            files.forEach(file -> named.computeIfAbsent(file, absent -> ConcurrentHashMap.newKeySet())
                    .addAll(others));
        }
    }
}
