package frond.app.window;

import frond.app.canvas.GraphCanvas;
import frond.app.handle.CameraPorts;
import frond.app.look.Controls;
import frond.app.look.Theme;
import frond.app.session.Documents;
import frond.app.session.Event;
import frond.app.session.GraphCommands;
import frond.app.session.GroupCommands;
import frond.app.session.Session;
import frond.app.session.Tabs;
import frond.app.sheet.Gallery;
import frond.app.sheet.VariationsSheet;
import frond.engine.file.FileNames;
import frond.engine.graph.NodePath;
import frond.engine.layout.Alignment;
import frond.engine.message.Words;
import frond.headless.install.OperatingSystem;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import javax.swing.JRadioButtonMenuItem;
import org.apache.commons.text.WordUtils;

/** Every command, in its menu and with its keys. */
final class Menus {
    static final String LIGHT = "light";

    private final MainWindow window;
    private final Session session;
    private final GraphCommands graph;
    private final GroupCommands groups;
    private final GraphCanvas canvas;
    private final ShortcutMenuBar bar;
    private final JPopupMenu contextMenu = new JPopupMenu();
    private final List<Command> commands = new ArrayList<>();
    private final List<JCheckBoxMenuItem> switches = new ArrayList<>();

    Menus(MainWindow window, String version) {
        this.window = window;
        session = window.session();
        canvas = window.canvas();
        graph = new GraphCommands(session);
        groups = new GroupCommands(session);
        bar = new ShortcutMenuBar(new TypedWord(session, canvas::searchFor, this::viewRestorer));
        file(menu("File", KeyEvent.VK_F));
        edit(menu("Edit", KeyEvent.VK_E));
        node(menu("Node", KeyEvent.VK_N));
        view(menu("View", KeyEvent.VK_V));
        JMenu help = menu("Help", KeyEvent.VK_H);
        add(help, new Command("Shortcuts", () -> ShortcutSheet.open(window, commands), "F1"));
        add(
                help,
                new Command(
                        "About Frond",
                        () -> new PromptDialogs(window)
                                .tell(
                                        "Frond " + version,
                                        "The manual starts at README.md, in the folder of the zip or of the clone.")));
        canvas.offer(List.copyOf(commands), contextMenu);
        Event.listen(() -> commands.forEach(Command::refresh), session.documentChanged(), session.selectionChanged());
    }

    JMenuBar bar() {
        return bar;
    }

    private void file(JMenu menu) {
        Documents documents = window.documents();
        add(menu, new Command("New", documents::createNew, "command N"));
        add(menu, new Command("Open…", documents::open, "command O"));
        menu.add(recentFiles());
        add(menu, new Command("Add to Graph…", documents::add, "command I"));
        add(menu, new Command("Recover Unsaved Work…", this::recover));
        add(
                menu,
                new Command(
                        "Examples…",
                        () -> Gallery.open(window, session.catalog(), documents::openExample),
                        "command shift O"));
        menu.addSeparator();
        Tabs tabs = documents.tabs();
        add(menu, new Command("New Tab", tabs::add, "command T"));
        add(menu, new Command("Close Tab", documents::closeTab, "command W"));
        add(
                menu,
                new Command("Next Tab", () -> tabs.select(tabs.current() + 1), "ctrl PAGE_DOWN")
                        .when(() -> tabs.count() > 1));
        add(
                menu,
                new Command("Previous Tab", () -> tabs.select(tabs.current() - 1), "ctrl PAGE_UP")
                        .when(() -> tabs.count() > 1));
        menu.addSeparator();
        add(menu, new Command("Save", documents::save, "command S"));
        add(menu, new Command("Save As…", documents::saveAs, "command shift S"));
        add(menu, new Command("Export…", window.exports()::ask, "command E"));
        add(menu, new Command("Pack…", window.exports()::pack));
        menu.addSeparator();
        add(menu, new Command("Plugins…", window::showPlugins, "command shift P"));
        // macOS has its own Quit, in the application's menu, and would run both for one key.
        if (!OperatingSystem.ofThisComputer().isMac()) {
            add(menu, new Command("Quit", window::quit, "command Q"));
        }
    }

