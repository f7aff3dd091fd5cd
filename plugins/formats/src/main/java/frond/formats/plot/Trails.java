package frond.formats.plot;

import frond.api.Context;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Joins segments into the fewest paths that draw each once. Every place where an odd number meet must end a path. Tying
 * all those to one imaginary place makes a closed tour possible (Hierholzer's), which then falls apart at that place.
 */
public final class Trails {
    private static final Spot PEN_UP = new Spot(Integer.MIN_VALUE, 0);
    /** How far, in micrometres, a point may lie beside a line and still count as on it. */
    private static final double ROUNDING = 5;

    private static final class Edge {
        final Spot from;
        final Spot to;
        boolean used;

        Edge(Spot from, Spot to) {
            this.from = from;
            this.to = to;
        }
    }

    private final Map<Spot, Deque<Edge>> edges = new LinkedHashMap<>();
    private final List<List<Spot>> paths = new ArrayList<>();

    private Trails() {}

    /** Leaves out the segments that are in {@code drawn}, either way round, and adds the others to it. */
    public static List<List<Spot>> join(List<List<Spot>> segments, Set<List<Spot>> drawn, Context context) {
        Trails trails = new Trails();
        for (List<Spot> segment : segments) {
            context.checkpoint();
            if (!segment.get(0).equals(segment.get(1))
                    && !drawn.contains(List.of(segment.get(1), segment.get(0)))
                    && drawn.add(segment)) {
                trails.connect(segment.get(0), segment.get(1));
            }
        }
        List<Spot> spots = List.copyOf(trails.edges.keySet());
        spots.stream().filter(spot -> trails.at(spot).size() % 2 == 1).forEach(spot -> trails.connect(PEN_UP, spot));
        trails.tour(PEN_UP, context);
        spots.forEach(spot -> trails.tour(spot, context));
        return trails.paths;
    }

    private Deque<Edge> at(Spot spot) {
        return edges.computeIfAbsent(spot, any -> new ArrayDeque<>(2));
    }

    private void connect(Spot from, Spot to) {
        Edge edge = new Edge(from, to);
        at(from).add(edge);
        at(to).add(edge);
    }

    private void tour(Spot start, Context context) {
        Deque<Spot> way = new ArrayDeque<>(List.of(start));
        List<Spot> path = new ArrayList<>();
        while (!way.isEmpty()) {
            context.checkpoint();
            Spot here = way.element();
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
    private void finish(List<Spot> path) {
        if (path.size() > 1) {
            List<Spot> corners = new ArrayList<>(List.of(path.get(0)));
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

    private static boolean continues(Spot start, Spot second, Spot last, Spot next) {
        double x = second.x() - start.x();
        double y = second.y() - start.y();
        double aside = x * (next.y() - start.y()) - y * (next.x() - start.x());
        return Math.abs(aside) <= ROUNDING * start.distance(second)
                && x * (next.x() - last.x()) + y * (next.y() - last.y()) > 0;
    }
}
