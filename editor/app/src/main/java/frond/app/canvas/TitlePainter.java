package frond.app.canvas;

import com.formdev.flatlaf.util.UIScale;
import frond.app.look.Paints;
import frond.app.look.ThemeColor;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.UIManager;

/** Draws the titles of cards that are too small for their own, at a size that can be read. As on a map, one that would cover another is left out. */
final class TitlePainter {
    private static final float SIZE = 10.5f;
    private static final double LINE = 12;
    private static final double WIDEST = 96;

    private final Viewport viewport;
    private final List<Rectangle2D> taken = new ArrayList<>();

    TitlePainter(Viewport viewport) {
        this.viewport = viewport;
    }

    /** Takes graphics that are not zoomed. */
    void paint(Graphics2D graphics, Card card) {
        double unit = UIScale.getUserScaleFactor();
        Point top = viewport.toScreen(
                new Point2D.Double(card.box().getCenterX(), card.box().getY()));
        if (taken.stream().anyMatch(other -> other.contains(top))) {
            return;
        }
        graphics.setFont(UIManager.getFont("semibold.font").deriveFont(UIScale.scale(SIZE)));
        double cardWidth = card.box().getWidth() * viewport.zoom();
        String title = card.node().title();
        List<String> lines = Paints.width(graphics, title) < cardWidth || !title.contains(" ")
                ? List.of(Paints.fitted(graphics, title, Math.max(cardWidth, unit * WIDEST)))
                : Stream.of(title.split(" (?=\\S*$)", 2))
                        .map(line -> Paints.fitted(graphics, line, unit * WIDEST))
                        .toList();
        double width = Math.max(
                cardWidth,
                4
                        + lines.stream()
                                .mapToDouble(line -> Paints.width(graphics, line))
                                .max()
                                .orElse(0));
        Rectangle2D box = new Rectangle2D.Double(top.x - width / 2, top.y, width, unit * (LINE * lines.size() + 4));
        if (taken.stream().noneMatch(box::intersects)) {
            taken.add(box);
            Paints.fill(graphics, Paints.rounded(box, 3), CardPainter.tint(card.node()));
            for (int line = 0; line < lines.size(); line++) {
                Paints.text(
                        graphics,
                        lines.get(line),
                        top.x - Paints.width(graphics, lines.get(line)) / 2,
                        top.y + unit * (2 + LINE * (line + 0.5)),
                        ThemeColor.TEXT.color());
            }
        }
    }
}
