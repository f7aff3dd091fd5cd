package frond.engine.edit;

import com.fasterxml.jackson.databind.JsonNode;
import frond.engine.catalog.InputPort;
import frond.engine.catalog.NodeType;
import frond.engine.graph.Graph;
import frond.engine.graph.GraphNode;
import frond.engine.graph.Input;
import frond.engine.graph.Position;
import frond.engine.json.Json;
import frond.engine.layout.CardShape;
import frond.engine.plan.Plan;
import frond.engine.plan.PlannedInput;
import frond.engine.plan.PlannedNode;
import frond.engine.plan.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The changes to one input that takes many wires. It takes the plan of the level that the node is in. */
public record WireList(Plan plan, String node, String port) {
    /**
     * A table of factors over the list, as a flame's xaos is. Row and column i belong to wire i.
     *
     * @param input the {@link frond.api.In#perSibling} input, which each wire's source has
     */
    public record Table(InputPort input, List<PlannedNode> rows) {
        public double at(int row, int column) {
            JsonNode typed = rows.get(row)
                    .input(input.name())
                    .flatMap(PlannedInput::typed)
                    .orElseThrow();
            return typed.path(column).asDouble(1);
        }

        public Graph with(Graph graph, int row, int column, double factor) {
            return withRow(
                    graph, rows.get(row).path().id(), rows.size(), other -> other == column ? factor : at(row, other));
        }

        private Graph withRow(Graph graph, String id, int length, IntToDoubleFunction factors) {
            int end = length;
            while (end > 0 && factors.applyAsDouble(end - 1) == 1) {
                end--;
            }
            Input row = new Input.Typed(
                    Json.numbers(IntStream.range(0, end).mapToDouble(factors).toArray()));
            return graph.change(id, source -> Edits.set(source, input.name(), row));
        }
    }

    public List<Input.Wire> wires() {
        return plan.node(node).input(port).map(PlannedInput::wires).orElse(List.of());
    }

    /** Swaps a wire with its neighbour above or below. */
    public Graph moved(Graph graph, int index, int step) {
        return changed(
                graph,
                items -> Collections.swap(
                        items, items.indexOf(wires().get(index)), items.indexOf(wires().get(index + step))));
    }

    public Graph muted(Graph graph, int index, boolean muted) {
        return withMutes(
                graph, other -> other == index ? muted : wires().get(other).isMuted());
    }

    public boolean isSolo(int index) {
        return wires().size() > 1
                && IntStream.range(0, wires().size())
                        .allMatch(other -> wires().get(other).isMuted() == (other != index));
    }

    /** Mutes all the other wires or, if just those are muted, none. */
    public Graph soloed(Graph graph, int index) {
        boolean solo = !isSolo(index);
        return withMutes(graph, other -> solo && other != index);
    }

    /** There is one if each wire comes straight from a single node whose factors are typed. */
    public Optional<Table> table() {
        List<PlannedNode> sources = wires().stream()
                .flatMap(wire -> Stream.ofNullable(plan.nodes().get(wire.node())))
                .toList();
        // Inside a group, the list may also have items that come from outside.
        boolean whole = !(plan.node(node).step().orElse(null) instanceof Step.Call call)
                || call.arguments().stream()
                        .anyMatch(argument -> argument.port().name().equals(port)
                                && argument.items().size() == sources.size());
        boolean single = whole
                && wires().stream()
                        .allMatch(wire -> plan.output(wire)
                                .filter(output -> !output.list())
                                .isPresent());
        return sources.stream()
                .limit(1)
                .flatMap(first -> first.inputs().stream())
                .map(PlannedInput::port)
                .filter(input -> input.spec().perSibling()
                        && single
                        && sources.stream()
                                .allMatch(source -> source.input(input.name())
                                        .flatMap(PlannedInput::typed)
                                        .isPresent()))
                .findFirst()
                .map(input -> new Table(input, sources));
    }

    /** Adds {@code fresh}, a new node of the same type, to the list as {@code id}, so that it always follows the item at {@code index} and no other, and is followed as that item was. */
    public Graph linked(Graph graph, int index, String id, GraphNode fresh) {
        Table table = table().orElseThrow();
        PlannedNode source = table.rows().get(index);
        NodeType type = source.type().orElseThrow();
        int count = table.rows().size();
        Position last = graph.position(table.rows().get(count - 1).path().id());
        Graph linked = Edits.add(
                graph, id, fresh, last.moved(0, CardShape.height(table.rows().get(count - 1)) + 34));
        linked = table.withRow(linked, id, count + 1, column -> column == count ? 0 : table.at(index, column));
        for (int each = 0; each < count; each++) {
            int row = each;
            linked = table.withRow(
                    linked,
                    table.rows().get(row).path().id(),
                    count + 1,
                    column -> row == index ? (column == count ? 1 : 0) : column == count ? 0 : table.at(row, column));
        }
        for (String setting : table.input().spec().linking()) {
            String[] parts = setting.split("[.=]", 3);
            InputPort input = type.declaration().input(parts[1]).orElseThrow();
            String target = parts[0].equals("from") ? source.path().id() : id;
            if (target.equals(id)
                    || source.input(parts[1]).flatMap(PlannedInput::typed).isPresent()) {
                // What the first of the pair gives up, the second takes over.
                Optional<Input> before = source.node().input(parts[1]).filter(any -> !target.equals(id));
                linked = linked.change(
                                id,
                                added -> before.map(value -> added.withInput(parts[1], value))
                                        .orElse(added))
                        .change(target, changed -> changed.withInput(parts[1], new Input.Typed(input.parse(parts[2]))));
            }
        }
        return Wires.connect(
                linked,
                wires().get(index).withMuted(false).withNode(id),
                node,
                plan.node(node).input(port).orElseThrow().port());
    }

    private Graph withMutes(Graph graph, IntPredicate muted) {
        List<Input.Wire> wires = wires();
        return changed(
                graph,
                items -> items.replaceAll(item ->
                        item instanceof Input.Wire wire ? wire.withMuted(muted.test(wires.indexOf(wire))) : item));
    }

    private Graph changed(Graph graph, Consumer<List<Input>> change) {
        List<Input> items =
                new ArrayList<>(graph.node(node).input(port).orElseThrow().items());
        change.accept(items);
        return graph.change(node, target -> target.withInput(port, Input.of(items)));
    }
}
