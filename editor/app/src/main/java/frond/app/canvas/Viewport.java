package frond.app.canvas;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Point;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;

/** Which part of the canvas is on the screen: a place there is {@code zoom} times its own, plus the offset. */
record Viewport(double x, double y, double zoom) {
    static final Viewport HOME = new Viewport(40, 60, 1);

    private static final double FARTHEST = 0.04;
    private static final double NEAREST = 3;
    private static final double DISTANT = 0.55;
    private static final double ZOOM_PER_NOTCH = 1.15;
    private static final double PAN_PER_NOTCH = 40;

    /** Shows a box in the middle of a screen, no larger than life. */
    static Viewport framing(Rectangle2D box, double width, double height) {
        Rectangle2D padded = CanvasLayout.grown(box, 26);
        double life = UIScale.getUserScaleFactor();
        double zoom = Math.max(
                FARTHEST, Math.min(life, Math.min(width / padded.getWidth(), (height - 20) / padded.getHeight())));
        return new Viewport(width / 2 - zoom * box.getCenterX(), height / 2 + 12 - zoom * box.getCenterY(), zoom);
    }

    Point2D toCanvas(Point2D screen) {
        return new Point2D.Double((screen.getX() - x) / zoom, (screen.getY() - y) / zoom);
    }

    Rectangle2D toCanvas(Rectangle2D screen) {
        return new Rectangle2D.Double(
                (screen.getX() - x) / zoom,
                (screen.getY() - y) / zoom,
                screen.getWidth() / zoom,
                screen.getHeight() / zoom);
    }

    Point toScreen(Point2D place) {
        return new Point((int) Math.round(place.getX() * zoom + x), (int) Math.round(place.getY() * zoom + y));
    }

    /** Panned as little as brings a box onto a screen. If it is too large for that, it is framed. */
    Viewport revealing(Rectangle2D box, double width, double height) {
        Rectangle2D padded = CanvasLayout.grown(box, 30);
        if (zoom * padded.getWidth() > width || zoom * padded.getHeight() > height) {
            return framing(box, width, height);
        }
        return new Viewport(
                Math.max(-zoom * padded.getX(), Math.min(x, width - zoom * padded.getMaxX())),
                Math.max(-zoom * padded.getY(), Math.min(y, height - zoom * padded.getMaxY())),
                zoom);
    }

    Viewport panned(double right, double down) {
        return new Viewport(x + right, y + down, zoom);
    }

    /** The wheel zooms. On a trackpad it pans, sideways if Shift is down, and zooms only with Ctrl. */
    Viewport scrolled(Pointer pointer, double notches, boolean trackpad) {
        if (!trackpad || pointer.command()) {
            return zoomed(Math.pow(ZOOM_PER_NOTCH, -notches), pointer.screen());
        }
        return pointer.shift() ? panned(-PAN_PER_NOTCH * notches, 0) : panned(0, -PAN_PER_NOTCH * notches);
    }

    /** The place under the pointer stays there. */
    Viewport zoomed(double factor, Point2D pointer) {
        double next = Math.max(FARTHEST, Math.min(NEAREST, zoom * factor));
        Point2D fixed = toCanvas(pointer);
        return new Viewport(pointer.getX() - fixed.getX() * next, pointer.getY() - fixed.getY() * next, next);
    }

    /** Whether cards are too small for their own titles to be read. */
    boolean isDistant() {
        return zoom < DISTANT * UIScale.getUserScaleFactor();
    }
}
