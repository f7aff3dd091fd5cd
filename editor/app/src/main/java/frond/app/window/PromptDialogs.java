package frond.app.window;

import frond.api.value.Moment;
import frond.app.look.Controls;
import frond.app.look.Dialogs;
import frond.app.look.ThemeColor;
import frond.app.session.Session;
import frond.app.session.UserPrompts;
import frond.app.sheet.CollectionSheet;
import frond.app.sheet.Thumbnails;
import frond.engine.catalog.PluginNeed;
import frond.engine.file.FileNames;
import frond.engine.file.GraphFiles;
import frond.engine.file.Pack;
import frond.engine.graph.Document;
import frond.engine.message.BadInputException;
import frond.engine.message.Words;
import frond.engine.run.Evaluator;
import frond.headless.install.Installation;
import java.awt.Window;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JFileChooser;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.ListSelectionModel;
import javax.swing.SwingUtilities;
import javax.swing.filechooser.FileNameExtensionFilter;
import net.miginfocom.swing.MigLayout;

/** Asks the user in dialogs. The first answer is the default and is always a safe one; Esc gives the last. */
record PromptDialogs(Window owner) implements UserPrompts {
    private static final int UNNOTICED_MILLIS = 200;
    private static final String KEEP_EXPORTING = "Keep Exporting";
    private static final String NOT_NOW = "Not Now";
    private static final String KEEP_CHANGES = "Keep My Changes";

    @Override
    public Unsaved unsaved(String name) {
        String question = "Save the changes to " + Words.quote(name) + "?";
        int answer = ask("Unsaved changes", question, "If you don't, they are lost.", "Save", "Don't Save", "Cancel");
        return List.of(Unsaved.SAVE, Unsaved.DISCARD, Unsaved.CANCEL).get(answer);
    }

    @Override
    public Conflict changedOnDisk(Path file) {
        String question = quoted(file) + " has changed on disk.";
        String detail =
                "Something else has written to it since you opened or saved it. Overwriting loses those changes.";
        int answer = ask("Changed on disk", question, detail, "Save As…", "Overwrite", "Cancel");
        return List.of(Conflict.SAVE_AS, Conflict.OVERWRITE, Conflict.CANCEL).get(answer);
    }

    @Override
    public boolean replace(Path file) {
        return confirm(
                "Replace", quoted(file) + " already exists.", "Replacing it loses what it holds now.", "Replace");
    }

    /** Lists what would go into a pack. A graph that reads no file needs no question. */
    boolean pack(List<Path> files, List<String> warnings) {
        JTextArea list = new JTextArea(
                Stream.concat(files.stream().map(Path::toString), warnings.stream())
                        .collect(Collectors.joining("\n")),
                Math.min(14, files.size() + 2 * warnings.size() + 1),
                52);
        list.setEditable(false);
        list.setLineWrap(true);
        String question = "The pack will hold the graph and " + Words.count(files.size(), "file") + ".";
        return (files.isEmpty() && warnings.isEmpty())
                || ask("Pack", question, new JScrollPane(list), "Choose File…", "Cancel") == 0;
    }

    boolean replaceOthers(List<Path> files) {
        String detail = "Frond has no record of writing them, or they have been edited since.\n\n"
                + Words.lines(files.stream()
                        .map(file -> String.valueOf(file.getFileName()))
                        .toList());
        return confirm(
                "Replace",
                "The export would also replace " + Words.count(files.size(), "other file") + ".",
                detail,
                "Replace");
    }

    @Override
    public boolean discardEdits(List<String> groups) {
        String detail =
                "Updating a group replaces its inside, and loses those changes. Other groups are updated either way.\n\n"
                        + Words.lines(groups);
        return ask(
                        "Update from Library",
                        Words.count(groups.size(), "group") + " may have been changed in this graph.",
                        detail,
                        KEEP_CHANGES,
                        "Update Anyway")
                == 1;
    }

    @Override
    public boolean dropSnapshots(String name) {
        return confirm(
                "Snapshots",
                "Drop the snapshots of " + Words.quote(name) + "?",
                "They are not saved with the graph. To keep one, go back to it and choose Save As.",
                "Drop");
    }

