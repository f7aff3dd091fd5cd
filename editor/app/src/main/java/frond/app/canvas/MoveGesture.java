package frond.app.canvas;

import frond.app.look.Paints;
import frond.app.look.ThemeColor;
import frond.app.session.Session;
import frond.engine.edit.Selection;
import frond.engine.edit.Wires;
import frond.engine.graph.Graph;
import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Optional;

/** Selects what is pressed and moves the selection. One unconnected card that is dropped on a wire goes into it. */
final class MoveGesture implements Gesture {
    private static final int CLEARANCE = 50;

    private record Insertion(WireShape wireShape, Graph result) {}

    private final CanvasModel model;
    private final Session session;
    private final Selection pressed;
    private final Selection moving;
    private final Point2D start;
    private final boolean toggles;
    private final boolean wasSelected;
    private final Optional<String> insertable;
    private Optional<Insertion> insertion = Optional.empty();

    MoveGesture(CanvasModel model, Selection pressed, Pointer pointer) {
        this.model = model;
        this.pressed = pressed;
        session = model.session();
        start = model.place(pointer);
        toggles = pointer.shift() || pointer.command();
        wasSelected = session.selection().containsAll(pressed);
        if (!wasSelected) {
            session.select(toggles ? session.selection().plus(pressed) : pressed);
        }
        moving = session.selection().withContents(session.visibleGraph());
        insertable = session.selectedNode()
                .map(node -> node.path().id())
                .filter(id -> model.layout().wireShapes().stream()
                        .noneMatch(wireShape -> wireShape.wire().node().equals(id)));
    }

    @Override
    public void drag(Pointer pointer) {
        model.lift(insertable);
        Point2D place = model.place(pointer);
        session.draftGraph(graph -> moving.moved(
                graph, (int) Math.round(place.getX() - start.getX()), (int) Math.round(place.getY() - start.getY())));
        insertion = insertable.map(model.layout()::card).flatMap(this::insertion);
    }

    @Override
    public void release(Pointer pointer, boolean dragged) {
        insertion.ifPresent(chosen -> session.draftGraph(graph -> chosen.result()));
        session.endGesture(insertion.isPresent() ? "Insert Node" : "Move");
        if (!dragged && wasSelected) {
            session.select(toggles ? session.selection().minus(pressed) : pressed);
        }
    }

    @Override
    public void paint(Graphics2D graphics) {
        insertion.ifPresent(
                chosen -> Paints.outline(graphics, chosen.wireShape().curve(), ThemeColor.ACCENT.color(0.55), 7));
    }

    private Optional<Insertion> insertion(Card card) {
        Rectangle2D middle = new Rectangle2D.Double(
                card.box().getCenterX() - 20, card.box().getY(), 40, card.box().getHeight());
        return model.layout().wireShapes().stream()
                .filter(shape -> shape.touches(middle) && !shape.to().nodeId().equals(card.id()))
                .flatMap(shape -> Wires.insert(
                        session.graph(),
                        session.plan(),
                        model.kinds(),
                        card.id(),
                        shape.wire(),
                        shape.to().nodeId(),
                        shape.to().input())
                        .map(graph -> new Insertion(shape, madeRoom(graph, card, shape)))
                        .stream())
                .findFirst();
    }

    /** The card clears the wire's source, and all from the wire's target on moves right to clear the card. */
    private Graph madeRoom(Graph graph, Card card, WireShape wireShape) {
        int edge = (int) wireShape.to().center().getX();
        int nudge = (int) Math.max(
                0, wireShape.from().center().getX() + CLEARANCE - card.box().getX());
        int push = (int) Math.max(0, card.box().getMaxX() + nudge + CLEARANCE - edge);
        if (edge < wireShape.from().center().getX()) {
            return graph;
        }
        Selection beyond = Selection.where(
                graph,
                id -> graph.position(id).x() >= edge && !id.equals(card.id()),
                note -> note.position().x() >= edge - CLEARANCE);
        return beyond.moved(Selection.ofNode(card.id()).moved(graph, nudge, 0), push, 0);
    }
}
