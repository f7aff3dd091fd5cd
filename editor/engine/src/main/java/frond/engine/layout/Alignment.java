package frond.engine.layout;

import frond.engine.graph.Graph;
import frond.engine.graph.Position;
import frond.engine.plan.Plan;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;

/** The ways to line up several cards. */
public enum Alignment {
    ALIGN_LEFT,
    ALIGN_TOP,
    ALIGN_BOTTOM,
    DISTRIBUTE_ACROSS,
    DISTRIBUTE_DOWN;

    /** Distributing keeps the outermost cards where they are, and makes the gaps between all of them equal. */
    public Graph apply(Graph graph, Plan plan, Set<String> ids) {
        boolean across = this == ALIGN_LEFT || this == DISTRIBUTE_ACROSS;
        ToIntFunction<String> start =
                id -> across ? graph.position(id).x() : graph.position(id).y();
        ToIntFunction<String> size = id -> across ? CardShape.WIDTH : CardShape.height(plan.node(id));
        List<String> sorted =
                ids.stream().sorted(Comparator.comparingInt(start)).toList();
        int first = start.applyAsInt(sorted.get(0));
        int end = sorted.stream()
                .mapToInt(id -> start.applyAsInt(id) + size.applyAsInt(id))
                .max()
                .orElseThrow();
        double gap = (end - first - sorted.stream().mapToInt(size).sum()) / Math.max(1.0, sorted.size() - 1);
        Map<String, Position> moved = new HashMap<>();
        double next = first;
        for (String id : sorted) {
            int place = switch (this) {
                case ALIGN_LEFT, ALIGN_TOP -> first;
                case ALIGN_BOTTOM -> end - size.applyAsInt(id);
                case DISTRIBUTE_ACROSS, DISTRIBUTE_DOWN -> (int) Math.round(next);
            };
            moved.put(
                    id,
                    across
                            ? new Position(place, graph.position(id).y())
                            : new Position(graph.position(id).x(), place));
            next += size.applyAsInt(id) + gap;
        }
        return graph.withPositions(moved);
    }
}
