package frond.app.look;

import frond.api.value.Curve;
import frond.api.value.Gradient;
import frond.engine.message.Words;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.LinearGradientPaint;
import java.awt.Paint;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.regex.Pattern;
import javax.swing.UIManager;

/** What the hand-painted components share. */
public final class Paints {
    private Paints() {}

    /** A copy that draws smooth shapes, and text that keeps its width at any zoom. Dispose of it. */
    public static Graphics2D smooth(Graphics graphics) {
        Graphics2D copy = (Graphics2D) graphics.create();
        copy.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        copy.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        copy.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        copy.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        copy.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        return copy;
    }

    public static Shape rounded(Rectangle2D box, double radius) {
        return new RoundRectangle2D.Double(
                box.getX(), box.getY(), box.getWidth(), box.getHeight(), 2 * radius, 2 * radius);
    }

    public static Shape disc(double x, double y, double radius) {
        return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
    }

    /** The mark of a key. */
    public static Shape diamond(double x, double y, double radius) {
        Path2D path = new Path2D.Double();
        path.moveTo(x - radius, y);
        path.lineTo(x, y - radius);
        path.lineTo(x + radius, y);
        path.lineTo(x, y + radius);
        path.closePath();
        return path;
    }

    public static void fill(Graphics2D graphics, Shape shape, Paint paint) {
        graphics.setPaint(paint);
        graphics.fill(shape);
    }

    public static void outline(Graphics2D graphics, Shape shape, Paint paint, double width) {
        graphics.setPaint(paint);
        graphics.setStroke(new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        graphics.draw(shape);
    }

    public static double width(Graphics2D graphics, String text) {
        return graphics.getFont()
                .getStringBounds(text, graphics.getFontRenderContext())
                .getWidth();
    }

    /** One line of text, cut short with an ellipsis if it is wider than {@code room}. */
    public static String fitted(Graphics2D graphics, String text, double room) {
        String line = Words.brief(text);
        for (int length = line.length() - 1; length >= 0 && width(graphics, line) > room; length--) {
            line = line.substring(0, length).stripTrailing() + "…";
            length = Math.min(length, line.length() - 1);
        }
        return line;
    }

    /** Draws text with its left at {@code x} and its middle at {@code y}. */
    public static void text(Graphics2D graphics, String text, double x, double y, Color color) {
        graphics.setColor(color);
        graphics.drawString(
                text, (float) x, (float) (y + 0.36 * graphics.getFont().getSize2D()));
    }

    public static void textFromRight(Graphics2D graphics, String text, double right, double y, Color color) {
        text(graphics, text, right - width(graphics, text), y, color);
    }

    /** Breaks text into lines at spaces, none wider than {@code room}, and stops after {@code most}. */
    public static List<String> wrapped(Graphics2D graphics, String text, double room, int most) {
        List<String> lines = new ArrayList<>();
        for (String paragraph : text.lines().limit(Math.max(0, most)).toList()) {
            String line = "";
            for (Iterator<String> words =
                            Pattern.compile(" ").splitAsStream(paragraph).iterator();
                    words.hasNext() && lines.size() <= most; ) {
                String word = words.next();
                if (!line.isEmpty() && width(graphics, line + " " + word) > room) {
                    lines.add(line);
                    line = "";
                }
                line = line.isEmpty() ? fitted(graphics, word, room) : line + " " + word;
            }
            lines.add(line);
        }
        if (lines.size() > most && most > 0) {
            lines.set(most - 1, lines.get(most - 1) + " …");
        }
        return lines.stream().limit(Math.max(0, most)).toList();
    }

    /**
     * Draws a title whole, in as many lines and as large as fits a box, from one font size down to another. It draws nothing, and returns
     * false, if even the smallest is too large.
     */
    public static boolean textWithin(
            Graphics2D graphics, String text, Rectangle2D box, float largest, float smallest, boolean centred) {
        for (float size = largest; size >= smallest; size *= 0.92f) {
            graphics.setFont(UIManager.getFont("semibold.font").deriveFont(size));
            List<String> lines = new ArrayList<>();
            for (String word : width(graphics, text) <= box.getWidth() ? new String[] {text} : text.split(" ", -1)) {
                int last = lines.size() - 1;
                if (last >= 0 && width(graphics, lines.get(last) + " " + word) <= box.getWidth()) {
                    lines.set(last, lines.get(last) + " " + word);
                } else {
                    lines.add(word);
                }
            }
            double pitch = 1.08 * size;
            if ((lines.size() == 1 || lines.size() * pitch <= box.getHeight())
                    && lines.stream().allMatch(line -> width(graphics, line) <= box.getWidth())) {
                for (int line = 0; line < lines.size(); line++) {
                    double x = centred ? box.getCenterX() - width(graphics, lines.get(line)) / 2 : box.getX();
                    text(
                            graphics,
                            lines.get(line),
                            x,
                            box.getCenterY() + pitch * (line - (lines.size() - 1) / 2.0),
                            ThemeColor.TEXT.color());
                }
                return true;
            }
        }
        return false;
    }

    public static Paint gradient(Gradient gradient, Rectangle2D box) {
        int steps = 255;
        float[] places = new float[steps + 1];
        Color[] colors = new Color[steps + 1];
        for (int step = 0; step <= steps; step++) {
            places[step] = step / (float) steps;
            colors[step] = ThemeColor.of(gradient.at(places[step]));
        }
        return new LinearGradientPaint(
                (float) box.getX(), 0, (float) (box.getX() + Math.max(1, box.getWidth())), 0, places, colors);
    }

    /** A curve within a box that spans 0 to 1 both ways. */
    public static Shape curve(Curve curve, Rectangle2D box) {
        int steps = 64;
        Path2D path = new Path2D.Double();
        DoubleUnaryOperator height =
                place -> box.getMaxY() - box.getHeight() * Math.max(0, Math.min(1, curve.at(place)));
        path.moveTo(box.getX(), height.applyAsDouble(0));
        for (int step = 1; step <= steps; step++) {
            path.lineTo(box.getX() + box.getWidth() * step / steps, height.applyAsDouble(step / (double) steps));
        }
        return path;
    }
}
