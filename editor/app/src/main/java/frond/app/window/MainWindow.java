package frond.app.window;

import com.formdev.flatlaf.util.UIScale;
import frond.app.canvas.GraphCanvas;
import frond.app.inspector.Inspector;
import frond.app.inspector.Sidebar;
import frond.app.look.Dialogs;
import frond.app.look.Icons;
import frond.app.look.Typing;
import frond.app.preview.Preview;
import frond.app.session.Documents;
import frond.app.session.Evaluation;
import frond.app.session.Event;
import frond.app.session.Expander;
import frond.app.session.FileWatch;
import frond.app.session.GroupCommands;
import frond.app.session.LiveLibrary;
import frond.app.session.LivePlugins;
import frond.app.session.Preferences;
import frond.app.session.Recovery;
import frond.app.session.Session;
import frond.app.sheet.VariationsSheet;
import frond.app.timeline.Playback;
import frond.app.timeline.Timeline;
import frond.engine.file.FileNames;
import frond.engine.file.OpenedDocument;
import frond.engine.library.LibraryFolder;
import frond.engine.plan.PlannedInput;
import frond.engine.plan.PlannedNode;
import frond.engine.run.Evaluator;
import frond.headless.install.Installation;
import frond.headless.install.OperatingSystem;
import java.awt.BorderLayout;
import java.awt.Desktop;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

/** The editor's window, which makes all its parts and ends them. */
public final class MainWindow extends JFrame {
    private static final int USUAL_WIDTH = 1440;
    private static final int USUAL_HEIGHT = 900;

    private final transient Preferences preferences;
    private final transient Session session;
    private final transient Evaluation evaluation;
    private final transient Documents documents;
    private final transient Exports exports;
    private final transient FileWatch fileWatch;
    private final transient LivePlugins plugins;
    private final transient Playback playback;
    private final transient CompletableFuture<Void> closed = new CompletableFuture<>();
    private final GraphCanvas canvas;
    private final Preview preview;
    private final transient Panes panes;
    private final transient LiveLibrary library;
    private boolean quitting;

    MainWindow(Installation installation, Preferences preferences, int threads) {
        this.preferences = preferences;
        session = new Session(installation.pluginHost().plugins().catalog());
        evaluation = new Evaluation(session, new Evaluator(threads), SwingUtilities::invokeLater);
        PromptDialogs dialogs = new PromptDialogs(this);
        documents = new Documents(
                session,
                evaluation,
                dialogs,
                preferences,
                new Recovery(installation.home()),
                SwingUtilities::invokeLater);
        fileWatch = new FileWatch(session, evaluation);
        plugins = new LivePlugins(installation.pluginHost(), session, dialogs, SwingUtilities::invokeLater);
        exports = new Exports(session, evaluation, documents, dialogs, preferences, this::preview);
        library = new LiveLibrary(session, LibraryFolder.in(installation.home()), dialogs, SwingUtilities::invokeLater);
        playback = new Playback(session, System::nanoTime);
        canvas = new GraphCanvas(session, evaluation, preferences);
        preview = new Preview(session, evaluation, exports::ask);
        canvas.setMinimumSize(UIScale.scale(new Dimension(320, 100)));

        JPanel picture = new JPanel(new BorderLayout());
        picture.add(preview);
        picture.add(new Timeline(session, evaluation, playback), BorderLayout.SOUTH);
        panes = new Panes(
                picture,
                canvas,
                new Sidebar(
                        session,
                        evaluation,
                        new Inspector(
                                session,
                                evaluation,
                                new Inspector.Actions(
                                        input -> vary(Optional.of(input)),
                                        preview::useView,
                                        group -> new GroupCommands(session).updateFromLibrary(group, dialogs),
                                        canvas::searchAndFeed))),
                preferences);
        add(panes.component());
        add(new TabStrip(session, documents), BorderLayout.NORTH);
        add(new StatusLine(session, evaluation, preview, exports, plugins, this::showPlugins), BorderLayout.SOUTH);
        setJMenuBar(new Menus(this, installation.version()).bar());
        getRootPane().putClientProperty(Typing.HOME, canvas);
        getRootPane().putClientProperty(Dialogs.PICTURE, preview);
        getRootPane().setTransferHandler(new FileDrop(this::take));
        setIconImages(Icons.application());
        Event.listen(Typing::commitTyping, session.closing());
        Event.listen(
                () -> setTitle(session.asSaved().name()
                        + session.asSaved()
                                .file()
                                .map(file -> "." + FileNames.extension(file))
                                .orElse("") + (session.isModified() ? " •" : "") + " — Frond"),
                session.documentChanged(),
                session.views().changed());
        listenToWindow();
        Thread.setDefaultUncaughtExceptionHandler(new Crashes(installation.home(), dialogs, documents::flushAutosave));
    }

