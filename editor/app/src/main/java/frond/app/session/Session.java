package frond.app.session;

import frond.api.value.Moment;
import frond.engine.catalog.Catalog;
import frond.engine.edit.FoldedKeys;
import frond.engine.edit.History;
import frond.engine.edit.Selection;
import frond.engine.edit.SiblingLists;
import frond.engine.file.GraphFiles;
import frond.engine.file.OpenedDocument;
import frond.engine.file.Relocation;
import frond.engine.file.Upgrade;
import frond.engine.graph.Document;
import frond.engine.graph.Graph;
import frond.engine.graph.Group;
import frond.engine.graph.NodePath;
import frond.engine.library.Library;
import frond.engine.message.BadInputException;
import frond.engine.plan.Plan;
import frond.engine.plan.PlannedNode;
import frond.engine.plan.Planner;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * The open document with its history and its plan, and the user's place in it. Every change goes through here and is
 * then announced by its event. It belongs to the Swing thread.
 */
public final class Session {

    /** All that a document in a background tab needs to come back as it was. Its history is in terms of {@code catalog}. */
    record Parked(
            OpenedDocument origin,
            History history,
            Catalog catalog,
            NodePath level,
            Selection selection,
            Views views,
            double seconds) {
        boolean isModified() {
            return history.isModified() || views.isModified();
        }
    }

    private final Event closing = new Event();
    private final Event opened = new Event();
    private final Event documentChanged = new Event();
    private final Event selectionChanged = new Event();
    private final Event revealed = new Event();
    private final Event timeChanged = new Event();
    private final Event catalogChanged = new Event();

    private final List<Consumer<String>> messageListeners = new ArrayList<>();
    private final List<Consumer<List<String>>> warningListeners = new ArrayList<>();

    private OpenedDocument origin = OpenedDocument.untitled();
    private History history = new History(Document.EMPTY);
    private Planner planner;
    private Plans plans;
    private Plans plansBeforeGesture;
    private Function<PlannedNode, OptionalInt> listLengths = node -> OptionalInt.empty();
    private Library library = Library.EMPTY;

    private Optional<NodePath> shown = Optional.empty();

    private NodePath level = NodePath.ROOT;
    private Selection selection = Selection.NONE;
    private final Views views = new Views();
    private double seconds;
    private boolean playing;
    private Optional<Runnable> gesture = Optional.empty();

    public Session(Catalog catalog) {

        planner = new Planner(catalog, origin.folder());
        plans = Plans.of(planner, Document.EMPTY, new Moment(0, 1));
        plansBeforeGesture = plans;
    }

    /** Takes a way to ask how many items a node's list holds, which only an evaluation knows. */
    void setListLengths(Function<PlannedNode, OptionalInt> lengths) {
        listLengths = lengths;
    }

    /** The document is about to be replaced. */
    public Event closing() {
        return closing;
    }

    /** Another document has taken its place. The other events follow. */
    public Event opened() {
        return opened;
    }

    /** The document, its plan or its file has changed, or a gesture on it has ended. */
    public Event documentChanged() {
        return documentChanged;
    }

    /** The selection or the level has changed. */
    public Event selectionChanged() {
        return selectionChanged;
    }

    public Event timeChanged() {
        return timeChanged;
    }

    public Event catalogChanged() {
        return catalogChanged;
    }

    /** Hears what the user should be told in passing, such as why an edit was refused. */
    public void onMessage(Consumer<String> listener) {
        messageListeners.add(listener);
    }

    /** The selection is new to the graph, and should be brought into view. */
    public Event revealed() {
        return revealed;
    }

    public void say(String message) {
        messageListeners.forEach(listener -> listener.accept(message));
    }

    /** Hears what the user must not miss, such as a part of a file that was left out. */
    public void onWarnings(Consumer<List<String>> listener) {
        warningListeners.add(listener);
    }

    public void warn(List<String> warnings) {
        if (!warnings.isEmpty()) {
            warningListeners.forEach(listener -> listener.accept(warnings));
        }
    }

    public Catalog catalog() {
        return planner.catalog();
    }

    public GraphFiles files() {
        return new GraphFiles(catalog());
    }

    /** Goes on with other plugins. The document keeps its values and its history, every state of which is brought up to them. */
    public void setCatalog(Catalog other, UserPrompts prompts) {
        abortGesture();
        upgrade(history, new Upgrade(other, catalog()), prompts);
        planner = new Planner(other, origin.folder());
        plans = Plans.of(planner, document(), moment());
        plansBeforeGesture = plans;
        catalogChanged.fire();
        changed();
    }

    private static void upgrade(History history, Upgrade upgrade, UserPrompts prompts) {
        List<Document> states = history.states();
        IdentityHashMap<Document, Document> upgraded = prompts.whileDoing("Updating the graph", () -> {
                    IdentityHashMap<Document, Document> all = new IdentityHashMap<>();
                    states.forEach(
                            state -> all.computeIfAbsent(state, any -> state.withGraph(upgrade.apply(state.graph()))));
                    return all;
                })
                .orElseGet(IdentityHashMap::new);
        history.restate(state -> upgraded.getOrDefault(state, state));
    }

