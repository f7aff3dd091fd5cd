package frond.headless.export;

import frond.engine.catalog.Catalog;
import frond.engine.file.FileNames;
import frond.engine.file.OpenedDocument;
import frond.engine.file.Pack;
import frond.engine.graph.Document;
import frond.engine.plan.Plan;
import frond.engine.plan.PlannedNode;
import frond.engine.run.Evaluator;
import frond.headless.graph.OpenGraph;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A {@link Pack} that is ready to be written.
 *
 * @param warnings messages about files that may be missing from the pack
 */
public record Packing(Pack pack, List<String> warnings) {
    /** Evaluates the nodes that read files, since only they know which further files their input files refer to. */
    public static Packing of(OpenedDocument opened, Catalog catalog) {
        // The files of bypassed nodes are packed too.
        Document unbypassed =
                opened.document().withGraph(opened.document().graph().withEachNode(node -> node.withBypass(false)));
        List<String> warnings = new ArrayList<>();
        // A fresh evaluator, since the window's also remembers files that are no longer referred to.
        try (Evaluator evaluator = new Evaluator(1)) {
            OpenGraph graph = new OpenGraph(opened.withDocument(unbypassed), catalog, evaluator);
            Plan plan = graph.plan();
            for (PlannedNode node : plan.all()) {
                if (node.type().isEmpty() && node.inner().isEmpty()) {
                    warnings.add("node " + node.path()
                            + ": Its plugin is missing, so any file that it reads is not packed.");
                } else if (node.type().isPresent()
                        && node.inputs().stream().anyMatch(input -> input.type() == Path.class)) {
                    graph.outcome(node)
                            .report()
                            .fault()
                            .ifPresent(fault ->
                                    warnings.add(fault.describe() + " Files that its file names may not be packed."));
                }
            }
            Map<Path, Path> asRead = plan.files().stream()
                    .collect(Collectors.toMap(FileNames::normal, file -> file, (first, same) -> first));
            return new Packing(
                    new Pack(
                            opened,
                            catalog,
                            file -> evaluator.namedFiles().withNamed(Set.of(asRead.getOrDefault(file, file)))),
                    warnings);
        }
    }
}
