package frond.formats.plot;

import frond.api.Context;
import frond.api.geometry.Bounds;
import frond.api.value.Color;
import frond.api.value.Vec3;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * The silhouettes and creases of {@link Solids}. They are found between the raster's pixels, so hidden lines never arise, leaves with holes have their
 * true outlines, and leaves that lie close together are outlined as one clump.
 */
final class Outlines {
    /** In millimetres on the paper: the least step in depth between two solids, and the shortest line that stands alone. */
    private static final double SOLID_STEP = 0.7;

    private static final double SHORTEST = 1.6;
    private static final double CREASE_DEGREES = 28;

    /** How far, in pixels, a straight line may stray from the steps that it stands for. */
    private static final double TOLERANCE = 0.8;

    /** A place is averaged with this many on each side, or the pixels' steps would show as a zigzag. */
    private static final int SMOOTHING = 2;

    private static final int[] ACROSS = {1, 0, -1, 0};
    private static final int[] UP = {0, 1, 0, -1};

    private final Solids solids;
    private final double leafStep;
    private final int columns;

    /** For each corner of a pixel, a bit for each way in which a line leaves it that has not been followed yet. */
    private final byte[] left;

    /** Takes the least step in depth, in millimetres, that parts one leaf from the next. */
    Outlines(Solids solids, double leafStep, Context context) {
        this.solids = solids;
        this.leafStep = leafStep;
        columns = solids.width + 1;
        context.reserve((long) columns * (solids.height + 1));
        left = new byte[columns * (solids.height + 1)];
        // A row sets bits in the next row of corners too, so neighbouring rows take turns.
        IntStream.of(0, 1)
                .forEach(turn -> context.parallel((solids.height + 1 - turn) / 2, pair -> {
                    context.checkpoint();
                    findInRow(2 * pair + turn);
                }));
    }

    private void findInRow(int y) {
        for (int x = 0; x < solids.width; x++) {
            if (x > 0 && isParted(x, y, 1, 0)) {
                connect(y * columns + x, 1);
            }
            if (y > 0 && isParted(x, y, 0, 1)) {
                connect(y * columns + x, 0);
            }
        }
    }

    private void connect(int corner, int way) {
        left[corner] |= (byte) (1 << way);
        left[next(corner, way)] |= (byte) (1 << (way ^ 2));
    }

    private int next(int corner, int way) {
        return corner + ACROSS[way] + UP[way] * columns;
    }

    /** Whether a line runs between a pixel and the one before it. A steep surface has steps too, but as large as those beside them. */
    private boolean isParted(int x, int y, int across, int up) {
        double here = solids.depth(x, y);
        double there = solids.depth(x - across, y - up);
        if (here == Double.NEGATIVE_INFINITY || there == Double.NEGATIVE_INFINITY) {
            return here != there;
        }
        double step = here - there;
        boolean sheet = solids.isSheet(x, y);
        double before = there - solids.depth(x - 2 * across, y - 2 * up);
        double after = solids.depth(x + across, y + up) - here;
        if (sheet || solids.isSheet(x - across, y - up)) {
            double least = leafStep * solids.pixelsPerMillimetre;
            return sheet != solids.isSheet(x - across, y - up)
                    || (Math.abs(step) > least
                            && Math.min(Math.abs(step - before), Math.abs(step - after)) > least / 2);
        }
        double gap = SOLID_STEP * solids.pixelsPerMillimetre;
        if (step > Math.max(before, after) + gap || step < Math.min(before, after) - gap) {
            return true;
        }
        double bend = bend(x, y, across, up);
        return bend > Math.toRadians(CREASE_DEGREES)
                && bend > 2 * Math.max(bend(x - across, y - up, across, up), bend(x + across, y + up, across, up));
    }

    /** About the angle between the surfaces at a pixel and the one before it. */
    private double bend(int x, int y, int across, int up) {
        boolean inside = x - across >= 0 && y - up >= 0 && x < solids.width && y < solids.height;
        return inside && solids.isCovered(x, y) && solids.isCovered(x - across, y - up)
                ? solids.raster
                        .normal(x, y)
                        .minus(solids.raster.normal(x - across, y - up))
                        .length()
                : 0;
    }

