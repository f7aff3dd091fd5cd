package frond.app.window;

import frond.app.look.Theme;
import frond.app.session.Preferences;
import frond.engine.catalog.Catalog;
import frond.engine.file.GraphFiles;
import frond.engine.file.OpenedDocument;
import frond.headless.install.Installation;
import frond.render.image.Drivers;
import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.awt.Toolkit;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import javax.swing.SwingUtilities;

/** Starts the editor. */
public final class Editor {
    /** What a start with no graph shows, if a plugin has it. */
    public static final String FIRST_EXAMPLE = "star";

    private Editor() {}

    public static boolean hasDisplay() {
        try {
            return !GraphicsEnvironment.isHeadless()
                    && GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices().length > 0;
        } catch (AWTError | LinkageError e) {
            return false;
        }
    }

    /** Opens a window, and gives what completes when the user has closed it. */
    public static CompletableFuture<Void> open(
            Installation installation, Optional<OpenedDocument> opened, int threads, double seconds) {
        CompletableFuture<?> gl = CompletableFuture.runAsync(Drivers::forWindow);
        Preferences preferences = new Preferences(installation.home());
        Catalog catalog = installation.catalog();
        return CompletableFuture.supplyAsync(
                        () -> {
                            Toolkit.getDefaultToolkit().getSystemEventQueue().push(new OrderedInput());
                            Theme.prepare();
                            (preferences.isOn(Menus.LIGHT) ? Theme.LIGHT : Theme.DARK).apply();
                            MainWindow window = new MainWindow(installation, preferences, threads);
                            window.start(gl, () -> opened.orElseGet(() -> firstExample(catalog)), seconds);
                            return window;
                        },
                        SwingUtilities::invokeLater)
                .thenCompose(MainWindow::closed);
    }

    private static OpenedDocument firstExample(Catalog catalog) {
        return Stream.concat(Stream.of(FIRST_EXAMPLE), catalog.examples().keySet().stream())
                .filter(catalog.examples()::containsKey)
                .findFirst()
                .map(new GraphFiles(catalog)::example)
                .orElseGet(OpenedDocument::untitled);
    }
}
