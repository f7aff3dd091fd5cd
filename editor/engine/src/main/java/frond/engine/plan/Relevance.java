package frond.engine.plan;

import frond.engine.catalog.Condition;
import frond.engine.catalog.InputPort;
import frond.engine.catalog.Kinds;
import frond.engine.literal.Literal;
import java.util.List;
import java.util.Optional;

/** Finds the inputs that have no effect as their node is set. */
public final class Relevance {
    private Relevance() {}

    /** Says why an input has no effect, if that is known without running anything. Takes the plan of the node's level. */
    public static Optional<String> whyIdle(PlannedNode node, InputPort port, Plan plan, Kinds kinds) {
        List<Condition> conditions = Condition.of(port);
        List<String> unmet = conditions.stream()
                .filter(any -> node.type().isPresent())
                .flatMap(condition -> node.input(condition.input()).stream()
                        .flatMap(other -> state(other, plan, kinds).stream()
                                .filter(state -> state.equals(condition.value()) != condition.equal())
                                .map(state -> other.port().label() + " is " + (state.isEmpty() ? "not set" : state))))
                .toList();
        return Optional.of(
                        port.spec().otherwise().isEmpty()
                                ? "It has no effect while " + String.join(" and ", unmet) + "."
                                : port.spec().otherwise())
                .filter(any -> !unmet.isEmpty() && unmet.size() == conditions.size());
    }

    /** Nothing if a wire decides it. */
    private static Optional<String> state(PlannedInput input, Plan plan, Kinds kinds) {
        Optional<Literal<?>> literal = input.port().literal();
        if (input.wires().isEmpty()) {
            return Optional.of(input.typedValue()
                    .map(value -> literal.orElseThrow().text(value))
                    .orElse(""));
        }
        return plan.output(input.wires().get(0))
                .filter(any -> literal.isEmpty())
                .map(output -> kinds.of(output.type()).name());
    }
}
