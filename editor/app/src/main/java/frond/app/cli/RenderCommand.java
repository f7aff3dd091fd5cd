package frond.app.cli;

import frond.engine.catalog.Catalog;
import frond.engine.file.GraphFiles;
import frond.engine.file.OpenedDocument;
import frond.engine.message.BadInputException;
import frond.engine.message.Words;
import frond.headless.Frond;
import frond.headless.export.Export;
import frond.headless.export.ExportSettings;
import frond.headless.export.Overwriting;
import frond.render.image.Drivers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "render", description = "Export a picture, a film or geometry. It needs no display.")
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
            description =
                    "The file to write; its extension gives the format. {} in its name is the variant or the frame.")
    Path output;

    @Option(
            names = "--size",
            paramLabel = "WxH",
            description = "The image's size in pixels (default: ${DEFAULT-VALUE}).")
    String size = "1600x1000";

    @Option(names = "--option", paramLabel = "NAME=VALUE", description = "An option of the format. Repeat it for more.")
    Map<String, String> formatOptions = new LinkedHashMap<>();

    @Option(
            names = "--each",
            paramLabel = "NODE.PORT=VALUES",
            description = "One file for each value of 1..20 or a,b,c. Repeat it for every combination.")
    List<String> each = new ArrayList<>();

    @Option(names = "--frames", paramLabel = "A..B", description = "Only these frames of the timeline, counted from 0.")
    Optional<String> frames = Optional.empty();

    @Option(names = "--fps", paramLabel = "N", description = "Frames a second (default: ${DEFAULT-VALUE}).")
    int fps = ExportSettings.USUAL_FPS;

    @Option(
            names = "--overwrite",
            description = "Let companion files, such as an OBJ's materials, replace files that Frond did not write.")
    boolean overwrite;

    @Mixin
    GraphOptions options;

    @Override
    public void run() {
        Matcher pixels = SIZE.matcher(size);
        options.require(
                pixels.matches(),
                "--size takes a width and a height such as 1920x1080, not " + Words.quote(size) + ".");
        options.require(
                fps >= 1 && fps <= ExportSettings.MOST_FPS,
                "--fps must be from 1 to " + ExportSettings.MOST_FPS + ", not " + fps + ".");
        Drivers.doWithoutDisplay();
        int width = Integer.parseInt(pixels.group(1));
        int height = Integer.parseInt(pixels.group(2));
        Catalog catalog = frond.catalog();
        OpenedDocument opened = frond.openAndCompare(graph, options, true);
        ExportSettings settings = new ExportSettings(
                output, width, height, formatOptions, each, options.seconds(opened.document()), fps, frames);
        try (FrondCommand.FrondInUse used = frond.start(catalog, options.threads(), true)) {
            Frond headless = used.frond();
            Optional<Path> source = Optional.of(graph)
                    .filter(name -> !name.startsWith(GraphFiles.EXAMPLE))
                    .map(Path::of);
            Export export = new Export(headless.open(opened), source, settings, Overwriting.unattended(overwrite));
            // Ctrl+C runs this.
            frond.stopAtExit(export);
            Export.Summary summary = frond.terminal.withProgress(
                    "Exporting", export::fractionDone, () -> export.write(headless.offscreen()));
            summary.warnings().forEach(frond.terminal::warn);
            summary.reports().forEach(frond.terminal.out()::println);
        } catch (CancellationException e) {
            throw new BadInputException("The export was cancelled.", e);
        }
    }
}
