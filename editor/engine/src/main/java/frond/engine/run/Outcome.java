package frond.engine.run;

import static java.util.Objects.requireNonNull;

import frond.api.geometry.PointStream;
import frond.api.scene.Scene;
import frond.engine.graph.NodePath;
import frond.engine.message.BadInputException;
import frond.engine.message.Problem;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * What a step gave.
 *
 * @param values one for each output, a {@code List} where the output is one; none if the report has a fault
 * @param warnings its own and those of all that it was made from, which are not run again while it is cached
 * @param guards for each stream in the values, the one to draw in its place
 * @param captured the values of other steps that its own values refer to
 */
public record Outcome(
        Report report,
        List<Object> values,
        List<Warning> warnings,
        IdentityHashMap<PointStream, PointStream> guards,
        List<Object> captured) {
    /** A warning, and the node that gave it. */
    public record Warning(NodePath node, String message) {
        public String describe() {
            return "node " + node + ": " + message;
        }
    }

    /** The outcome of a node that has no result. */
    public Outcome(Report report) {
        this(report, List.of(), List.of(), new IdentityHashMap<>(), List.of());
    }

    public static Outcome failed(NodePath node, Problem problem) {
        return new Outcome(Report.of(new Report.Fault(node, problem, true)));
    }

    static Outcome waiting(Report.Fault cause) {
        return new Outcome(Report.of(new Report.Fault(cause.origin(), cause.problem(), false)));
    }

    /** The scene of a picture's step. */
    public Scene scene() {
        return (Scene) requireValues().get(0);
    }

    /** The values. If the step failed, a {@link BadInputException} names the node at fault. */
    public List<Object> requireValues() {
        if (report.fault().isPresent()) {
            Report.Fault fault = report.fault().get();
            throw fault.problem()
                    .cause()
                    .map(cause -> new BadInputException(fault.describe(), cause))
                    .orElseGet(() -> new BadInputException(fault.describe()));
        }
        return values;
    }

    /** The same for the renderer: its streams are checked as they are drawn, and fail in the name of the node that made them. */
    public Scene guardedScene() {
        return scene().withGlows(scene().glows().stream()
                .map(glow -> glow.points() instanceof PointStream stream
                        ? glow.withPoints(requireNonNull(guards.get(stream)))
                        : glow)
                .toList());
    }
}
