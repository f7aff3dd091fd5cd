package frond.app.window;

import frond.app.look.Dialogs;
import frond.app.preview.Preview;
import frond.app.session.Documents;
import frond.app.session.Evaluation;
import frond.app.session.Event;
import frond.app.session.Preferences;
import frond.app.session.Session;
import frond.engine.catalog.Catalog;
import frond.engine.file.FileNames;
import frond.engine.file.OpenedDocument;
import frond.engine.file.Pack;
import frond.engine.message.BadInputException;
import frond.engine.message.Words;
import frond.headless.export.Export;
import frond.headless.export.ExportSettings;
import frond.headless.export.Overwriting;
import frond.headless.export.Packing;
import frond.headless.graph.OpenGraph;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** File > Export and Pack: asks what to write and where, and writes it in the background. One runs at a time. */
final class Exports implements Overwriting {
    private final Session session;
    private final Evaluation evaluation;
    private final Documents documents;
    private final PromptDialogs dialogs;
    private final Preferences preferences;
    private final Supplier<Preview> preview;
    private Optional<Path> lastFolder = Optional.empty();
    private final Event progressChanged = new Event();
    private final Timer ticker = new Timer(200, event -> progressChanged.fire());
    private Optional<ExportForm> form = Optional.empty();
    private Optional<Export> running = Optional.empty();

    Exports(
            Session session,
            Evaluation evaluation,
            Documents documents,
            PromptDialogs dialogs,
            Preferences preferences,
            Supplier<Preview> preview) {
        this.preview = preview;
        this.session = session;
        this.evaluation = evaluation;
        this.documents = documents;
        this.dialogs = dialogs;
        this.preferences = preferences;
    }

    Event progressChanged() {
        return progressChanged;
    }

    OptionalDouble progress() {
        return running.stream().mapToDouble(Export::fractionDone).findFirst();
    }

    void cancel() {
        running.ifPresent(Export::cancel);
    }

    /** Says whether no export is running, or the user lets the one that is go. */
    boolean mayStop() {
        return running.isEmpty() || dialogs.stopExport();
    }

    void stop() {
        running.ifPresent(Export::stop);
    }

    void ask() {
        if (running.isPresent() || session.shown().isEmpty()) {
            session.say(running.isPresent() ? "An export is still running." : "There is nothing to export yet.");
            return;
        }
        ExportForm asked = form.filter(kept -> kept.isFor(session.catalog()))
                .orElseGet(() -> new ExportForm(
                        session.catalog(), preferences, preview.get()::showCrop, new SvgPreview(this::trial)));
        form = Optional.of(asked);
        try {
            JComponent fields = asked.component(evaluation.isTimed());
            if (dialogs.ask(
                            Dialogs::showBesidePicture,
                            "Export",
                            "Export what is shown",
                            fields,
                            "Choose File…",
                            "Cancel")
                    == 0) {
                documents.chooseFile(lastFolder, asked.extensions()).ifPresent(file -> {
                    lastFolder = Optional.of(FileNames.folder(file));
                    start(asked.settings(
                            file, session.moment().seconds(), preview.get().getSize()));
                });
            }
        } catch (BadInputException e) {
            dialogs.tell("Not exported", String.valueOf(e.getMessage()));
        } finally {
            preview.get().showCrop(OptionalDouble.empty());
        }
    }

    private Export trial(Path file, Map<String, String> options) {
        ExportSettings settings = ExportSettings.of(file, session.moment().seconds())
                .withOptions(options)
                .withSize(
                        Math.max(1, preview.get().getWidth()),
                        Math.max(1, preview.get().getHeight()));
        return new Export(
                new OpenGraph(session.asSeen(), session.catalog(), evaluation.evaluator()),
                Optional.empty(),
                settings,
                this);
    }

    void pack() {
        OpenedDocument opened = session.asSaved();
        Catalog catalog = session.catalog();
        try {
            dialogs.whileDoing("Finding the files", () -> Packing.of(opened, catalog))
                    .filter(packing -> dialogs.pack(packing.pack().files(), packing.warnings()))
                    .ifPresent(packing -> documents
                            .chooseFile(lastFolder, List.of(Pack.EXTENSION))
                            .filter(file -> !Files.exists(file) || dialogs.replace(file))
                            .flatMap(file -> dialogs.whileDoing("Packing", () -> {
                                packing.pack().write(file);
                                return file;
                            }))
                            .ifPresent(file -> session.say("Packed " + file.getFileName() + " with "
                                    + Words.count(packing.pack().files().size(), "file") + ".")));
        } catch (BadInputException e) {
            dialogs.tell("Not packed", e.getMessage());
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private void start(ExportSettings settings) {
        OpenedDocument opened = session.asSeen();
        Export export = new Export(
                new OpenGraph(opened, session.catalog(), evaluation.evaluator()), opened.file(), settings, this);
        running = Optional.of(export);
        ticker.start();
        CompletableFuture.supplyAsync(export::write)
                .whenCompleteAsync(
                        (summary, failure) -> finish(settings.file(), summary, failure), SwingUtilities::invokeLater);
    }

    private void finish(Path file, Export.Summary summary, @Nullable Throwable failure) {
        running = Optional.empty();
        ticker.stop();
        progressChanged.fire();
        if (failure == null) {
            session.say("Exported " + file.getFileName() + ". " + String.join(" ", summary.reports()));
            if (!summary.warnings().isEmpty()) {
                dialogs.tell("Exported, with a warning", Words.lines(summary.warnings()));
            }
        } else if (failure.getCause() instanceof CancellationException) {
            session.say("The export was cancelled.");
        } else {
            dialogs.tell(
                    "Not exported",
                    failure.getCause() instanceof BadInputException plain
                            ? plain.getMessage()
                            : Words.describe(failure));
        }
    }

    @Override
    public boolean mayReplace(Path named) {
        return CompletableFuture.supplyAsync(() -> dialogs.replace(named), SwingUtilities::invokeLater)
                .join();
    }

    @Override
    public boolean mayReplaceOthers(List<Path> others) {
        return CompletableFuture.supplyAsync(() -> dialogs.replaceOthers(others), SwingUtilities::invokeLater)
                .join();
    }
}
