package frond.engine.library;

import frond.engine.catalog.Catalog;
import frond.engine.graph.Graph;
import frond.engine.graph.GraphNode;
import frond.engine.graph.NodePath;
import frond.engine.message.BadInputException;
import frond.engine.message.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The groups that the plugins ship and those in the user's folder, as they were when they were read.
 *
 * @param entries by id
 * @param warnings one for each file that could not be read
 */
public record Library(Map<String, LibraryEntry> entries, List<String> warnings) {
    public static final Library EMPTY = new Library(Map.of(), List.of());

    /** Of entries with one id, such as a file and its backup, the latest revision counts. It runs plugins' migrations. */
    public static Library read(Catalog catalog, LibraryFolder folder) {
        Map<String, LibraryEntry> entries = new LinkedHashMap<>();
        List<String> warnings = new ArrayList<>();
        BiConsumer<Object, Supplier<LibraryEntry>> add = (place, reader) -> {
            try {
                LibraryEntry entry = reader.get();
                entries.merge(
                        entry.origin().id(),
                        entry,
                        (first, later) ->
                                later.origin().revision() > first.origin().revision() ? later : first);
            } catch (BadInputException e) {
                warnings.add("The library leaves out " + place + ". " + e.getMessage());
            }
        };
        folder.files().forEach(file -> add.accept(file.getFileName(), () -> folder.read(file, catalog)));
        catalog.registries().values().stream()
                .flatMap(registry -> registry.groups().stream())
                .forEach(shipped -> add.accept(
                        shipped.id(),
                        () -> LibraryEntry.read(
                                shipped.graph().get(), shipped.id(), catalog, folder.path(), shipped.thumbnail())));
        return new Library(Collections.unmodifiableMap(entries), List.copyOf(warnings));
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
