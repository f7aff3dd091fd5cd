package frond.app.preview;

import com.formdev.flatlaf.util.UIScale;
import frond.api.geometry.Bounds;
import frond.api.scene.Camera;
import frond.api.value.Vec3;
import frond.app.look.Paints;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import javax.swing.UIManager;

/** The outline of a person, who stands beside the middle of the scene. It is drawn over the picture, and is in no export. */
record ScaleFigure(Bounds scene, Camera camera) {
    private static final double HEIGHT = 1.8;
    private static final double FARTHEST_ASIDE = 2.5;

    /** The right half from the neck down, as x and y in heights. */
    private static final double[] HALF = {
        0.025, 0.86, 0.03, 0.835, 0.115, 0.81, 0.15, 0.47, 0.115, 0.47, 0.085, 0.72, 0.09, 0.48, 0.075, 0, 0.02, 0, 0,
        0.46
    };

    void paint(Graphics2D graphics, Dimension size) {
        Vec3 right = camera.rotation().apply(Vec3.X);
        Vec3 foot = new Vec3(scene.center().x(), 0, scene.center().z())
                .along(
                        right,
                        Math.min(
                                FARTHEST_ASIDE,
                                0.5 + Math.max(scene.size().x(), scene.size().z()) / 2));
        camera.project(foot)
                .filter(spot -> spot.z() > 0.02 && Math.hypot(spot.x(), spot.y()) < 100)
                .ifPresent(spot -> {
                    double x = size.width / 2.0 + spot.x() * size.height;
                    double y = (0.5 - spot.y()) * size.height;
                    double wide = HEIGHT / spot.z() * size.height;
                    double tall = camera.project(foot.along(Vec3.Y, HEIGHT))
                            .map(top -> (top.y() - spot.y()) * size.height)
                            .orElse(wide);
                    Shape person = new AffineTransform(wide, 0, 0, -tall, x, y).createTransformedShape(outline());
                    Paints.outline(graphics, person, new Color(0xccffffff, true), 2);
                    Paints.fill(graphics, person, new Color(0x2b3442));
                    graphics.setFont(UIManager.getFont("semibold.font").deriveFont(UIScale.scale(11f)));
                    Paints.text(graphics, HEIGHT + " m", x + 0.2 * wide, y - tall, new Color(0xe8452c));
                });
    }

    private static Shape outline() {
        Path2D person = new Path2D.Double();
        person.moveTo(HALF[0], HALF[1]);
        for (int at = 2; at < HALF.length; at += 2) {
            person.lineTo(HALF[at], HALF[at + 1]);
        }
        for (int at = HALF.length - 2; at >= 0; at -= 2) {
            person.lineTo(-HALF[at], HALF[at + 1]);
        }
        person.closePath();
        person.append(new Ellipse2D.Double(-0.055, 0.86, 0.11, 0.14), false);
        return person;
    }
}
