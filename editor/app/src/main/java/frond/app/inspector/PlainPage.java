package frond.app.inspector;

import frond.app.look.Controls;
import frond.app.look.ThemeColor;
import frond.app.session.Session;
import frond.app.timeline.Timeline;
import frond.app.widget.Editing;
import frond.app.widget.TextWidget;
import frond.engine.edit.Selection;
import frond.engine.graph.NodePath;
import frond.engine.graph.Note;
import frond.engine.plan.PlannedNode;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.swing.JLabel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;

/** The page for a note, for several things at once, or for nothing. */
final class PlainPage extends Page {
    PlainPage(Session session) {
        Selection selection = session.selection();
        if (selection.size() == 1) {
            addNote(session, selection.notes().iterator().next());
        } else if (selection.size() > 1) {
            addTitle(
                    selection.size() + " selected",
                    "",
                    "Drag to move them together. The Node menu can group them, put a note around them or tidy them.");
        } else if (!session.level().isRoot()) {
            PlannedNode group = session.wholePlan().node(session.level());
            addTitle(
                    session.wholePlan().title(group.path()),
                    group.path().id(),
                    "You are inside this group. Shift+Enter leads out.");
            new GroupSection(session, group, session.surroundingGroup().orElseThrow()).addTo(this);
        } else {
            addTitle(
                    session.asSaved().name(),
                    "",
                    "Select a node to see its inputs here. Its eye shows it in the preview.");
            addWidget(
                    "Duration",
                    Timeline.durationWidget(session),
                    () -> session.document().duration());
        }
    }

    private void addNote(Session session, int index) {
        NodePath level = session.level();
        Function<BiFunction<Note, String, Note>, Editing<String>> editing = change -> new Editing<>(
                session,
                "Edit Note",
                (document, text) ->
                        document.edit(level, graph -> graph.changeNote(index, note -> change.apply(note, text))));
        Supplier<Note> note = () -> session.graph().notes().get(index);
        addTitle("Note", "", "Drag it by its title to move the nodes in it too.");
        addWidget(
                "Title",
                new TextWidget(new JTextField(), editing.apply((old, title) -> old.withWords(title, old.text()))),
                () -> note.get().title());
        JTextArea area = new JTextArea(7, 1);
        area.setLineWrap(true);
        area.setWrapStyleWord(true);
        TextWidget text = new TextWidget(area, editing.apply((old, words) -> old.withWords(old.title(), words)));
        addRow(
                Controls.label("Text", ThemeColor.TEXT),
                Controls.styled(new JScrollPane(area), "arc: 8"),
                true,
                new JLabel());
        onRefresh(() -> text.show(note.get().text()));
    }
}
