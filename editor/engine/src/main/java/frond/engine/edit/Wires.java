package frond.engine.edit;

import frond.engine.catalog.InputPort;
import frond.engine.catalog.Kinds;
import frond.engine.graph.Graph;
import frond.engine.graph.GraphNode;
import frond.engine.graph.Input;
import frond.engine.plan.Plan;
import frond.engine.plan.PlannedInput;
import frond.engine.plan.PlannedNode;
import frond.engine.plan.PlannedOutput;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The changes to wires. Each takes the plan of the graph that it changes. */
public final class Wires {
    private Wires() {}

    /** Whether an output's kind suits a port, whatever else is wired there. */
    public static boolean fits(Kinds kinds, Class<?> output, InputPort port) {
        return !port.isClock() && kinds.conversion(output, port.typeFor(output)).isPresent();
    }

    /** How well it suits: 0 as it is, 1 through a conversion, and 2 where the port takes anything at all. */
    public static int distance(Class<?> output, InputPort port) {
        return port.type() == Object.class
                ? 2
                : port.typeFor(output).isAssignableFrom(output) || port.valueType() == output ? 0 : 1;
    }

    /** Why a wire cannot go from an output into an input, if it cannot. */
    public static Optional<String> refusal(Plan plan, Kinds kinds, Input.Wire wire, String node, PlannedInput input) {
        Class<?> type = plan.output(wire).orElseThrow().type();
        if (!fits(kinds, type, input.port())) {
            return Optional.of(input.port().label() + " takes "
                    + kinds.of(input.port().type()).name() + ", but this wire carries "
                    + kinds.of(type).name() + ".");
        }
        return cycle(plan, wire, node);
    }

    /** The refusal of a wire that would make a cycle. */
    public static Optional<String> cycle(Plan plan, Input.Wire wire, String node) {
        return plan.upstream(wire.node()).contains(node)
                ? Optional.of("That would make a cycle: a node cannot feed itself.")
                : Optional.empty();
    }

    /** A port that takes many gets one more wire, a set of named ports one more member, and any other port only this. */
    public static Graph connect(Graph graph, Input.Wire wire, String id, InputPort port) {
        GraphNode node = graph.node(id);
        if (port.shape() == InputPort.Shape.NAMED) {
            return graph.withNode(id, node.withInput(freeMember(node, port).name(), wire));
        }
        if (port.shape() != InputPort.Shape.LIST) {
            return graph.withNode(id, Edits.set(node, port.name(), wire));
        }
        List<Input> items =
                new ArrayList<>(node.input(port.name()).map(Input::items).orElse(List.of()));
        if (!items.contains(wire) && !items.contains(wire.withMuted(true))) {
            items.add(wire);
        }
        return graph.withNode(id, node.withInput(port.name(), Input.of(items)));
    }

    /** The first of a, b, c and so on that a set of named ports does not have yet. */
    public static InputPort freeMember(GraphNode node, InputPort set) {
        return Stream.concat(
                        IntStream.rangeClosed('a', 'z').mapToObj(Character::toString),
                        IntStream.iterate(2, n -> n + 1).mapToObj(n -> "a" + n))
                .map(set::member)
                .filter(member -> node.input(member.name()).isEmpty())
                .findFirst()
                .orElseThrow();
    }

    /** One wire of an input replaced, in its place, or taken out. An input that is left with nothing has its old value again, or else its default. */
    public static Graph replace(
            Graph graph, String id, PlannedInput input, Input.Wire wire, Optional<Input.Wire> other) {
        return graph.change(id, node -> rewired(node, input, each -> each.equals(wire) ? other : Optional.of(each)));
    }

    /** Says what becomes of the wire into an input of the node {@code target}: itself, another, or nothing. */
    public interface Change {
        Optional<Input.Wire> of(String target, PlannedInput input, Input.Wire wire);
    }

    /** Every wire put through a change. */
    public static Graph change(Graph graph, Plan plan, Change change) {
        Map<String, GraphNode> changed = new HashMap<>();
        plan.nodes().forEach((id, planned) -> {
            for (PlannedInput input : planned.inputs()) {
                Function<Input.Wire, Optional<Input.Wire>> own = wire -> change.of(id, input, wire);
                if (!input.wires().stream().allMatch(wire -> own.apply(wire).equals(Optional.of(wire)))) {
                    changed.put(id, rewired(changed.getOrDefault(id, graph.node(id)), input, own));
                }
            }
        });
        return graph.withNodes(changed);
    }

