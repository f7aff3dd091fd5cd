package frond.engine.library;

import static java.util.Objects.requireNonNull;

import frond.api.value.Seed;
import frond.engine.catalog.Catalog;
import frond.engine.edit.Edits;
import frond.engine.file.Relocation;
import frond.engine.file.Upgrade;
import frond.engine.graph.CardState;
import frond.engine.graph.Document;
import frond.engine.graph.Graph;
import frond.engine.graph.GraphNode;
import frond.engine.graph.Group;
import frond.engine.graph.Input;
import frond.engine.graph.NodePath;
import frond.engine.message.Words;
import frond.engine.plan.Plan;
import frond.engine.plan.PlannedInput;
import frond.engine.plan.PlannedNode;
import frond.engine.plan.Planner;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A document whose older copies have been brought up to the library.
 *
 * @param losses one for each value or wire that had no port to stay at
 * @param edited the older copies that were left as they are, because they may have changes of their own
 */
public record Update(Document document, List<String> losses, List<NodePath> edited) {
    /** Updates the copies at {@code within} and inside it. With {@code discardEdits}, it also replaces the edited ones. */
    public static Update of(
            Document document, NodePath within, Library library, Planner planner, boolean discardEdits) {
        List<String> losses = new ArrayList<>();
        List<NodePath> edited = new ArrayList<>();
        Document updated = document;
        // A new copy may bring older copies of other entries with it.
        while (true) {
            List<NodePath> older = new ArrayList<>(olderCopies(updated.graph(), within, library));
            older.removeAll(edited);
            if (older.isEmpty()) {
                return new Update(updated, List.copyOf(losses), List.copyOf(edited));
            }
            Plan plan = planner.plan(updated.graph());
            for (NodePath path : older) {
                PlannedNode old = plan.node(path);
                LibraryEntry entry = library.newerThan(old.node()).orElseThrow();
                if (discardEdits || (isAsCopied(old, entry, library, planner) && !hasOwnNotes(old.node(), library))) {
                    GraphNode fresh = withCardsOf(old.node(), entry.copy(planner.catalog(), planner.folder()));
                    updated = updated.edit(path.parent(), graph -> swapped(graph, old, fresh, losses));
                } else {
                    edited.add(path);
                }
            }
            updated.graph().checked();
        }
    }

    private static List<NodePath> olderCopies(Graph graph, NodePath within, Library library) {
        return !within.isRoot()
                        && library.newerThan(graph.inside(within.parent()).node(within.id()))
                                .isPresent()
                ? List.of(within)
                : library.olderCopies(graph).stream()
                        .filter(path -> path.isWithin(within))
                        .toList();
    }

    /**
     * Whether a copy differs from its entry only in what an update keeps. That is so if it equals a version that is at hand, or if
     * saving it at its defaults would give the digest that it was stamped with. Any other copy counts as edited.
     */
    private static boolean isAsCopied(PlannedNode copy, LibraryEntry entry, Library library, Planner planner) {
        Catalog catalog = planner.catalog();
        Origin origin = Origin.of(copy.node()).orElseThrow();
        String id = copy.path().id();
        Graph alone = Graph.EMPTY.withNode(id, copy.node());
        Function<Graph, String> digest = graph ->
                LibraryEntry.digest(Upgrade.spelledOut(graph, catalog).node(id).withDoc(""));
        String own = digest.apply(alone);
        Graph asSaved = new Relocation(catalog, planner.folder(), entry.folder())
                .apply(LibraryFolder.alone(LibraryFolder.atDefaults(copy.node(), copy.inputs())
                                .withLabel(entry.name()))
                        .graph());
        return LibraryEntry.digest(Upgrade.spelledOut(asSaved, catalog).node(GraphNode.GROUP))
                        .equals(origin.digest())
                || library.versions().stream()
                        .filter(version ->
                                origin.id().startsWith(version.origin().id()))
                        .map(version ->
                                swapped(alone, copy, version.copy(catalog, planner.folder()), new ArrayList<>()))
                        .anyMatch(same -> digest.apply(same).equals(own));
    }

    /** A new copy with the pins and the folds that the user has set in the old one. */
    private static GraphNode withCardsOf(GraphNode old, GraphNode fresh) {
        GraphNode kept =
                fresh.withExtra(CardState.FIELD, old.extra(CardState.FIELD).or(() -> fresh.extra(CardState.FIELD)));
        if (old.group().isEmpty() || fresh.group().isEmpty()) {
            return kept;
        }
        Graph inner = fresh.group().get().graph();
        Map<String, GraphNode> before = old.group().get().graph().nodes();
        return kept.withGroup(fresh.group()
                .get()
                .withGraph(inner.withNodes(inner.nodes().keySet().stream()
                        .filter(before::containsKey)
                        .collect(Collectors.toMap(
                                id -> id, id -> withCardsOf(requireNonNull(before.get(id)), inner.node(id)))))));
    }

    /** Notes are layout, which no digest covers. */
    private static boolean hasOwnNotes(GraphNode copy, Library library) {
        return !Stream.concat(library.entries().values().stream(), library.versions().stream())
                .flatMap(version -> notes(version.group()))
                .toList()
                .containsAll(notes(copy).toList());
    }

    private static Stream<List<String>> notes(GraphNode node) {
        return node.group().stream()
                .map(Group::graph)
                .flatMap(graph -> Stream.concat(
                        graph.notes().stream().map(note -> List.of(note.title(), note.text())),
                        graph.nodes().values().stream().flatMap(Update::notes)));
    }

    private static Graph swapped(Graph graph, PlannedNode old, GraphNode fresh, List<String> losses) {
        Group inside = fresh.group().orElseThrow();
        String id = old.path().id();
        GraphNode node =
                fresh.withLabel(old.node().label()).withBypass(old.node().bypass());
        // The plan is from before other copies were swapped, which may have taken wires away.
        GraphNode now = graph.node(id);
        for (PlannedInput input : old.inputs()) {
            Optional<Input> own =
                    input.wires().isEmpty() ? input.input().filter(any -> isTyped(input)) : now.input(input.name());
            if (own.isPresent()
                    && (inside.input(input.name()).isPresent()
                            || (fresh.isRepeat() && input.name().equals(GraphNode.STEPS)))) {
                node = Edits.set(node, input.name(), own.get());
            } else if (own.isPresent()) {
                losses.add("node " + old.path() + ": It no longer has the input " + Words.quote(input.name())
                        + ", so what that held is gone.");
            }
        }
        old.outputs().stream()
                .filter(output -> inside.output(Optional.of(output.name())).isEmpty())
                .forEach(output -> losses.add("node " + old.path() + ": It no longer has the output "
                        + Words.quote(output.name()) + ", so any wires from that are gone."));
        return graph.withGroup(id, inside).withNode(id, node);
    }

    /** A seed always stays, since it makes this copy the individual that it is. */
    private static boolean isTyped(PlannedInput input) {
        return input.type() == Seed.class || !input.typed().equals(input.port().initial());
    }
}
