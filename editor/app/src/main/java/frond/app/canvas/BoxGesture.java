package frond.app.canvas;

import frond.app.look.Ink;
import frond.app.look.Paints;
import frond.engine.edit.Selection;
import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;

/** Selects what a box touches: with Shift in addition, and with Ctrl by taking away. A click selects nothing. */
final class BoxGesture implements Gesture {
    private final Desk desk;
    private final Pointer start;
    private final Point2D corner;
    private final Selection before;
    private final Rectangle2D box = new Rectangle2D.Double();

    BoxGesture(Desk desk, Pointer start) {
        this.desk = desk;
        this.start = start;
        corner = desk.place(start);
        before = desk.session().selection();
    }

    @Override
    public void drag(Pointer pointer) {
        box.setFrameFromDiagonal(corner, desk.place(pointer));
        select(desk.board().within(box));
    }

    @Override
    public void release(Pointer pointer, boolean dragged) {
        desk.session().endGesture("");
        if (!dragged) {
            select(Selection.NONE);
        }
    }

    @Override
    public void abort() {
        desk.session().select(before);
    }

    @Override
    public void paint(Graphics2D graphics) {
        if (!box.isEmpty()) {
            Paints.fill(graphics, box, Ink.ACCENT.color(0.1));
            Paints.outline(
                    graphics, box, Ink.ACCENT.color(0.8), 1 / desk.viewport().zoom());
        }
    }

    private void select(Selection boxed) {
        desk.session().select(start.shift() ? before.plus(boxed) : start.command() ? before.minus(boxed) : boxed);
    }
}