    @Override
    public boolean hideEntry(String name) {
        return confirm(
                "Replace",
                "A plugin has an entry named " + Words.quote(name) + ".",
                "Yours takes its place in the library, until you delete its file.",
                "Replace");
    }

    @Override
    public boolean install(Path jar) {
        String detail = Installation.RIGHTS + " It can read and change whatever you can.";
        return confirm("Install a plugin", "Install " + quoted(jar) + "?", detail, "Install");
    }

    @Override
    public Optional<Path> findPlugin(List<PluginNeed> missing, Path folder) {
        String detail = Words.lines(missing.stream()
                        .map(need -> "It needs " + need.describe() + ".")
                        .toList())
                + "\n\nFrond downloads nothing. Install the plugin's jar, or put its folder of Java files among your plugins. Until then, its nodes are kept as they are.";
        return ask(
                                "Missing plugins",
                                "This graph uses " + Words.count(missing.size(), "plugin") + " that you lack.",
                                detail,
                                NOT_NOW,
                                "Install a Jar…")
                        == 1
                ? fileToOpen(folder, List.of("jar"))
                : Optional.empty();
    }

    @Override
    public boolean remove(String plugin) {
        String detail = "Its jar is deleted. Graphs keep its nodes, which run again once it is installed.";
        return confirm("Remove a plugin", "Remove " + Words.quote(plugin) + "?", detail, "Remove");
    }

    boolean stopExport() {
        String detail = "Quitting stops it, and none of its files is written.";
        return ask("Export is running", "An export is still running.", detail, KEEP_EXPORTING, "Stop and Quit") == 1;
    }

    @Override
    public Found recover(String name, Instant saved) {
        String when = DateTimeFormatter.ofPattern("d MMMM 'at' HH:mm", Locale.ENGLISH)
                .format(saved.atZone(ZoneId.systemDefault()));
        return List.of(Found.RECOVER, Found.DISCARD, Found.LATER)
                .get(ask(
                        "Recover work",
                        "Frond ended without saving " + Words.quote(name) + ".",
                        "A copy from " + when
                                + " can be recovered. It opens with evaluation paused, in case the graph was the cause.",
                        "Recover",
                        "Discard",
                        "Later"));
    }

    @Override
    public Optional<Path> fileToOpen(Path folder, List<String> extensions) {
        JFileChooser chooser = chooser(folder, extensions);
        return chosen(chooser, chooser.showOpenDialog(front(owner)));
    }

    @Override
    public Optional<Path> fileToSave(Path suggestion, List<String> extensions) {
        JFileChooser chooser = chooser(FileNames.folder(suggestion), extensions);
        chooser.setSelectedFile(suggestion.toFile());
        chooser.setDialogTitle(
                extensions.contains(GraphFiles.EXTENSION)
                        ? "Save"
                        : extensions.contains(Pack.EXTENSION) ? "Pack" : "Export");
        return chosen(chooser, chooser.showSaveDialog(owner));
    }

    @Override
    public Optional<String> entry(String collection, List<String> entries) {
        JList<String> list = new JList<>(entries.stream().map(Controls::plain).toArray(String[]::new));
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.setSelectedIndex(0);
        list.setVisibleRowCount(14);
        String question = collection + " holds " + entries.size() + " entries.";
        boolean open = ask("Choose an entry", question, new JScrollPane(list), "Open", "Cancel") == 0;
        return open && !list.isSelectionEmpty() ? Optional.of(entries.get(list.getSelectedIndex())) : Optional.empty();
    }

    @Override
    public Optional<Chosen> browse(
            String collection,
            List<String> entries,
            Function<String, Document> read,
            boolean adds,
            Session session,
            Evaluator evaluator) {
        try (Thumbnails thumbnails =
                new Thumbnails(evaluator, session.planner(), new Moment(0, Document.USUAL_DURATION), 1)) {
            return new CollectionSheet(entries, read, thumbnails).ask(front(owner), collection, adds);
        }
    }

    @Override
    public void tell(String title, String message) {
        ask(title, title, message, "OK");
    }

