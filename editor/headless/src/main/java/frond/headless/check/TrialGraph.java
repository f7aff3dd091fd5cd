package frond.headless.check;

import frond.engine.catalog.Catalog;
import frond.engine.catalog.InputPort;
import frond.engine.catalog.NodeType;
import frond.engine.catalog.OutputPort;
import frond.engine.catalog.PluginRegistry;
import frond.engine.file.Upgrade;
import frond.engine.graph.Document;
import frond.engine.graph.Graph;
import frond.engine.graph.GraphNode;
import frond.engine.graph.Input;
import frond.engine.graph.NodePath;
import frond.engine.plan.Planner;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Builds the smallest graph in which a node can run: the node with its defaults, and a source for each port that needs a wire. */
public final class TrialGraph {
    /** The id of the node under test. */
    public static final String TRIED = "tried";

    /** The id of the {@link SampleValues} node. Its input {@code empty} makes it output empty samples. */
    public static final String SAMPLES = "samples";

    private static final String PLUGIN = "~trial";

    private final Catalog catalog;
    private final List<NodeType> sources;

    public TrialGraph(Catalog plugins) {
        catalog = plugins.with(new PluginRegistry(PLUGIN, 0, List.of(registry -> registry.node(SampleValues.class))));
        sources = Stream.concat(catalog.nodesOf(PLUGIN).stream(), plugins.nodes().values().stream())
                .toList();
    }

    public Planner planner() {
        return new Planner(catalog, Path.of(""));
    }

    /** The trial graph for a node type. Empty if the node reads a file, or needs a kind that no node outputs. */
    public Optional<Document> around(NodeType type) {
        Map<String, GraphNode> nodes = new HashMap<>();
        return add(TRIED, type, nodes, Set.of(type))
                ? Optional.of(
                        Document.EMPTY.withGraph(Graph.EMPTY.withNodes(nodes)).withOutput(NodePath.ROOT.child(TRIED)))
                : Optional.empty();
    }

    private boolean add(String id, NodeType type, Map<String, GraphNode> nodes, Set<NodeType> downstream) {
        GraphNode node = Upgrade.fresh(type);
        for (InputPort port : type.inputs()) {
            if (port.type() == Path.class && port.shape() == InputPort.Shape.SINGLE) {
                return false;
            }
            boolean single = port.shape() == InputPort.Shape.SINGLE;
            if (port.literal().isEmpty() && !port.isClock() && (single || port.shape() == InputPort.Shape.LIST)) {
                Optional<Input.Wire> wire = source(port, nodes, downstream);
                if (wire.isEmpty() && single) {
                    return false;
                }
                node = wire.isEmpty() ? node : node.withInput(port.name(), wire.get());
            }
        }
        nodes.put(id, node);
        return true;
    }

    private Optional<Input.Wire> source(InputPort port, Map<String, GraphNode> nodes, Set<NodeType> downstream) {
        for (NodeType source : sources) {
            Optional<OutputPort> output = source.outputs().stream()
                    .filter(each ->
                            !each.generic() && !each.list() && port.type().isAssignableFrom(each.type()))
                    .findFirst();
            if (output.isPresent() && !downstream.contains(source)) {
                String id = source.info().id();
                Set<NodeType> further = new HashSet<>(downstream);
                further.add(source);
                if (add(id, source, nodes, further)) {
                    return Optional.of(
                            new Input.Wire(id, Optional.of(output.get().name())));
                }
            }
        }
        return Optional.empty();
    }
}
