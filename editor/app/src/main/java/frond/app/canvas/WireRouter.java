package frond.app.canvas;

import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;

/** Finds a way for one wire around the cards. It passes each column of cards on the level, through the nearest gap. */
final class WireRouter {
    /** How far a wire may stray from the box around its ends. */
    static final double DETOUR = 260;

    private final List<Rectangle2D> boxes;
    private final double margin;
    private final Path2D path = new Path2D.Double();

    /** {@code lane} is any number that is equal for the wires of one source, which then share their way while others keep apart. */
    WireRouter(Collection<Card> cards, Rectangle2D area, int lane) {
        boxes = cards.stream()
                .map(Card::box)
                .filter(area::intersects)
                .sorted(Comparator.comparingDouble(Rectangle2D::getX))
                .toList();
        margin = 7 + 3 * Math.floorMod(lane, 3);
    }

    Shape through(List<Point2D> stops) {
        path.moveTo(stops.get(0).getX(), stops.get(0).getY());
        for (Point2D stop : stops.subList(1, stops.size())) {
            if (stop.getX() > path.getCurrentPoint().getX()) {
                forwardTo(stop);
            } else {
                backTo(stop);
            }
        }
        return path;
    }

    private void forwardTo(Point2D end) {
        Point2D start = path.getCurrentPoint();
        List<Rectangle2D> between = boxes.stream()
                .filter(box -> box.getX() > start.getX() && box.getMaxX() < end.getX())
                .toList();
        if (between.stream()
                .anyMatch(box -> box.getMaxY() + 4 > Math.min(start.getY(), end.getY())
                        && box.getY() - 4 < Math.max(start.getY(), end.getY()))) {
            for (int first = 0, next = 0; first < between.size(); first = next) {
                double right = between.get(first).getMaxX();
                for (; next < between.size() && between.get(next).getX() < right + 2 * margin; next++) {
                    right = Math.max(right, between.get(next).getMaxX());
                }
                double y = nearestGap(
                        between.subList(first, next), path.getCurrentPoint().getY(), end.getY());
                curveTo(new Point2D.Double(between.get(first).getX() - 2, y));
                path.lineTo(right + 2, y);
            }
        }
        curveTo(end);
    }

    /** It turns round, runs back on the level, and turns again. */
    private void backTo(Point2D end) {
        Point2D start = path.getCurrentPoint();
        double middle = (start.getY() + end.getY()) / 2;
        double y = nearestGap(
                boxes.stream()
                        .filter(box -> box.getMaxX() > end.getX() && box.getX() < start.getX())
                        .toList(),
                middle,
                middle);
        double reach = 22 + margin;
        path.curveTo(start.getX() + reach, start.getY(), start.getX() + reach, y, start.getX(), y);
        path.lineTo(end.getX(), y);
        path.curveTo(end.getX() - reach, y, end.getX() - reach, end.getY(), end.getX(), end.getY());
    }

    private void curveTo(Point2D end) {
        Point2D start = path.getCurrentPoint();
        double middle = (start.getX() + end.getX()) / 2;
        path.curveTo(middle, start.getY(), middle, end.getY(), end.getX(), end.getY());
    }

    /** The height that clears some boxes and makes the shortest way between two heights. */
    private double nearestGap(List<Rectangle2D> column, double from, double to) {
        return DoubleStream.concat(
                        DoubleStream.of(from, to),
                        column.stream()
                                .flatMapToDouble(box -> DoubleStream.of(
                                        box.getY() - margin - 10, box.getY() - margin, box.getMaxY() + margin)))
                .filter(y -> column.stream().noneMatch(box -> y > box.getY() - 6 && y < box.getMaxY() + 6))
                .boxed()
                .min(Comparator.comparingDouble(y -> Math.round(Math.abs(y - from) + Math.abs(y - to))))
                .orElse(from);
    }
}
