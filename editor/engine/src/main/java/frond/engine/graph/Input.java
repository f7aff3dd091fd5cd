package frond.engine.graph;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import frond.engine.json.Json;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** What a graph gives to one port. */
public sealed interface Input {
    /** A typed value. Only the port's kind says how it reads. */
    record Typed(JsonNode json) implements Input {
        @Override
        public Optional<JsonNode> value() {
            return Optional.of(json);
        }
    }

    /** An output of another node in the same group; without a port, its first. */
    record Wire(String node, Optional<String> port, Map<String, JsonNode> extras) implements Input {
        private static final String VALUE = "value";
        private static final String MUTED = "muted";

        public Wire(String node, Optional<String> port) {
            this(node, port, Map.of());
        }

        @Override
        public Optional<JsonNode> value() {
            return Optional.ofNullable(extras.get(VALUE));
        }

        public Wire withValue(Optional<JsonNode> value) {
            return new Wire(node, port, Maps.changed(extras, VALUE, value));
        }

        /** Whether it carries nothing for now, as if its source were bypassed. */
        public boolean isMuted() {
            return extras.containsKey(MUTED) && extras.get(MUTED).asBoolean();
        }

        public Wire withMuted(boolean muted) {
            return new Wire(
                    node,
                    port,
                    Maps.changed(
                            extras,
                            MUTED,
                            Optional.<JsonNode>of(BooleanNode.TRUE).filter(any -> muted)));
        }

        /** Whether it comes from the output with this name. Without a port, it comes from the first that is asked. */
        public boolean isFrom(String output) {
            return port.map(output::equals).orElse(true);
        }

        public Wire withNode(String other) {
            return new Wire(other, port, extras);
        }

        public Wire withPort(String other) {
            return new Wire(node, Optional.of(other), extras);
        }
    }

    /** Wires and typed values for a port that takes many. At least one is a wire. */
    record Items(List<Input> items) implements Input {}

    /** Several inputs as one array. */
    static Input of(List<Input> items) {
        return items.stream().allMatch(Typed.class::isInstance)
                ? new Typed(Json.array(
                        items.stream().map(item -> ((Typed) item).json()).toList()))
                : new Items(List.copyOf(items));
    }

    /** The typed value. A wire keeps the one that it replaced, for when it is unplugged or carries nothing. */
    default Optional<JsonNode> value() {
        return Optional.empty();
    }

    /** The items that a port which takes many would read from this. */
    default List<Input> items() {
        return this instanceof Typed typed && typed.json().isArray()
                ? typed.json().valueStream().<Input>map(Typed::new).toList()
                : List.of(this);
    }

    default List<Wire> wires() {
        if (this instanceof Items many) {
            return many.items().stream().flatMap(item -> item.wires().stream()).toList();
        }
        return this instanceof Wire wire ? List.of(wire) : List.of();
    }

    /** This input with each wire replaced or, where {@code change} gives nothing, taken out. */
    default Optional<Input> rewired(Function<Wire, Optional<Wire>> change) {
        if (this instanceof Items many) {
            return Optional.of(of(many.items().stream()
                    .flatMap(item -> item.rewired(change).stream())
                    .toList()));
        }
        if (!(this instanceof Wire wire)) {
            return Optional.of(this);
        }
        return change.apply(wire).<Input>map(other -> other.withValue(value())).or(() -> value().map(Typed::new));
    }
}
