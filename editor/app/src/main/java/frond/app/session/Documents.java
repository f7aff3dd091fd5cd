package frond.app.session;

import frond.api.scene.Camera;
import frond.engine.edit.AddedCamera;
import frond.engine.edit.Edits;
import frond.engine.edit.Pasted;
import frond.engine.file.FileNames;
import frond.engine.file.GraphFiles;
import frond.engine.file.OpenedDocument;
import frond.engine.file.Relocation;
import frond.engine.graph.Document;
import frond.engine.graph.Graph;
import frond.engine.graph.Position;
import frond.engine.message.BadInputException;
import frond.engine.message.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Executor;
import java.util.function.BiPredicate;
import java.util.function.Function;

/** New, Open, Save and Close, with the questions and the autosave that keep work from being lost. */
public final class Documents {
    private final Session session;
    private final Evaluation evaluation;
    private final UserPrompts prompts;
    private final Preferences preferences;
    private final Recovery recovery;
    private final Tabs tabs;

    /** Takes the executor of the thread that the session belongs to. */
    public Documents(
            Session session,
            Evaluation evaluation,
            UserPrompts prompts,
            Preferences preferences,
            Recovery recovery,
            Executor owner) {
        this.session = session;
        this.evaluation = evaluation;
        this.prompts = prompts;
        this.preferences = preferences;
        this.recovery = recovery;

        session.onWarnings(
                warnings -> prompts.tell(warnings.size() == 1 ? "Warning" : "Warnings", Words.lines(warnings)));
        tabs = new Tabs(session, evaluation, prompts, recovery, message -> owner.execute(() -> session.say(message)));
    }

    public Tabs tabs() {
        return tabs;
    }

    public void closeTab() {
        if (mayDropDocument()) {
            tabs.remove();
        }
    }

    /** Offers the work that earlier editors left behind. Says whether the user took any back. Each after the first gets a tab. */
    public boolean offerRecovery() {
        boolean recovered = false;
        for (Recovery.Orphan orphan : recovery.orphans()) {
            try (orphan) {
                UserPrompts.Found answer = prompts.recover(orphan.work().name(), orphan.saved());
                if (answer == UserPrompts.Found.RECOVER
                        && (recovered || session.isModified() || tabs.hasSnapshots(tabs.current()))) {
                    tabs.add();
                }
                recovered |= answer == UserPrompts.Found.RECOVER;
                if (answer == UserPrompts.Found.DISCARD
                        || (answer == UserPrompts.Found.RECOVER && recover(orphan.work()))) {
                    orphan.discard();
                }
            } catch (IOException e) {
                session.say(BadInputException.of("delete", orphan.copy(), e).getMessage());
            }
        }
        return recovered;
    }

    /** Evaluation is paused, since the graph may be what ended the last editor. Says whether it is safe on disk again. */
    private boolean recover(OpenedDocument work) {
        evaluation.setPaused(true);
        Optional<Document> prepared = withNewestPlugins("Recovering", files -> files.prepared(work.document()));
        session.open(prepared.map(work::withDocument).orElse(work), true);
        return tabs.flush();
    }

    /** Shows a document without asking about the one before. */
    public void show(OpenedDocument opened) {
        opened.file().ifPresent(preferences::addRecent);
        session.open(opened, false);
        evaluation.setPaused(false);
        session.warn(opened.warnings());
    }

    public void createNew() {
        open(files -> OpenedDocument.untitled());
    }

    public void openExample(String name) {
        open(files -> files.example(name));
    }

    public void open() {
        prompts.fileToOpen(folder(), session.files().extensions()).ifPresent(this::open);
    }

    public void open(Path file) {
        OptionalInt open = tabs.holding(file);
        if (open.isPresent()) {
            tabs.select(open.getAsInt());
            return;
        }
        bring(file, false);
    }

    /** Opens a file or adds its nodes. Of a collection, the user chooses an entry, and may also choose to add that. */
    private void bring(Path file, boolean joins) {
        GraphFiles reader = session.files();
        BiPredicate<Optional<String>, Boolean> take =
                (entry, joined) -> joined ? join(file, entry) : open(files -> files.open(file, entry));
        read(files -> files.entries(file))
                .flatMap(entries -> entries.size() > 1
                        ? prompts.browse(
                                        Words.quote(String.valueOf(file.getFileName())),
                                        entries,
                                        entry -> reader.open(file, Optional.of(entry))
                                                .document(),
                                        joins,
                                        session,
                                        evaluation.evaluator())
                                .map(choice -> take.test(Optional.of(choice.entry()), choice.joins()))
                        : Optional.of(take.test(entries.stream().findFirst().filter(any -> joins), joins)))
                .filter(opened -> opened)
                .ifPresent(opened -> preferences.addRecent(file));
    }

    /** Asks for a file, and adds its nodes to the present graph. */
    public void add() {
        prompts.fileToOpen(folder(), session.files().extensions()).ifPresent(file -> bring(file, true));
    }

