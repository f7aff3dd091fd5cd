package frond.app.canvas;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.formdev.flatlaf.util.UIScale;
import frond.app.session.KeyCommands;
import frond.app.widget.Editing;
import frond.app.widget.NumberRange;
import frond.app.widget.WidgetTable;
import frond.engine.catalog.InputPort;
import frond.engine.edit.Edits;
import frond.engine.edit.KeysType;
import frond.engine.edit.Selection;
import frond.engine.graph.CardState;
import frond.engine.graph.NodePath;
import frond.engine.json.Json;
import frond.engine.layout.CardShape;
import frond.engine.message.Words;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.Stream;

/** Changes a value on a card. A drag moves a number. A click flips a switch, offers a choice, or opens the value's widget. */
record ValueGesture(CanvasModel model, Socket.In in, Pointer start) implements Gesture {
    ValueGesture {
        if (!model.session().selection().nodes().contains(in.nodeId())) {
            model.session().select(Selection.ofNode(in.nodeId()));
        }
    }

    /** What a right click on a value offers. */
    static List<Popups.Choice> menu(CanvasModel model, Socket.In in) {
        InputPort port = in.input().port();
        NodePath path = in.node().path();
        boolean pinned = CardState.of(in.node().node()).pinned().contains(port.name());
        KeyCommands keys = new KeyCommands(model.session());
        Stream<Popups.Choice> keying = Stream.of(
                        new Popups.Choice(keys.label(path, port.name()), () -> keys.toggle(path, port.name())))
                .filter(any -> KeysType.suits(in.input()));
        return Stream.of(
                        keying,
                        port.initial().stream()
                                .map(initial -> new Popups.Choice(
                                        "Reset to Default",
                                        () -> Editing.of(model.session(), path, port)
                                                .set(initial))),
                        Stream.of(
                                new Popups.Choice(
                                        pinned ? "Unpin from Panel" : "Pin to Panel",
                                        () -> model.commands().pin(path, port.name(), !pinned)),
                                new Popups.Choice(
                                        "Hide from Card", () -> model.commands().showOnCard(path, port.name(), false))))
                .flatMap(choices -> choices)
                .toList();
    }

    @Override
    public void drag(Pointer pointer) {
        InputPort port = in.input().port();
        if (in.input().typedValue().orElseThrow() instanceof Number number
                && port.shape() != InputPort.Shape.LIST
                && port.among().isEmpty()) {
            double widths = (pointer.screen().getX() - start.screen().getX()) / UIScale.scale(CardShape.WIDTH);
            JsonNode value = Json.number(NumberRange.of(port).dragged(number.doubleValue(), widths, pointer.shift()));
            model.session().draft(document -> Edits.set(document, in.node().path(), port.name(), value));
        }
    }

    @Override
    public void release(Pointer pointer, boolean dragged) {
        Editing<JsonNode> editing =
                Editing.of(model.session(), in.node().path(), in.input().port());
        model.session().endGesture(editing.label());
        if (dragged) {
            return;
        }
        InputPort port = in.input().port();
        if (in.input().typedValue().orElseThrow() instanceof Boolean on) {
            editing.set(BooleanNode.valueOf(!on));
        } else if (!WidgetTable.choices(port).isEmpty()) {
            Rectangle2D field = Card.field(in);
            model.popups()
                    .choose(
                            new Point2D.Double(field.getX(), field.getMaxY()),
                            WidgetTable.choices(port).stream()
                                    .map(name -> new Popups.Choice(
                                            Words.sentenceCase(name), () -> editing.set(port.parse(name))))
                                    .toList());
        } else {
            model.popups().edit(in);
        }
    }
}
