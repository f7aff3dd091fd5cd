package frond.app.cli;

import frond.api.scene.Scene;
import frond.api.value.Moment;
import frond.app.export.Export;
import frond.engine.catalog.Catalog;
import frond.engine.file.Opened;
import frond.engine.message.BadInputException;
import frond.engine.message.Words;
import frond.engine.plan.Plan;
import frond.engine.plan.PlannedNode;
import frond.engine.plan.Planner;
import frond.engine.run.Evaluator;
import frond.engine.run.Outcome;
import frond.engine.run.Run;
import frond.engine.run.Task;
import frond.render.image.Drivers;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "render", description = "Export a graph's picture. It needs no display.")
@SuppressWarnings("NullAway.Init")
final class RenderCommand implements Runnable {
    private static final Pattern SIZE = Pattern.compile("0*([1-9]\\d{0,8})[xX×]0*([1-9]\\d{0,8})");

    @ParentCommand
    FrondCommand frond;

    @Parameters(paramLabel = "GRAPH", description = FrondCommand.GRAPH)
    String graph;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT",
            description = "The file to write; its extension gives the format.")
    Path output;

    @Option(
            names = "--size",
            paramLabel = "WxH",
            description = "The image's size in pixels (default: ${DEFAULT-VALUE}).")
    String size = "1600x1000";

    @Option(names = "--option", paramLabel = "NAME=VALUE", description = "An option of the format. Repeat it for more.")
    Map<String, String> formatOptions = new LinkedHashMap<>();

    @Mixin
    GraphOptions options;

    @Override
    public void run() {
        Matcher pixels = SIZE.matcher(size);
        options.require(
                pixels.matches(),
                "--size takes a width and a height such as 1920x1080, not " + Words.quote(size) + ".");
        Drivers.doWithoutDisplay();
        Catalog catalog = frond.catalog();
        Export export = new Export(
                catalog, output, Integer.parseInt(pixels.group(1)), Integer.parseInt(pixels.group(2)), formatOptions);
        Opened opened = frond.open(graph, options);
        Moment moment = new Moment(options.seconds(), opened.document().duration());
        try (Evaluator evaluator = new Evaluator(options.threads());
                Run run = evaluator.start(moment);
                Task task = evaluator.task(() -> false)) {
            Scene scene = evaluate(opened, catalog, run);
            frond.terminal.withProgress(
                    "Rendering",
                    task::fractionDone,
                    () -> export.write(scene, opened.document().camera(), moment, task));
            task.warnings().forEach(warning -> frond.terminal.complain("warning: " + warning));
        }
    }

    private Scene evaluate(Opened opened, Catalog catalog, Run run) {
        try {
            Planner planner = new Planner(catalog, opened.folder());
            Plan plan = planner.plan(opened.document().graph());
            PlannedNode shown = plan.shown(opened.document());
            Outcome picture = run.outcome(shown.path(), planner.picture(shown)).join();
            Scene scene = picture.scene();
            for (PlannedNode node : plan.feeding(shown.path())) {
                node.step().stream()
                        .flatMap(step -> run.warnings(step).stream())
                        .forEach(warning -> warn(node, warning));
            }
            picture.report().warnings().forEach(warning -> warn(shown, warning));
            return scene;
        } catch (BadInputException e) {
            throw e.in(graph);
        }
    }

    private void warn(PlannedNode node, String warning) {
        frond.terminal.complain("warning: node " + node.path() + ": " + warning);
    }
}
