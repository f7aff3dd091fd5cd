package frond.engine.graph;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The inside of a group node, and the inner ports that show on its outside. */
public record Group(Graph graph, List<ExposedInput> inputs, List<ExposedOutput> outputs) {
    public static final int MOST_DEPTH = 32;

    /**
     * An input of the group. A wire into it reaches every target. It has no typed value of its own: that stays in the
     * inner nodes, where their plugins can migrate it.
     */
    public record ExposedInput(String name, List<Target> targets, Map<String, JsonNode> extras) {
        public static final String DEFAULT = "default";
        public static final String RANGE = "range";
        public static final String DOC = "doc";

        public ExposedInput withTargets(List<Target> others) {
            return new ExposedInput(name, others, extras);
        }

        /** Its own {@link #DEFAULT}, {@link #RANGE} or {@link #DOC}. Without one it has that of its first target. */
        public Optional<JsonNode> own(String field) {
            return Optional.ofNullable(extras.get(field));
        }

        public ExposedInput withOwn(String field, Optional<JsonNode> value) {
            return new ExposedInput(name, targets, Maps.changed(extras, field, value));
        }
    }

    /**
     * An input of an inner node.
     *
     * @param at for a port that takes many, the place among its own items at which the group's are inserted; without
     *     it, the group's take their place
     */
    public record Target(String node, String port, OptionalInt at, Map<String, JsonNode> extras) {
        public Target(String node, String port, OptionalInt at) {
            this(node, port, at, Map.of());
        }

        public Target withPort(String other) {
            return new Target(node, other, at, extras);
        }

        public boolean is(String otherNode, String otherPort) {
            return node.equals(otherNode) && port.equals(otherPort);
        }
    }

    /** An output of the group. */
    public record ExposedOutput(String name, Input.Wire source) {}

    public Group {
        inputs = List.copyOf(inputs);
        outputs = List.copyOf(outputs);
    }

    public Optional<ExposedInput> input(String name) {
        return inputs.stream().filter(exposed -> exposed.name().equals(name)).findFirst();
    }

    public Optional<ExposedOutput> output(Optional<String> name) {
        return outputs.stream()
                .filter(exposed -> name.map(exposed.name()::equals).orElse(true))
                .findFirst();
    }

    public Group withInputs(Stream<ExposedInput> others) {
        return new Group(graph, others.toList(), outputs);
    }

    public Group changeInput(String name, UnaryOperator<ExposedInput> change) {
        return withInputs(
                inputs.stream().map(exposed -> exposed.name().equals(name) ? change.apply(exposed) : exposed));
    }

    public Group withOutputs(Stream<ExposedOutput> others) {
        return new Group(graph, inputs, others.toList());
    }

    /** Each target replaced by any number of others. An input that is left with none goes. */
    public Group withTargets(Function<Target, Stream<Target>> change) {
        return withInputs(inputs.stream()
                .map(exposed -> exposed.withTargets(
                        exposed.targets().stream().flatMap(change).toList()))
                .filter(exposed -> !exposed.targets().isEmpty()));
    }

    /** The source of each output replaced. An output that is left with none goes. */
    public Group withSources(Function<Input.Wire, Optional<Input.Wire>> change) {
        return withOutputs(outputs.stream()
                .flatMap(exposed ->
                        change.apply(exposed.source()).stream().map(wire -> new ExposedOutput(exposed.name(), wire))));
    }

    /** The group around another graph, less the ports that lead to a node, or to an inner group's port, that has gone. */
    public Group withGraph(Graph other) {
        BiPredicate<String, Predicate<Group>> stays =
                (id, hasPort) -> has(other, id, hasPort) || !has(graph, id, hasPort);
        Predicate<Input.Wire> sourceStays = wire ->
                stays.test(wire.node(), inner -> inner.output(wire.port()).isPresent());
        Predicate<Target> targetStays = target ->
                stays.test(target.node(), inner -> inner.input(target.port()).isPresent());
        return new Group(other, inputs, outputs)
                .withSources(wire -> Optional.of(wire).filter(sourceStays))
                .withTargets(target -> Stream.of(target).filter(targetStays));
    }

    private static boolean has(Graph graph, String id, Predicate<Group> hasPort) {
        GraphNode node = graph.nodes().get(id);
        return node != null && node.group().map(hasPort::test).orElse(true);
    }

    /** Its ports alone. */
    public Group withoutGraph() {
        return new Group(Graph.EMPTY, inputs, outputs);
    }
}
