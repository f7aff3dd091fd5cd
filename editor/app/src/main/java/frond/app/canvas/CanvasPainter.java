package frond.app.canvas;

import com.formdev.flatlaf.util.UIScale;
import frond.app.look.Paints;
import frond.app.look.ThemeColor;
import frond.engine.edit.Selection;
import frond.engine.graph.Note;
import frond.engine.layout.CardShape;
import frond.engine.run.LiveEvaluation;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javax.swing.UIManager;

/** Draws the part of a level that is in view: the grid, the notes, the wires, the cards and the gesture, in that order. */
final class CanvasPainter {
    private static final int GRID = 24;
    /** How far a card's time and message reach beyond it. */
    private static final int CARD_OVERHANG = 70;

    private static final int NARROWEST_WITH_TITLE = 20;

    /** With more wires in view, cards are too small for a route to matter. */
    private static final int MOST_ROUTED_WIRES = 250;

    private final CanvasModel model;
    private final CardPainter cards;

    CanvasPainter(CanvasModel model, LiveEvaluation live) {
        this.model = model;
        cards = new CardPainter(model, live);
    }

    void paint(Graphics screen, Rectangle area, Optional<Gesture> gesture) {
        screen.setColor(ThemeColor.CANVAS.color());
        screen.fillRect(area.x, area.y, area.width, area.height);
        Viewport viewport = model.viewport();
        Rectangle2D seen = viewport.toCanvas(area);
        paintGrid(screen, seen);
        Graphics2D graphics = Paints.smooth(screen);
        graphics.translate(viewport.x(), viewport.y());
        graphics.scale(viewport.zoom(), viewport.zoom());
        CanvasLayout layout = model.layout();
        Selection selection = model.session().selection();
        for (int index = 0; index < layout.notes().size(); index++) {
            if (CanvasLayout.box(layout.notes().get(index)).intersects(seen)) {
                paintNote(graphics, layout.notes().get(index), selection.notes().contains(index));
            }
        }
        List<WireShape> wires = layout.wireShapes().stream()
                .filter(wireShape -> wireShape.box().intersects(seen)
                        && gesture.filter(active -> active.hides(wireShape)).isEmpty())
                .toList();
        WirePainter wirePainter = new WirePainter(model.kinds(), wires.size() <= MOST_ROUTED_WIRES);
        wires.forEach(wireShape -> wirePainter.paint(graphics, wireShape));
        Rectangle2D reach = CanvasLayout.grown(seen, CARD_OVERHANG);
        layout.cards().stream()
                .filter(card -> card.box().intersects(reach))
                .sorted(Comparator.comparing(card -> selection.nodes().contains(card.id())))
                .forEach(card -> cards.paint(
                        graphics,
                        card,
                        socket -> gesture.filter(active -> active.fades(socket)).isPresent()));
        gesture.ifPresent(active -> active.paint(graphics));
        graphics.dispose();
        if (viewport.isDistant()) {
            paintTitles(screen, reach);
        }
    }

    /** From afar, each card is covered by its title, as large as the card has room for. So no title is cut or covers another. */
    private void paintTitles(Graphics screen, Rectangle2D reach) {
        Viewport viewport = model.viewport();
        if (CardShape.WIDTH * viewport.zoom() < NARROWEST_WITH_TITLE) {
            return;
        }
        Graphics2D graphics = Paints.smooth(screen);
        for (Card card : model.layout().cards()) {
            if (card.box().intersects(reach)) {
                Point corner = viewport.toScreen(
                        new Point2D.Double(card.box().getX() - 9, card.box().getY()));
                double height = viewport.zoom() >= CardPainter.LEGIBLE
                        ? CardShape.HEADER
                        : Math.max(CardShape.HEADER + 14, card.box().getHeight());
                Rectangle2D box = new Rectangle2D.Double(
                        corner.x,
                        corner.y,
                        (CardShape.WIDTH + 18) * viewport.zoom(),
                        Math.min(UIScale.scale(34), height * viewport.zoom()));
                Paints.fill(graphics, Paints.rounded(box, 3), CardPainter.tint(card.node()));
                if (model.session().selection().nodes().contains(card.id())) {
                    Paints.outline(graphics, Paints.rounded(box, 3), ThemeColor.ACCENT.color(), 1.2);
                }
                Paints.textWithin(
                        graphics, model.layout().title(card), box, UIScale.scale(10.5f), UIScale.scale(5.5f), true);
            }
        }
        graphics.dispose();
    }

    /** The dots thin out as the view draws back, so that they never become a haze. */
    private void paintGrid(Graphics screen, Rectangle2D seen) {
        double step = GRID;
        while (step * model.viewport().zoom() < 18) {
            step *= 2;
        }
        screen.setColor(ThemeColor.GRID.color());
        for (long column = (long) Math.floor(seen.getX() / step); column * step < seen.getMaxX(); column++) {
            for (long row = (long) Math.floor(seen.getY() / step); row * step < seen.getMaxY(); row++) {
                Point dot = model.viewport().toScreen(new Point2D.Double(column * step, row * step));
                screen.fillRect(dot.x, dot.y, 1, 1);
            }
        }
    }

    private void paintNote(Graphics2D graphics, Note note, boolean selected) {
        Rectangle2D box = CanvasLayout.box(note);
        Shape shape = Paints.rounded(box, 9);
        Paints.fill(graphics, shape, ThemeColor.NOTE.color(0.1));
        if (selected) {
            Paints.outline(graphics, shape, ThemeColor.ACCENT.color(), 1.5);
        }
        for (int reach : new int[] {9, 14}) {
            Shape grip = new Line2D.Double(
                    box.getMaxX() - reach, box.getMaxY() - 5, box.getMaxX() - 5, box.getMaxY() - reach);
            Paints.outline(graphics, grip, ThemeColor.NOTE.color(0.4), 1);
        }
        double room = box.getWidth() - 28;
        graphics.setFont(UIManager.getFont("semibold.font").deriveFont((float)
                Math.min(40, Math.max(13, UIScale.scale(11) / model.viewport().zoom()))));
        Paints.text(
                graphics,
                Paints.fitted(graphics, note.title(), room),
                box.getX() + 14,
                box.getY() + 18,
                ThemeColor.NOTE.color());
        if (graphics.getFont().getSize() >= CanvasLayout.NOTE_TITLE) {
            // From this far the title covers the text, which is too small to read.
            return;
        }
        graphics.setFont(UIManager.getFont("defaultFont").deriveFont(12f));
        double y = box.getY() + CanvasLayout.NOTE_TITLE + 5;
        for (String line :
                Paints.wrapped(graphics, note.text(), room, (note.height() - CanvasLayout.NOTE_TITLE) / 16)) {
            Paints.text(graphics, line, box.getX() + 14, y, ThemeColor.MUTED.color());
            y += 16;
        }
    }
}