    /** Lines with ends come first, so that each is followed from its end. What is then left is loops. */
    void forEach(Consumer<Stroke> strokes, Context context) {
        List<Color> pens = solids.pens();
        for (boolean loops : new boolean[] {false, true}) {
            for (int corner = 0; corner < left.length; corner++) {
                while (left[corner] != 0 && (loops || Integer.bitCount(left[corner]) % 2 == 1)) {
                    context.checkpoint();
                    draw(follow(corner), pens, strokes);
                }
            }
        }
    }

    /** At a fork it keeps as near as it can to the way that it has been going. */
    private List<Integer> follow(int start) {
        List<Integer> corners = new ArrayList<>(List.of(start));
        for (int at = start; left[at] != 0; corners.add(at)) {
            Vec3 heading = place(at).minus(place(corners.get(Math.max(0, corners.size() - 7))));
            int best = Integer.numberOfTrailingZeros(left[at]);
            for (int way = best + 1; way < 4; way++) {
                if ((left[at] & (1 << way)) != 0
                        && heading.x() * (ACROSS[way] - ACROSS[best]) + heading.y() * (UP[way] - UP[best]) > 0) {
                    best = way;
                }
            }
            left[at] &= (byte) ~(1 << best);
            at = next(at, best);
            left[at] &= (byte) ~(1 << (best ^ 2));
        }
        return corners;
    }

    private void draw(List<Integer> corners, List<Color> pens, Consumer<Stroke> strokes) {
        if (Bounds.around(corners.size(), index -> place(corners.get(index)))
                        .size()
                        .length()
                < SHORTEST * solids.pixelsPerMillimetre) {
            return;
        }
        List<Vec3> line = IntStream.range(0, corners.size())
                .mapToObj(index -> smoothed(corners, index))
                .toList();
        Deque<Integer> ends = new ArrayDeque<>(List.of(corners.size() - 1));
        // Douglas and Peucker's way: a piece is cut where it strays farthest, until all are straight.
        for (int from = 0; !ends.isEmpty(); ) {
            int to = ends.element();
            int farthest = farthest(line, from, to);
            if (farthest > from) {
                ends.push(farthest);
            } else {
                Vec3 start = line.get(from);
                Vec3 end = line.get(to);
                strokes.accept(new Stroke(
                        solids.inView(start.x(), start.y()),
                        solids.inView(end.x(), end.y()),
                        pens.get(markAt(corners.get((from + to) / 2)))));
                from = ends.pop();
            }
        }
    }

    /** The ends stay, since other lines meet them. */
    private Vec3 smoothed(List<Integer> corners, int index) {
        int reach = Math.min(SMOOTHING, Math.min(index, corners.size() - 1 - index));
        return corners.subList(index - reach, index + reach + 1).stream()
                .map(this::place)
                .reduce(Vec3.ZERO, Vec3::plus)
                .times(1.0 / (2 * reach + 1));
    }

    /** The first, if none strays too far. A long piece is halved, so that the time stays near linear. */
    private int farthest(List<Vec3> line, int from, int to) {
        Vec3 start = line.get(from);
        Vec3 way = line.get(to).minus(start);
        int farthest = from;
        double most = TOLERANCE;
        for (int index = from + 1; index < to; index++) {
            Vec3 off = line.get(index).minus(start);
            double away = off.along(way, -Math.max(0, Math.min(1, off.dot(way) / Math.max(1e-9, way.dot(way)))))
                    .length();
            farthest = away > most ? index : farthest;
            most = Math.max(most, away);
        }
        return farthest > from && to - from > 4 * columns ? (from + to) / 2 : farthest;
    }

    /** That of the nearest thing about a corner, whose outline it is. */
    private int markAt(int corner) {
        int nearest = IntStream.of(0, 1, columns, columns + 1)
                .map(back -> Math.max(0, corner - back))
                .boxed()
                .max(Comparator.comparingDouble(pixel -> solids.depth(pixel % columns, pixel / columns)))
                .orElseThrow();
        return solids.raster.markAt(
                Math.min(solids.width - 1, nearest % columns), Math.min(solids.height - 1, nearest / columns));
    }

    private Vec3 place(int corner) {
        return new Vec3(corner % columns, Math.floorDiv(corner, columns), 0);
    }
}
