package frond.engine.library;

import frond.engine.catalog.Catalog;
import frond.engine.file.FileNames;
import frond.engine.graph.Graph;
import frond.engine.graph.GraphNode;
import frond.engine.graph.NodePath;
import frond.engine.message.BadInputException;
import frond.engine.message.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The groups that the plugins ship and those in the user's folder, as they were when they were read.
 *
 * @param entries by id
 * @param versions every version that is at hand: the entries, and those that saving has replaced
 * @param warnings one for each file that could not be read
 */
public record Library(Map<String, LibraryEntry> entries, List<LibraryEntry> versions, List<String> warnings) {
    public static final Library EMPTY = new Library(Map.of(), List.of(), List.of());

    /**
     * Of entries with one id, such as a file and its duplicate, copies are updated from the latest revision. The user's other files
     * with that id are offered too, each under its file's name. It runs plugins' migrations.
     */
    public static Library read(Catalog catalog, LibraryFolder folder) {
        List<String> warnings = new ArrayList<>();
        Map<Path, LibraryEntry> own = new LinkedHashMap<>();
        folder.files()
                .forEach(file -> readable(file.getFileName(), () -> folder.read(file, catalog), warnings)
                        .ifPresent(entry -> own.put(file, entry)));
        List<LibraryEntry> versions = new ArrayList<>(own.values());
        catalog.registries().values().stream()
                .flatMap(registry -> registry.groups().stream())
                .forEach(shipped -> readable(
                                shipped.id(),
                                () -> LibraryEntry.read(
                                        shipped.graph().get(),
                                        shipped.id(),
                                        catalog,
                                        folder.path(),
                                        shipped.thumbnail()),
                                warnings)
                        .ifPresent(versions::add));

        Map<String, LibraryEntry> entries = new LinkedHashMap<>();
        versions.forEach(entry -> entries.merge(
                entry.origin().id(),
                entry,
                (first, later) -> later.origin().revision() > first.origin().revision() ? later : first));
        Map<String, Long> files = own.values().stream()
                .collect(Collectors.groupingBy(entry -> entry.origin().id(), Collectors.counting()));
        own.forEach((file, entry) -> {
            String id = entry.origin().id();
            String name = FileNames.baseName(file);
            if (!entry.equals(entries.get(id))) {
                entries.put(id + "/" + name, entry.renamed(id + "/" + name, name));
            } else if (files.getOrDefault(id, 0L) > 1) {
                entries.put(id, entry.renamed(id, name));
            }
        });
        LibraryFolder earlier = folder.earlier();
        earlier.files()
                .forEach(file -> readable(file, () -> earlier.read(file, catalog), new ArrayList<>())
                        .ifPresent(versions::add));
        return new Library(Collections.unmodifiableMap(entries), List.copyOf(versions), List.copyOf(warnings));
    }

    private static Optional<LibraryEntry> readable(Object place, Supplier<LibraryEntry> reader, List<String> warnings) {
        try {
            return Optional.of(reader.get());
        } catch (BadInputException e) {
            warnings.add("The library leaves out " + place + ". " + e.getMessage());
            return Optional.empty();
        }
    }

    /** If not, there is no need to read a library for it. */
    public static boolean hasCopies(Graph graph) {
        return graph.nodes().values().stream()
                .anyMatch(node -> Origin.of(node).isPresent()
                        || node.group()
                                .filter(group -> hasCopies(group.graph()))
                                .isPresent());
    }

    /** The entry that a group is an older copy of, if it is one. */
    public Optional<LibraryEntry> newerThan(GraphNode node) {
        return Origin.of(node)
                .flatMap(copy -> Optional.ofNullable(entries.get(copy.id()))
                        .filter(entry -> entry.origin().supersedes(copy)));
    }

    /** The outermost groups that are older copies. */
    public List<NodePath> olderCopies(Graph graph) {
        return olderCopies(graph, NodePath.ROOT, Set.of()).toList();
    }

    /** A copy inside a copy of the same entry does not count, or updating would never end. */
    private Stream<NodePath> olderCopies(Graph graph, NodePath level, Set<String> around) {
        return graph.nodes().entrySet().stream()
                .filter(named -> named.getValue().group().isPresent())
                .flatMap(named -> {
                    Optional<String> id = Origin.of(named.getValue()).map(Origin::id);
                    NodePath path = level.child(named.getKey());
                    return newerThan(named.getValue()).isPresent()
                                    && id.filter(around::contains).isEmpty()
                            ? Stream.of(path)
                            : olderCopies(
                                    graph.group(named.getKey()).graph(),
                                    path,
                                    Stream.concat(around.stream(), id.stream()).collect(Collectors.toSet()));
                });
    }

    /** One for each of those. */
    public List<String> notices(Graph graph) {
        return olderCopies(graph).stream()
                .map(path -> "node " + path + ": The library has a newer "
                        + Words.quote(newerThan(graph.inside(path.parent()).node(path.id()))
                                .orElseThrow()
                                .name()) + ".")
                .toList();
    }
}
