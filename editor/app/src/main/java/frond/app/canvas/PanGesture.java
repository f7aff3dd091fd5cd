package frond.app.canvas;

import frond.app.session.Session;

/** Moves the view. A right click that moves nothing opens the menu instead. */
final class PanGesture implements Gesture {
    private final Desk desk;
    private final Pointer start;
    private final Viewport before;

    PanGesture(Desk desk, Pointer start) {
        this.desk = desk;
        this.start = start;
        before = desk.viewport();
    }

    @Override
    public void drag(Pointer pointer) {
        desk.setViewport(before.panned(
                pointer.screen().getX() - start.screen().getX(),
                pointer.screen().getY() - start.screen().getY()));
    }

    @Override
    public void release(Pointer pointer, boolean dragged) {
        Session session = desk.session();
        session.endGesture("");
        if (!dragged && start.button() == Pointer.Button.RIGHT) {
            Gestures.selectionOf(desk.hit(pointer))
                    .filter(pressed -> !session.selection().containsAll(pressed))
                    .ifPresent(session::select);
            desk.popups().contextMenu(desk.place(pointer));
        }
    }

    @Override
    public void abort() {
        desk.setViewport(before);
    }
}
