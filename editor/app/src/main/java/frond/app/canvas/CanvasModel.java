package frond.app.canvas;

import frond.app.session.GraphCommands;
import frond.app.session.Session;
import frond.engine.catalog.InputPort;
import frond.engine.catalog.Kinds;
import frond.engine.edit.Wires;
import frond.engine.graph.Graph;
import frond.engine.graph.NodePath;
import frond.engine.graph.Position;
import frond.engine.layout.CardShape;
import frond.engine.plan.PlannedNode;
import java.awt.geom.Point2D;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.function.Function;

/** What gestures and painters work on: the session, its layout, and the part of it that is in view. */
final class CanvasModel {
    private final Session session;
    private final GraphCommands commands;
    private final Popups popups;
    private CanvasLayout layout;
    private Viewport viewport = Viewport.HOME;
    private Optional<String> lifted = Optional.empty();

    CanvasModel(Session session, Popups popups) {
        this.session = session;
        this.popups = popups;
        commands = new GraphCommands(session);
        layout = new CanvasLayout(session.visibleGraph(), session.plan(), lifted);
    }

    Session session() {
        return session;
    }

    GraphCommands commands() {
        return commands;
    }

    Popups popups() {
        return popups;
    }

    Kinds kinds() {
        return session.catalog().kinds();
    }

    CanvasLayout layout() {
        lifted = lifted.filter(any -> session.isDragging());
        if (!layout.isOf(session.visibleGraph(), session.plan(), lifted)) {
            layout = new CanvasLayout(session.visibleGraph(), session.plan(), lifted);
        }
        return layout;
    }

    /** Lets wires pass behind a card until the present gesture ends. */
    void lift(Optional<String> card) {
        lifted = card;
    }

    Optional<NodePath> shown() {
        return session.shown();
    }

    Viewport viewport() {
        return viewport;
    }

    void setViewport(Viewport other) {
        viewport = other;
    }

    Point2D place(Pointer pointer) {
        return viewport.toCanvas(pointer.screen());
    }

    Hit hit(Pointer pointer) {
        return layout().at(place(pointer), session.selection());
    }

    /** The typed value under the pointer, unless cards are too small to show values. */
    Optional<Socket.In> value(Pointer pointer) {
        return hit(pointer) instanceof Card card && viewport.zoom() >= CardPainter.LEGIBLE
                ? card.valueAt(place(pointer))
                : Optional.empty();
    }

    /** The wire under the pointer, unless a card lies over it. */
    Optional<WireShape> wire(Pointer pointer) {
        Hit hit = hit(pointer);
        return hit instanceof Hit.Reroute point
                ? Optional.of(point.wireShape())
                : hit instanceof Hit.Nothing ? layout().wireAt(place(pointer), 5 / viewport.zoom()) : Optional.empty();
    }

    static Position position(Point2D place) {
        return new Position((int) Math.round(place.getX()), (int) Math.round(place.getY()));
    }

    /** Asks for a node, and adds it with its header at {@code place}. */
    void searchAndAdd(Point2D place) {
        Position corner = position(place).moved(-CardShape.WIDTH / 2, -CardShape.HEADER / 2);
        searchAndAdd(place, corner, any -> OptionalInt.of(0), (graph, node) -> graph);
    }

    /** Asks for a node that fits an input, adds it to the left of {@code place}, and wires it in. */
    void searchAndFeed(Socket.In in, Point2D place) {
        InputPort port = in.input().port();
        searchAndAdd(
                place,
                position(place).moved(-CardShape.WIDTH, -CardShape.HEADER - CardShape.ROW),
                node -> node.outputs().stream()
                        .filter(output -> Wires.fits(kinds(), output.type(), port))
                        .mapToInt(output -> Wires.distance(output, port))
                        .min(),
                (graph, node) -> in.connect(
                        graph, node.wire(Wires.bestOutput(node, kinds(), port).orElseThrow())));
    }

    /** Asks for a node among those that have a {@code fit}, adds it at {@code corner}, and lets {@code wire} connect it. */
    void searchAndAdd(
            Point2D place,
            Position corner,
            Function<PlannedNode, OptionalInt> fit,
            BiFunction<Graph, PlannedNode, Graph> wire) {
        popups.searchNodes(place, fit, offer -> commands.add(offer, corner, wire));
    }
}
