package frond.formats.plot;

import frond.api.Context;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Cuts segments wherever the end of another lies on them. Stretches that overlap then become equal segments, which are drawn once. */
public final class Overlaps {
    /** In micrometres: how far rounding may have put a point beside its line. */
    private static final double ROUNDING = 2.5;

    private final PaperPoint[] ends;
    private final Context context;

    /** Takes all the segments of a plot. */
    public Overlaps(Stream<List<PaperPoint>> segments, Context context) {
        this.context = context;
        ends = segments.flatMap(List::stream).distinct().toArray(PaperPoint[]::new);
        PointTree.sort(ends, end -> end);
    }

    /** The pieces of one, from its start on. */
    public Stream<List<PaperPoint>> cut(List<PaperPoint> segment) {
        context.checkpoint();
        List<PaperPoint> cuts = new ArrayList<>();
        collect(segment.get(0), segment.get(1), 0, 1, 0, ends.length, true, cuts);
        context.reserve((long) Strokes.BYTES_PER_STROKE * cuts.size());
        cuts.sort(Comparator.comparingDouble(segment.get(0)::distance));
        cuts.add(0, segment.get(0));
        cuts.add(segment.get(1));
        return IntStream.range(1, cuts.size()).mapToObj(cut -> List.of(cuts.get(cut - 1), cuts.get(cut)));
    }

    /** Looks in a range of the tree, for the stretch of the segment between two shares of its length. */
    private void collect(
            PaperPoint start,
            PaperPoint end,
            double first,
            double last,
            int from,
            int to,
            boolean byX,
            List<PaperPoint> cuts) {
        if (from == to || first > last) {
            return;
        }
        int middle = (from + to) / 2;
        PaperPoint spot = ends[middle];
        if (liesOn(spot, start, end)) {
            cuts.add(spot);
        }
        double beyond = byX ? start.x() - spot.x() : start.y() - spot.y();
        // A way of 0 would be as good as any that is very short.
        double way = (byX ? end.x() - start.x() : end.y() - start.y()) + 1e-9;
        double low = (ROUNDING - beyond) / way;
        double high = (-ROUNDING - beyond) / way;
        collect(
                start,
                end,
                way > 0 ? first : Math.max(first, low),
                way > 0 ? Math.min(last, low) : last,
                from,
                middle,
                !byX,
                cuts);
        collect(
                start,
                end,
                way > 0 ? Math.max(first, high) : first,
                way > 0 ? last : Math.min(last, high),
                middle + 1,
                to,
                !byX,
                cuts);
    }

    private static boolean liesOn(PaperPoint spot, PaperPoint start, PaperPoint end) {
        double x = end.x() - start.x();
        double y = end.y() - start.y();
        double along = x * (spot.x() - start.x()) + y * (spot.y() - start.y());
        return along > 0
                && along < x * x + y * y
                && Math.abs(x * (spot.y() - start.y()) - y * (spot.x() - start.x())) <= ROUNDING * start.distance(end);
    }
}
