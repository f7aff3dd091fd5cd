package frond.app.widget;

import com.fasterxml.jackson.databind.JsonNode;
import frond.app.look.Typing;
import frond.app.session.Session;
import frond.engine.catalog.InputPort;
import frond.engine.edit.Edits;
import frond.engine.edit.History;
import frond.engine.graph.Document;
import frond.engine.graph.NodePath;
import frond.engine.plan.PlannedInput;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;

/** Turns what a widget does to its value into edits of the document, and into undo steps of the right size. */
public final class Editing<T> {
    /** A pause this long ends a run of typing. */
    private static final long PAUSE_NANOS = 1_500_000_000;

    private final Session session;
    private final String label;
    private final BiFunction<Document, T, Document> change;
    private History.TypingRun run = new History.TypingRun();
    private long typedAt = System.nanoTime();

    public Editing(Session session, String label, BiFunction<Document, T, Document> change) {
        this.session = session;
        this.label = label;
        this.change = change;
    }

    /** For the typed value of one input of the node at {@code path}. */
    public static Editing<JsonNode> of(Session session, NodePath path, InputPort port) {
        return new Editing<>(
                session, "Change " + port.label(), (document, json) -> Edits.set(document, path, port.name(), json));
    }

    /** The names of the selected node's own ports, such as a formula's variables. */
    List<String> memberNames() {
        return session.selectedNode().stream()
                .flatMap(node -> node.inputs().stream())
                .map(PlannedInput::port)
                .filter(InputPort::isMember)
                .map(InputPort::label)
                .toList();
    }

    public String label() {
        return label;
    }

    /** The same, for a widget whose value is one part of this one's, or another form of it. */
    public <P> Editing<P> through(Function<P, T> whole) {
        return new Editing<>(session, label, (document, part) -> change.apply(document, whole.apply(part)));
    }

    /** One step. */
    public void set(T value) {
        endTyping();
        type(value);
    }

    /** Part of a run of typing, which is one step as a whole. */
    public void type(T value) {
        if (System.nanoTime() - typedAt > PAUSE_NANOS) {
            endTyping();
        }
        typedAt = System.nanoTime();
        session.editDocument(label, Optional.of(run), document -> change.apply(document, value));
    }

    public void endTyping() {
        run = new History.TypingRun();
    }

    /** Says why what the user typed was not taken as it is. */
    public void tell(String message) {
        session.say(message);
    }

    /**
     * Lets the left button drag the value, as one step that Esc aborts.
     *
     * @param begin gives, for a press, the value at each later place of the pointer, or nothing to ignore the press
     */
    public void draggable(JComponent component, Function<MouseEvent, Optional<Function<MouseEvent, T>>> begin) {
        MouseAdapter mouse = new MouseAdapter() {
            private Optional<Function<MouseEvent, T>> drag = Optional.empty();

            @Override
            public void mousePressed(MouseEvent event) {
                if (!session.abortGesture() && SwingUtilities.isLeftMouseButton(event)) {
                    Typing.commitTyping();
                    Optional<Function<MouseEvent, T>> begun = begin.apply(event);
                    begun.ifPresent(any -> session.beginGesture(() -> drag = Optional.empty()));
                    drag = begun;
                    mouseDragged(event);
                }
            }

            @Override
            public void mouseDragged(MouseEvent event) {
                drag.map(values -> values.apply(event))
                        .ifPresent(value -> session.draft(document -> change.apply(document, value)));
            }

            @Override
            public void mouseReleased(MouseEvent event) {
                drag.ifPresent(any -> session.endGesture(label));
                drag = Optional.empty();
            }
        };
        component.addMouseListener(mouse);
        component.addMouseMotionListener(mouse);
    }
}