    /** Shows the window with the work that an earlier editor left behind, if the user wants it, or else with a document. */
    @SuppressWarnings("FutureReturnValueIgnored")
    void start(CompletableFuture<?> glStarted, Supplier<OpenedDocument> opened, double seconds) {
        session.open(OpenedDocument.untitled(), false);
        restoreLayout();
        setVisible(true);
        canvas.requestFocusInWindow();
        glStarted.whenCompleteAsync((profile, failure) -> preview.startGl(), SwingUtilities::invokeLater);
        if (!documents.offerRecovery()) {
            documents.show(opened.get());
            session.setTime(seconds, false);
        }
    }

    CompletableFuture<Void> closed() {
        return closed;
    }

    public Session session() {
        return session;
    }

    public Evaluation evaluation() {
        return evaluation;
    }

    public GraphCanvas canvas() {
        return canvas;
    }

    public Preview preview() {
        return preview;
    }

    Documents documents() {
        return documents;
    }

    Exports exports() {
        return exports;
    }

    Playback playback() {
        return playback;
    }

    Preferences preferences() {
        return preferences;
    }

    Panes panes() {
        return panes;
    }

    void saveToLibrary(PlannedNode group) {
        new LibraryForm(session, library, evaluation.evaluator(), new PromptDialogs(this)).ask(group);
    }

    void showPlugins() {
        PluginsWindow.open(this, plugins);
    }

    private void take(Path dropped) {
        if (FileNames.extension(dropped).equals("jar")) {
            plugins.install(dropped);
        } else {
            documents.open(dropped);
        }
    }

    Expander expander() {
        return new Expander(session, evaluation.evaluator(), new PromptDialogs(this));
    }

    /** Varies an input of the selected node or, without one, mutates all that are selected. */
    void vary(Optional<PlannedInput> input) {
        VariationsSheet.open(this, expander(), input);
    }

    /** Esc ends the most pressing thing that is going on. */
    void escape() {
        if (!session.abortGesture()) {
            session.setTime(session.moment().seconds(), false);
            evaluation.stop();
            preview.stopRefining();
        }
    }

    /** Says whether the window has closed. */
    boolean quit() {
        Typing.commitTyping();
        // A second request, such as another Cmd+Q, must not ask again over the first.
        if (quitting) {
            return false;
        }
        quitting = true;
        try {
            if (!exports.mayStop() || !documents.close()) {
                return false;
            }
        } finally {
            quitting = false;
        }
        preferences.put(Map.of("width", getWidth(), "height", getHeight()));
        panes.remember();
        library.close();
        exports.stop();
        fileWatch.stop();
        plugins.close();
        session.setTime(0, false);
        evaluation.stop();
        preview.close();
        evaluation.evaluator().close();
        dispose();
        closed.complete(null);
        return true;
    }

    private void restoreLayout() {
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        setMinimumSize(UIScale.scale(new Dimension(720, 440)));
        addNotify();
        setSize(
                Math.min(screen.width, preferences.number("width", UIScale.scale(USUAL_WIDTH))),
                Math.min(screen.height, preferences.number("height", UIScale.scale(USUAL_HEIGHT))));
        setLocationRelativeTo(null);
        validate();
        panes.arrange();
    }

    private void listenToWindow() {
        setDefaultCloseOperation(DO_NOTHING_ON_CLOSE);
        addWindowListener(new WindowAdapter() {
            @Override
            public void windowOpened(WindowEvent event) {
                panes.arrange();
            }

            private boolean wasActive;

            /** Another editor may have saved to the library meanwhile. */
            @Override
            public void windowActivated(WindowEvent event) {
                if (wasActive && event.getOppositeWindow() == null) {
                    library.reload();
                }
                wasActive = true;
            }

            @Override
            public void windowClosing(WindowEvent event) {
                quit();
            }
        });
        if (OperatingSystem.ofThisComputer().isMac()) {
            Desktop.getDesktop().setQuitHandler((event, response) -> {
                response.cancelQuit();
                quit();
            });
        }
        Runtime.getRuntime().addShutdownHook(new Thread(documents::flushAutosave));
    }
}