    private static GraphNode rewired(
            GraphNode node, PlannedInput input, Function<Input.Wire, Optional<Input.Wire>> change) {
        return node.input(input.name())
                .flatMap(given -> given.rewired(change))
                .or(() -> input.port()
                        .initial()
                        .filter(json -> node.group().isEmpty())
                        .map(Input.Typed::new))
                .map(given -> node.withInput(input.name(), given))
                .orElseGet(() -> node.withoutInput(input.name()));
    }

    /** Less some nodes. With {@code heal}, what fed them now feeds what they fed, wherever the kinds allow. */
    public static Graph delete(Graph graph, Plan plan, Kinds kinds, Set<String> ids, boolean heal) {
        Change around = (target, input, wire) -> {
            if (!ids.contains(wire.node()) || ids.contains(target)) {
                return Optional.of(wire);
            }
            return heal
                    ? bridge(plan, kinds, ids, wire, input.port())
                            .map(healed -> healed.withMuted(healed.isMuted() || wire.isMuted()))
                    : Optional.empty();
        };
        return change(graph, plan, around).without(ids);
    }

    /** The first wire that enters the deleted nodes upstream of {@code wire} and suits the port. */
    private static Optional<Input.Wire> bridge(
            Plan plan, Kinds kinds, Set<String> deleted, Input.Wire wire, InputPort port) {
        Deque<Input.Wire> open = new ArrayDeque<>(List.of(wire));
        Set<String> seen = new HashSet<>();
        while (!open.isEmpty()) {
            Input.Wire next = open.remove();
            if (!deleted.contains(next.node())) {
                if (plan.output(next)
                        .filter(output -> fits(kinds, output.type(), port))
                        .isPresent()) {
                    return Optional.of(next);
                }
            } else if (seen.add(next.node())) {
                plan.node(next.node()).inputs().forEach(input -> open.addAll(input.wires()));
            }
        }
        return Optional.empty();
    }

    /** The free input of a node that suits an output best. */
    public static Optional<PlannedInput> bestInput(PlannedNode node, Kinds kinds, Class<?> output) {
        return node.inputs().stream()
                .filter(input -> fits(kinds, output, input.port()))
                .filter(input -> input.wires().isEmpty() || input.port().shape() == InputPort.Shape.LIST)
                .min(Comparator.comparingInt(input -> distance(output, input.port())));
    }

    /** The output of a node that suits a port best. A port whose slider ends at 1 prefers a fraction. */
    public static Optional<PlannedOutput> bestOutput(PlannedNode node, Kinds kinds, InputPort port) {
        boolean wantsFraction = Math.min(port.spec().max(), port.hints().softMax()) == 1;
        Predicate<PlannedOutput> isFraction = output -> node.type().stream()
                .flatMap(type -> type.outputs().stream())
                .anyMatch(declared -> declared.fraction() && declared.name().equals(output.name()));
        return node.outputs().stream()
                .filter(output -> fits(kinds, output.type(), port))
                .min(Comparator.<PlannedOutput>comparingInt(output -> distance(output, port))
                        .thenComparing(output -> isFraction.test(output) != wantsFraction));
    }

    /** How well an output suits a port, as {@link #distance(Class, InputPort)} has it. Its kind may not be known yet. */
    public static int distance(PlannedOutput output, InputPort port) {
        return output.type() == Object.class ? 2 : distance(output.type(), port);
    }

    /** The node {@code id} put into the wire that reaches {@code input} of {@code target}, if it can stand there. */
    public static Optional<Graph> insert(
            Graph graph, Plan plan, Kinds kinds, String id, Input.Wire wire, String target, PlannedInput input) {
        PlannedNode node = plan.node(id);
        if (plan.upstream(wire.node()).contains(id) || plan.upstream(id).contains(target)) {
            return Optional.empty();
        }
        Optional<Input.Wire> onward = bestOutput(node, kinds, input.port())
                .map(output -> node.wire(output).withMuted(wire.isMuted()));
        return plan.output(wire)
                .filter(any -> onward.isPresent())
                .flatMap(source -> bestInput(node, kinds, source.type()))
                .map(entry ->
                        replace(connect(graph, wire.withMuted(false), id, entry.port()), target, input, wire, onward));
    }
}