    private void edit(JMenu menu) {
        JMenuItem undo = add(
                menu,
                new Command("Undo", session::undo, "command Z")
                        .when(() -> session.undoLabel().isPresent()));
        JMenuItem redo = add(
                menu,
                new Command("Redo", session::redo, "command shift Z", "command Y")
                        .when(() -> session.redoLabel().isPresent()));
        Event.listen(
                () -> {
                    undo.setText("Undo " + Words.brief(session.undoLabel().orElse("")));
                    redo.setText("Redo " + Words.brief(session.redoLabel().orElse("")));
                },
                session.documentChanged());
        menu.add(filledWhenOpened("History", this::listSteps));
        add(menu, new Command("Take Snapshot", session::takeSnapshot, "command B"));
        menu.addSeparator();
        add(menu, new Command("Cut", this::cut, "command X").when(this::hasSelection));
        add(menu, new Command("Copy", this::copy, "command C").when(this::hasSelection));
        add(menu, new Command("Paste", this::paste, "command V"));
        addBoth(menu, new Command("Duplicate", graph::duplicate, "command D").when(this::hasSelection));
        addBoth(
                menu,
                new Command("Delete", () -> graph.delete(false), "DELETE", "BACK_SPACE").when(this::hasSelection));
        addBoth(
                menu,
                new Command("Delete and Heal", () -> graph.delete(true), "command DELETE", "command BACK_SPACE")
                        .when(this::hasNodes));
        contextMenu.addSeparator();
        menu.addSeparator();
        add(menu, new Command("Select All", graph::selectAll, "command A"));
    }

    private void node(JMenu menu) {
        addBoth(menu, new Command("Add Node…", canvas::searchAndAdd, "TAB", "shift A"));
        addBoth(menu, new Command("Add Note", this::addNote, "command J"));
        menu.addSeparator();
        addBoth(
                menu,
                new Command("Preview", graph::showSelected, "V")
                        .when(() -> session.selectedNode().isPresent()));
        addBoth(menu, new Command("Bypass", graph::toggleBypass, "M").when(this::hasNodes));
        addBoth(
                menu,
                new Command("Rename", canvas::rename, "F2")
                        .when(() -> session.selection().size() == 1));
        addBoth(menu, new Command("Fold or Unfold", graph::toggleFold, "command K").when(this::hasNodes));
        addBoth(
                menu,
                new Command("Inputs on Card…", canvas::chooseRows)
                        .when(() -> session.selectedNode().isPresent()));
        addBoth(
                menu,
                new Command("Add Linked", graph::addLinked)
                        .when(() -> graph.linkableList().isPresent()));
        addBoth(
                menu,
                new Command(
                                "Variations…",
                                () -> window.vary(session.selectedNode().flatMap(VariationsSheet::usualInput)),
                                "shift V")
                        .when(this::hasNodes));
        addBoth(menu, new Command("Mutate…", () -> window.vary(Optional.empty()), "shift M").when(this::hasNodes));
        addBoth(
                menu,
                new Command("Turn into Nodes", () -> window.expander().expand())
                        .when(() -> window.expander().isPossible()));
        add(
                menu,
                new Command("Connect", graph::connect, "J")
                        .when(() -> session.selection().nodes().size() == 2));
        add(
                menu,
                new Command("Insert into Wire", graph::insertBetween, "shift J")
                        .when(() -> session.selection().nodes().size() == 3));
        add(menu, new Command("Unplug", graph::unplug, "U").when(this::hasNodes));
        menu.addSeparator();
        addBoth(menu, new Command("Group", groups::group, "command G").when(this::hasNodes));
        addBoth(menu, new Command("Repeat", groups::repeat, "command R").when(this::hasNodes));
        addBoth(
                menu,
                new Command("Ungroup", groups::ungroup, "command alt G")
                        .when(() -> groups.selectedGroup().isPresent()));
        add(
                menu,
                new Command(
                                "Enter Group",
                                () -> groups.selectedGroup().ifPresent(group -> session.goTo(group.path())),
                                "ENTER")
                        .when(() -> groups.selectedGroup().isPresent()));
        add(
                menu,
                new Command("Leave Group", () -> session.goTo(session.level().parent()), "shift ENTER")
                        .when(() -> !session.level().isRoot()));
        addBoth(
                menu,
                new Command("Save to Library…", this::saveToLibrary, "command L")
                        .when(() -> groups.selectedGroup().isPresent()
                                || !session.level().isRoot()));
        add(
                menu,
                new Command(
                                "Update from Library",
                                () -> groups.updateFromLibrary(NodePath.ROOT, new PromptDialogs(window)))
                        .when(() -> !session.library()
                                .olderCopies(session.document().graph())
                                .isEmpty()));
        menu.addSeparator();
        add(menu, new Command("Tidy Layout", this::tidy, "L"));
        JMenu arrange = (JMenu) menu.add(new JMenu("Arrange"));
        Map.of(
                        Alignment.ALIGN_LEFT,
                        "alt LEFT",
                        Alignment.ALIGN_TOP,
                        "alt UP",
                        Alignment.ALIGN_BOTTOM,
                        "alt DOWN",
                        Alignment.DISTRIBUTE_ACROSS,
                        "alt shift RIGHT",
                        Alignment.DISTRIBUTE_DOWN,
                        "alt shift DOWN")
                .entrySet()
                .stream()
                .sorted(Map.Entry.comparingByKey())
                .forEach(way -> {
                    String name = WordUtils.capitalizeFully(way.getKey().name().replace('_', ' '));
                    add(
                            arrange,
                            new Command(name, () -> graph.align(way.getKey(), name), way.getValue())
                                    .when(() -> session.selection().nodes().size() > 1));
                });
    }