    /** Adds an entry's nodes below those of the present graph. A flat picture with a view of its own, such as a flame, comes as one group that keeps the view, ready for a Mix. */
    private boolean join(Path file, Optional<String> entry) {
        Optional<OpenedDocument> opened = read(files -> files.open(file, entry));
        opened.ifPresent(other -> {
            String name = entry.filter(text -> !text.isBlank()).orElse(other.name());
            Document whole = other.document()
                    .withGraph(new Relocation(
                                    session.catalog(),
                                    other.folder(),
                                    session.asSaved().folder())
                            .apply(other.document().graph()));
            Graph nodes = whole.cameraOfShown()
                    .filter(view -> view instanceof Camera.Flat
                            && whole.shown()
                                    .filter(path -> path.parent().isRoot())
                                    .isPresent())
                    .map(view -> Edits.add(
                            Graph.EMPTY,
                            "entry",
                            AddedCamera.to(whole, session.planner(), view).asGroup(name),
                            Position.ORIGIN))
                    .orElse(whole.graph());
            new GraphCommands(session)
                    .insert("Add " + name, nodes, Pasted.corner(session.graph()).moved(0, 1));
            session.warn(other.warnings());
        });
        return opened.isPresent();
    }

    /** It is read before the user is asked, so that a bad file costs no work, and after, in case the answer saved to it or plugins changed. */
    private boolean open(Function<GraphFiles, OpenedDocument> source) {
        GraphFiles before = session.files();
        Optional<OpenedDocument> opened = read(source)
                .filter(any -> mayDropDocument())
                .flatMap(first -> first.hasChangedOnDisk() || !before.equals(session.files())
                        ? read(source)
                        : Optional.of(first));
        opened.ifPresent(this::show);
        return opened.isPresent();
    }

    private <T> Optional<T> read(Function<GraphFiles, T> reader) {
        try {
            return withNewestPlugins("Reading", reader);
        } catch (BadInputException e) {
            prompts.tell("Cannot open", e.getMessage());
            return Optional.empty();
        }
    }

    /** Importers and migrations are plugins' code, which may take its time. If plugins change meanwhile, it starts again. */
    private <T> Optional<T> withNewestPlugins(String what, Function<GraphFiles, T> work) {
        GraphFiles files = session.files();
        Optional<T> result = prompts.whileDoing(what, () -> work.apply(files));
        return result.isEmpty() || files.equals(session.files()) ? result : withNewestPlugins(what, work);
    }

    /** Says whether the document is now saved. */
    public boolean save() {
        Optional<Path> file = session.asSaved().file();
        if (file.isEmpty()) {
            return saveAs();
        }
        if (!session.asSaved().hasChangedOnDisk()) {
            return write(file.get());
        }
        return switch (prompts.changedOnDisk(file.get())) {
            case SAVE_AS -> saveAs();
            case OVERWRITE -> write(file.get());
            case CANCEL -> false;
        };
    }

    public boolean saveAs() {
        return chooseFile(Optional.empty(), List.of(GraphFiles.EXTENSION))
                .filter(file -> !Files.exists(file) || prompts.replace(file))
                .filter(this::write)
                .isPresent();
    }

    /** Asks for a file to write, named after the document. One with none of the extensions gets the first. */
    public Optional<Path> chooseFile(Optional<Path> folder, List<String> extensions) {
        String usual = "." + extensions.get(0);
        String name = FileNames.safe(session.asSaved().name()) + usual;
        return prompts.fileToSave(folder.orElseGet(this::folder).resolve(name), extensions.subList(0, 1))
                .map(file -> extensions.contains(FileNames.extension(file))
                        ? file
                        : file.resolveSibling(file.getFileName() + usual));
    }

    /** Says whether the editor may close. If so, no copy is left behind. */
    public boolean close() {
        for (int tab = 0; tab < tabs.count(); tab++) {
            if (tabs.isModified(tab) || tabs.hasSnapshots(tab)) {
                tabs.select(tab);
                if (!mayDropDocument()) {
                    return false;
                }
            }
        }
        tabs.finish();
        return true;
    }

    /** For a program that is being ended from outside. */
    public void flushAutosave() {
        tabs.flush();
    }

    private boolean mayDropDocument() {
        session.abortGesture();
        if (tabs.hasSnapshots(tabs.current())
                && !prompts.dropSnapshots(session.asSaved().name())) {
            return false;
        }
        return !session.isModified()
                || switch (prompts.unsaved(session.asSaved().name())) {
                    case SAVE -> save();
                    case DISCARD -> true;
                    case CANCEL -> false;
                };
    }

    private boolean write(Path file) {
        session.abortGesture();
        try {
            OpenedDocument saved = session.files()
                    .save(
                            session.asSaved()
                                    .withDocument(session.asSaved()
                                            .document()
                                            .withSeconds(session.moment().seconds())),
                            file);
            session.markSaved(saved);
            session.warn(saved.warnings());
        } catch (BadInputException e) {
            prompts.tell("Not saved", e.getMessage() + " The document is still open; try Save As.");
            return false;
        }

        preferences.addRecent(file);
        return true;
    }

    private Path folder() {
        return session.asSaved()
                .file()
                .or(() -> preferences.recentFiles().stream().findFirst())
                .map(FileNames::folder)
                .filter(Files::isDirectory)
                .orElse(session.asSaved().folder());
    }
}
