package frond.app.export;

import com.jogamp.opengl.GLException;
import frond.api.Context;
import frond.api.TooLargeException;
import frond.engine.catalog.Catalog;
import frond.engine.check.Fingerprint;
import frond.engine.file.FileNames;
import frond.engine.file.OpenedDocument;
import frond.engine.message.BadInputException;
import frond.engine.plan.Planner;
import frond.engine.run.Evaluator;
import frond.engine.run.Outcome;
import frond.engine.run.StreamException;
import frond.engine.run.Task;
import frond.render.image.NoGlException;
import frond.render.view.Shot;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.DoubleSupplier;
import org.apache.commons.lang3.function.FailableConsumer;

/**
 * Carries out one {@link ExportSettings}, which is checked before anything is evaluated. A failed or cancelled export leaves what
 * was there before.
 */
public final class Export {
    /** What the user should hear once it is done. */
    public record Summary(Set<String> warnings, Set<String> reports) {}

    private final Catalog catalog;
    private final ExportSettings settings;
    private final Evaluator evaluator;
    private final Format format;
    private final boolean isFilm;
    private final Map<Double, Map<String, Long>> firstVariant = new HashMap<>();
    private final Summary summary = new Summary(new LinkedHashSet<>(), new TreeSet<>());
    private final ExportFiles exportFiles;
    private final ExportRenderer renderer;
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    private volatile boolean cancelled;
    private volatile DoubleSupplier progress = () -> 0;
    private int steps = 1;
    private int stepsDone;
    private boolean variantsDiffer;

    public Export(Catalog catalog, ExportSettings settings, Evaluator evaluator, Overwriting overwriting) {
        exportFiles = new ExportFiles(overwriting);
        this.catalog = catalog;
        this.settings = settings;
        this.evaluator = evaluator;
        FormatType type = FormatType.of(settings.file(), catalog);
        format = type.create(settings);
        isFilm = type.isFilm();
        renderer = new ExportRenderer(format.side(settings.width()), format.side(settings.height()), format.finish());
        if (settings.frames().isPresent() && !isMoving()) {
            throw new BadInputException(
                            settings.each().isPresent()
                                    ? "Variants and numbered frames cannot be combined. Export a film of each variant instead."
                                    : "Frames need a film, or {} in the name for their numbers, as in frame-{}.png.")
                    .in(settings.file());
        }
        if (isFilm && settings.isNumbered()) {
            throw new BadInputException("A film is one file, so {} in its name stands for nothing.")
                    .in(settings.file());
        }
    }

    /** Waits for something, unless the work is cancelled meanwhile. */
    static <T> T await(Future<T> future, Context context) {
        while (true) {
            context.checkpoint();
            try {
                return future.get(50, TimeUnit.MILLISECONDS);
            } catch (TimeoutException e) {
                // It is time to look at the checkpoint again.
            } catch (InterruptedException | ExecutionException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    /** May be called from any thread. */
    public void cancel() {
        cancelled = true;
    }

    /** Cancels, and gives the export a moment to take its temporary files away. */
    public void stop() {
        cancel();
        ended.completeOnTimeout(false, 5, TimeUnit.SECONDS).join();
    }

    public double fractionDone() {
        return progress.getAsDouble();
    }

    /** Takes the file that the graph came from, if any. It can be called once. */
    public Summary write(OpenedDocument opened, Optional<Path> source) {
        try (exportFiles;
                renderer) {
            String name = source.map(Path::toString).orElse(opened.name());
            Planner planner = new Planner(catalog, opened.folder());
            ExportedGraph exported =
                    new ExportedGraph(name, opened.document(), planner, evaluator, summary.warnings()::add);
            Map<Path, ExportedGraph> graphs = new LinkedHashMap<>();
            if (settings.each().isPresent()) {
                settings.variants().forEach((file, assignment) -> graphs.put(file, exported.with(assignment)));
            } else {
                graphs.put(settings.file(), exported);
            }
            exportFiles.protect(source.stream().toList());
            graphs.values().forEach(each -> exportFiles.protect(each.filesRead()));
            double duration = opened.document().duration();
            steps = graphs.size()
                    * (isMoving() ? settings.frameNumbers(duration).size() : 1);
            for (Map.Entry<Path, ExportedGraph> entry : graphs.entrySet()) {
                write(entry.getValue(), entry.getKey());
            }
            if (graphs.size() > 1 && !variantsDiffer) {
                summary.warnings().add("All " + graphs.size() + " variants are the same.");
            }
            step(Task::checkpoint);
            // Only now is it known which files the graph's files name.
            graphs.values().forEach(each -> exportFiles.protect(each.filesRead()));
            exportFiles.commit(summary.warnings()::add);
            return summary;
        } catch (IOException e) {
            throw BadInputException.of("write", settings.file(), e);
        } catch (TooLargeException e) {
            throw new BadInputException(e.getMessage() + " Lower the size.", e).in(settings.file());
        } catch (StreamException | NoGlException | GLException e) {
            throw new BadInputException(String.valueOf(e.getMessage()), e);
        } finally {
            ended.complete(true);
        }
    }

    private boolean isMoving() {
        return isFilm || settings.isNumbered();
    }

    private void write(ExportedGraph exported, Path file) throws IOException {
        double duration = exported.document().duration();
        Map<Path, List<Double>> files = new LinkedHashMap<>();
        if (!isMoving()) {
            files.put(file, List.of(settings.seconds()));
        } else {
            for (int frame : settings.frameNumbers(duration)) {
                Path target = isFilm ? file : settings.file(String.format(Locale.ROOT, "%04d", frame));
                files.computeIfAbsent(target, any -> new ArrayList<>()).add(settings.secondsOf(frame));
            }
        }
        try (Task whole = evaluator.task(() -> cancelled)) {
            if (isMoving()) {
                renderer.steady(exported, settings.timeline(duration), whole);
            }
            for (Map.Entry<Path, List<Double>> moments : files.entrySet()) {
                OutputFile.Shots shots = writer -> {
                    for (double seconds : moments.getValue()) {
                        step(task -> writer.accept(shot(exported, seconds, task), task));
                    }
                };
                format.write(new OutputFile(
                        moments.getKey(),
                        settings,
                        shots,
                        renderer,
                        exportFiles,
                        summary.reports()::add,
                        shot -> exported.text(shot, FileNames.folder(file)),
                        whole));
                exportFiles.settle();
            }
        }
    }

    /** It also notes what each variant shows, until two are known to differ. */
    private Shot shot(ExportedGraph exported, double seconds, Context context) {
        Outcome picture = exported.at(seconds, context);
        if (settings.each().isPresent() && !variantsDiffer) {
            Map<String, Long> print = Fingerprint.of(picture.guardedScene());
            variantsDiffer =
                    !firstVariant.computeIfAbsent(seconds, absent -> print).equals(print);
        }
        return renderer.shot(format.scene(picture), exported, seconds);
    }

    /** Each has a task of its own, so that its memory is free again for the next. */
    private void step(FailableConsumer<Task, IOException> step) throws IOException {
        try (Task task = evaluator.task(() -> cancelled)) {
            int before = stepsDone++;
            int all = steps;
            progress = () -> Math.min(1, (before + task.fractionDone()) / all);
            step.accept(task);
            summary.warnings().addAll(task.warnings());
        }
    }
}
