package frond.headless.export;

import com.fasterxml.jackson.databind.node.TextNode;
import com.jogamp.opengl.GLException;
import frond.api.Context;
import frond.api.TooLargeException;
import frond.api.Unit;
import frond.api.geometry.Mesh;
import frond.api.geometry.PointStream;
import frond.api.geometry.Skeleton;
import frond.api.io.Exporter;
import frond.api.scene.Scene;
import frond.engine.graph.GraphNode;
import frond.engine.graph.Input;
import frond.engine.message.BadInputException;
import frond.engine.message.NumberText;
import frond.engine.message.Problem;
import frond.engine.plan.PlannedOutput;
import frond.engine.run.Outcome;
import frond.engine.run.Run;
import frond.engine.run.StreamException;
import frond.engine.run.Task;
import frond.headless.check.Fingerprint;
import frond.headless.graph.OpenGraph;
import frond.render.image.NoGlException;
import frond.render.image.Offscreen;
import frond.render.view.Shot;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.TimeUnit;
import java.util.function.DoubleSupplier;
import java.util.stream.Collectors;
import org.apache.commons.lang3.function.FailableConsumer;
import org.apache.commons.lang3.function.FailableIntConsumer;

/** Carries out one export. Its settings are checked before anything is evaluated, and a failure or a cancellation leaves all files as they were. */
public final class Export {
    /** The warnings and reports to show the user after the export. */
    public record Summary(Set<String> warnings, Set<String> reports) {}

    final ExportSettings settings;
    final Summary summary =
            new Summary(Collections.synchronizedSet(new LinkedHashSet<>()), new ConcurrentSkipListSet<>());

    private final OpenGraph graph;
    private final Optional<Path> source;
    private final Exporter exporter;
    private final boolean isFilm;
    private final boolean isPicture;
    private final ExportFiles files;
    private final Map<Double, Map<String, Long>> firstVariant = new HashMap<>();
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    private volatile boolean cancelled;
    private volatile DoubleSupplier progress = () -> 0;
    private int steps = 1;
    private int stepsDone;
    private boolean variantsDiffer;

    /** {@code source} is the file that the graph came from, if any. The export will not overwrite that file. */
    public Export(OpenGraph graph, Optional<Path> source, ExportSettings settings, Overwriting overwriting) {
        this.graph = graph;
        this.source = source;
        this.settings = settings;
        files = new ExportFiles(overwriting);
        FormatType type = FormatType.of(settings.file(), graph.catalog());
        exporter = type.create(settings);
        isFilm = type.isFilm();
        isPicture = type.declaration().info().usesPixels();
        if (settings.frames().isPresent() && !isMoving()) {
            throw new BadInputException(
                            !settings.each().isEmpty()
                                    ? "Variants and numbered frames cannot be combined. Export a film of each variant instead."
                                    : "Frames need a film, or {} in the name for their numbers, as in frame-{}.png.")
                    .in(settings.file());
        }
        if (isFilm && settings.isNumbered()) {
            throw new BadInputException("A film is one file, so {} in its name stands for nothing.")
                    .in(settings.file());
        }
    }

    /** May be called from any thread. */
    public void cancel() {
        cancelled = true;
    }

    /** Cancels, and waits a few seconds for the export to delete its temporary files. */
    public void stop() {
        cancel();
        ended.completeOnTimeout(false, 5, TimeUnit.SECONDS).join();
    }

    public double fractionDone() {
        return progress.getAsDouble();
    }

    /** Runs the export. Call this only once. */
    public Summary write() {
        try (Offscreen offscreen = new Offscreen()) {
            return write(offscreen);
        }
    }

    /** The same, with a renderer that lasts for further exports. */
    public Summary write(Offscreen offscreen) {
        try (files) {
            if (drawsMeshes()) {
                offscreen.prepare();
            }
            Map<Path, OpenGraph> variants = variants();
            files.protect(source.stream().toList());
            variants.values().forEach(variant -> files.protect(variant.filesRead()));
            steps = variants.size() * (isMoving() ? frames().size() : 1);
            for (Map.Entry<Path, OpenGraph> variant : variants.entrySet()) {
                write(new ExportRenderer(variant.getValue(), settings, isMoving(), offscreen), variant.getKey());
            }
            if (variants.size() > 1 && !variantsDiffer) {
                summary.warnings().add("All " + variants.size() + " variants are the same.");
            }
            step(false, Task::checkpoint);
            // The files that input files refer to are known only after evaluation.
            variants.values().forEach(variant -> files.protect(variant.filesRead()));
            files.commit(summary.warnings()::add);
            return summary;
        } catch (IOException e) {
            throw BadInputException.of("write", settings.file(), e);
        } finally {
            ended.complete(true);
        }
    }

    /** Whether it will surely need GL. Only Frond's own formats are known to ask for pixels, and a picture of streams needs none. */
    private boolean drawsMeshes() {
        Set<Class<?>> kinds = graph.plan().all().stream()
                .flatMap(node -> node.outputs().stream())
                .map(PlannedOutput::type)
                .collect(Collectors.toSet());
        return isPicture
                && exporter.getClass().getPackage().equals(Export.class.getPackage())
                && (kinds.contains(Mesh.class) || kinds.contains(Skeleton.class))
                && !kinds.contains(PointStream.class);
    }

    private Map<Path, OpenGraph> variants() {
        if (settings.each().isEmpty()) {
            return Map.of(settings.file(), graph);
        }
        Map<Path, OpenGraph> variants = new LinkedHashMap<>();
        for (ExportSettings.Variant variant : settings.variants()) {
            OpenGraph changed = graph;
            for (String assignment : variant.assignments()) {
                changed = changed.with(assignment);
            }
            variants.put(
                    variant.file(),
                    changed.with(changed.document()
                            .withGraph(changed.document().graph().withEachNode(node -> named(node, variant)))));
        }
        variants.values()
                .forEach(variant -> variant.opened().warnings().stream()
                        .skip(graph.opened().warnings().size())
                        .forEach(summary.warnings()::add));
        return variants;
    }

