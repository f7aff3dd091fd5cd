package frond.app.canvas;

import com.formdev.flatlaf.util.ColorFunctions;
import frond.app.look.Paints;
import frond.app.look.ThemeColor;
import frond.engine.catalog.FieldKinds;
import frond.engine.catalog.Kinds;
import frond.engine.plan.PlannedOutput;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;

/** Draws a wire in the colour of its kind: double if it carries a list, and dashed if it carries a field. */
record WirePainter(Kinds kinds, boolean routes) {
    void paint(Graphics2D graphics, WireShape wireShape) {
        Shape curve = routes
                ? wireShape.curve()
                : WireShape.curve(wireShape.from().center(), wireShape.to().center());
        PlannedOutput output = wireShape.from().output();
        boolean faulty = wireShape.to().node().problems().stream()
                .anyMatch(
                        problem -> problem.port().equals(wireShape.to().input().name()));
        Color color = faulty ? ThemeColor.ERROR.color() : ThemeColor.of(kinds.of(output.type()));
        Paints.outline(
                graphics,
                curve,
                output.source().isEmpty() || wireShape.wire().isMuted() ? ColorFunctions.fade(color, 0.3f) : color,
                output.list() ? 5 : 2);
        if (FieldKinds.isField(output.type())) {
            graphics.setColor(ThemeColor.CANVAS.color());
            graphics.setStroke(new BasicStroke(
                    output.list() ? 5.6f : 2.6f,
                    BasicStroke.CAP_BUTT,
                    BasicStroke.JOIN_ROUND,
                    1,
                    new float[] {4, 7},
                    4));
            graphics.draw(curve);
        }
        if (output.list()) {
            Paints.outline(graphics, curve, ThemeColor.CANVAS.color(), 1.8);
        }
        wireShape
                .reroutes()
                .forEach(point -> Paints.fill(graphics, Paints.disc(point.getX(), point.getY(), 4.5), color));
    }
}
