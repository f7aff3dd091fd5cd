package frond.engine.plan;

import com.fasterxml.jackson.databind.JsonNode;
import frond.engine.catalog.InputPort;
import frond.engine.graph.Input;
import frond.engine.message.BadInputException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * An input of one node in a graph.
 *
 * @param type the port's type or, for a type variable, what the wires make it
 * @param input what the graph gives it, or else its default
 */
public record PlannedInput(InputPort port, Class<?> type, Optional<Input> input) {
    public String name() {
        return port.name();
    }

    public List<Input.Wire> wires() {
        return input.map(Input::wires).orElse(List.of());
    }

    /** What its typed value means, if it has one that can be read. It may be out of range. */
    public Optional<Object> typedValue() {
        try {
            return typed().flatMap(json -> port.literal().map(literal -> literal.read(json)));
        } catch (BadInputException e) {
            return Optional.empty();
        }
    }

    /** The typed value, if it has one and no wire. */
    public Optional<JsonNode> typed() {
        return input.flatMap(
                given -> given instanceof Input.Typed typed ? Optional.of(typed.json()) : Optional.empty());
    }

    /** What a group may keep as this input's default. A file's path will not do, since it changes with the graph's folder. */
    public Optional<JsonNode> asDefault() {
        return input.flatMap(Input::value).filter(any -> port.literal().isPresent() && port.type() != Path.class);
    }
}
