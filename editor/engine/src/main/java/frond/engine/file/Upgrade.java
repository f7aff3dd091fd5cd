package frond.engine.file;

import frond.engine.catalog.Catalog;
import frond.engine.catalog.InputPort;
import frond.engine.catalog.NodeType;
import frond.engine.catalog.OutputPort;
import frond.engine.edit.Edits;
import frond.engine.graph.Graph;
import frond.engine.graph.GraphNode;
import frond.engine.graph.Group;
import frond.engine.graph.Input;
import frond.engine.json.Json;
import frond.engine.message.BadInputException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Brings a graph up to the loaded plugins: it migrates old nodes, follows renamed ports, and spells out every input and
 * every choice among outputs, so that a later change of a default alters nothing. What it cannot understand, it leaves
 * exactly as it is.
 */
public final class Upgrade {
    /** An input that a type of node once had, at its default. */
    private record Retired(String type, String port, Input value) {}

    private final Catalog catalog;
    private boolean migrates = true;
    private final Set<Retired> retired = new HashSet<>();

    /** The states of a history share most of their nodes, and go on sharing them. */
    private final IdentityHashMap<GraphNode, GraphNode> upgraded = new IdentityHashMap<>();

    public Upgrade(Catalog catalog) {
        this(catalog, Catalog.EMPTY);
    }

    /**
     * The upgrade from earlier plugins to reloaded ones. It also drops an input whose port has gone, if that was still at
     * its default: a plugin's author deletes ports all the time, and the user never set this one.
     */
    public Upgrade(Catalog catalog, Catalog earlier) {
        this.catalog = catalog;
        earlier.nodes()
                .values()
                .forEach(type -> fresh(type)
                        .inputs()
                        .forEach((port, value) -> retired.add(new Retired(type.name(), port, value))));
    }

    /** For a graph that has been upgraded once: a node that is still old failed to migrate, and is not tried again. */
    public static Graph spelledOut(Graph graph, Catalog catalog) {
        Upgrade upgrade = new Upgrade(catalog);
        upgrade.migrates = false;
        return upgrade.apply(graph);
    }

    public Graph apply(Graph graph) {
        Map<String, GraphNode> nodes = new HashMap<>();
        graph.nodes()
                .forEach((id, node) -> nodes.put(id, upgraded.containsKey(node) ? upgraded.get(node) : node(node)));
        graph.nodes().forEach((id, node) -> upgraded.put(node, nodes.get(id)));
        Graph current = graph.withNodes(nodes);
        return current.rewired(wire -> Optional.of(named(wire, current)));
    }

    /** A new node with all its defaults. */
    public static GraphNode fresh(NodeType type) {
        return completed(GraphNode.of(type.name(), type.info().version()), type);
    }

    private GraphNode node(GraphNode node) {
        if (node.group().isPresent()) {
            return group(node);
        }
        Optional<NodeType> type = catalog.successor(node.type());
        return type.flatMap(known -> migrated(node, known))
                .map(current -> brought(current, type.orElseThrow()))
                .orElse(node);
    }

    private GraphNode brought(GraphNode migrated, NodeType type) {
        GraphNode node = renamed(migrated.withType(type.name()), type);
        Map<String, Input> inputs = new HashMap<>(node.inputs());
        inputs.entrySet()
                .removeIf(input -> retired.contains(new Retired(type.name(), input.getKey(), input.getValue()))
                        && type.declaration().input(input.getKey()).isEmpty());
        return completed(node.withInputs(inputs), type);
    }

    private GraphNode group(GraphNode original) {
        GraphNode node = original;
        for (Map.Entry<String, Input> input : original.inputs().entrySet()) {
            node = Edits.set(node, input.getKey(), input.getValue());
        }
        Group group = node.group().orElseThrow();
        Graph inner = apply(group.graph());
        Stream<Group.ExposedInput> inputs = group.inputs().stream()
                .map(exposed -> exposed.withTargets(exposed.targets().stream()
                        .flatMap(target -> withCopies(target, group))
                        .map(target -> renamed(target, inner))
                        .toList()));
        return node.withGroup(new Group(inner, inputs.toList(), group.outputs())
                .withSources(wire -> Optional.of(named(wire, inner))));
    }

