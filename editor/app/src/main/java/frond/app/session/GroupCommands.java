package frond.app.session;

import frond.engine.edit.Grouping;
import frond.engine.edit.Repeating;
import frond.engine.edit.Selection;
import frond.engine.edit.Ungrouping;
import frond.engine.graph.Document;
import frond.engine.graph.Graph;
import frond.engine.graph.GraphNode;
import frond.engine.graph.NodePath;
import frond.engine.library.Update;
import frond.engine.message.BadInputException;
import frond.engine.plan.PlannedNode;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** What the Node menu does to groups and Repeats. */
public record GroupCommands(Session session) {
    public void group() {
        String id = Graph.freeName(GraphNode.GROUP, session.graph().nodes()::containsKey);
        make("Group", id, document -> grouped(document, id));
    }

    /** Makes a Repeat of the selection. One selected group becomes a Repeat, and one selected Repeat a group. */
    public void repeat() {
        Optional<String> group = selectedGroup().map(node -> node.path().id());
        String id =
                group.orElse(Graph.freeName(GraphNode.REPEAT, session.graph().nodes()::containsKey));
        make(
                "Repeat",
                id,
                document -> Repeating.toggled(
                        group.isPresent() ? document : grouped(document, id),
                        session.level().child(id),
                        session.planner()));
    }

    private Document grouped(Document document, String id) {
        return Grouping.group(
                document,
                session.animatedPlan(),
                session.level(),
                session.keys().withKeys(session.level(), session.selection()),
                id);
    }

    private void make(String label, String id, UnaryOperator<Document> change) {
        session.editDocument(label, change);
        if (session.graph().nodes().containsKey(id)) {
            session.select(Selection.ofNode(id));
        }
    }

    public Optional<PlannedNode> selectedGroup() {
        return session.selectedNode().filter(node -> node.inner().isPresent());
    }

    /** Brings the older copies at a path, or inside it, up to the library, as one undo step. */
    public void updateFromLibrary(NodePath within, UserPrompts prompts) {
        Function<Boolean, Update> updating = discardEdits ->
                Update.of(session.document(), within, session.library(), session.planner(), discardEdits);
        try {
            List<String> edited = updating.apply(false).edited().stream()
                    .map(path -> (session.document().graph().contains(path)
                                    ? session.wholePlan().title(path) + ", "
                                    : "")
                            + "node " + path)
                    .toList();
            Update update = updating.apply(!edited.isEmpty() && prompts.discardEdits(edited));
            session.editDocument("Update from Library", document -> update.document());
            session.warn(update.losses());
        } catch (BadInputException e) {
            session.say(e.getMessage());
        }
    }

    public void ungroup() {
        selectedGroup().ifPresent(node -> {
            try {
                Ungrouping.Result result = Ungrouping.ungroup(session.document(), node.path(), session.planner());
                session.editDocument("Ungroup", document -> result.document());
                session.select(result.spilled());
            } catch (BadInputException e) {
                session.say(e.getMessage());
            }
        });
    }
}
