package frond.app.sheet;

import frond.api.Handle;
import frond.api.value.Dice;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import frond.app.widget.NumberRange;
import frond.engine.catalog.InputPort;
import frond.engine.catalog.Kinds;
import frond.engine.edit.Edits;
import frond.engine.graph.Document;
import frond.engine.graph.GraphNode;
import frond.engine.graph.Input;
import frond.engine.json.Json;
import frond.engine.literal.Literals;
import frond.engine.plan.Plan;
import frond.engine.plan.PlannedInput;
import frond.engine.plan.PlannedNode;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;

/** Jitters the typed numbers of some nodes. It needs no window. */
public final class Mutation {
    /** At strength 1, how far a number typically moves: as a share of its slider if that spans 0, and otherwise as a logarithm. */
    private static final double OF_SLIDER = 0.25;

    private static final double OF_VALUE = 0.5;

    private final double strength;
    private final Dice dice;

    public Mutation(double strength, Seed seed) {
        this.strength = strength;
        dice = seed.dice();
    }

    /** These nodes, and the parts that they are made of: whatever feeds them and has no picture of its own, such as the maps of an IFS. */
    public static List<PlannedNode> withParts(Plan plan, Set<String> ids, Kinds kinds) {
        Set<String> found = new LinkedHashSet<>(ids);
        Deque<String> open = new ArrayDeque<>(ids);
        while (!open.isEmpty()) {
            plan.node(open.remove()).node().wires().stream()
                    .filter(wire -> plan.output(wire)
                            .filter(output -> !kinds.hasPicture(output.type()))
                            .isPresent())
                    .map(Input.Wire::node)
                    .filter(found::add)
                    .forEach(open::add);
        }
        return found.stream().map(plan::node).toList();
    }

    /** What drives the size of a result is left alone, as are seeds. */
    public static boolean suits(PlannedInput input) {
        return input.port().shape() != InputPort.Shape.LIST
                && !input.port().spec().costly()
                && input.port().spec().mutates()
                && input.typedValue()
                        .filter(value -> value instanceof Number || value instanceof Vec3)
                        .isPresent();
    }

    /** Takes nodes of one level. */
    public Document apply(Document document, List<PlannedNode> nodes) {
        Map<String, GraphNode> changed = new HashMap<>();
        nodes.forEach(node -> changed.put(node.path().id(), jittered(node)));
        return nodes.isEmpty()
                ? document
                : document.edit(nodes.get(0).path().parent(), graph -> graph.withNodes(changed));
    }

    private GraphNode jittered(PlannedNode node) {
        GraphNode changed = node.node();
        for (PlannedInput input : node.inputs().stream().filter(Mutation::suits).toList()) {
            Object value = input.typedValue().orElseThrow();
            changed = Edits.set(
                    changed,
                    input.name(),
                    new Input.Typed(
                            value instanceof Vec3 vector
                                    ? Literals.VECTOR.write(
                                            jittered(vector, input.port().spec().handle() == Handle.PLACE))
                                    : Json.number(
                                            jittered(((Number) value).doubleValue(), NumberRange.of(input.port())))));
        }
        return changed;
    }

    /** A number that cannot be negative stays 0 if it is, since that mostly turns something off. A whole one may be a count, and stays whole. */
    private double jittered(double value, NumberRange range) {
        double moved = range.hasSlider() && range.softMin() < 0
                ? value + OF_SLIDER * (range.softMax() - range.softMin()) * step()
                : scaled(value);
        double onSlider = Math.max(Math.min(value, range.softMin()), Math.min(Math.max(value, range.softMax()), moved));
        return range.allowed(
                range.whole() || (Math.abs(value) >= 2 && value == Math.rint(value))
                        ? Math.floor(onSlider + dice.nextDouble())
                        : tidy(onSlider));
    }

    /** A depth of 0 or 1 stays, so what lies flat stays flat, and what points along an axis keeps to that. */
    private Vec3 jittered(Vec3 vector, boolean place) {
        double reach = OF_VALUE * Math.max(1, vector.length());
        DoubleUnaryOperator part = number -> tidy(place ? number + reach * step() : scaled(number));
        return new Vec3(
                part.applyAsDouble(vector.x()),
                part.applyAsDouble(vector.y()),
                vector.z() == 0 || vector.z() == 1 ? vector.z() : part.applyAsDouble(vector.z()));
    }

    private double scaled(double value) {
        return value * Math.exp(OF_VALUE * step());
    }

    /** Half of the numbers stay as they are, so that a child keeps some of its parent's features exactly. */
    private double step() {
        return dice.nextInt(2) * strength * (dice.between(-1, 1) + dice.between(-1, 1) + dice.between(-1, 1));
    }

    private static double tidy(double number) {
        return Double.isFinite(number)
                ? new BigDecimal(number, new MathContext(5)).doubleValue()
                : Math.copySign(Double.MAX_VALUE, number);
    }
}