    public Library library() {
        return library;
    }

    public void setLibrary(Library other) {
        library = other;
        documentChanged.fire();
    }

    public Planner planner() {
        return planner;
    }

    public Document document() {
        return history.present();
    }

    /** The node that the preview shows. */
    public Optional<NodePath> shown() {
        return shown;
    }

    /** The plan of the whole document as the user sees it, with keys folded into their inputs. */
    public Plan wholePlan() {
        return plans.still();
    }

    /** The plan that is evaluated, in which Keys are nodes like any others. */
    public Plan animatedPlan() {
        return plans.animated();
    }

    public FoldedKeys keys() {
        return plans.keys();
    }

    /** The {@link #graph} as the user sees it. Edits start from the other one. */
    public Graph visibleGraph() {
        return plans.visible().inside(level);
    }

    /** The group that the user is in. */
    public NodePath level() {
        return level;
    }

    /** The graph at the user's level. */
    public Graph graph() {
        return document().graph().inside(level);
    }

    /** The plan at the user's level. */
    public Plan plan() {
        return wholePlan().inside(level);
    }

    /** The group that the user is in, unless that is the top level. */
    public Optional<Group> surroundingGroup() {
        return level.isRoot()
                ? Optional.empty()
                : wholePlan().node(level).node().group();
    }

    public Selection selection() {
        return selection;
    }

    /** The node that is selected, if nothing else is. */
    public Optional<PlannedNode> selectedNode() {
        return selection.size() == 1 ? selection.nodes().stream().findFirst().map(plan()::node) : Optional.empty();
    }

    public Views views() {
        return views;
    }

    public Moment moment() {
        return new Moment(Math.min(seconds, document().duration()), document().duration());
    }

    public boolean isPlaying() {
        return playing;
    }

    /** Whether changes are coming in a stream, from a drag or from the timeline. */
    public boolean isInMotion() {
        return playing || isDragging();
    }

    public boolean isDragging() {
        return gesture.isPresent();
    }

    public boolean isModified() {
        return history.isModified() || views.isModified();
    }

    public Optional<String> undoLabel() {
        return history.undoLabel();
    }

    public Optional<String> redoLabel() {
        return history.redoLabel();
    }

    /** Read it only. Every change goes through this session. */
    public History history() {
        return history;
    }

    /** Undoes some steps or, with a positive number, redoes some. */
    public void travel(int steps) {
        abortGesture();
        for (int step = 0; step < Math.abs(steps); step++) {
            if (steps < 0) {
                history.undo();
            } else {
                history.redo();
            }
        }
        changed();
    }

    public void takeSnapshot() {
        abortGesture();
        history.takeSnapshot();
        documentChanged.fire();
    }

    /** Shows a snapshot, as a gesture, until that is aborted. */
    public void compare(History.Snapshot snapshot) {
        NodePath levelBefore = level;
        Selection selectionBefore = selection;
        beginGesture(() -> {
            level = levelBefore;
            selection = selectionBefore;
        });
        history.draft(snapshot.document());
        changed();
    }

    public void restore(History.Snapshot snapshot) {
        abortGesture();
        history.draft(snapshot.document());
        history.commit("Go Back to " + snapshot.name());
        changed();
    }

    public void dropSnapshot(History.Snapshot snapshot) {
        history.dropSnapshot(snapshot);
        documentChanged.fire();
    }

    /** The document as it would be saved now, and where it belongs. */
    public OpenedDocument asSaved() {
        return origin.withDocument(views.savedIn(document()));
    }

    /** The same, through the camera of the preview. */
    public OpenedDocument asSeen() {
        return origin.withDocument(document().withCamera(views.camera()));
    }

    /** Replaces the document and its history. One that is {@code unsaved} counts as modified from the start. */
    public void open(OpenedDocument other, boolean unsaved) {
        History fresh = new History(other.document().withCamera(Optional.empty()));
        if (unsaved) {
            fresh.markUnsaved();
        }
        Views own = new Views();
        own.open(other.document());
        OpenedDocument place = new OpenedDocument(other.document(), other.name(), other.folder(), other.stored());
        replace(
                new Parked(
                        place,
                        fresh,
                        catalog(),
                        NodePath.ROOT,
                        Selection.NONE,
                        own,
                        other.document().seconds()),
                Selection::ofMostTunable);
    }

    Parked park() {
        abortGesture();
        closing.fire();
        return new Parked(origin, history, catalog(), level, selection, new Views().takeOver(views), seconds);
    }

    /** Brings a parked document up to any plugins that have changed meanwhile. */
    void upgrade(Parked parked, UserPrompts prompts) {
        if (!parked.catalog().equals(catalog())) {
            upgrade(parked.history(), new Upgrade(catalog(), parked.catalog()), prompts);
        }
    }

    void resume(Parked parked) {
        replace(parked, any -> parked.selection());
    }

