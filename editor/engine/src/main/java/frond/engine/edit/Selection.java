package frond.engine.edit;

import frond.engine.graph.Graph;
import frond.engine.graph.Note;
import frond.engine.layout.FreePlace;
import frond.engine.plan.Plan;
import frond.engine.plan.Planner;
import java.util.Collections;
import java.util.Comparator;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Some of the nodes and notes at one level. A note is known by its place in the list. */
public record Selection(Set<String> nodes, Set<Integer> notes) {
    public static final Selection NONE = new Selection(Set.of(), Set.of());

    public Selection {
        nodes = Collections.unmodifiableSortedSet(new TreeSet<>(nodes));
        notes = Collections.unmodifiableSortedSet(new TreeSet<>(notes));
    }

    /** The node that a newcomer to a graph is most likely to want to change. */
    public static Selection ofMostTunable(Plan plan) {
        return plan.nodes().values().stream()
                .max(Comparator.comparingLong(node -> node.inputs().stream()
                        .filter(input -> input.port().spec().card()
                                || input.port().spec().code())
                        .count()))
                .map(node -> ofNode(node.path().id()))
                .orElse(NONE);
    }

    public static Selection ofNode(String id) {
        return new Selection(Set.of(id), Set.of());
    }

    public static Selection ofNote(int index) {
        return new Selection(Set.of(), Set.of(index));
    }

    public static Selection all(Graph graph) {
        return new Selection(
                graph.nodes().keySet(),
                IntStream.range(0, graph.notes().size()).boxed().collect(Collectors.toSet()));
    }

    /** The nodes, by id, and the notes of a graph that pass a test. */
    public static Selection where(Graph graph, Predicate<String> node, Predicate<Note> note) {
        return all(graph).keeping(node, index -> note.test(graph.notes().get(index)));
    }

    public int size() {
        return nodes.size() + notes.size();
    }

    public boolean containsAll(Selection other) {
        return nodes.containsAll(other.nodes) && notes.containsAll(other.notes);
    }

    public Selection plus(Selection other) {
        return new Selection(
                Stream.concat(nodes.stream(), other.nodes.stream()).collect(Collectors.toSet()),
                Stream.concat(notes.stream(), other.notes.stream()).collect(Collectors.toSet()));
    }

    public Selection minus(Selection other) {
        return keeping(id -> !other.nodes.contains(id), index -> !other.notes.contains(index));
    }

    /** Less whatever a graph does not have. */
    public Selection within(Graph graph) {
        return keeping(
                graph.nodes()::containsKey, index -> index < graph.notes().size());
    }

    /** With the nodes that stand in its notes. */
    public Selection withContents(Graph graph) {
        Predicate<String> inside =
                id -> notes.stream().map(graph.notes()::get).anyMatch(note -> note.holds(graph.position(id)));
        return plus(where(graph, inside, note -> false));
    }

    public Graph moved(Graph graph, int right, int down) {
        return graph.withPositions(nodes.stream()
                        .collect(Collectors.toMap(
                                id -> id, id -> graph.position(id).moved(right, down))))
                .withNotes(IntStream.range(0, graph.notes().size())
                        .mapToObj(index -> notes.contains(index)
                                ? graph.notes().get(index).moved(right, down)
                                : graph.notes().get(index))
                        .toList());
    }

    /** A graph of these alone. Their wires from other nodes are still there. */
    public Graph extracted(Graph graph) {
        return new Graph(
                nodes.stream().collect(Collectors.toMap(id -> id, graph::node)),
                nodes.stream().collect(Collectors.toMap(id -> id, graph::position)),
                notes.stream().map(graph.notes()::get).toList());
    }

    public Graph withoutNotes(Graph graph) {
        return graph.withNotes(IntStream.range(0, graph.notes().size())
                .filter(index -> !notes.contains(index))
                .mapToObj(graph.notes()::get)
                .toList());
    }

    private Selection keeping(Predicate<String> node, Predicate<Integer> note) {
        return new Selection(
                nodes.stream().filter(node).collect(Collectors.toSet()),
                notes.stream().filter(note).collect(Collectors.toSet()));
    }

    /** Moved, if need be, so that they cover no other card. */
    public Graph placedFreely(Graph graph, Planner planner) {
        return moved(graph, 0, FreePlace.shift(graph, planner, nodes));
    }
}