    private void view(JMenu menu) {
        add(menu, new Command("Frame Graph", canvas::frame, "F"));
        add(menu, new Command("Zoom In", () -> canvas.zoom(1), "command EQUALS", "command ADD"));
        add(menu, new Command("Zoom Out", () -> canvas.zoom(-1), "command MINUS", "command SUBTRACT"));
        add(menu, new Command("Frame Picture", window.preview()::frame, "shift F"));
        add(menu, new Command("Saved View", session.views()::revert));
        add(menu, new Command("Flat or 3D Camera", window.preview()::toggleFlat));
        add(
                menu,
                new Command("Use This View", () -> session.selectedNode().ifPresent(window.preview()::useView))
                        .when(() ->
                                session.selectedNode().flatMap(CameraPorts::of).isPresent()));
        add(menu, new Command("Key This View", window.preview()::keyView, "K"));
        add(menu, new Command("Camera's View", window.preview()::backToTheCamera, "C"));
        addSwitch(menu, "Aim Camera", window.preview()::aimCamera, "shift C");
        menu.addSeparator();
        addSwitch(menu, "Wireframe", window.preview()::showWireframe, "W");
        addSwitch(menu, "Figure for Scale", window.preview()::showFigure, "H");
        add(menu, new Command("Whole Window", () -> rearrange(window.panes()::toggleWhole), "F11", "ctrl SPACE"));
        menu.add(preference("Side by Side", Panes.SIDE_BY_SIDE, any -> rearrange(window.panes()::arrange)));
        menu.addSeparator();
        add(menu, new Command("Play or Pause", window.playback()::toggle, "P"));
        add(menu, new Command("Next Frame", () -> window.playback().step(1), "PERIOD"));
        add(menu, new Command("Previous Frame", () -> window.playback().step(-1), "COMMA"));
        add(menu, new Command("Stop", window::escape, "ESCAPE"));
        add(
                menu,
                new Command(
                        "Pause or Resume Evaluation",
                        () -> window.evaluation().setPaused(!window.evaluation().isPaused()),
                        "shift P"));
        menu.addSeparator();
        menu.add(preference("Light Theme", LIGHT, light -> (light ? Theme.LIGHT : Theme.DARK).apply()));
        menu.add(preference("Trackpad: Scroll Pans the Graph", GraphCanvas.TRACKPAD, any -> {}));
    }

    /** It is off at each start. */
    private void addSwitch(JMenu menu, String name, Consumer<Boolean> changed, String key) {
        AtomicBoolean on = new AtomicBoolean();
        JCheckBoxMenuItem item = new JCheckBoxMenuItem();
        Command command = new Command(
                name,
                () -> {
                    on.set(!on.get());
                    item.setSelected(on.get());
                    changed.accept(on.get());
                },
                key);
        item.setAction(command);
        commands.add(command);
        menu.add(item);
        bar.bindFurtherKeys(command);
        switches.add(item);
    }

