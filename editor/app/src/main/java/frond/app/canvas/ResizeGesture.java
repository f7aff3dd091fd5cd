package frond.app.canvas;

import frond.engine.edit.Selection;
import java.awt.geom.Point2D;

/** Drags a note's corner. */
final class ResizeGesture implements Gesture {
    private static final int LEAST_WIDTH = 100;
    private static final int LEAST_HEIGHT = 60;

    private final Desk desk;
    private final int index;
    private final Point2D start;

    ResizeGesture(Desk desk, int index, Pointer pointer) {
        this.desk = desk;
        this.index = index;
        start = desk.place(pointer);
        desk.session().select(Selection.ofNote(index));
    }

    @Override
    public void drag(Pointer pointer) {
        Point2D place = desk.place(pointer);
        desk.session()
                .draftGraph(graph -> graph.changeNote(
                        index,
                        note -> note.withBox(
                                note.position(),
                                (int) Math.max(LEAST_WIDTH, note.width() + place.getX() - start.getX()),
                                (int) Math.max(LEAST_HEIGHT, note.height() + place.getY() - start.getY()))));
    }

    @Override
    public void release(Pointer pointer, boolean dragged) {
        desk.session().endGesture("Resize Note");
    }
}
