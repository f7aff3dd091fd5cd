package frond.app.session;

import frond.engine.catalog.InputPort;
import frond.engine.catalog.Kinds;
import frond.engine.edit.Edits;
import frond.engine.edit.Pasted;
import frond.engine.edit.Selection;
import frond.engine.edit.WireList;
import frond.engine.edit.Wires;
import frond.engine.file.GraphFiles;
import frond.engine.file.Upgrade;
import frond.engine.graph.CardState;
import frond.engine.graph.Document;
import frond.engine.graph.Graph;
import frond.engine.graph.GraphNode;
import frond.engine.graph.Input;
import frond.engine.graph.NodePath;
import frond.engine.graph.Note;
import frond.engine.graph.Position;
import frond.engine.layout.Alignment;
import frond.engine.layout.CardShape;
import frond.engine.layout.Tidy;
import frond.engine.message.BadInputException;
import frond.engine.plan.Plan;
import frond.engine.plan.PlannedNode;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the Edit and Node menus do to the selection. */
public record GraphCommands(Session session) {
    private static final int DUPLICATE_OFFSET = 36;

    /** Adds a node and selects it. In a graph that shows nothing yet, or if it continues what is shown, it is shown. */
    public void add(Offer offer, Position position, BiFunction<Graph, PlannedNode, Graph> wire) {
        String id = Graph.freeName(offer.alone().path().id(), session.graph().nodes()::containsKey);
        GraphNode node = offer.alone().node();
        PlannedNode alone =
                session.planner().plan(Graph.EMPTY.withNode(id, node)).node(id);
        NodePath level = session.level();
        Optional<NodePath> shown = session.document().shown();
        boolean blank = shown.filter(path -> session.document().graph().contains(path)
                        && hasPicture(session.wholePlan().node(path)))
                .isEmpty();
        session.editDocument("Add " + alone.title(), document -> {
            Document added = document.edit(
                    level,
                    graph -> Selection.ofNode(id)
                            .placedFreely(wire.apply(Edits.add(graph, id, node, position), alone), session.planner()));
            boolean continues = added.graph().inside(level).node(id).wires().stream()
                    .anyMatch(from -> shown.equals(Optional.of(level.child(from.node()))));
            return (blank || continues) && hasPicture(alone)
                    ? added.withOutput(level.child(id))
                    : shown.map(added::withOutput).orElse(added);
        });
        session.reveal(Selection.ofNode(id));
    }

    private boolean hasPicture(PlannedNode node) {
        return node.outputs().stream().anyMatch(output -> kinds().hasPicture(output.type()));
    }

    public void delete(boolean heal) {
        Selection doomed = session.selection();
        Plan plan = session.plan();
        session.select(Selection.NONE);
        session.edit("Delete", graph -> doomed.withoutNotes(Wires.delete(graph, plan, kinds(), doomed.nodes(), heal)));
    }

    /** Bypasses the selected nodes or, if all are bypassed, none. */
    public void toggleBypass() {
        Set<String> ids = session.selection().nodes();
        session.edit("Bypass", graph -> {
            boolean bypass = !ids.stream().allMatch(id -> graph.node(id).bypass());
            return graph.withBypass(ids, bypass);
        });
    }

    /** Wires the left of two selected nodes into the right one or, if that does not fit, the other way. */
    public void connect() {
        List<PlannedNode> pair = selectedFromLeft();
        session.edit(
                "Wire",
                graph -> connected(graph, pair.get(0), pair.get(1))
                        .or(() -> connected(graph, pair.get(1), pair.get(0)))
                        .orElseThrow(() -> new BadInputException(session.plan()
                                        .title(pair.get(1).path().id()) + " has no free input that "
                                + session.plan().title(pair.get(0).path().id()) + " can feed.")));
    }

