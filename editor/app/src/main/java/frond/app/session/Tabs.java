package frond.app.session;

import frond.engine.file.OpenedDocument;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The graphs that are open in one window. The session holds the current one. Each has its own history and its own copy for recovery. */
public final class Tabs {
    private static final class Tab {
        final Autosave autosave;
        Optional<Session.Parked> parked = Optional.empty();
        boolean paused;

        Tab(Autosave autosave) {
            this.autosave = autosave;
        }
    }

    private final Session session;
    private final Evaluation evaluation;
    private final UserPrompts prompts;
    private final Supplier<Autosave> autosaves;
    private final List<Tab> tabs = new CopyOnWriteArrayList<>();
    private int current;

    Tabs(Session session, Evaluation evaluation, UserPrompts prompts, Recovery recovery, Consumer<String> onFailure) {
        this.evaluation = evaluation;
        this.session = session;
        this.prompts = prompts;
        autosaves = () -> new Autosave(recovery.another(), onFailure);
        tabs.add(new Tab(new Autosave(recovery, onFailure)));
        Event.listen(
                this::keepUnsavedWork,
                session.documentChanged(),
                session.views().changed());
    }

    /** What a gesture shows may not be the user's work, as when a snapshot is compared. */
    private void keepUnsavedWork() {
        if (!session.isDragging() && tabs.get(current).parked.isEmpty()) {
            tabs.get(current).autosave.update(session.isModified() ? Optional.of(session.asSaved()) : Optional.empty());
        }
    }

    public int current() {
        return current;
    }

    public int count() {
        return tabs.size();
    }

    public String name(int index) {
        return tabs.get(index)
                .parked
                .map(parked -> parked.origin().name())
                .orElseGet(() -> session.asSaved().name());
    }

    public boolean isModified(int index) {
        return tabs.get(index).parked.map(Session.Parked::isModified).orElseGet(session::isModified);
    }

    boolean hasSnapshots(int index) {
        return !tabs.get(index)
                .parked
                .map(Session.Parked::history)
                .orElseGet(session::history)
                .snapshots()
                .isEmpty();
    }

    /** The background tab that holds a file. */
    OptionalInt holding(Path file) {
        return IntStream.range(0, count())
                .filter(index -> tabs.get(index)
                        .parked
                        .flatMap(parked -> parked.origin().file())
                        .filter(own -> own.toAbsolutePath()
                                .normalize()
                                .equals(file.toAbsolutePath().normalize()))
                        .isPresent())
                .findFirst();
    }

    /** Adds a tab with an empty graph, and goes to it. */
    public void add() {
        park();
        tabs.add(new Tab(autosaves.get()));
        current = count() - 1;
        session.open(OpenedDocument.untitled(), false);
        evaluation.setPaused(false);
    }

    /** Goes to a tab. Past the last, it starts again. */
    public void select(int index) {
        if (Math.floorMod(index, count()) != current) {
            park();
            resume(Math.floorMod(index, count()));
        }
    }

    /** Drops the current graph without asking. The last tab stays, with an empty graph. */
    void remove() {
        if (count() == 1) {
            session.open(OpenedDocument.untitled(), false);
            evaluation.setPaused(false);
            return;
        }
        session.park();
        tabs.remove(current).autosave.finish();
        resume(Math.min(current, count() - 1));
    }

    /** Writes every tab's unsaved work at once, and says whether that worked. Any thread may call it. */
    boolean flush() {
        return tabs.stream().filter(tab -> !tab.autosave.flush()).count() == 0;
    }

    void finish() {
        tabs.forEach(tab -> tab.autosave.finish());
    }

    private void park() {
        tabs.get(current).parked = Optional.of(session.park());
        tabs.get(current).paused = evaluation.isPaused();
    }

    /** A paused graph, which may be what ended the last editor, is not evaluated even for a moment. */
    private void resume(int index) {
        Session.Parked parked = tabs.get(index).parked.orElseThrow();
        current = index;
        evaluation.setPaused(true);
        session.upgrade(parked, prompts);
        tabs.get(index).parked = Optional.empty();
        session.resume(parked);
        evaluation.setPaused(tabs.get(index).paused);
    }
}
