package frond.engine.plan;

import frond.engine.catalog.Catalog;
import frond.engine.graph.Graph;
import frond.engine.graph.GraphNode;
import frond.engine.graph.Group;
import frond.engine.graph.NodePath;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Works out the {@link Plan} of a graph. It runs no node and reads no file, so it is quick enough for every edit. */
public final class Planner {
    private final Catalog catalog;
    private final Path folder;

    /** Takes the folder that file inputs are relative to. */
    public Planner(Catalog catalog, Path folder) {
        this.catalog = catalog;
        this.folder = folder;
    }

    public Catalog catalog() {
        return catalog;
    }

    Path folder() {
        return folder;
    }

    public Plan plan(Graph graph) {
        return level(NodePath.ROOT, graph, List.of(), List.of(), Optional.empty());
    }

    /** Plans an edited graph, keeping from this planner's {@code earlier} plan all that the edit did not reach. */
    public Plan replan(Graph graph, Plan earlier) {
        return earlier.isOf(graph) ? earlier : level(NodePath.ROOT, graph, List.of(), List.of(), Optional.of(earlier));
    }

    /**
     * The step that makes one scene of all that a node gives.
     *
     * @return a {@link Feed.Source}, or a {@link Feed.Blocked} that says why there is no picture
     */
    public Feed picture(PlannedNode node) {
        return Picture.of(node, catalog.kinds());
    }

    Plan level(NodePath path, Graph graph, List<Binding> bindings, List<Group.Exit> exits, Optional<Plan> earlier) {
        Map<String, List<Binding>> bound = bindings.stream()
                .collect(Collectors.groupingBy(binding -> binding.target().node()));
        Map<String, PlannedNode> before = earlier.map(Plan::nodes).orElse(Map.of());
        Map<String, PlannedNode> planned = new LinkedHashMap<>();
        Level level = new Level(this, graph, exits, WireOrder.of(graph), planned);
        for (String id : level.order().ids()) {
            PlannedNode kept = before.get(id);
            planned.put(
                    id,
                    kept != null && stillHolds(kept, graph.node(id), before, planned)
                            ? kept
                            : new NodePlanner(level, path.child(id), bound.getOrDefault(id, List.of())).plan());
        }
        return new Plan(graph, planned);
    }

    /** Graphs share the nodes that an edit leaves alone, so identity tells what changed. */
    @SuppressWarnings("ReferenceEquality")
    private static boolean stillHolds(
            PlannedNode kept, GraphNode node, Map<String, PlannedNode> before, Map<String, PlannedNode> planned) {
        return kept.node() == node
                && kept.problems().isEmpty()
                && !kept.isPlaceholder()
                && node.wires().stream().allMatch(wire -> before.get(wire.node()) == planned.get(wire.node()));
    }
}
