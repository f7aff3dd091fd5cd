package frond.app.canvas;

import frond.app.session.Offer;
import frond.engine.plan.PlannedNode;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Function;

/** What a gesture can ask the user, at a place on the canvas. A window opens popups; a test answers at once. */
interface Popups {
    /** One entry of a menu. */
    record Choice(String text, Runnable action) {}

    /** Offers the nodes that have a {@code fit}, the lowest first. */
    void searchNodes(Point2D place, Function<PlannedNode, OptionalInt> fit, Consumer<Offer> chosen);

    void choose(Point2D place, List<Choice> choices);

    /** Offers the commands for the selection. */
    void contextMenu(Point2D place);

    /** Opens the inspector's widget for an input over its row. */
    void edit(Socket.In in);

    /** Lets the user type a new name for the selected node or note. */
    void rename();
}
