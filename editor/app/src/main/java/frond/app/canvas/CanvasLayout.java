package frond.app.canvas;

import static java.util.Objects.requireNonNull;

import frond.engine.edit.Selection;
import frond.engine.graph.Graph;
import frond.engine.graph.Input;
import frond.engine.graph.Note;
import frond.engine.plan.Plan;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Where everything at one level lies, in the canvas's own units. Later cards lie on top. */
final class CanvasLayout {
    static final int NOTE_TITLE = 32;

    private static final int NOTE_CORNER = 18;
    private static final double SOCKET_REACH = 11;

    private final Graph graph;
    private final Plan plan;
    private final Optional<String> lifted;
    private final Map<String, Card> cards = new LinkedHashMap<>();
    private final List<WireShape> wireShapes = new ArrayList<>();

    /** Wires go around all cards but one that is {@code lifted}, which the user may be about to drop on a wire. */
    CanvasLayout(Graph graph, Plan plan, Optional<String> lifted) {
        this.graph = graph;
        this.plan = plan;
        this.lifted = lifted;
        plan.nodes().forEach((id, node) -> cards.put(id, Card.of(node, graph.position(id))));
        List<Card> obstacles = cards.values().stream()
                .filter(card -> !lifted.equals(Optional.of(card.id())))
                .toList();
        for (Card card : cards.values()) {
            for (Socket.In in : card.ins()) {
                for (Input.Wire wire : in.input().wires()) {
                    Optional.ofNullable(cards.get(wire.node()))
                            .flatMap(source -> source.out(wire))
                            .ifPresent(out -> wireShapes.add(new WireShape(out, in, wire, card, obstacles)));
                }
            }
        }
    }

    @SuppressWarnings("ReferenceEquality")
    boolean isOf(Graph otherGraph, Plan otherPlan, Optional<String> otherLifted) {
        return graph == otherGraph && plan == otherPlan && lifted.equals(otherLifted);
    }

    Collection<Card> cards() {
        return cards.values();
    }

    String title(Card card) {
        return plan.title(card.id());
    }

    /** The wire that passes within a distance of a place. */
    Optional<WireShape> wireAt(Point2D place, double reach) {
        Rectangle2D spot = grown(new Rectangle2D.Double(place.getX(), place.getY(), 0, 0), reach);
        return wireShapes.stream().filter(wireShape -> wireShape.touches(spot)).reduce((below, above) -> above);
    }

    Card card(String id) {
        return requireNonNull(cards.get(id));
    }

    List<WireShape> wireShapes() {
        return wireShapes;
    }

    List<Note> notes() {
        return graph.notes();
    }

    static Rectangle2D box(Note note) {
        return new Rectangle2D.Double(note.position().x(), note.position().y(), note.width(), note.height());
    }

    static Rectangle2D grown(Rectangle2D box, double margin) {
        return new Rectangle2D.Double(
                box.getX() - margin, box.getY() - margin, box.getWidth() + 2 * margin, box.getHeight() + 2 * margin);
    }

    /** The box around a selection, if it holds anything. */
    Optional<Rectangle2D> bounds(Selection selection) {
        return Stream.concat(
                        selection.nodes().stream().map(id -> card(id).box()),
                        selection.notes().stream().map(index -> box(notes().get(index))))
                .reduce(Rectangle2D::createUnion);
    }

    /** The cards that an area touches, and the notes that lie wholly in it. */
    Selection within(Rectangle2D area) {
        return Selection.where(graph, id -> card(id).box().intersects(area), note -> area.contains(box(note)));
    }

    /** Selected cards lie above the others. */
    Hit at(Point2D place, Selection selection) {
        Hit hit = noteAt(place);
        for (WireShape wireShape : wireShapes) {
            for (int index = 0; index < wireShape.reroutes().size(); index++) {
                hit = wireShape.reroutes().get(index).distance(place) <= SOCKET_REACH
                        ? new Hit.Reroute(wireShape, index)
                        : hit;
            }
        }
        boolean onSelected = false;
        for (Card card : cards()) {
            boolean selected = selection.nodes().contains(card.id());
            if ((selected || !onSelected) && grown(card.box(), SOCKET_REACH).contains(place)) {
                Optional<Hit> own = onCard(card, place);
                hit = own.orElse(hit);
                onSelected |= selected && own.isPresent();
            }
        }
        return hit;
    }

    private static Optional<Hit> onCard(Card card, Point2D place) {
        return card.sockets()
                .filter(socket -> socket.center().distance(place) <= SOCKET_REACH)
                .<Hit>map(socket -> socket)
                .findFirst()
                .or(() -> card.box().contains(place)
                        ? Optional.of(card.eye().contains(place) ? new Hit.Eye(card) : card)
                        : Optional.empty());
    }

    private Hit noteAt(Point2D place) {
        for (int index = notes().size() - 1; index >= 0; index--) {
            Rectangle2D box = box(notes().get(index));
            if (box.contains(place)
                    && place.getX() > box.getMaxX() - NOTE_CORNER
                    && place.getY() > box.getMaxY() - NOTE_CORNER) {
                return new Hit.NoteCorner(index);
            }
            if (box.contains(place) && place.getY() < box.getY() + NOTE_TITLE) {
                return new Hit.NoteTitle(index);
            }
        }
        return new Hit.Nothing();
    }
}
