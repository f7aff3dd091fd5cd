package frond.app.canvas;

import frond.app.session.Session;
import java.util.Optional;

/** Moves the view. A right click that moves nothing opens the menu instead. */
record PanGesture(CanvasModel model, Pointer start, Viewport before) implements Gesture {

    @Override
    public void drag(Pointer pointer) {
        model.setViewport(before.panned(
                pointer.screen().getX() - start.screen().getX(),
                pointer.screen().getY() - start.screen().getY()));
    }

    @Override
    public void release(Pointer pointer, boolean dragged) {
        Session session = model.session();
        session.endGesture("");
        if (dragged || start.button() != Pointer.Button.RIGHT) {
            return;
        }
        Optional<WireShape> wire = model.wire(pointer);
        Optional<Socket.In> value = model.value(pointer);
        if (value.isPresent()) {
            model.popups().choose(model.place(pointer), ValueGesture.menu(model, value.get()));
        } else if (wire.isPresent()) {
            new WireMenu(model, wire.get(), model.place(pointer)).open(model.hit(pointer));
        } else {
            Gestures.selectionOf(model.hit(pointer))
                    .filter(pressed -> !session.selection().containsAll(pressed))
                    .ifPresent(session::select);
            model.popups().contextMenu(model.place(pointer));
        }
    }

    @Override
    public void abort() {
        model.setViewport(before);
    }
}