    @Override
    public <T> Optional<T> whileDoing(String what, Supplier<T> work) {
        ExecutorService thread = Executors.newSingleThreadExecutor(task -> new Thread(task, "frond-files"));
        CompletableFuture<T> result = CompletableFuture.supplyAsync(work, thread);
        CompletableFuture<Boolean> ended = result.handle((value, failure) -> true);
        if (!ended.copy()
                .completeOnTimeout(false, UNNOTICED_MILLIS, TimeUnit.MILLISECONDS)
                .join()) {
            JProgressBar bar = new JProgressBar();
            bar.setIndeterminate(true);
            CompletableFuture<?> closing = ended.thenRunAsync(
                    () -> SwingUtilities.getWindowAncestor(bar).dispose(), SwingUtilities::invokeLater);
            ask(what, what + "…", bar, "Cancel");
            closing.cancel(false);
        }
        try {
            return Optional.ofNullable(result.getNow(null));
        } catch (CompletionException e) {
            throw e.getCause() instanceof BadInputException plain ? plain : e;
        } finally {
            // This interrupts work that was cancelled, and a TimeLimit passes that on to the plugin.
            thread.shutdownNow();
        }
    }

    private boolean confirm(String title, String question, String detail, String yes) {
        return ask(title, question, detail, "Cancel", yes) == 1;
    }

    private static String quoted(Path file) {
        return Words.quote(String.valueOf(file.getFileName()));
    }

    private int ask(String title, String question, String detail, String... answers) {
        JTextArea paragraph = Controls.paragraph(detail, ThemeColor.TEXT, 400);
        return ask(title, question, Controls.styled(paragraph, "inactiveBackground: #00000000"), answers);
    }

    /** Gives the place of the chosen answer. Closing the dialog counts as the one that changes nothing, or else as the last. */
    int ask(String title, String question, JComponent detail, String... answers) {
        return ask(Dialogs::show, title, question, detail, answers);
    }

    int ask(Consumer<JDialog> show, String title, String question, JComponent detail, String... answers) {
        JPanel content = new JPanel(new MigLayout("insets 20 22 16 22, wrap, gap 8", "[400::,fill]"));
        JDialog dialog = Dialogs.dialog(front(owner), title, content);
        AtomicInteger answer = new AtomicInteger(Stream.of("Cancel", NOT_NOW, KEEP_EXPORTING, KEEP_CHANGES)
                .mapToInt(List.of(answers)::indexOf)
                .filter(place -> place >= 0)
                .findFirst()
                .orElse(answers.length - 1));
        content.add(Controls.title(question));
        content.add(detail, "pushy, growy");
        JPanel buttons = new JPanel(new MigLayout("insets 10 0 0 0, align right"));
        List<JButton> all = IntStream.range(0, answers.length)
                .mapToObj(index -> Controls.button(answers[index], () -> {
                    answer.set(index);
                    dialog.dispose();
                }))
                .toList();
        all.forEach(button -> buttons.add(button, "sg"));
        content.add(buttons);
        dialog.getRootPane().setDefaultButton(all.get(0));

        show.accept(dialog);
        return answer.get();
    }

    /** A question about something in a dialog must stand in front of that dialog. */
    private static Window front(Window window) {
        return Stream.of(window.getOwnedWindows())
                .filter(owned -> owned instanceof JDialog && owned.isShowing())
                .findFirst()
                .map(PromptDialogs::front)
                .orElse(window);
    }

    private static JFileChooser chooser(Path folder, List<String> extensions) {
        JFileChooser chooser = Controls.fileChooser(folder);
        String kinds = extensions.stream().map(extension -> "*." + extension).collect(Collectors.joining(", "));
        chooser.setFileFilter(new FileNameExtensionFilter(kinds, extensions.toArray(String[]::new)));
        return chooser;
    }

    private static Optional<Path> chosen(JFileChooser chooser, int answer) {
        return answer == JFileChooser.APPROVE_OPTION
                ? Optional.of(chooser.getSelectedFile().toPath())
                : Optional.empty();
    }
}
