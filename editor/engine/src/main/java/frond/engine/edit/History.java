package frond.engine.edit;

import frond.engine.graph.Document;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The document, and those that undo and redo lead to. While a gesture lasts, its drafts are shown without being steps:
 * it ends as one step, or leaves no trace.
 */
public final class History {
    private static final int MOST_STEPS = 1000;

    /** The document on the other side of a step, and what the step is called. */
    private record Entry(String label, Document document) {}

    /** Steps in a row that have the same one of these become one. */
    public static final class TypingRun {}

    /** A state that the user has set aside, apart from the steps. */
    public static final class Snapshot {
        private final String name;
        private Document document;

        private Snapshot(String name, Document document) {
            this.name = name;
            this.document = document;
        }

        public String name() {
            return name;
        }

        public Document document() {
            return document;
        }
    }

    private final List<Snapshot> snapshots = new ArrayList<>();
    private int snapshotsTaken;
    private final Deque<Entry> undo = new ArrayDeque<>();
    private final Deque<Entry> redo = new ArrayDeque<>();
    private Document settled;
    private Document present;
    private Optional<Document> saved;
    private Optional<TypingRun> run = Optional.empty();

    public History(Document start) {
        settled = start;
        present = start;
        saved = Optional.of(start);
    }

    /** What is shown: the draft, if there is one. */
    public Document present() {
        return present;
    }

    /** The document as of the last step. */
    public Document settled() {
        return settled;
    }

    public void draft(Document document) {
        present = document;
    }

    public void abort() {
        present = settled;
    }

    /** Makes a step of the draft, unless that changes nothing. */
    public void commit(String label) {
        commit(label, Optional.empty());
    }

    /** The same, but steps in a row with an equal {@code runKey} become one, as the keys of one run of typing do. */
    public void commit(String label, Optional<TypingRun> runKey) {
        if (present.equals(settled)) {
            present = settled;
            return;
        }
        if (runKey.isEmpty() || !runKey.equals(run)) {
            undo.push(new Entry(label, settled));
        }
        if (undo.size() > MOST_STEPS) {
            undo.removeLast();
        }
        redo.clear();
        settled = present;
        run = runKey;
    }

    /** The steps that can be undone, the latest first. */
    public List<String> undoLabels() {
        return undo.stream().map(Entry::label).toList();
    }

    /** The steps that can be redone, the next first. */
    public List<String> redoLabels() {
        return redo.stream().map(Entry::label).toList();
    }

    public Optional<String> undoLabel() {
        return Optional.ofNullable(undo.peek()).map(Entry::label);
    }

    public Optional<String> redoLabel() {
        return Optional.ofNullable(redo.peek()).map(Entry::label);
    }

    /** How many steps lead back to this very document, or 0 if none do. */
    @SuppressWarnings("ReferenceEquality")
    public int stepsSince(Document earlier) {
        return 1
                + undo.stream()
                        .map(entry -> entry.document() == earlier)
                        .toList()
                        .indexOf(true);
    }

    public List<Snapshot> snapshots() {
        return List.copyOf(snapshots);
    }

    public void takeSnapshot() {
        snapshots.add(new Snapshot("Snapshot " + ++snapshotsTaken, settled));
    }

    public void dropSnapshot(Snapshot snapshot) {
        snapshots.remove(snapshot);
    }

    public void undo() {
        travel(undo, redo);
    }

    public void redo() {
        travel(redo, undo);
    }

    /** Every document that it holds. */
    public List<Document> states() {
        List<Document> states = new ArrayList<>(List.of(settled));
        saved.ifPresent(states::add);
        snapshots.forEach(snapshot -> states.add(snapshot.document));
        Stream.concat(undo.stream(), redo.stream()).forEach(entry -> states.add(entry.document()));
        return states;
    }

    /** Puts them all in another form that means the same. It is no step. */
    public void restate(UnaryOperator<Document> form) {
        settled = form.apply(settled);
        present = settled;
        saved = saved.map(form);
        snapshots.forEach(snapshot -> snapshot.document = form.apply(snapshot.document));
        for (Deque<Entry> entries : List.of(undo, redo)) {
            for (int left = entries.size(); left > 0; left--) {
                Entry entry = entries.removeFirst();
                entries.addLast(new Entry(entry.label(), form.apply(entry.document())));
            }
        }
    }

    public void markSaved() {
        saved = Optional.of(settled);
        run = Optional.empty();
    }

    /** Says that no state of this document is on disk, as after a recovery. */
    public void markUnsaved() {
        saved = Optional.empty();
    }

    public boolean isModified() {
        return saved.filter(present::equals).isEmpty();
    }

    private void travel(Deque<Entry> from, Deque<Entry> to) {
        Entry entry = from.poll();
        if (entry != null) {
            to.push(new Entry(entry.label(), settled));
            settled = entry.document();
        }
        present = settled;
        run = Optional.empty();
    }
}