    /** With the variant's values in place of the blanks in an input that is called name. */
    private static GraphNode named(GraphNode node, ExportSettings.Variant variant) {
        return node.input("name").orElse(null) instanceof Input.Typed typed
                        && typed.json().isTextual()
                ? node.withInput(
                        "name",
                        new Input.Typed(new TextNode(variant.fill(typed.json().asText(), value -> value))))
                : node;
    }

    private boolean isMoving() {
        return isFilm || settings.isNumbered();
    }

    private List<Integer> frames() {
        return settings.frameNumbers(graph.document().duration());
    }

    private void write(ExportRenderer renderer, Path file) throws IOException {
        if (!settings.isNumbered()) {
            write(renderer, file, isFilm ? settings.secondsOf(frames().get(0)) : settings.seconds());
            return;
        }
        forEachFrame(
                renderer.graph,
                frame -> write(
                        renderer, settings.file(String.format(Locale.ROOT, "%04d", frame)), settings.secondsOf(frame)));
    }

    /** Each frame is evaluated while the one before it is drawn, unless the two might not fit in memory together. */
    void forEachFrame(OpenGraph variant, FailableIntConsumer<IOException> work) throws IOException {
        List<Integer> frames = frames();
        Deque<Run> ahead = new ArrayDeque<>();
        Set<Boolean> changes = new HashSet<>();
        try {
            Optional<Scene> last = Optional.empty();
            for (int index = 0; index < frames.size(); index++) {
                double seconds = settings.secondsOf(frames.get(index));
                Scene scene;
                try (Task task = graph.evaluator().task(() -> cancelled)) {
                    ahead.add(variant.prepare(seconds));
                    scene = evaluate(variant, seconds, task).scene();
                }
                while (ahead.size() > 1) {
                    ahead.remove().close();
                }
                if (index + 1 < frames.size()
                        && scene.bytes() < Runtime.getRuntime().maxMemory() / 16) {
                    ahead.add(variant.prepare(settings.secondsOf(frames.get(index + 1))));
                }
                last.ifPresent(before -> changes.add(!before.equals(scene) || Shot.isWindy(scene)));
                last = Optional.of(scene);
                work.accept(frames.get(index));
            }
        } finally {
            ahead.forEach(Run::close);
        }
        if (changes.equals(Set.of(false))) {
            summary.warnings()
                    .add("Nothing moves, so all " + frames.size()
                            + " frames are the same. Key an input, or wire in Time or Wind.");
        }
    }

    private void write(ExportRenderer renderer, Path path, double seconds) throws IOException {
        OutputFile file = new OutputFile(path, files);
        step(!isFilm, task -> {
            Exporter.Request request = request(renderer, file, seconds, task);
            try {
                // On the evaluator's threads, a plugin's code can be abandoned if it hangs.
                task.parallel(1, only -> export(request, file, task));
            } catch (CancellationException | BadInputException e) {
                throw e;
            } catch (StreamException | NoGlException | GLException e) {
                throw new BadInputException(String.valueOf(e.getMessage()), e);
            } catch (RuntimeException | Error e) {
                boolean drawing = e instanceof TooLargeException && isPicture;
                throw new BadInputException(Problem.of(e).describe() + (drawing ? " Lower the size." : ""), e).in(path);
            }
        });
    }

    private void export(Exporter.Request request, OutputFile file, Context context) {
        try {
            exporter.export(request, context);
            file.finish(context);
        } catch (IOException e) {
            throw BadInputException.of("write", file.path, e);
        }
    }

    /** Creates the request for one frame. This also compares the variants' scenes, until two are known to differ. */
    ExporterRequest request(ExportRenderer renderer, OutputFile file, double seconds, Context context) {
        Outcome picture = evaluate(renderer.graph, seconds, context);
        if (!settings.each().isEmpty() && !variantsDiffer) {
            Map<String, Long> print = fingerprint(picture);
            variantsDiffer =
                    !firstVariant.computeIfAbsent(seconds, absent -> print).equals(print);
        }
        return new ExporterRequest(this, renderer, file, picture, graph.moment(seconds), context);
    }

    private static Map<String, Long> fingerprint(Outcome picture) {
        try {
            return Fingerprint.of(picture.guardedScene());
        } catch (StreamException e) {
            throw new BadInputException(String.valueOf(e.getMessage()), e);
        }
    }

    /** Evaluates a variant's scene at a time. If there is no scene, this throws with a message that names the graph and the time. */
    Outcome evaluate(OpenGraph variant, double seconds, Context context) {
        try {
            Outcome picture = variant.picture(seconds, context);
            picture.warnings().forEach(warning -> summary.warnings().add(warning.describe()));
            picture.requireValues();
            return picture;
        } catch (BadInputException e) {
            String name = source.map(Path::toString).orElse(graph.opened().name());
            throw e.in(variant.plan().usesTime() ? name + " at " + NumberText.measure(seconds, 6, Unit.SECONDS) : name);
        }
    }

    /** Runs work in its own task, whose memory is released afterward. {@code counts} says whether the step advances the progress. */
    void step(boolean counts, FailableConsumer<Task, IOException> work) throws IOException {
        try (Task task = graph.evaluator().task(() -> cancelled)) {
            if (counts) {
                int before = stepsDone++;
                int all = steps;
                progress = () -> Math.min(1, (before + task.fractionDone()) / all);
            }
            work.accept(task);
            summary.warnings().addAll(task.warnings());
        }
    }
}
