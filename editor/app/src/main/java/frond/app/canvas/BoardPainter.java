package frond.app.canvas;

import com.formdev.flatlaf.util.ColorFunctions;
import frond.app.look.Ink;
import frond.app.look.Paints;
import frond.engine.edit.Selection;
import frond.engine.graph.Note;
import frond.engine.plan.Outlet;
import frond.engine.run.LiveEvaluation;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.Optional;
import javax.swing.UIManager;

/** Draws the part of a board that is in view: the grid, the notes, the wires, the cards and the gesture, in that order. */
final class BoardPainter {
    private static final int GRID = 24;
    /** How far a card's time and message reach beyond it. */
    private static final int CARD_OVERHANG = 70;

    private final Desk desk;
    private final CardPainter cards;

    BoardPainter(Desk desk, LiveEvaluation live) {
        this.desk = desk;
        cards = new CardPainter(desk, live);
    }

    void paint(Graphics screen, Rectangle area, Optional<Gesture> gesture) {
        screen.setColor(Ink.CANVAS.color());
        screen.fillRect(area.x, area.y, area.width, area.height);
        Viewport viewport = desk.viewport();
        Rectangle2D seen = viewport.toCanvas(area);
        paintGrid(screen, seen);
        Graphics2D graphics = Paints.smooth(screen);
        graphics.translate(viewport.x(), viewport.y());
        graphics.scale(viewport.zoom(), viewport.zoom());
        Board board = desk.board();
        Selection selection = desk.session().selection();
        for (int index = 0; index < board.notes().size(); index++) {
            if (Board.box(board.notes().get(index)).intersects(seen)) {
                paintNote(graphics, board.notes().get(index), selection.notes().contains(index));
            }
        }
        for (Cable cable : board.cables()) {
            if (cable.box().intersects(seen)
                    && gesture.filter(active -> active.hides(cable)).isEmpty()) {
                paintCable(graphics, cable);
            }
        }
        Rectangle2D reach = Board.grown(seen, CARD_OVERHANG);
        board.cards().stream()
                .filter(card -> card.box().intersects(reach))
                .sorted(Comparator.comparing(card -> selection.nodes().contains(card.id())))
                .forEach(card -> cards.paint(
                        graphics,
                        card,
                        socket -> gesture.filter(active -> active.fades(socket)).isPresent()));
        gesture.ifPresent(active -> active.paint(graphics));
        graphics.dispose();
    }

    /** The dots thin out as the view draws back, so that they never become a haze. */
    private void paintGrid(Graphics screen, Rectangle2D seen) {
        double step = GRID;
        while (step * desk.viewport().zoom() < 18) {
            step *= 2;
        }
        screen.setColor(Ink.GRID.color());
        for (long column = (long) Math.floor(seen.getX() / step); column * step < seen.getMaxX(); column++) {
            for (long row = (long) Math.floor(seen.getY() / step); row * step < seen.getMaxY(); row++) {
                Point dot = desk.viewport().toScreen(new Point2D.Double(column * step, row * step));
                screen.fillRect(dot.x, dot.y, 1, 1);
            }
        }
    }

    /** A wire that carries a list is drawn double. */
    private void paintCable(Graphics2D graphics, Cable cable) {
        Outlet outlet = cable.from().outlet();
        boolean faulty = cable.to().node().problems().stream()
                .anyMatch(problem -> problem.port().equals(cable.to().inlet().name()));
        Color color = faulty ? Ink.ERROR.color() : Ink.of(desk.kinds().of(outlet.type()));
        Paints.outline(
                graphics,
                cable.curve(),
                outlet.feed().isEmpty() ? ColorFunctions.fade(color, 0.3f) : color,
                outlet.list() ? 5 : 2);
        if (outlet.list()) {
            Paints.outline(graphics, cable.curve(), Ink.CANVAS.color(), 1.8);
        }
    }

    private static void paintNote(Graphics2D graphics, Note note, boolean selected) {
        Rectangle2D box = Board.box(note);
        Shape shape = Paints.rounded(box, 9);
        Paints.fill(graphics, shape, Ink.NOTE.color(0.1));
        if (selected) {
            Paints.outline(graphics, shape, Ink.ACCENT.color(), 1.5);
        }
        for (int reach : new int[] {9, 14}) {
            Shape grip = new Line2D.Double(
                    box.getMaxX() - reach, box.getMaxY() - 5, box.getMaxX() - 5, box.getMaxY() - reach);
            Paints.outline(graphics, grip, Ink.NOTE.color(0.4), 1);
        }
        double room = box.getWidth() - 28;
        graphics.setFont(UIManager.getFont("semibold.font").deriveFont(13f));
        Paints.text(
                graphics,
                Paints.fitted(graphics, note.title(), room),
                box.getX() + 14,
                box.getY() + 18,
                Ink.NOTE.color());
        graphics.setFont(UIManager.getFont("defaultFont").deriveFont(12f));
        double y = box.getY() + Board.NOTE_TITLE + 5;
        for (String line : Paints.wrapped(graphics, note.text(), room, (note.height() - Board.NOTE_TITLE) / 16)) {
            Paints.text(graphics, line, box.getX() + 14, y, Ink.MUTED.color());
            y += 16;
        }
    }
}
