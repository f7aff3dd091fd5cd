package frond.app.canvas;

import frond.app.session.GraphCommands;
import frond.app.session.Session;
import frond.engine.catalog.Kinds;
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

    CanvasModel(Session session, Popups popups) {
        this.session = session;
        this.popups = popups;
        commands = new GraphCommands(session);
        layout = new CanvasLayout(session.graph(), session.plan());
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
        if (!layout.isOf(session.graph(), session.plan())) {
            layout = new CanvasLayout(session.graph(), session.plan());
        }
        return layout;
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

    static Position position(Point2D place) {
        return new Position((int) Math.round(place.getX()), (int) Math.round(place.getY()));
    }

    /** Asks for a node, and adds it with its header at {@code place}. */
    void searchAndAdd(Point2D place) {
        Position corner = position(place).moved(-CardShape.WIDTH / 2, -CardShape.HEADER / 2);
        searchAndAdd(place, corner, any -> OptionalInt.of(0), (graph, node) -> graph);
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
