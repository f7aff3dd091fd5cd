package frond.app.handle;

import com.formdev.flatlaf.util.ColorFunctions;
import com.formdev.flatlaf.util.UIScale;
import frond.api.scene.Camera;
import frond.api.value.Vec3;
import frond.app.look.Paints;
import frond.app.look.ThemeColor;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Polygon;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.swing.UIManager;

/** Draws knobs over the picture. Each has a dark edge, so that it shows on any background. */
public final class KnobPainter {
    /** They lie on the picture, so they are the same in both themes. */
    private static final List<Color> AXES = List.of(new Color(0xff5d5d), new Color(0x7ddc5a), new Color(0x5aa2ff));

    private static final Color FREE = new Color(0xffd24a);
    private static final Color EDGE = new Color(0x99000000, true);

    /** Java 2D is slow or wrong for shapes that reach far beyond its surface. */
    private static final double FARTHEST = 50;

    private final Graphics2D graphics;
    private final Camera camera;
    private final Dimension size;
    private final double unit = UIScale.scale(1f);

    public KnobPainter(Graphics2D graphics, Camera camera, Dimension size) {
        this.graphics = graphics;
        this.camera = camera;
        this.size = size;
    }

    /** The one at {@code active} is drawn larger, with the title of its node. */
    public void paint(List<Knob> knobs, Optional<Vec3> active) {
        for (Knob knob : knobs) {
            Path2D line = new Path2D.Double();
            for (int to = 1; to < knob.guide().size(); to++) {
                Optional<Point2D> end = point(knob.guide().get(to));
                point(knob.guide().get(to - 1))
                        .ifPresent(
                                start -> end.ifPresent(other -> line.append(new Line2D.Double(start, other), false)));
            }
            Paints.outline(graphics, line, ColorFunctions.fade(EDGE, 0.25f), 3 * unit);
            Paints.outline(graphics, line, color(knob), 1.3 * unit);
        }
        for (Knob knob : knobs) {
            point(knob.place())
                    .map(middle -> shape(knob, middle, (active.equals(Optional.of(knob.place())) ? 7.5 : 5.5) * unit))
                    .ifPresent(shape -> {
                        Paints.outline(graphics, shape, EDGE, 3 * unit);
                        Paints.fill(graphics, shape, color(knob));
                    });
        }
        graphics.setFont(UIManager.getFont("semibold.font").deriveFont(UIScale.scale(11f)));
        Set<String> numbered = new HashSet<>();
        for (Knob knob : knobs) {
            if (knob.row() > 0 && knob.look() != Knob.Look.DOT && numbered.add(knob.owner())) {
                point(knob.place()).ifPresent(middle -> {
                    String number = String.valueOf(knob.row());
                    Paints.fill(
                            graphics,
                            Paints.disc(middle.getX() + 15 * unit, middle.getY() + 12 * unit, 8 * unit),
                            color(knob));
                    Paints.text(
                            graphics,
                            number,
                            middle.getX() + 15 * unit - Paints.width(graphics, number) / 2,
                            middle.getY() + 12 * unit,
                            Color.BLACK);
                });
            }
        }
        knobs.stream()
                .filter(knob -> active.equals(Optional.of(knob.place()))
                        && !knob.owner().isEmpty())
                .findFirst()
                .ifPresent(knob -> point(knob.place()).ifPresent(middle -> label(knob.owner(), middle)));
    }

    private void label(String text, Point2D beside) {
        graphics.setFont(UIManager.getFont("semibold.font").deriveFont(UIScale.scale(11f)));
        Rectangle2D box = new Rectangle2D.Double(
                beside.getX() + 12 * unit,
                beside.getY() - 26 * unit,
                Paints.width(graphics, text) + 12 * unit,
                18 * unit);
        Paints.fill(graphics, Paints.rounded(box, 5), ThemeColor.PANEL.color());
        Paints.text(graphics, text, box.getX() + 6 * unit, box.getCenterY(), ThemeColor.TEXT.color());
    }

    private Shape shape(Knob knob, Point2D middle, double radius) {
        AffineTransform place = AffineTransform.getTranslateInstance(middle.getX(), middle.getY());
        place.scale(radius, radius);
        if (knob.look() == Knob.Look.ARROW) {
            point(knob.guide().get(0))
                    .ifPresent(from -> place.rotate(middle.getX() - from.getX(), middle.getY() - from.getY()));
        } else if (knob.look() == Knob.Look.RING) {
            place.rotate(1, 1);
        }
        return place.createTransformedShape(
                switch (knob.look()) {
                    case DOT -> new Ellipse2D.Double(-1, -1, 2, 2);
                    case SQUARE, RING -> new Rectangle2D.Double(-0.8, -0.8, 1.6, 1.6);
                    case ARROW ->
                        AffineTransform.getScaleInstance(0.5, 0.5)
                                .createTransformedShape(new Polygon(new int[] {3, -2, -2}, new int[] {0, 2, -2}, 3));
                });
    }

    private static Color color(Knob knob) {
        return knob.row() > 0 ? ThemeColor.ofRow(knob.row()) : knob.axis() < 0 ? FREE : AXES.get(knob.axis());
    }

    private Optional<Point2D> point(Vec3 place) {
        return camera.project(place)
                .filter(spot -> Math.hypot(spot.x(), spot.y()) < FARTHEST)
                .map(spot ->
                        new Point2D.Double(size.width / 2.0 + spot.x() * size.height, (0.5 - spot.y()) * size.height));
    }
}
