package frond.app.canvas;

import frond.engine.graph.Input;
import frond.engine.plan.Inlet;
import frond.engine.plan.Outlet;
import frond.engine.plan.PlannedNode;
import java.awt.geom.Point2D;

/** One end for a wire, on a card. */
sealed interface Socket extends Hit {
    PlannedNode node();

    Point2D center();

    record In(PlannedNode node, Inlet inlet, Point2D center) implements Socket {}

    record Out(PlannedNode node, Outlet outlet, Point2D center) implements Socket {
        Input.Wire wire() {
            return node.wire(outlet);
        }
    }
}