    private void replace(Parked other, Function<Plan, Selection> selected) {
        abortGesture();
        closing.fire();
        origin = other.origin();
        history = other.history();
        planner = new Planner(catalog(), origin.folder());
        seconds = other.seconds();
        plans = Plans.of(planner, document(), moment());
        level = other.level();
        views.takeOver(other.views());
        playing = false;
        selection = selected.apply(wholePlan());
        shown = document().shown();
        List.of(opened, documentChanged, selectionChanged, timeChanged, views.changed())
                .forEach(Event::fire);
    }

    /** Takes the document as its file now holds it. File inputs follow it to its folder, in every state of its history. */
    public void markSaved(OpenedDocument saved) {
        if (!saved.folder().equals(origin.folder())) {
            Relocation relocation = new Relocation(catalog(), origin.folder(), saved.folder());
            history.restate(document -> document.withGraph(relocation.apply(document.graph())));
            planner = new Planner(catalog(), saved.folder());
            plans = Plans.of(planner, document(), moment());
        }
        origin = new OpenedDocument(saved.document(), saved.name(), saved.folder(), saved.stored());
        history.markSaved();
        views.markSaved();
        changed();
    }

    /** Makes one undo step of a change at the user's level. If the change is refused, the user is told why. */
    public void edit(String label, UnaryOperator<Graph> change) {
        editDocument(label, document -> document.edit(level, change));
    }

    public void editDocument(String label, UnaryOperator<Document> change) {
        editDocument(label, Optional.empty(), change);
    }

    /** Changes in a row with an equal {@code runKey} are one undo step. */
    public void editDocument(String label, Optional<History.TypingRun> runKey, UnaryOperator<Document> change) {
        abortGesture();
        try {
            Document changed = completed(change.apply(document()), plans);
            changed.graph().checked();
            history.draft(changed);
            history.commit(label, runKey);
        } catch (BadInputException e) {
            say(e.getMessage());
        }
        changed();
    }

    /** Starts a drag, which ends with {@link #endGesture} or, if the user presses Esc, with a call of {@code onAbort}. */
    public void beginGesture(Runnable onAbort) {
        abortGesture();
        gesture = Optional.of(onAbort);
        plansBeforeGesture = plans;
    }

    /** Shows the state that the gesture would end in now, as a change to the state that it began in. */
    public void draft(UnaryOperator<Document> change) {
        if (gesture.isPresent()) {
            history.draft(completed(change.apply(history.settled()), plansBeforeGesture));
            changed();
        }
    }

    public void draftGraph(UnaryOperator<Graph> change) {
        draft(document -> document.edit(level, change));
    }

    public void endGesture(String label) {
        if (gesture.isPresent()) {
            gesture = Optional.empty();
            history.commit(label);
            changed();
        }
    }

    /** Says whether there was a gesture to abort. */
    public boolean abortGesture() {
        Optional<Runnable> aborted = gesture;
        gesture = Optional.empty();
        aborted.ifPresent(onAbort -> {
            history.abort();
            onAbort.run();
            changed();
        });
        return aborted.isPresent();
    }

    public void undo() {
        if (!abortGesture()) {
            history.undo();
            changed();
        }
    }

    public void redo() {
        if (!abortGesture()) {
            history.redo();
            changed();
        }
    }

    public void select(Selection other) {
        selection = other.within(visibleGraph());
        selectionChanged.fire();
    }

    /** Selects what an edit has just added. */
    public void reveal(Selection added) {
        select(added);
        revealed.fire();
    }

    /** Goes into a group, or out to one around it, and there selects the way that it came. */
    public void goTo(NodePath group) {
        abortGesture();
        boolean outward = level.isWithin(group) && !level.equals(group);
        selection = outward ? Selection.ofNode(level.ids().get(group.ids().size())) : Selection.NONE;
        level = group;
        selectionChanged.fire();
    }

    public void show(NodePath node) {
        editDocument("Preview Node", document -> document.withOutput(node));
    }

    public void setTime(double otherSeconds, boolean otherPlaying) {
        seconds = otherSeconds;
        playing = otherPlaying;
        Plan before = wholePlan();
        plans = plans.at(moment());
        if (!before.equals(wholePlan())) {
            documentChanged.fire();
        }
        timeChanged.fire();
    }

    /** An edit with all that follows from it. */
    private Document completed(Document edited, Plans before) {
        Document keyed = before.keys().follow(edited, moment().seconds(), this::say);
        return keyed.withGraph(new SiblingLists(before.animated(), listLengths, this::say).follow(keyed.graph()));
    }

    private void changed() {
        NodePath levelBefore = level;
        Selection selectionBefore = selection;
        plans = plans.edited(document(), moment());
        while (document().graph().find(level).isEmpty()) {
            level = level.parent();
        }
        shown = document().shown();
        selection = selection.within(visibleGraph());
        documentChanged.fire();
        if (!level.equals(levelBefore) || !selection.equals(selectionBefore)) {
            selectionChanged.fire();
        }
    }

    /** The node that is shown. */
    public Optional<PlannedNode> shownNode() {
        return shown().filter(plans.visible()::contains).map(wholePlan()::node);
    }
}
