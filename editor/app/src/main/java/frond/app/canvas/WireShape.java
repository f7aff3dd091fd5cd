package frond.app.canvas;

import frond.engine.edit.Wires;
import frond.engine.graph.CardState;
import frond.engine.graph.Graph;
import frond.engine.graph.Input;
import frond.engine.graph.Position;
import java.awt.Shape;
import java.awt.geom.CubicCurve2D;
import java.awt.geom.Line2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One wire as it lies on the canvas. Its route is found only when it is needed, so a large graph pays for the wires in view. */
final class WireShape {
    private final Socket.Out from;
    private final Socket.In to;
    private final Input.Wire wire;
    private final Card target;
    private final Collection<Card> cards;
    private final List<Point2D> reroutes;
    private final Rectangle2D box;
    private @Nullable Shape route;

    WireShape(Socket.Out from, Socket.In to, Input.Wire wire, Card target, Collection<Card> cards) {
        this.from = from;
        this.to = to;
        this.wire = wire;
        this.target = target;
        this.cards = cards;
        reroutes = target.state().reroutes().isEmpty()
                ? List.of()
                : target.state().reroutes().getOrDefault(key(), List.of()).stream()
                        .<Point2D>map(point -> new Point2D.Double(
                                target.box().getX() + point.x(), target.box().getY() + point.y()))
                        .toList();
        Rectangle2D ends =
                new Rectangle2D.Double(from.center().getX(), from.center().getY(), 0, 0);
        ends.add(to.center());
        reroutes.forEach(ends::add);
        box = CanvasLayout.grown(ends, WireRouter.DETOUR);
    }

    Socket.Out from() {
        return from;
    }

    Socket.In to() {
        return to;
    }

    Input.Wire wire() {
        return wire;
    }

    List<Point2D> reroutes() {
        return reroutes;
    }

    /** A box that holds the whole route. */
    Rectangle2D box() {
        return box;
    }

    Shape curve() {
        if (route == null) {
            route = new WireRouter(cards, box, wire.node().hashCode())
                    .through(Stream.of(List.of(from.center()), reroutes, List.of(to.center()))
                            .flatMap(List::stream)
                            .toList());
        }
        return route;
    }

    /** The graph in which it passes other points. */
    Graph rerouted(Graph graph, Consumer<List<Point2D>> change) {
        List<Point2D> points = new ArrayList<>(reroutes);
        change.accept(points);
        List<Position> offsets = points.stream()
                .map(point -> CanvasModel.position(point)
                        .moved((int) -target.box().getX(), (int) -target.box().getY()))
                .toList();
        return graph.change(target.id(), node -> CardState.change(node, card -> card.withReroutes(key(), offsets)));
    }

    /** The graph in which it also passes a point, between the two neighbours for which that is the least detour. */
    Graph withReroute(Graph graph, Point2D place) {
        IntFunction<Point2D> stop =
                index -> index == 0 ? from.center() : index > reroutes.size() ? to.center() : reroutes.get(index - 1);
        int leg = IntStream.rangeClosed(0, reroutes.size())
                .boxed()
                .min(Comparator.comparingDouble(index -> place.distance(stop.apply(index))
                        + place.distance(stop.apply(index + 1))
                        - stop.apply(index).distance(stop.apply(index + 1))))
                .orElseThrow();
        return rerouted(graph, points -> points.add(leg, place));
    }

    private String key() {
        return CardState.wireKey(to.input().name(), wire);
    }

    /** It leaves to the right and arrives from the left, even if it has to turn back for that. */
    static CubicCurve2D curve(Point2D from, Point2D to) {
        double across = to.getX() - from.getX();
        double reach = across > 0
                ? Math.max(across / 2, Math.min(50, Math.abs(to.getY() - from.getY()) / 2))
                : Math.min(160, 50 - across / 2);
        return new CubicCurve2D.Double(
                from.getX(),
                from.getY(),
                from.getX() + reach,
                from.getY(),
                to.getX() - reach,
                to.getY(),
                to.getX(),
                to.getY());
    }

    boolean touches(Rectangle2D area) {
        return box.intersects(area) && pieces().anyMatch(area::intersectsLine);
    }

    boolean crosses(Line2D stroke) {
        return box.intersectsLine(stroke) && pieces().anyMatch(stroke::intersectsLine);
    }

    Graph removedFrom(Graph graph) {
        return Wires.replace(rerouted(graph, List::clear), to.nodeId(), to.input(), wire, Optional.empty());
    }

    private Stream<Line2D> pieces() {
        List<Line2D> pieces = new ArrayList<>();
        Point2D last = from.center();
        double[] next = new double[6];
        for (PathIterator path = curve().getPathIterator(null, 0.5); !path.isDone(); path.next()) {
            path.currentSegment(next);
            Point2D point = new Point2D.Double(next[0], next[1]);
            pieces.add(new Line2D.Double(last, point));
            last = point;
        }
        return pieces.stream();
    }
}