    /** What brings back the present view of the graph, and the switches as they are now. */
    private Runnable viewRestorer() {
        Runnable view = canvas.viewRestorer();
        List<JCheckBoxMenuItem> on =
                switches.stream().filter(JCheckBoxMenuItem::isSelected).toList();
        return () -> {
            view.run();
            switches.stream()
                    .filter(item -> item.isSelected() != on.contains(item))
                    .forEach(item -> item.doClick(0));
        };
    }

    private JMenuItem preference(String name, String key, Consumer<Boolean> changed) {
        JCheckBoxMenuItem item =
                new JCheckBoxMenuItem(name, window.preferences().isOn(key));
        item.addActionListener(event -> {
            window.preferences().put(Map.of(key, item.isSelected()));
            changed.accept(item.isSelected());
        });
        return item;
    }

    private JMenu recentFiles() {
        return filledWhenOpened("Open Recent", menu -> {
            for (Path file : window.preferences().recentFiles()) {
                menu.add(Controls.item(
                        file.getFileName() + "  —  " + FileNames.folder(file),
                        () -> window.documents().open(file)));
            }
            if (menu.getItemCount() == 0) {
                menu.add("No recent files").setEnabled(false);
            }
        });
    }

    /** The steps around the present one, the latest first. Choosing one goes to the state after it. */
    private void listSteps(JMenu menu) {
        List<String> later = session.history().redoLabels();
        List<String> earlier = session.history().undoLabels();
        JMenu page = menu;
        for (int step = later.size(); step >= -earlier.size(); step--) {
            page = page.getItemCount() < 22 ? page : (JMenu) page.add(new JMenu("Earlier"));
            int steps = step;
            String label = step > 0 ? later.get(step - 1) : -step < earlier.size() ? earlier.get(-step) : "Start";
            JMenuItem item = page.add(new JRadioButtonMenuItem(Controls.plain(Words.brief(label)), step == 0));
            item.addActionListener(event -> session.travel(steps));
        }
    }

    private static JMenu filledWhenOpened(String name, Consumer<JMenu> fill) {
        JMenu menu = new JMenu(name);
        menu.addChangeListener(event -> {
            if (!menu.isPopupMenuVisible()) {
                menu.removeAll();
                fill.accept(menu);
            }
        });
        return menu;
    }

    private void rearrange(Runnable change) {
        change.run();
        window.validate();
        if (canvas.isShowing()) {
            canvas.frame();
        }
    }

    /** With no group selected, it is the one that the user is in. */
    private void saveToLibrary() {
        if (groups.selectedGroup().isEmpty()) {
            session.goTo(session.level().parent());
        }
        groups.selectedGroup().ifPresent(window::saveToLibrary);
    }

    private void addNote() {
        graph.addNote(canvas.insertionPoint());
        canvas.rename();
    }

    private void recover() {
        if (!window.documents().offerRecovery()) {
            session.say("No work was recovered.");
        }
    }

    private void tidy() {
        graph.tidy();
        canvas.frame();
    }

    private void cut() {
        if (copy()) {
            graph.delete(false);
        }
    }

    private boolean copy() {
        try {
            window.getToolkit().getSystemClipboard().setContents(new StringSelection(graph.copy()), null);
            return true;
        } catch (IllegalStateException e) {
            session.say("Another program holds the clipboard. Try again.");
            return false;
        }
    }

    private void paste() {
        try {
            graph.paste(
                    (String) window.getToolkit().getSystemClipboard().getData(DataFlavor.stringFlavor),
                    canvas.insertionPoint(),
                    new PromptDialogs(window));
        } catch (UnsupportedFlavorException | IOException | IllegalStateException e) {
            session.say("The clipboard holds no nodes.");
        }
    }

    private boolean hasSelection() {
        return session.selection().size() > 0;
    }

    private boolean hasNodes() {
        return !session.selection().nodes().isEmpty();
    }

    private JMenu menu(String name, int mnemonic) {
        JMenu menu = bar.add(new JMenu(name));
        menu.setMnemonic(mnemonic);
        return menu;
    }

    private JMenuItem add(JMenu menu, Command command) {
        commands.add(command);
        bar.bindFurtherKeys(command);
        return menu.add(command);
    }

    /** Adds it to the menu of a right click too. */
    private void addBoth(JMenu menu, Command command) {
        add(menu, command);
        contextMenu.add(new JMenuItem(command));
    }
}
