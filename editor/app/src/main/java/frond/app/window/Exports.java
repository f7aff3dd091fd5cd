package frond.app.window;

import frond.api.scene.Camera;
import frond.api.scene.Scene;
import frond.api.value.Moment;
import frond.app.export.Export;
import frond.app.look.Ink;
import frond.app.look.Widgets;
import frond.app.session.Documents;
import frond.app.session.Preferences;
import frond.app.session.Results;
import frond.app.session.Session;
import frond.engine.message.BadInputException;
import frond.engine.message.Words;
import frond.engine.run.Task;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.SpinnerNumberModel;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** File > Export: asks for a size and a file, and writes it in the background. One runs at a time. */
final class Exports {
    private final Session session;
    private final Results results;
    private final Documents documents;
    private final Dialogs dialogs;
    private final Preferences preferences;
    private final List<Runnable> listeners = new ArrayList<>();
    private final Timer ticker = new Timer(200, event -> listeners.forEach(Runnable::run));
    private AtomicBoolean cancelled = new AtomicBoolean();
    private Optional<Task> running = Optional.empty();

    Exports(Session session, Results results, Documents documents, Dialogs dialogs, Preferences preferences) {
        this.session = session;
        this.results = results;
        this.documents = documents;
        this.dialogs = dialogs;
        this.preferences = preferences;
    }

    void onProgress(Runnable listener) {
        listeners.add(listener);
    }

    OptionalDouble progress() {
        return running.stream().mapToDouble(Task::fractionDone).findFirst();
    }

    void cancel() {
        cancelled.set(true);
    }

    void ask() {
        Optional<Scene> scene = results.live().currentScene().filter(any -> !results.isPaused());
        if (scene.isEmpty() || running.isPresent()) {
            session.say(
                    running.isPresent() ? "An export is still running." : "There is no finished picture to export.");
            return;
        }
        Moment moment = session.moment();
        JSpinner width = pixels(preferences.number("exportWidth", 1920));
        JSpinner height = pixels(preferences.number("exportHeight", 1080));
        JPanel size = new JPanel(new MigLayout("insets 4 0 0 0"));
        size.add(new JLabel("Size"), "gapright 10");
        size.add(width, "w 90!");
        size.add(new JLabel("×"));
        size.add(height, "w 90!");
        size.add(Widgets.label("pixels", Ink.MUTED));
        if (dialogs.ask("Export", "Export the picture", size, "Choose File…", "Cancel") == 0) {
            preferences.put(Map.of("exportWidth", width.getValue(), "exportHeight", height.getValue()));
            documents
                    .chooseTarget(Export.extensions(session.catalog()))
                    .ifPresent(file ->
                            start(file, (Integer) width.getValue(), (Integer) height.getValue(), scene.get(), moment));
        }
    }

    private static JSpinner pixels(int value) {
        JSpinner spinner = new JSpinner(new SpinnerNumberModel(
                Math.max(1, Math.min(Export.MOST_PIXELS_A_SIDE, value)), 1, Export.MOST_PIXELS_A_SIDE, 1));
        spinner.setEditor(new JSpinner.NumberEditor(spinner, "0"));
        return spinner;
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private void start(Path file, int width, int height, Scene scene, Moment moment) {
        cancelled = new AtomicBoolean();
        Task task = results.evaluator().task(cancelled::get);
        Optional<Camera> camera = session.camera();
        running = Optional.of(task);
        ticker.start();
        CompletableFuture.runAsync(() ->
                        new Export(session.catalog(), file, width, height, Map.of()).write(scene, camera, moment, task))
                .whenCompleteAsync((nothing, failure) -> finish(file, task, failure), SwingUtilities::invokeLater);
    }

    private void finish(Path file, Task task, @Nullable Throwable failure) {
        task.close();
        running = Optional.empty();
        ticker.stop();
        listeners.forEach(Runnable::run);
        if (failure == null) {
            session.say("Exported " + file + ". " + String.join(" ", task.warnings()));
        } else if (failure.getCause() instanceof CancellationException) {
            session.say("The export was cancelled.");
        } else {
            dialogs.failed(
                    "Not exported",
                    failure.getCause() instanceof BadInputException plain
                            ? plain.getMessage()
                            : Words.describe(failure));
        }
    }
}
