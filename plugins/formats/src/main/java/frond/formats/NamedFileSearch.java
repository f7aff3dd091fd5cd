package frond.formats;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the files that an OBJ or an MTL file names. A name may come from another computer, with its folders and in another letter case. */
record NamedFileSearch(Path obj, Predicate<Path> mayRead, Consumer<Path> onLook) {
    private static final int MOST_PLACES = 40;

    /** A name may hold a {@code #}, or be followed by a comment. These are its readings, the longest first. */
    static List<String> readings(String written) {
        return Stream.of(
                        written,
                        written.replaceFirst("\\s#[^#]*$", ""),
                        written.replaceFirst("\\s#.*", ""),
                        written.replaceFirst("#.*", ""))
                .map(String::strip)
                .distinct()
                .toList();
    }

    /** The last part of a name. */
    static String withoutFolders(String written) {
        return written.replace("\"", "").replaceFirst(".*[/\\\\]", "");
    }

    /** Takes what follows {@code mtllib}: one name, which may hold spaces, or several. */
    List<Path> libraries(String written) {
        return find(obj, written)
                .map(List::of)
                .orElseGet(() -> Stream.of(written.replaceFirst("\\s#.*", "").split("\\s+", -1))
                        .flatMap(name -> find(obj, name).stream())
                        .toList());
    }

    /** Looks where the name leads, and then for ever fewer of its last parts, beside the file that names it and beside the OBJ. */
    Optional<Path> find(Path naming, String written) {
        try {
            List<Path> places = readings(written).stream()
                    .map(name -> name.replace("\"", "").replace('\\', '/'))
                    .filter(name -> !withoutFolders(name).isEmpty())
                    .flatMap(NamedFileSearch::tails)
                    .flatMap(tail -> Stream.of(naming, obj)
                            .map(beside -> beside.toAbsolutePath().resolveSibling(tail)))
                    .distinct()
                    .filter(mayRead)
                    .toList();
            // A file that appears in an earlier place would take over.
            places.stream()
                    .takeWhile(place -> !Files.isRegularFile(place))
                    .filter(place -> !Files.isDirectory(place))
                    .forEach(onLook);
            Optional<Path> found = Stream.concat(
                            places.stream(), places.stream().map(NamedFileSearch::inAnyCase))
                    .filter(Files::isRegularFile)
                    .filter(mayRead)
                    .findFirst();
            found.ifPresent(onLook);
            return found;
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    /** A name that starts with two slashes would reach out to the network on Windows, so it is not tried whole. */
    private static Stream<String> tails(String name) {
        return IntStream.range(0, name.length())
                .filter(start -> start == 0
                        ? !name.startsWith("//")
                        : name.charAt(start - 1) == '/' && name.charAt(start) != '/')
                .limit(MOST_PLACES)
                .mapToObj(name::substring);
    }

    /** The path with each folder and the file spelt as the disk has them. */
    private static Path inAnyCase(Path place) {
        Path found = requireNonNull(place.getRoot());
        for (Path part : place) {
            Path folder = found;
            found = Files.exists(folder.resolve(part))
                    ? folder.resolve(part)
                    : folder.resolve(Stream.ofNullable(folder.toFile().list())
                            .flatMap(Stream::of)
                            .filter(part.toString()::equalsIgnoreCase)
                            .sorted()
                            .findFirst()
                            .orElse(part.toString()));
        }
        return found;
    }
}
