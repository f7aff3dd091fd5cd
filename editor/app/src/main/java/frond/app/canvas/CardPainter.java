package frond.app.canvas;

import com.formdev.flatlaf.util.ColorFunctions;
import com.formdev.flatlaf.util.UIScale;
import frond.app.look.Icons;
import frond.app.look.NodeMessage;
import frond.app.look.Paints;
import frond.app.look.ThemeColor;
import frond.app.widget.NumberRange;
import frond.app.widget.WidgetTable;
import frond.engine.catalog.FieldKinds;
import frond.engine.catalog.InputPort;
import frond.engine.edit.GroupPorts;
import frond.engine.layout.CardShape;
import frond.engine.message.NumberText;
import frond.engine.message.Words;
import frond.engine.plan.PlannedInput;
import frond.engine.plan.PlannedNode;
import frond.engine.run.LiveEvaluation;
import frond.engine.run.Report;
import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Polygon;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import javax.swing.Icon;
import javax.swing.UIManager;

/** Draws one node's card, with its time above it and any message below. */
final class CardPainter {
    private static final double RADIUS = 8;
    private static final double INSET = 13;
    /** Below this zoom no text could be read, so a card has none but what {@link CanvasPainter} gives it. */
    static final double LEGIBLE = 0.3;

    private final CanvasModel model;
    private final LiveEvaluation live;
    private final Icon openEye = Icons.EYE.in(ThemeColor.ACCENT);
    private final Icon shutEye = Icons.EYE.in(ThemeColor.MUTED);

    CardPainter(CanvasModel model, LiveEvaluation live) {
        this.model = model;
        this.live = live;
    }

    void paint(Graphics2D canvas, Card card, Predicate<Socket> fades) {
        PlannedNode node = card.node();
        Optional<NodeMessage> nodeMessage = NodeMessage.of(node, live);
        Graphics2D graphics = (Graphics2D) canvas.create();
        if (node.node().bypass()) {
            graphics.setComposite(AlphaComposite.SrcOver.derive(0.45f));
        }
        paintBody(graphics, card, nodeMessage);
        if (model.viewport().zoom() >= LEGIBLE) {
            paintHeader(graphics, card);
            graphics.setFont(UIManager.getFont("defaultFont").deriveFont(12.5f));
            if (card.state().folded()) {
                card.ins()
                        .forEach(in ->
                                paintSocket(graphics, in.center(), in.input().type(), false, 4.5, fades.test(in)));
                card.outs().stream()
                        .limit(1)
                        .forEach(out -> paintSocket(
                                graphics,
                                out.center(),
                                out.output().type(),
                                out.output().list(),
                                4.5,
                                fades.test(out)));
            } else {
                card.outs().forEach(out -> paintRow(graphics, out, fades.test(out)));
                card.ins().forEach(in -> paintRow(graphics, in, fades.test(in)));
            }
            canvas.setFont(UIManager.getFont("defaultFont").deriveFont(11f));
            Paints.textFromRight(
                    canvas, state(node), card.box().getMaxX() - 2, card.box().getY() - 10, ThemeColor.MUTED.color());
            nodeMessage.ifPresent(shown -> paintBadge(canvas, card, shown));
        }
        graphics.dispose();
    }

    private void paintBody(Graphics2D graphics, Card card, Optional<NodeMessage> nodeMessage) {
        Rectangle2D box = card.box();
        PlannedNode node = card.node();
        Shape body = Paints.rounded(box, RADIUS);
        Paints.fill(
                graphics,
                Paints.rounded(
                        new Rectangle2D.Double(box.getX(), box.getY() + 3, box.getWidth(), box.getHeight()), RADIUS),
                ThemeColor.SHADOW.color());
        Paints.fill(graphics, body, ThemeColor.CARD.color());
        Color tint = tint(node);
        Paints.fill(
                graphics,
                Paints.rounded(
                        new Rectangle2D.Double(box.getX(), box.getY(), box.getWidth(), CardShape.HEADER), RADIUS),
                tint);
        if (!card.state().folded()) {
            graphics.fill(
                    new Rectangle2D.Double(box.getX(), box.getY() + RADIUS, box.getWidth(), CardShape.HEADER - RADIUS));
        }
        progress(node)
                .ifPresent(done -> Paints.fill(
                        graphics,
                        new Rectangle2D.Double(
                                box.getX(),
                                box.getY() + CardShape.HEADER - 3,
                                box.getWidth() * Math.max(0.04, done),
                                3),
                        ThemeColor.ACCENT.color()));
        if (model.session().selection().nodes().contains(card.id())) {
            Paints.outline(graphics, body, ThemeColor.ACCENT.color(), 1.8);
        } else {
            Paints.outline(
                    graphics,
                    body,
                    nodeMessage.map(NodeMessage::color).orElse(ThemeColor.LINE).color(),
                    1);
        }
    }

