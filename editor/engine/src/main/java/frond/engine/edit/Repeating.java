package frond.engine.edit;

import frond.engine.graph.Document;
import frond.engine.graph.Graph;
import frond.engine.graph.GraphNode;
import frond.engine.graph.NodePath;
import frond.engine.plan.PlannedInput;
import frond.engine.plan.PlannedNode;
import frond.engine.plan.PlannedOutput;
import frond.engine.plan.Planner;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Turns a group into a Repeat, and back. */
public final class Repeating {
    private Repeating() {}

    /** Each output gets the name of the first wired input that it could feed, unless an input already has its name. */
    public static Document toggled(Document document, NodePath path, Planner planner) {
        PlannedNode node = planner.plan(document.graph()).node(path);
        if (node.node().isRepeat()) {
            return document.edit(
                    path.parent(),
                    graph -> graph.change(
                            path.id(), own -> own.withType(GraphNode.GROUP).withoutInput(GraphNode.STEPS)));
        }
        Set<String> taken =
                node.outputs().stream().map(PlannedOutput::name).collect(Collectors.toCollection(HashSet::new));
        Document named = document;
        // The name "step" would make that input the step's number, and a group keeps its inputs' meanings.
        for (PlannedInput input : node.inputs()) {
            if (input.name().equals(GraphNode.STEPS)
                    || (input.name().equals(GraphNode.STEP)
                            && (input.type() != Integer.class || !input.wires().isEmpty()))) {
                named = GroupPorts.renameInput(
                        named,
                        path,
                        input.name(),
                        Graph.freeName(input.name(), wish -> node.input(wish).isPresent()));
            }
        }
        for (PlannedOutput output : node.outputs()) {
            Optional<PlannedInput> fed = node.inputs().stream()
                    .filter(input -> node.input(output.name()).isEmpty()
                            && !taken.contains(input.name())
                            && !input.wires().isEmpty())
                    .filter(input -> Wires.fits(planner.catalog().kinds(), output.type(), input.port()))
                    .min(Comparator.comparingInt(input -> Wires.distance(output, input.port())));
            if (fed.isPresent()) {
                taken.add(fed.get().name());
                named = GroupPorts.renameOutput(
                        named, path, output.name(), fed.get().name());
            }
        }
        return named.edit(path.parent(), graph -> graph.change(path.id(), own -> own.withType(GraphNode.REPEAT)));
    }
}
