package frond.app.canvas;

import frond.app.look.Ink;
import frond.app.look.Paints;
import frond.app.session.Session;
import frond.engine.edit.Selection;
import frond.engine.edit.Wires;
import frond.engine.graph.Graph;
import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Selects what is pressed and moves the selection. One unconnected card that is dropped on a wire goes into it. */
final class MoveGesture implements Gesture {
    private static final int CLEARANCE = 50;

    private record Insertion(Cable cable, Graph result) {}

    private final Desk desk;
    private final Session session;
    private final Selection pressed;
    private final Selection moving;
    private final Point2D start;
    private final boolean toggles;
    private final boolean wasSelected;
    private final Optional<String> insertable;
    private Optional<Insertion> insertion = Optional.empty();

    MoveGesture(Desk desk, Selection pressed, Pointer pointer) {
        this.desk = desk;
        this.pressed = pressed;
        session = desk.session();
        start = desk.place(pointer);
        toggles = pointer.shift() || pointer.command();
        wasSelected = session.selection().containsAll(pressed);
        if (!wasSelected) {
            session.select(toggles ? session.selection().plus(pressed) : pressed);
        }
        moving = session.selection().withContents(session.graph());
        insertable = session.selectedNode()
                .map(node -> node.path().id())
                .filter(id -> desk.board().cables().stream()
                        .noneMatch(cable -> cable.wire().node().equals(id)));
    }

    @Override
    public void drag(Pointer pointer) {
        Point2D place = desk.place(pointer);
        session.draftGraph(graph -> moving.moved(
                graph, (int) Math.round(place.getX() - start.getX()), (int) Math.round(place.getY() - start.getY())));
        insertion = insertable.map(desk.board()::card).flatMap(this::insertion);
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
        insertion.ifPresent(chosen -> Paints.outline(graphics, chosen.cable().curve(), Ink.ACCENT.color(0.55), 7));
    }

    private Optional<Insertion> insertion(Card card) {
        Rectangle2D middle = new Rectangle2D.Double(
                card.box().getCenterX() - 20, card.box().getY(), 40, card.box().getHeight());
        return desk.board().cables().stream()
                .filter(cable -> cable.touches(middle)
                        && !cable.to().node().path().equals(card.node().path()))
                .flatMap(cable -> Wires.insert(
                        session.graph(),
                        session.plan(),
                        desk.kinds(),
                        card.id(),
                        cable.wire(),
                        cable.to().node().path().id(),
                        cable.to().inlet())
                        .map(graph -> new Insertion(cable, madeRoom(graph, card, cable)))
                        .stream())
                .findFirst();
    }

    /** The card clears the wire's source, and all from the wire's target on moves right to clear the card. */
    private Graph madeRoom(Graph graph, Card card, Cable cable) {
        int edge = (int) cable.to().center().getX();
        int nudge = (int) Math.max(
                0, cable.from().center().getX() + CLEARANCE - card.box().getX());
        int push = (int) Math.max(0, card.box().getMaxX() + nudge + CLEARANCE - edge);
        if (edge < cable.from().center().getX()) {
            return graph;
        }
        Set<String> beyond = graph.nodes().keySet().stream()
                .filter(id -> graph.position(id).x() >= edge && !id.equals(card.id()))
                .collect(Collectors.toSet());
        Set<Integer> notes = IntStream.range(0, graph.notes().size())
                .filter(index -> graph.notes().get(index).position().x() >= edge - CLEARANCE)
                .boxed()
                .collect(Collectors.toSet());
        return new Selection(beyond, notes).moved(Selection.ofNode(card.id()).moved(graph, nudge, 0), push, 0);
    }
}
