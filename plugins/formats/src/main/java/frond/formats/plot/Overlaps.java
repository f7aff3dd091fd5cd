package frond.formats.plot;

import frond.api.Context;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Cuts segments wherever the end of another lies on them. Stretches that overlap then become equal segments, which are drawn once. */
public final class Overlaps {
    /** In micrometres: how far rounding may have put a point beside its line. */
    private static final double ROUNDING = 2.5;

    private final PaperPoint[] ends;

    /** The ends of other segments that lie on each, in order, if any do. */
    private final Map<List<PaperPoint>, List<PaperPoint>> cuts = new HashMap<>();

    /** Those that lie within a longer one. Cutting these too would take the square of their number. */
    private final Set<List<PaperPoint>> covered = new HashSet<>();

    /** Takes all the segments of a plot. */
    public Overlaps(List<List<PaperPoint>> segments, Context context) {
        ends = segments.stream().flatMap(List::stream).distinct().toArray(PaperPoint[]::new);
        PointTree.sort(ends, end -> end);
        Map<PaperPoint, Set<List<PaperPoint>>> hosts = new HashMap<>();
        for (List<PaperPoint> segment : segments.stream()
                .distinct()
                .sorted(Comparator.comparingDouble(each -> -each.get(0).distance(each.get(1))))
                .toList()) {
            context.checkpoint();
            List<Set<List<PaperPoint>>> atEnds = segment.stream()
                    .map(end -> hosts.getOrDefault(end, Set.of()))
                    .sorted(Comparator.comparingInt(Set::size))
                    .toList();
            if (atEnds.get(0).stream().anyMatch(atEnds.get(1)::contains)) {
                covered.add(segment);
                continue;
            }
            List<PaperPoint> stops = new ArrayList<>(segment);
            collect(segment.get(0), segment.get(1), 0, 1, 0, ends.length, true, stops);
            if (stops.size() > 2) {
                context.reserve((long) Strokes.BYTES_PER_STROKE * stops.size());
                stops.sort(Comparator.comparingDouble(segment.get(0)::distance));
                stops.forEach(stop ->
                        hosts.computeIfAbsent(stop, absent -> new HashSet<>()).add(segment));
                cuts.put(segment, stops);
            }
        }
    }

    /** The pieces of one, from its start on. One that is covered, or that has been asked for before, may have none. */
    public Stream<List<PaperPoint>> cut(List<PaperPoint> segment) {
        List<PaperPoint> stops = covered.contains(segment) ? List.of() : cuts.getOrDefault(segment, segment);
        if (stops.size() > 2) {
            covered.add(segment);
        }
        return IntStream.range(1, stops.size()).mapToObj(stop -> List.of(stops.get(stop - 1), stops.get(stop)));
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
            List<PaperPoint> found) {
        if (from == to || first > last) {
            return;
        }
        int middle = (from + to) / 2;
        PaperPoint spot = ends[middle];
        if (liesOn(spot, start, end)) {
            found.add(spot);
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
                found);
        collect(
                start,
                end,
                way > 0 ? Math.max(first, high) : first,
                way > 0 ? last : Math.min(last, high),
                middle + 1,
                to,
                !byX,
                found);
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
