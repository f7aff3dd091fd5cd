package frond.app.canvas;

import frond.engine.graph.CardState;
import frond.engine.graph.Input;
import frond.engine.graph.Position;
import frond.engine.layout.CardShape;
import frond.engine.plan.PlannedInput;
import frond.engine.plan.PlannedNode;
import frond.engine.plan.PlannedOutput;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Where one node's card and its sockets are on the canvas. */
record Card(PlannedNode node, CardState state, Rectangle2D box, List<Socket.Out> outs, List<Socket.In> ins)
        implements Hit {
    static Card of(PlannedNode node, Position corner) {
        CardState state = CardState.of(node.node());
        // A folded card has all its sockets on its header.
        int row = state.folded() ? 0 : CardShape.ROW;
        double y = corner.y()
                + (state.folded() ? CardShape.HEADER / 2.0 : CardShape.HEADER + CardShape.PADDING - row / 2.0);
        List<Socket.Out> outs = new ArrayList<>();
        for (PlannedOutput output : node.outputs()) {
            y += row;
            outs.add(new Socket.Out(node, output, new Point2D.Double(corner.x() + CardShape.WIDTH, y)));
        }
        List<Socket.In> ins = new ArrayList<>();
        for (PlannedInput input : CardShape.rows(node)) {
            if (state.folded() && input.wires().isEmpty()) {
                continue;
            }
            y += row;
            ins.add(new Socket.In(node, input, new Point2D.Double(corner.x(), y)));
        }
        return new Card(
                node,
                state,
                new Rectangle2D.Double(corner.x(), corner.y(), CardShape.WIDTH, CardShape.height(node)),
                outs,
                ins);
    }

    String id() {
        return node.path().id();
    }

    Rectangle2D eye() {
        return new Rectangle2D.Double(box.getMaxX() - 34, box.getY(), 30, CardShape.HEADER);
    }

    Rectangle2D foldMark() {
        return new Rectangle2D.Double(box.getX() + 4, box.getY(), 16, CardShape.HEADER);
    }

    /** Where a row shows its value. */
    static Rectangle2D field(Socket.In in) {
        return new Rectangle2D.Double(in.center().getX() + 8, in.center().getY() - 10, CardShape.WIDTH - 16, 20);
    }

    /** The input whose typed value is at a place. */
    Optional<Socket.In> valueAt(Point2D place) {
        return ins.stream()
                .filter(in -> in.input().typedValue().isPresent() && field(in).contains(place))
                .findFirst();
    }

    Stream<Socket> sockets() {
        return Stream.concat(outs.stream(), ins.stream());
    }

    Optional<Socket.Out> out(Input.Wire wire) {
        return outs.stream().filter(out -> wire.isFrom(out.output().name())).findFirst();
    }
}
