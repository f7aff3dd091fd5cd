package frond.engine.plan;

import static java.util.Objects.requireNonNull;

import frond.engine.catalog.Catalog;
import frond.engine.graph.Graph;
import frond.engine.graph.Group;
import frond.engine.graph.NodePath;
import java.nio.file.Path;
import java.util.BitSet;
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

    public Path folder() {
        return folder;
    }

    public Plan plan(Graph graph) {
        return level(NodePath.ROOT, graph, List.of(), List.of());
    }

    /**
     * Plans an edited graph. After a change of values alone, which is what a drag makes many times a second, only the
     * nodes that it reaches are planned again, and the rest are kept from this planner's {@code earlier} plan.
     */
    public Plan replan(Graph graph, Plan earlier) {
        Optional<List<String>> edited = earlier.editedValues(graph);
        if (edited.isEmpty()) {
            return plan(graph);
        }
        if (edited.get().isEmpty()) {
            return earlier;
        }
        WireOrder order = earlier.order();
        Map<String, PlannedNode> planned = new LinkedHashMap<>(earlier.nodes());
        PlanningLevel level = new PlanningLevel(this, graph, List.of(), order, planned);
        BitSet reached = new BitSet();
        edited.get().forEach(id -> reached.set(requireNonNull(order.places().get(id))));
        for (int place = reached.nextSetBit(0); place >= 0; place = reached.nextSetBit(place + 1)) {
            String id = order.ids().get(place);
            planned.put(id, new NodePlanner(level, NodePath.ROOT.child(id), List.of()).plan());
            order.consumers().getOrDefault(id, List.of()).forEach(reached::set);
        }
        return new Plan(graph, order, planned);
    }

    /**
     * The step that makes one scene of all that a node gives.
     *
     * @return a {@link Source.Output}, or a {@link Source.Blocked} that says why there is no picture
     */
    public Source picture(PlannedNode node) {
        return PictureNode.of(node, catalog.kinds());
    }

    /** The same for the editor, which also shows a field on the geometry that uses it, and sites as arrows. A plain value has an empty picture. */
    public Source preview(Plan whole, PlannedNode node) {
        return new PreviewPlanner(whole, catalog.kinds()).of(node).orElseGet(() -> picture(node));
    }

    Plan level(
            NodePath path, Graph graph, List<GroupArgument> groupArguments, List<Group.ExposedOutput> exposedOutputs) {
        Map<String, List<GroupArgument>> bound = groupArguments.stream()
                .collect(Collectors.groupingBy(passed -> passed.target().node()));
        Map<String, PlannedNode> planned = new LinkedHashMap<>();
        PlanningLevel level = new PlanningLevel(this, graph, exposedOutputs, WireOrder.of(graph), planned);
        for (String id : level.order().ids()) {
            planned.put(id, new NodePlanner(level, path.child(id), bound.getOrDefault(id, List.of())).plan());
        }
        return new Plan(graph, level.order(), planned);
    }
}
