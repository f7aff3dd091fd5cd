package frond.engine.plan;

import static java.util.Objects.requireNonNull;

import frond.engine.graph.Document;
import frond.engine.graph.Graph;
import frond.engine.graph.GraphNode;
import frond.engine.graph.Input;
import frond.engine.graph.NodePath;
import frond.engine.message.BadInputException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The meaning of one level of a graph. */
public final class Plan {
    private final Graph graph;
    private final WireOrder order;
    private final Map<String, PlannedNode> nodes;

    private @Nullable Map<String, String> titles;

    Plan(Graph graph, WireOrder order, Map<String, PlannedNode> nodes) {
        this.order = order;
        this.graph = graph;
        this.nodes = Collections.unmodifiableMap(nodes);
    }

    /** By id, each after those that feed it. */
    public Map<String, PlannedNode> nodes() {
        return nodes;
    }

    public PlannedNode node(String id) {
        graph.node(id);
        return requireNonNull(nodes.get(id));
    }

    /** The node at {@code path}. If there is none, a {@link BadInputException} suggests a name. */
    public PlannedNode node(NodePath path) {
        return inside(path.parent()).node(path.id());
    }

    /** The node's title, with a number if another node at its level has the same. */
    public String title(NodePath path) {
        return inside(path.parent()).title(path.id());
    }

    public synchronized String title(String id) {
        if (titles == null) {
            titles = Titles.of(nodes);
        }
        return titles.getOrDefault(id, id);
    }

    /** The plan inside the group at {@code path}. */
    public Plan inside(NodePath path) {
        graph.inside(path);
        return path.isRoot() ? this : node(path).inner().orElseThrow();
    }

    /** The output that a wire at this level comes from, if it exists. */
    public Optional<PlannedOutput> output(Input.Wire wire) {
        return Optional.ofNullable(nodes.get(wire.node())).flatMap(node -> node.output(wire.port()));
    }

    /** The files that its nodes read. */
    public SortedSet<Path> files() {
        return all().stream()
                .flatMap(node -> node.step().stream())
                .flatMap(step -> step.files().stream())
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** Whether any node depends on the timeline. */
    public boolean usesTime() {
        return nodes.values().stream()
                .anyMatch(node -> node.step().filter(Step::timed).isPresent()
                        || node.inner().filter(Plan::usesTime).isPresent());
    }

    /** Every node, with those inside a group before the group. */
    public List<PlannedNode> all() {
        List<PlannedNode> all = new ArrayList<>();
        for (PlannedNode node : nodes.values()) {
            node.inner().ifPresent(inner -> all.addAll(inner.all()));
            all.add(node);
        }
        return all;
    }

    /** A node at this level and all that feed it, however indirectly. */
    public Set<String> upstream(String id) {
        Set<String> found = new HashSet<>();
        Deque<String> open = new ArrayDeque<>(List.of(id));
        while (!open.isEmpty()) {
            String next = open.pop();
            if (nodes.containsKey(next) && found.add(next)) {
                graph.node(next).wires().forEach(wire -> open.push(wire.node()));
            }
        }
        return found;
    }

    /** The node that a document shows. If there is none, a {@link BadInputException} says why. */
    public PlannedNode shown(Document document) {
        NodePath path = document.shown().orElseThrow(() -> new BadInputException("The graph has no node to show."));
        try {
            return node(path);
        } catch (BadInputException e) {
            throw e.in("output");
        }
    }

    /** The node at {@code path} and all that it may depend on. A group counts with all that it holds. */
    public List<PlannedNode> feeding(NodePath path) {
        Set<String> ids = upstream(path.ids().get(0));
        return all().stream()
                .filter(node -> ids.contains(node.path().ids().get(0)))
                .toList();
    }

    WireOrder order() {
        return order;
    }

    /**
     * The nodes that differ in another graph, if it has the same ids and wires and no cycle. Graphs share the nodes that
     * an edit leaves alone, so identity tells.
     */
    @SuppressWarnings("ReferenceEquality")
    Optional<List<String>> editedValues(Graph other) {
        if (graph.nodes() == other.nodes()) {
            return Optional.of(List.of());
        }
        if (graph.nodes().size() != other.nodes().size() || !order.loops().isEmpty()) {
            return Optional.empty();
        }
        List<String> edited = new ArrayList<>();
        Iterator<Map.Entry<String, GraphNode>> before = graph.nodes().entrySet().iterator();
        for (Map.Entry<String, GraphNode> now : other.nodes().entrySet()) {
            Map.Entry<String, GraphNode> then = before.next();
            if (!now.getKey().equals(then.getKey())) {
                return Optional.empty();
            }
            if (!now.getValue().meansTheSameAs(then.getValue())) {
                if (!now.getValue().wires().equals(then.getValue().wires())) {
                    return Optional.empty();
                }
                edited.add(now.getKey());
            }
        }
        return Optional.of(edited);
    }
}