    private Optional<Graph> connected(Graph graph, PlannedNode source, PlannedNode target) {
        String id = target.path().id();
        return source.outputs().stream()
                .filter(output -> !target.node().wires().contains(source.wire(output)))
                .flatMap(output -> Wires.bestInput(target, kinds(), output.type())
                        .filter(best -> Wires.refusal(session.plan(), kinds(), source.wire(output), id, best)
                                .isEmpty())
                        .map(best -> Wires.connect(graph, source.wire(output), id, best.port()))
                        .stream())
                .findFirst();
    }

    /** Of three selected nodes, puts the middle one into the wire between the other two. */
    public void insertBetween() {
        List<PlannedNode> three = selectedFromLeft();
        String left = three.get(0).path().id();
        String middle = three.get(1).path().id();
        String right = three.get(2).path().id();
        session.edit(
                "Insert Node",
                graph -> three.get(2).inputs().stream()
                        .flatMap(input -> input.wires().stream()
                                .filter(wire -> wire.node().equals(left))
                                .flatMap(wire ->
                                        Wires.insert(graph, session.plan(), kinds(), middle, wire, right, input)
                                                .stream()))
                        .findFirst()
                        .orElseThrow(() -> new BadInputException(
                                "No wire from the left node to the right one can go through the middle one.")));
    }

    /** Takes out the wires between several selected nodes, or all the wires of one. */
    public void unplug() {
        Set<String> ids = session.selection().nodes();
        Wires.Change unplugged = (target, input, wire) -> {
            int selectedEnds = (ids.contains(target) ? 1 : 0) + (ids.contains(wire.node()) ? 1 : 0);
            return selectedEnds < Math.min(2, ids.size()) ? Optional.of(wire) : Optional.empty();
        };
        session.edit("Unplug", graph -> Wires.change(graph, session.plan(), unplugged));
    }

    private List<PlannedNode> selectedFromLeft() {
        return session.selection().nodes().stream()
                .sorted(Comparator.comparingInt(
                        id -> session.graph().position(id).x()))
                .map(session.plan()::node)
                .toList();
    }

    /** Folds the selected cards or, if all are folded, opens them. */
    public void toggleFold() {
        Set<String> ids = session.selection().nodes();
        boolean fold = !ids.stream()
                .allMatch(id -> CardState.of(session.graph().node(id)).folded());
        session.edit(
                fold ? "Fold" : "Unfold",
                graph -> graph.withNodes(ids.stream()
                        .collect(Collectors.toMap(
                                id -> id, id -> CardState.change(graph.node(id), card -> card.withFolded(fold))))));
    }

    /** Pins an input of a node at any depth to the panel, or takes it off. */
    public void pin(NodePath path, String input, boolean pinned) {
        changeCard(pinned ? "Pin" : "Unpin", path, card -> card.withPinned(input, pinned));
    }

    public void showOnCard(NodePath path, String input, boolean shown) {
        changeCard("Change Card", path, card -> card.withListed(input, shown));
    }

    /** Changes how a node at any depth is shown. */
    public void changeCard(String label, NodePath path, UnaryOperator<CardState> change) {
        session.editDocument(
                label,
                document -> document.edit(
                        path.parent(), graph -> graph.change(path.id(), node -> CardState.change(node, change))));
    }

    public void align(Alignment alignment, String label) {
        session.edit(
                label,
                graph -> alignment.apply(
                        graph, session.plan(), session.selection().nodes()));
    }

    /** The list that the selected node is wired into, if that has a table of factors. */
    public Optional<WireList> linkableList() {
        return session.selectedNode().stream()
                .filter(node -> node.type().isPresent()
                        && node.inputs().stream()
                                .anyMatch(input -> input.port().spec().perSibling()))
                .flatMap(selected -> session.plan().nodes().values().stream()
                        .flatMap(node -> node.inputs().stream()
                                .filter(input -> input.port().shape() == InputPort.Shape.LIST
                                        && input.wires().stream()
                                                .anyMatch(wire -> wire.node()
                                                        .equals(selected.path().id())))
                                .map(input ->
                                        new WireList(session.plan(), node.path().id(), input.name()))))
                .filter(list -> list.table().isPresent())
                .findFirst();
    }

