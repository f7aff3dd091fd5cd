package frond.app.export;

import frond.api.value.Moment;
import frond.engine.catalog.Catalog;
import frond.engine.file.FileNames;
import frond.engine.file.OpenedDocument;
import frond.engine.file.Pack;
import frond.engine.graph.Graph;
import frond.engine.graph.GraphNode;
import frond.engine.plan.Plan;
import frond.engine.plan.Planner;
import frond.engine.run.Evaluator;
import frond.engine.run.Run;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Writes a {@link Pack}. It first runs the nodes that read files, since only they know which further files those name. */
public final class Packing {
    private Packing() {}

    /** Gives the files that went in. */
    public static Collection<Path> write(OpenedDocument opened, Catalog catalog, Evaluator evaluator, Path pack) {
        // A bypassed node's file goes along too.
        Plan plan = new Planner(catalog, opened.folder())
                .plan(unbypassed(opened.document().graph()));
        try (Run run = evaluator.start(
                new Moment(opened.document().seconds(), opened.document().duration()))) {
            plan.all().stream()
                    .filter(node -> node.inputs().stream().anyMatch(input -> input.type() == Path.class))
                    .forEach(node -> run.outcome(node.path(), node.result()).join());
        }
        Map<Path, Path> asRead = plan.files().stream()
                .collect(Collectors.toMap(FileNames::normal, file -> file, (first, same) -> first));
        return Pack.write(
                        opened,
                        catalog,
                        file -> evaluator.namedFiles().withNamed(Set.of(asRead.getOrDefault(file, file))),
                        pack)
                .values();
    }

    private static Graph unbypassed(Graph graph) {
        Map<String, GraphNode> nodes = new HashMap<>(graph.nodes());
        nodes.replaceAll((id, node) -> node.group()
                .map(group -> node.withGroup(group.withGraph(unbypassed(group.graph()))))
                .orElse(node)
                .withBypass(false));
        return graph.withNodes(nodes);
    }
}