    static Color tint(PlannedNode node) {
        return node.isPlaceholder()
                ? ThemeColor.LINE.color()
                : ThemeColor.header(
                        node.type().map(type -> type.info().category()).orElse("Group"));
    }

    private void paintHeader(Graphics2D graphics, Card card) {
        Rectangle2D box = card.box();
        if (!model.viewport().isDistant()) {
            float size =
                    (float) Math.max(13, UIScale.scale(10.5f) / model.viewport().zoom());
            Rectangle2D room = new Rectangle2D.Double(
                    box.getX() + 21, box.getY() + 1, box.getWidth() - 21 - 31, CardShape.HEADER - 2);
            String title = model.layout().title(card);
            if (!Paints.textWithin(graphics, title, room, size, 8, false)) {
                Paints.text(
                        graphics,
                        Paints.fitted(graphics, title, room.getWidth()),
                        room.getX(),
                        room.getCenterY(),
                        ThemeColor.TEXT.color());
            }
        }
        Graphics2D mark = (Graphics2D) graphics.create();
        mark.translate(card.foldMark().getCenterX() + 1, card.foldMark().getCenterY());
        mark.rotate(card.state().folded() ? -Math.PI / 2 : 0);
        Paints.fill(mark, new Polygon(new int[] {-4, 4, 0}, new int[] {-2, -2, 3}, 3), ThemeColor.MUTED.color());
        mark.dispose();
        boolean shown =
                model.shown().filter(path -> path.isWithin(card.node().path())).isPresent();
        Graphics2D eye = (Graphics2D) graphics.create();
        if (shown) {
            Paints.fill(
                    eye,
                    Paints.rounded(
                            new Rectangle2D.Double(
                                    card.eye().getCenterX() - 13, card.eye().getCenterY() - 10, 26, 20),
                            6),
                    ThemeColor.FIELD.color(0.75));
        }
        eye.translate(card.eye().getCenterX() - 8, card.eye().getCenterY() - 8);
        eye.scale(16.0 / openEye.getIconWidth(), 16.0 / openEye.getIconWidth());
        (shown ? openEye : shutEye).paintIcon(null, eye, 0, 0);
        eye.dispose();
    }

    private void paintRow(Graphics2D graphics, Socket.Out out, boolean faded) {
        Point2D center = out.center();
        String name = Paints.fitted(
                graphics,
                out.output().name().isEmpty()
                        ? "Output"
                        : Words.sentenceCase(out.output().name()),
                CardShape.WIDTH - 2 * INSET);
        Paints.textFromRight(
                graphics, name, center.getX() - INSET, center.getY(), ThemeColor.TEXT.color(faded ? 0.3 : 1));
        paintSocket(graphics, center, out.output().type(), out.output().list(), 4.5, faded);
        model.session()
                .surroundingGroup()
                .flatMap(group -> GroupPorts.exposedAs(group, out.node(), out.output()))
                .ifPresent(exposed -> Paints.text(
                        graphics,
                        "→ " + Words.brief(exposed),
                        center.getX() + 9,
                        center.getY() - 9,
                        ThemeColor.NOTE.color()));
    }

