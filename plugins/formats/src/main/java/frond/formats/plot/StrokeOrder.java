package frond.formats.plot;

import frond.api.Context;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Orders paths so that the pen goes on to the nearest end of one that is left. */
public final class StrokeOrder {
    private final List<List<PaperPoint>> paths;
    private final boolean[] done;
    /** Twice a path's index, and 1 more for its last spot. They form a {@link PointTree}. */
    private final Integer[] ends;
    /** For the middle of a range, whether all in that range are known to be done. */
    private final boolean[] spent;

    private int nearest;
    private double least;

    private StrokeOrder(List<List<PaperPoint>> paths) {
        this.paths = paths;
        done = new boolean[paths.size()];
        ends = IntStream.range(0, 2 * paths.size()).boxed().toArray(Integer[]::new);
        spent = new boolean[ends.length];
        PointTree.sort(ends, this::spot);
    }

    /** Some come back reversed. If the order that they have is better, they keep it. */
    public static List<List<PaperPoint>> order(List<List<PaperPoint>> paths, Context context) {
        StrokeOrder tour = new StrokeOrder(paths);
        List<List<PaperPoint>> ordered = new ArrayList<>();
        for (PaperPoint pen = PaperPoint.HOME; ordered.size() < paths.size(); pen = tour.spot(tour.nearest ^ 1)) {
            context.checkpoint();
            tour.least = Double.POSITIVE_INFINITY;
            tour.search(pen, 0, tour.ends.length, true);
            tour.done[tour.nearest / 2] = true;
            List<PaperPoint> path = new ArrayList<>(paths.get(tour.nearest / 2));
            if (tour.nearest % 2 == 1) {
                Collections.reverse(path);
            }
            ordered.add(path);
        }
        return travel(ordered) <= travel(paths) ? ordered : paths;
    }

    /** How far the lifted pen goes between these paths, in millimetres. */
    public static double travel(List<List<PaperPoint>> paths) {
        return IntStream.range(1, paths.size())
                        .mapToDouble(next -> paths.get(next - 1)
                                .get(paths.get(next - 1).size() - 1)
                                .distance(paths.get(next).get(0)))
                        .sum()
                / 1000;
    }

    private PaperPoint spot(int end) {
        List<PaperPoint> path = paths.get(end / 2);
        return path.get(end % 2 == 0 ? 0 : path.size() - 1);
    }

    private void search(PaperPoint pen, int from, int to, boolean byX) {
        if (isSpent(from, to)) {
            return;
        }
        int middle = (from + to) / 2;
        PaperPoint spot = spot(ends[middle]);
        if (!done[ends[middle] / 2] && pen.distance(spot) < least) {
            least = pen.distance(spot);
            nearest = ends[middle];
        }
        int beyond = byX ? pen.x() - spot.x() : pen.y() - spot.y();
        search(pen, beyond < 0 ? from : middle + 1, beyond < 0 ? middle : to, !byX);
        if (Math.abs(beyond) < least) {
            search(pen, beyond < 0 ? middle + 1 : from, beyond < 0 ? to : middle, !byX);
        }
        spent[middle] = done[ends[middle] / 2] && isSpent(from, middle) && isSpent(middle + 1, to);
    }

    private boolean isSpent(int from, int to) {
        return from == to || spent[(from + to) / 2];
    }
}
