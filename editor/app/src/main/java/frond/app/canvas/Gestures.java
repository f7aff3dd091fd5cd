package frond.app.canvas;

import frond.app.session.Session;
import frond.engine.edit.Selection;
import java.awt.Point;
import java.awt.geom.Point2D;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Decides which gesture a press begins, and sees it through. */
final class Gestures {
    private static final double CLICK_SLACK = 3;

    private final CanvasModel model;
    private @Nullable Gesture gesture;
    private Point2D pressedAt = new Point();
    private boolean dragged;
    private boolean spaceDown;

    Gestures(CanvasModel model) {
        this.model = model;
    }

    Optional<Gesture> current() {
        return Optional.ofNullable(gesture);
    }

    /** While Space is down, a drag pans. */
    void setSpaceDown(boolean down) {
        spaceDown = down;
    }

    void press(Pointer pointer) {
        // A second button aborts the gesture, as it does in Blender.
        if (model.session().abortGesture() || click(pointer)) {
            return;
        }
        model.session().beginGesture(() -> {
            current().ifPresent(Gesture::abort);
            gesture = null;
        });
        pressedAt = pointer.screen();
        dragged = false;
        gesture = begin(pointer);
    }

    void drag(Pointer pointer) {
        dragged |= pointer.screen().distance(pressedAt) > CLICK_SLACK;
        if (gesture != null && dragged) {
            gesture.drag(pointer);
        }
    }

    void release(Pointer pointer) {
        Gesture ending = gesture;
        gesture = null;
        if (ending != null) {
            ending.release(pointer, dragged);
        }
    }

    /** Does what a press does by itself, and says whether that is all. */
    private boolean click(Pointer pointer) {
        if (pointer.button() != Pointer.Button.LEFT || spaceDown) {
            return false;
        }
        Session session = model.session();
        Hit hit = model.hit(pointer);
        if (hit instanceof Hit.Eye eye) {
            session.show(eye.card().node().path());
        } else if (hit instanceof Card card && pointer.command() && pointer.shift()) {
            session.show(card.node().path());
        } else if (hit instanceof Card card && card.foldMark().contains(model.place(pointer))) {
            model.commands()
                    .changeCard(
                            card.state().folded() ? "Unfold" : "Fold",
                            card.node().path(),
                            state -> state.withFolded(!state.folded()));
        } else if (pointer.clicks() != 2
                || hit instanceof Socket
                || pointer.shift()
                || pointer.command()
                || model.value(pointer).isPresent()) {
            return false;
        } else if (hit instanceof Hit.Reroute point) {
            session.edit(
                    "Remove Reroute Point",
                    graph -> point.wireShape().rerouted(graph, points -> points.remove(point.index())));
        } else if (model.wire(pointer).isPresent()) {
            session.edit(
                    "Add Reroute Point",
                    graph -> model.wire(pointer).orElseThrow().withReroute(graph, model.place(pointer)));
        } else if (hit instanceof Card card && card.node().inner().isPresent()) {
            session.goTo(card.node().path());
        } else if (hit instanceof Hit.Nothing) {
            model.searchAndAdd(model.place(pointer));
        } else {
            model.popups().rename();
        }
        return true;
    }

    private Gesture begin(Pointer pointer) {
        Hit hit = model.hit(pointer);
        if (pointer.button() == Pointer.Button.RIGHT && pointer.command()) {
            return new CutGesture(model, pointer);
        }
        if (pointer.button() != Pointer.Button.LEFT || spaceDown) {
            return new PanGesture(model, pointer, model.viewport());
        }
        if (hit instanceof Socket socket) {
            return new WireGesture(model, socket, pointer);
        }
        if (hit instanceof Hit.Reroute point) {
            return new RerouteGesture(model, point);
        }
        Optional<Socket.In> value = model.value(pointer).filter(any -> !pointer.command());
        if (value.isPresent()) {
            return new ValueGesture(model, value.get(), pointer);
        }
        if (hit instanceof Hit.NoteCorner corner) {
            return new ResizeGesture(model, corner.index(), pointer);
        }
        return selectionOf(hit)
                .<Gesture>map(pressed -> new MoveGesture(model, pressed, pointer))
                .orElseGet(() -> new BoxGesture(model, pointer));
    }

    static Optional<Selection> selectionOf(Hit hit) {
        if (hit instanceof Card card) {
            return Optional.of(Selection.ofNode(card.id()));
        }
        return hit instanceof Hit.NoteTitle title ? Optional.of(Selection.ofNote(title.index())) : Optional.empty();
    }
}