    private void paintRow(Graphics2D graphics, Socket.In in, boolean faded) {
        Point2D center = in.center();
        PlannedInput input = in.input();
        Optional<Object> value = input.typedValue();
        boolean minor = input.wires().isEmpty() && input.port().literal().isPresent();
        value.ifPresent(typed -> paintField(graphics, in, typed));
        String label = Paints.fitted(
                graphics,
                input.port().label(),
                value.isPresent() ? 0.55 * CardShape.WIDTH : CardShape.WIDTH - 2 * INSET);
        Paints.text(
                graphics,
                label,
                center.getX() + INSET,
                center.getY(),
                (minor ? ThemeColor.MUTED : ThemeColor.TEXT).color(faded ? 0.3 : 1));
        double left = center.getX() + INSET + Paints.width(graphics, label) + 10;
        Rectangle2D room =
                new Rectangle2D.Double(left, center.getY() - 7, center.getX() + CardShape.WIDTH - INSET - left, 14);
        value.ifPresent(typed ->
                WidgetTable.paint(graphics, input.port(), typed, room, ThemeColor.TEXT.color(faded ? 0.3 : 1)));
        paintSocket(
                graphics, center, input.type(), input.port().shape() == InputPort.Shape.LIST, minor ? 3 : 4.5, faded);
        if (model.session().keys().of(in.node().path(), input.name()).isPresent()) {
            Paints.outline(graphics, Paints.rounded(Card.field(in), 4), ThemeColor.WARNING.color(0.8), 1);
            Paints.fill(graphics, Paints.diamond(center.getX(), center.getY(), 6), ThemeColor.WARNING.color());
        }
        model.session()
                .surroundingGroup()
                .flatMap(group -> GroupPorts.exposedAs(group, in.node().path().id(), input.name()))
                .ifPresent(exposed -> Paints.textFromRight(
                        graphics,
                        Words.brief(exposed) + " →",
                        center.getX() - 9,
                        center.getY(),
                        ThemeColor.NOTE.color()));
    }

    /** The well behind a value that can be edited here, with the bar of a number's slider. */
    private static void paintField(Graphics2D graphics, Socket.In in, Object value) {
        Rectangle2D field = Card.field(in);
        Paints.fill(graphics, Paints.rounded(field, 4), ThemeColor.FIELD.color());
        Paints.outline(graphics, Paints.rounded(field, 4), ThemeColor.LINE.color(0.7), 0.7);
        double fraction = value instanceof Number number
                ? NumberRange.of(in.input().port()).fraction(number.doubleValue())
                : 0;
        if (fraction > 0) {
            Paints.fill(
                    graphics,
                    Paints.rounded(
                            new Rectangle2D.Double(
                                    field.getX(), field.getY(), fraction * field.getWidth(), field.getHeight()),
                            4),
                    ThemeColor.FILL.color());
        }
    }

    /** A socket for many values is a rounded square, and one for a field a diamond. */
    private void paintSocket(
            Graphics2D graphics, Point2D center, Class<?> type, boolean many, double radius, boolean faded) {
        Rectangle2D box = CanvasLayout.grown(new Rectangle2D.Double(center.getX(), center.getY(), 0, 0), radius);
        Shape shape = FieldKinds.isField(type)
                ? AffineTransform.getRotateInstance(Math.PI / 4, center.getX(), center.getY())
                        .createTransformedShape(Paints.rounded(box, 0.5))
                : Paints.rounded(box, many ? 1.5 : radius);
        Paints.outline(graphics, shape, ThemeColor.CANVAS.color(), 3);
        Paints.fill(
                graphics,
                shape,
                ColorFunctions.mix(ThemeColor.of(model.kinds().of(type)), ThemeColor.CANVAS.color(), faded ? 0.2f : 1));
    }

    private String state(PlannedNode node) {
        if (node.node().bypass()) {
            return "bypassed";
        }
        if (model.session().library().newerThan(node.node()).isPresent()) {
            return "older than the library's";
        }
        if (progress(node).isPresent()) {
            return "running…";
        }
        if (live.report(node).flatMap(Report::fault).isPresent()) {
            return NodeMessage.of(node, live).isPresent() ? "" : "waiting";
        }
        return live.report(node)
                .map(report -> NumberText.time(live.milliseconds(node)))
                .orElse("");
    }

    private static void paintBadge(Graphics2D graphics, Card card, NodeMessage nodeMessage) {
        Rectangle2D box = card.box();
        List<String> lines = Paints.wrapped(graphics, nodeMessage.message(), box.getWidth() - 18, 4);
        Shape badge = Paints.rounded(
                new Rectangle2D.Double(box.getX(), box.getMaxY() + 6, box.getWidth(), 10 + 14 * lines.size()), 6);
        Paints.fill(graphics, badge, ColorFunctions.mix(nodeMessage.color().color(), ThemeColor.CANVAS.color(), 0.16f));
        for (int line = 0; line < lines.size(); line++) {
            Paints.text(
                    graphics,
                    lines.get(line),
                    box.getX() + 9,
                    box.getMaxY() + 18 + 14 * line,
                    nodeMessage.color().color());
        }
    }

    /** A node after keys runs as a step of the animated plan. */
    private OptionalDouble progress(PlannedNode node) {
        return live.progress(model.session().animatedPlan().node(node.path()));
    }
}
