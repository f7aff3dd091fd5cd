package frond.engine.layout;

import frond.engine.graph.Graph;
import frond.engine.graph.Position;
import frond.engine.plan.Plan;
import frond.engine.plan.Planner;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** Keeps new cards off the others. */
public final class FreePlace {
    private static final int GAP = 28;

    /** The shifts downward, not counting these ends, at which the new cards would touch another. */
    private record Blocked(int from, int to) {}

    private FreePlace() {}

    /** How far down, or if negative up, some cards must move together to touch no other. It is the least that will do. */
    public static int shift(Graph graph, Planner planner, Set<String> ids) {
        Plan plan = planner.plan(graph);
        ToIntFunction<String> bottom = id -> graph.position(id).y() + CardShape.height(plan.node(id));
        Position corner = Position.topLeft(ids.stream().map(graph::position));
        int right = ids.stream().mapToInt(id -> graph.position(id).x()).max().orElse(Integer.MIN_VALUE);
        int low = ids.stream().mapToInt(bottom).max().orElse(0);
        List<Blocked> blocked = graph.nodes().keySet().stream()
                .filter(id -> !ids.contains(id)
                        && graph.position(id).x() > corner.x() - CardShape.WIDTH
                        && graph.position(id).x() < right + CardShape.WIDTH)
                .map(id -> new Blocked(graph.position(id).y() - low, bottom.applyAsInt(id) - corner.y()))
                .toList();
        if (blocked.stream().noneMatch(range -> range.from() < 0 && range.to() > 0)) {
            return 0;
        }
        int down = firstFree(blocked.stream());
        int up = firstFree(blocked.stream().map(range -> new Blocked(-range.to(), -range.from())));
        return down <= up ? down : -up;
    }

    private static int firstFree(Stream<Blocked> blocked) {
        int shift = 0;
        for (Blocked range :
                blocked.sorted(Comparator.comparingInt(Blocked::from)).toList()) {
            shift = range.from() - GAP < shift ? Math.max(shift, range.to() + GAP) : shift;
        }
        return shift;
    }
}
