package frond.engine.library;

import frond.api.value.Seed;
import frond.engine.catalog.Catalog;
import frond.engine.edit.Edits;
import frond.engine.graph.Document;
import frond.engine.graph.Graph;
import frond.engine.graph.GraphNode;
import frond.engine.graph.Group;
import frond.engine.graph.Input;
import frond.engine.graph.NodePath;
import frond.engine.message.Words;
import frond.engine.plan.Plan;
import frond.engine.plan.PlannedInput;
import frond.engine.plan.PlannedNode;
import frond.engine.plan.Planner;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A document whose older copies have been brought up to the library.
 *
 * @param losses one for each value or wire that had no port to stay at
 */
public record Update(Document document, List<String> losses) {
    /** Updates the copies at {@code within} and inside it. Takes the folder of the document. */
    public static Update of(Document document, NodePath within, Library library, Catalog catalog, Path folder) {
        Planner planner = new Planner(catalog, folder);
        List<String> losses = new ArrayList<>();
        Document updated = document;
        // A new copy may bring older copies of other entries with it.
        while (true) {
            List<NodePath> older = !within.isRoot()
                            && library.newerThan(updated.graph()
                                            .inside(within.parent())
                                            .node(within.id()))
                                    .isPresent()
                    ? List.of(within)
                    : library.olderCopies(updated.graph()).stream()
                            .filter(path -> path.isWithin(within))
                            .toList();
            if (older.isEmpty()) {
                return new Update(updated, List.copyOf(losses));
            }
            Plan plan = planner.plan(updated.graph());
            for (NodePath path : older) {
                PlannedNode old = plan.node(path);
                GraphNode fresh = library.newerThan(old.node()).orElseThrow().copy(catalog, folder);
                updated = updated.edit(path.parent(), graph -> swapped(graph, old, fresh, losses));
            }
            updated.graph().checked();
        }
    }

    private static Graph swapped(Graph graph, PlannedNode old, GraphNode fresh, List<String> losses) {
        Group inside = fresh.group().orElseThrow();
        String id = old.path().id();
        GraphNode node =
                fresh.withLabel(old.node().label()).withBypass(old.node().bypass());
        // The plan is from before other copies were swapped, which may have taken wires away.
        GraphNode now = graph.node(id);
        for (PlannedInput input : old.inputs()) {
            Optional<Input> own =
                    input.wires().isEmpty() ? input.input().filter(any -> isTyped(input)) : now.input(input.name());
            if (own.isPresent() && inside.input(input.name()).isPresent()) {
                node = Edits.set(node, input.name(), own.get());
            } else if (own.isPresent()) {
                losses.add("node " + old.path() + ": It no longer has the input " + Words.quote(input.name())
                        + ", so what that held is gone.");
            }
        }
        old.outputs().stream()
                .filter(output -> inside.output(Optional.of(output.name())).isEmpty())
                .forEach(output -> losses.add("node " + old.path() + ": It no longer has the output "
                        + Words.quote(output.name()) + ", so any wires from that are gone."));
        return graph.withGroup(id, inside).withNode(id, node);
    }

    /** A seed always stays, since it makes this copy the individual that it is. */
    private static boolean isTyped(PlannedInput input) {
        return input.type() == Seed.class || !input.typed().equals(input.port().initial());
    }
}
