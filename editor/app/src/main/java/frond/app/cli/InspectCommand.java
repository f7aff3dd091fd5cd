package frond.app.cli;

import frond.engine.catalog.Catalog;
import frond.engine.file.OpenedDocument;
import frond.engine.graph.Document;
import frond.engine.message.BadInputException;
import frond.engine.plan.Plan;
import frond.engine.plan.PlannedNode;
import frond.engine.plan.Planner;
import frond.engine.run.Outcome;
import frond.engine.run.Report;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "inspect", description = "Evaluate a graph, and print each node's time, warnings and facts.")
@SuppressWarnings("NullAway.Init")
final class InspectCommand implements Callable<Integer> {
    @ParentCommand
    FrondCommand frond;

    @Parameters(paramLabel = "GRAPH", description = FrondCommand.GRAPH)
    String graph;

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Option(
            names = "--repeat",
            paramLabel = "N",
            description = "Evaluate N times without the cache, and give median times.")
    int repeat = 1;

    @Mixin
    GraphOptions options;

    @Override
    public Integer call() {
        options.require(repeat >= 1, "--repeat must be 1 or more, not " + repeat + ".");
        Catalog catalog = frond.catalog();
        OpenedDocument opened = frond.openAndCompare(graph, options, false);
        Document document = opened.document();
        Plan plan = new Planner(catalog, opened.folder()).plan(document.graph());
        if (document.output().isPresent()) {
            try {
                plan.shown(document);
            } catch (BadInputException e) {
                throw e.in(graph);
            }
        }
        List<PlannedNode> nodes =
                options.node.isPresent() ? plan.feeding(document.output().orElseThrow()) : plan.all();
        List<Report> reports = List.of();
        double[][] times = new double[nodes.size()][repeat];
        for (int round = 0; round < repeat; round++) {
            try (FrondCommand.FrondInUse used = frond.start(catalog, options.threads(), repeat == 1)) {
                reports = used.frond().open(opened).outcomes(nodes).stream()
                        .map(Outcome::report)
                        .toList();
            }
            for (int index = 0; index < nodes.size(); index++) {
                times[index][round] = reports.get(index).milliseconds();
            }
        }
        Inspection inspection = new Inspection(catalog.kinds(), opened.warnings());
        for (int index = 0; index < nodes.size(); index++) {
            inspection.add(nodes.get(index), reports.get(index), median(times[index]));
        }
        frond.terminal.out().print(json ? inspection.json() : inspection.text());
        frond.terminal.out().flush();
        List<Report.Fault> faults =
                reports.stream().flatMap(report -> report.fault().stream()).toList();
        faults.stream()
                .map(Report.Fault::describe)
                .distinct()
                .forEach(fault -> frond.terminal.complain(graph + ": " + fault));
        if (frond.verbose) {
            faults.stream()
                    .flatMap(fault -> fault.problem().cause().stream())
                    .distinct()
                    .forEach(cause -> cause.printStackTrace(frond.terminal.err()));
        }
        return faults.isEmpty() ? 0 : 1;
    }

    private static double median(double[] values) {
        Arrays.sort(values);
        return (values[(values.length - 1) / 2] + values[values.length / 2]) / 2;
    }
}
