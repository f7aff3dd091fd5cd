package frond.engine.graph;

import frond.engine.message.BadInputException;
import frond.engine.message.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The nodes at one level, by id, and apart from their meaning, where they and the notes stand. */
public record Graph(Map<String, GraphNode> nodes, Map<String, Position> positions, List<Note> notes) {
    public static final int MOST_NODES = 10_000;
    public static final Graph EMPTY = new Graph(Map.of(), Map.of(), List.of());

    public Graph {
        nodes = Maps.sorted(nodes);
        positions = Maps.sorted(positions);
        notes = List.copyOf(notes);
    }

    public GraphNode node(String id) {
        GraphNode node = nodes.get(id);
        if (node == null) {
            throw new BadInputException(
                    "There is no node " + Words.quote(id) + "." + Words.suggest(id, nodes.keySet()));
        }
        return node;
    }

    public Position position(String id) {
        return positions.getOrDefault(id, Position.ORIGIN);
    }

    /** How many nodes there are, with those inside groups. */
    public int size() {
        return nodes.size() + groups().mapToInt(Graph::size).sum();
    }

    /** How deeply groups nest. */
    public int depth() {
        return groups().mapToInt(inner -> 1 + inner.depth()).max().orElse(0);
    }

    /** This graph, if it is within the limits. */
    public Graph checked() {
        checkSize(size());
        if (depth() > Group.MOST_DEPTH) {
            throw new BadInputException("The groups pass the limit of " + Group.MOST_DEPTH + " levels deep.");
        }
        return this;
    }

    public static void checkSize(int nodes) {
        if (nodes > MOST_NODES) {
            throw new BadInputException(nodes + " nodes pass the limit of 10,000 nodes in a graph.");
        }
    }

    public boolean contains(NodePath path) {
        return path.isRoot()
                || find(path.parent())
                        .filter(graph -> graph.nodes.containsKey(path.id()))
                        .isPresent();
    }

    /** The graph inside the group at {@code path}, if there is such a group. */
    public Optional<Graph> find(NodePath path) {
        return path.isRoot()
                ? Optional.of(this)
                : find(path.parent())
                        .map(graph -> graph.nodes.get(path.id()))
                        .flatMap(GraphNode::group)
                        .map(Group::graph);
    }

    /** The graph inside the group at {@code path}. */
    public Graph inside(NodePath path) {
        return path.isRoot() ? this : inside(path.parent()).group(path.id()).graph();
    }

    public Group group(String id) {
        return node(id).group()
                .orElseThrow(() -> new BadInputException("The node " + Words.quote(id) + " is not a group."));
    }

    /** This graph with a change made inside the group at {@code path}. */
    public Graph edit(NodePath path, UnaryOperator<Graph> change) {
        if (path.isRoot()) {
            return change.apply(this);
        }
        return edit(path.parent(), outer -> {
            Group group = outer.group(path.id());
            return outer.withGroup(path.id(), group.withGraph(change.apply(group.graph())));
        });
    }

    /** The group {@code id} replaced, less the wires at the ports that it has lost. */
    public Graph withGroup(String id, Group after) {
        Group before = group(id);
        GraphNode node = node(id).withGroup(after);
        for (Group.ExposedInput exposed : before.inputs()) {
            node = after.input(exposed.name()).isPresent() ? node : node.withoutInput(exposed.name());
        }
        Predicate<Input.Wire> lost = wire -> wire.node().equals(id)
                && before.output(wire.port())
                        .filter(exposed ->
                                after.output(Optional.of(exposed.name())).isEmpty())
                        .isPresent();
        Graph replaced = withNode(id, node);
        return before.outputs().equals(after.outputs())
                ? replaced
                : replaced.rewired(wire -> Optional.of(wire).filter(lost.negate()));
    }

    public Graph withNode(String id, GraphNode node) {
        return withNodes(Map.of(id, node));
    }

    /** These nodes added, or put in place of those with their ids. */
    public Graph withNodes(Map<String, GraphNode> more) {
        return new Graph(Maps.with(nodes, more), positions, notes);
    }

    public Graph withBypass(Set<String> ids, boolean bypass) {
        return withNodes(ids.stream().collect(Collectors.toMap(id -> id, id -> node(id).withBypass(bypass))));
    }

    public Graph change(String id, UnaryOperator<GraphNode> change) {
        return withNode(id, change.apply(node(id)));
    }

    /** Less these nodes and every wire that comes from them. */
    public Graph without(Set<String> ids) {
        return new Graph(Maps.without(nodes, ids), Maps.without(positions, ids), notes)
                .rewired(wire -> ids.contains(wire.node()) ? Optional.empty() : Optional.of(wire));
    }

    /** Each wire at this level replaced or, where {@code change} gives nothing, taken out. */
    public Graph rewired(Function<Input.Wire, Optional<Input.Wire>> change) {
        Map<String, GraphNode> changed = new HashMap<>();
        nodes.forEach((id, node) -> changed.put(id, node.rewired(change)));
        return new Graph(changed, positions, notes);
    }

    public Graph withPositions(Map<String, Position> moved) {
        return new Graph(nodes, Maps.with(positions, moved), notes);
    }

    public Graph withNotes(List<Note> others) {
        return new Graph(nodes, positions, others);
    }

    public Graph changeNote(int index, UnaryOperator<Note> change) {
        List<Note> changed = new ArrayList<>(notes);
        changed.set(index, change.apply(notes.get(index)));
        return withNotes(changed);
    }

    /** An id for a new node: {@code grow}, or else {@code grow2}, {@code grow3} and so on. */
    public static String freeName(String wish, Predicate<String> taken) {
        String stem = wish.replaceFirst("(?<=\\D)\\d+$", "");
        String name = wish;
        for (int number = 2; taken.test(name); number++) {
            name = stem + number;
        }
        return name;
    }

    private Stream<Graph> groups() {
        return nodes.values().stream().flatMap(node -> node.group().stream()).map(Group::graph);
    }

    /** With every node changed, also inside groups. A group is changed after its nodes. */
    public Graph withEachNode(UnaryOperator<GraphNode> change) {
        Map<String, GraphNode> changed = new HashMap<>(nodes);
        changed.replaceAll((id, node) -> change.apply(node.group()
                .map(group -> node.withGroup(group.withGraph(group.graph().withEachNode(change))))
                .orElse(node)));
        return withNodes(changed);
    }
}