    /** Adds a node that always follows the selected one in its list. */
    public void addLinked() {
        linkableList().ifPresent(list -> {
            String source = session.selection().nodes().iterator().next();
            int index = list.wires().stream().map(Input.Wire::node).toList().indexOf(source);
            String id = Graph.freeName(source, session.graph().nodes()::containsKey);
            session.edit(
                    "Add Linked",
                    graph -> Selection.ofNode(id)
                            .placedFreely(
                                    list.linked(
                                            graph,
                                            index,
                                            id,
                                            Upgrade.fresh(session.plan()
                                                            .node(source)
                                                            .type()
                                                            .orElseThrow())
                                                    .withLabel(session.plan().title(source) + ": link")),
                                    session.planner()));
            session.reveal(Selection.ofNode(id));
        });
    }

    public void selectAll() {
        session.select(Selection.all(session.graph()));
    }

    public void showSelected() {
        session.selectedNode().ifPresent(node -> session.show(node.path()));
    }

    /** The copies keep the wires that fed the originals. */
    public void duplicate() {
        Graph fragment = withKeys().extracted(session.graph());
        insert("Duplicate", fragment, Pasted.corner(fragment).moved(DUPLICATE_OFFSET, DUPLICATE_OFFSET));
    }

    /** The selection as the text of a graph file. */
    public String copy() {
        Selection selection = withKeys();
        Set<String> others = Selection.all(session.graph()).minus(selection).nodes();
        Graph fragment = selection.extracted(
                Wires.delete(session.graph(), session.animatedPlan().inside(session.level()), kinds(), others, false));
        return session.files().copied(fragment, session.asSaved().folder());
    }

    public void paste(String text, Position corner, UserPrompts prompts) {
        GraphFiles files = session.files();
        Path folder = session.asSaved().folder();
        try {
            prompts.whileDoing("Pasting", () -> files.pastedEntries(text))
                    .flatMap(entries -> prompts.withEntry(
                            "The clipboard",
                            entries,
                            entry -> prompts.whileDoing("Pasting", () -> files.pasted(text, entry, folder))))
                    .ifPresent(pasted -> {
                        insert("Paste", pasted.document().graph(), corner);
                        session.warn(pasted.warnings());
                    });
        } catch (BadInputException e) {
            session.say(e.in("Cannot paste").getMessage());
        }
    }

    void insert(String label, Graph fragment, Position corner) {
        Pasted pasted = Pasted.into(session.graph(), fragment, corner);
        session.edit(label, graph -> pasted.added().placedFreely(pasted.graph(), session.planner()));
        session.reveal(pasted.added());
    }

    /** Adds a note around the selected nodes or, if there are none, at {@code corner}. */
    public void addNote(Position corner) {
        Note empty = new Note("Note", "", corner, 2 * CardShape.WIDTH, CardShape.WIDTH, Map.of());
        Set<String> ids = session.selection().nodes();
        Note note = ids.isEmpty() ? empty : Tidy.around(empty, session.graph(), session.plan(), ids);
        session.edit(
                "Add Note",
                graph -> graph.withNotes(
                        Stream.concat(graph.notes().stream(), Stream.of(note)).toList()));
        session.reveal(Selection.ofNote(session.graph().notes().size() - 1));
    }

    /** Tidies the selected nodes or, unless several are selected, all. */
    public void tidy() {
        Set<String> ids = session.selection().nodes().size() > 1
                ? session.selection().nodes()
                : session.visibleGraph().nodes().keySet();
        session.edit("Tidy", graph -> Tidy.tidy(graph, session.plan(), ids));
    }

    private Selection withKeys() {
        return session.keys().withKeys(session.level(), session.selection());
    }

    private Kinds kinds() {
        return session.catalog().kinds();
    }
}
