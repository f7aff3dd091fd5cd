package frond.engine.layout;

import frond.engine.graph.Graph;
import frond.engine.graph.GraphNode;
import frond.engine.graph.Group;
import frond.engine.graph.Input;
import frond.engine.graph.Position;
import frond.engine.plan.Plan;
import frond.engine.plan.PlannedInput;
import frond.engine.plan.PlannedNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Lays cards out in columns, so that values flow to the right. A card stands in the column just before the first that
 * needs it, and as level with the ports that it feeds as its neighbours allow, which keeps wires short.
 */
public final class AutoLayout {
    private static final int COLUMN = CardShape.WIDTH + 70;
    private static final int GAP = 34;

    /** A wire as its source sees it: the node that it leads to, and how far below that card's top it arrives. */
    private record Use(String node, int offset) {}

    private final Plan plan;
    private final List<String> ids;
    private final Map<String, List<Use>> uses = new HashMap<>();
    private final Map<String, Position> placed = new HashMap<>();

    /** Takes the nodes in the order of the plan. */
    private AutoLayout(Plan plan, List<String> ids) {
        this.plan = plan;
        this.ids = ids;
        Set<String> earlier = new HashSet<>();
        for (String id : ids) {
            PlannedNode node = plan.node(id);
            int row = node.outputs().size();
            for (PlannedInput input : CardShape.rows(node)) {
                int offset = row++ * CardShape.ROW;
                List<Input.Wire> wires = input.wires();
                for (int index = 0; index < wires.size(); index++) {
                    if (earlier.contains(wires.get(index).node())) {
                        // The wires of one list arrive a pixel apart, so that their sources stand in the list's order.
                        uses.computeIfAbsent(wires.get(index).node(), key -> new ArrayList<>())
                                .add(new Use(id, offset + index));
                    }
                }
            }
            earlier.add(id);
        }
    }

    /** New places for some nodes, with their top left corner at {@code corner}. */
    public static Map<String, Position> arrange(Plan plan, Set<String> ids, Position corner) {
        AutoLayout layout = new AutoLayout(
                plan, plan.nodes().keySet().stream().filter(ids::contains).toList());
        layout.columns().forEach(layout::place);
        return layout.from(corner);
    }

    /** Gives each node that has no place one below the others, inside groups too. */
    public static Graph placeMissing(Graph graph, Plan plan) {
        Map<String, GraphNode> groups = new HashMap<>();
        graph.nodes().forEach((id, node) -> {
            if (node.group().isPresent()) {
                Group group = node.group().get();
                Graph inner = placeMissing(group.graph(), plan.node(id).inner().orElseThrow());
                groups.put(id, node.withGroup(group.withGraph(inner)));
            }
        });
        Set<String> missing = new HashSet<>(graph.nodes().keySet());
        missing.removeAll(graph.positions().keySet());
        int left = Position.topLeft(graph.positions().values().stream()).x();
        int below = graph.positions().keySet().stream()
                .mapToInt(id -> graph.position(id).y() + CardShape.height(plan.node(id)) + GAP)
                .max()
                .orElse(0);
        return graph.withNodes(groups).withPositions(arrange(plan, missing, new Position(left, below)));
    }

    private Map<String, Position> from(Position corner) {
        Position from = Position.topLeft(placed.values().stream());
        placed.replaceAll((id, position) -> position.moved(corner.x() - from.x(), corner.y() - from.y()));
        return placed;
    }

    /** By their distance from the right edge. */
    private SortedMap<Integer, List<String>> columns() {
        Map<String, Integer> ranks = new HashMap<>();
        for (int index = ids.size() - 1; index >= 0; index--) {
            String id = ids.get(index);
            ranks.put(
                    id,
                    usesOf(id).stream()
                            .mapToInt(use -> ranks.getOrDefault(use.node(), 0) + 1)
                            .max()
                            .orElse(0));
        }
        return ids.stream()
                .collect(Collectors.groupingBy(id -> ranks.getOrDefault(id, 0), TreeMap::new, Collectors.toList()));
    }

    /** Cards that touch and so move as one. It stands where its cards, on average, wish it to. */
    private static final class Stack {
        final List<String> cards = new ArrayList<>();
        double wishes;
        int height;

        double top() {
            return wishes / cards.size();
        }
    }

    private void place(int rank, List<String> column) {
        Map<String, Double> wishes = column.stream().collect(Collectors.toMap(id -> id, this::wish));
        Deque<Stack> stacks = new ArrayDeque<>();
        for (String id : column.stream()
                .sorted(Comparator.comparing(card -> wishes.getOrDefault(card, 0.0)))
                .toList()) {
            Stack stack = new Stack();
            stack.cards.add(id);
            stack.wishes = wishes.getOrDefault(id, 0.0);
            stack.height = room(id);
            while (!stacks.isEmpty() && stacks.element().top() + stacks.element().height > stack.top()) {
                Stack above = stacks.pop();
                above.wishes += stack.wishes - (double) above.height * stack.cards.size();
                above.height += stack.height;
                above.cards.addAll(stack.cards);
                stack = above;
            }
            stacks.push(stack);
        }
        for (Stack stack : stacks) {
            int y = (int) Math.round(stack.top());
            for (String id : stack.cards) {
                placed.put(id, new Position(-rank * COLUMN, y));
                y += room(id);
            }
        }
    }

    /** Half way to level with the ports: a long chain then neither climbs nor needs steep wires. */
    private double wish(String id) {
        return usesOf(id).stream()
                .mapToDouble(use ->
                        placed.getOrDefault(use.node(), Position.ORIGIN).y() + (use.offset() - CardShape.ROW) / 2.0)
                .average()
                .orElse(0);
    }

    private int room(String id) {
        return CardShape.height(plan.node(id)) + GAP;
    }

    private List<Use> usesOf(String id) {
        return uses.getOrDefault(id, List.of());
    }
}