    /** A migration may copy a port's input to a new port. What the group passes to the old port must then reach the new one too. */
    private Stream<Group.Target> withCopies(Group.Target target, Group saved) {
        Input marker = new Input.Wire("/", Optional.empty());
        Stream<String> copies = Optional.ofNullable(saved.graph().nodes().get(target.node())).stream()
                .flatMap(node -> catalog
                        .successor(node.type())
                        .filter(type -> node.version() < type.info().version())
                        .flatMap(type -> migrated(node.withInput(target.port(), marker), type))
                        .stream())
                .filter(node -> node.input(target.port()).isPresent())
                .flatMap(node -> node.inputs().keySet().stream()
                        .filter(port ->
                                !port.equals(target.port()) && node.input(port).equals(Optional.of(marker))));
        return Stream.concat(Stream.of(target), copies.map(target::withPort));
    }

    /** Nothing if the node is from a newer plugin, or a step on the way is missing or fails. */
    private Optional<GraphNode> migrated(GraphNode saved, NodeType type) {
        GraphNode node = saved;
        while (migrates && node.version() < type.info().version()) {
            try {
                Map<String, Object> inputs = Json.toPlain(GraphWriter.inputs(node.inputs()));
                type.migrate(node.version(), inputs);
                node = node.withInputs(GraphReader.inputs(new JsonFields("inputs", Json.fromPlain(inputs))))
                        .withVersion(node.version() + 1);
            } catch (RuntimeException | StackOverflowError e) {
                return Optional.empty();
            }
        }
        return node.version() == type.info().version() ? Optional.of(node) : Optional.empty();
    }

    private static GraphNode renamed(GraphNode saved, NodeType type) {
        GraphNode node = saved;
        for (String former : saved.inputs().keySet()) {
            String name = currentName(former, type);
            if (!node.inputs().containsKey(name)) {
                node = node.withInputRenamed(former, name);
            }
        }
        return node;
    }

    private Group.Target renamed(Group.Target target, Graph graph) {
        return currentType(target.node(), graph)
                .map(type -> target.withPort(currentName(target.port(), type)))
                .orElse(target);
    }

    private static String currentName(String saved, NodeType type) {
        if (type.declaration().input(saved).isEmpty()) {
            for (InputPort port : type.inputs()) {
                for (String former : port.spec().formerly()) {
                    if (saved.equals(former)
                            || port.renamed(former).memberName(saved).isPresent()) {
                        return port.name() + saved.substring(former.length());
                    }
                }
            }
        }
        return saved;
    }

    private static GraphNode completed(GraphNode node, NodeType type) {
        Map<String, Input> inputs = new HashMap<>(node.inputs());
        for (InputPort port : type.inputs()) {
            if (port.shape() != InputPort.Shape.NAMED) {
                port.initial().ifPresent(json -> inputs.putIfAbsent(port.name(), new Input.Typed(json)));
            }
        }
        inputs.replaceAll((name, input) -> type.declaration()
                .input(name)
                .map(port -> canonical(input, port))
                .orElse(input));
        return inputs.equals(node.inputs()) ? node : node.withInputs(inputs);
    }

    private static Input canonical(Input input, InputPort port) {
        try {
            return input instanceof Input.Typed typed ? new Input.Typed(port.canonical(typed.json())) : input;
        } catch (BadInputException e) {
            // The plan reports it on its node. Here it must only not be lost.
            return input;
        }
    }

    /** The wire with its output's present name, wherever there is a choice of outputs. */
    private Input.Wire named(Input.Wire wire, Graph graph) {
        Optional<Group> group =
                Optional.ofNullable(graph.nodes().get(wire.node())).flatMap(GraphNode::group);
        if (group.isPresent()) {
            return group.get()
                    .output(wire.port())
                    .map(exposed -> wire.withPort(exposed.name()))
                    .orElse(wire);
        }
        List<OutputPort> outputs =
                currentType(wire.node(), graph).map(NodeType::outputs).orElse(List.of());
        if (wire.port().isEmpty()) {
            return outputs.size() > 1 ? wire.withPort(outputs.get(0).name()) : wire;
        }
        String saved = wire.port().get();
        return Stream.concat(
                        outputs.stream().filter(output -> output.name().equals(saved)),
                        outputs.stream().filter(output -> output.formerly().contains(saved)))
                .findFirst()
                .map(output -> wire.withPort(output.name()))
                .orElse(wire);
    }

    private Optional<NodeType> currentType(String id, Graph graph) {
        return Optional.ofNullable(graph.nodes().get(id)).flatMap(node -> catalog.node(node.type(), node.version()));
    }
}
