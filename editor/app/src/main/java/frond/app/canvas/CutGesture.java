package frond.app.canvas;

import frond.app.look.Ink;
import frond.app.look.Paints;
import frond.engine.graph.Graph;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.List;

/** Cuts every wire that a stroke crosses. */
final class CutGesture implements Gesture {
    private final Desk desk;
    private final Path2D stroke = new Path2D.Double();
    private final List<Cable> cut = new ArrayList<>();
    private final List<Cable> whole;

    CutGesture(Desk desk, Pointer pointer) {
        this.desk = desk;
        whole = new ArrayList<>(desk.board().cables());
        stroke.moveTo(desk.place(pointer).getX(), desk.place(pointer).getY());
    }

    @Override
    public void drag(Pointer pointer) {
        Line2D piece = new Line2D.Double(stroke.getCurrentPoint(), desk.place(pointer));
        stroke.lineTo(piece.getX2(), piece.getY2());
        whole.removeIf(cable -> cable.crosses(piece) && cut.add(cable));
    }

    @Override
    public void release(Pointer pointer, boolean dragged) {
        desk.session().draftGraph(graph -> {
            Graph left = graph;
            for (Cable cable : cut) {
                left = cable.removedFrom(left);
            }
            return left;
        });
        desk.session().endGesture("Cut Wires");
    }

    @Override
    public void paint(Graphics2D graphics) {
        cut.forEach(cable -> Paints.outline(graphics, cable.curve(), Ink.ERROR.color(), 3));
        Paints.outline(
                graphics, stroke, Ink.ERROR.color(0.8), 1.5 / desk.viewport().zoom());
    }
}
