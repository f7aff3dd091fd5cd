package frond.formats.plot;

import frond.api.Context;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Joins segments into the fewest paths that draw each once. Every place where an odd number meet must end a path. Tying
 * all those to one imaginary place makes a closed tour possible (Hierholzer's), which then falls apart at that place.
 */
public final class SegmentJoiner {
    private static final PaperPoint PEN_UP = new PaperPoint(Integer.MIN_VALUE, 0);
    /** How far, in micrometres, a point may lie beside a line and still count as on it. */
    private static final double ROUNDING = 5;

    private static final class Edge {
        final PaperPoint from;
        final PaperPoint to;
        boolean used;

        Edge(PaperPoint from, PaperPoint to) {
            this.from = from;
            this.to = to;
        }
    }

    private final Map<PaperPoint, Deque<Edge>> edges = new LinkedHashMap<>();
    private final List<List<PaperPoint>> paths = new ArrayList<>();

    private SegmentJoiner() {}

    /** Joins only a segment that starts where the one before it ends, so their order stays. */
    static List<List<PaperPoint>> inTurn(List<List<PaperPoint>> segments) {
        SegmentJoiner trails = new SegmentJoiner();
        List<PaperPoint> path = new ArrayList<>();
        for (List<PaperPoint> segment : segments) {
            if (path.isEmpty() || !path.get(path.size() - 1).equals(segment.get(0))) {
                trails.finish(path);
                path.add(segment.get(0));
            }
            path.add(segment.get(1));
        }
        trails.finish(path);
        return trails.paths;
    }

    static List<List<PaperPoint>> join(List<List<PaperPoint>> segments, Context context) {
        SegmentJoiner trails = new SegmentJoiner();
        for (List<PaperPoint> segment : segments) {
            context.checkpoint();
            trails.connect(segment.get(0), segment.get(1));
        }
        List<PaperPoint> spots = List.copyOf(trails.edges.keySet());
        spots.stream().filter(spot -> trails.at(spot).size() % 2 == 1).forEach(spot -> trails.connect(PEN_UP, spot));
        trails.tour(PEN_UP, context);
        spots.forEach(spot -> trails.tour(spot, context));
        return trails.paths;
    }

    private Deque<Edge> at(PaperPoint spot) {
        return edges.computeIfAbsent(spot, any -> new ArrayDeque<>(2));
    }

    private void connect(PaperPoint from, PaperPoint to) {
        Edge edge = new Edge(from, to);
        at(from).add(edge);
        at(to).add(edge);
    }

    private void tour(PaperPoint start, Context context) {
        Deque<PaperPoint> way = new ArrayDeque<>(List.of(start));
        List<PaperPoint> path = new ArrayList<>();
        while (!way.isEmpty()) {
            context.checkpoint();
            PaperPoint here = way.element();
            Edge edge = at(here).poll();
            if (edge != null && !edge.used) {
                edge.used = true;
                way.push(edge.from.equals(here) ? edge.to : edge.from);
            } else if (edge == null && way.pop().equals(PEN_UP)) {
                finish(path);
            } else if (edge == null) {
                path.add(here);
            }
        }
        finish(path);
    }

    /** Keeps the corners of a path, and empties it. A straight run is held to its first step's line, so no curve is lost. */
    private void finish(List<PaperPoint> path) {
        if (path.size() > 1) {
            List<PaperPoint> corners = new ArrayList<>(List.of(path.get(0)));
            int start = 0;
            for (int next = 2; next < path.size(); next++) {
                if (!continues(path.get(start), path.get(start + 1), path.get(next - 1), path.get(next))) {
                    start = next - 1;
                    corners.add(path.get(start));
                }
            }
            corners.add(path.get(path.size() - 1));
            paths.add(corners);
        }
        path.clear();
    }

    private static boolean continues(PaperPoint start, PaperPoint second, PaperPoint last, PaperPoint next) {
        double x = second.x() - start.x();
        double y = second.y() - start.y();
        double aside = x * (next.y() - start.y()) - y * (next.x() - start.x());
        return Math.abs(aside) <= ROUNDING * start.distance(second)
                && x * (next.x() - last.x()) + y * (next.y() - last.y()) > 0;
    }
}
