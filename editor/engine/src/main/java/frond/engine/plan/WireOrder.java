package frond.engine.plan;

import frond.engine.graph.Graph;
import frond.engine.graph.Input;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The nodes of one level, each after those that feed it.
 *
 * @param loops for each node that has a wire which closes a loop, the ids around that loop
 * @param places of each node in {@code ids}
 * @param consumers for each node, the places of those that it feeds
 */
record WireOrder(
        List<String> ids,
        Map<String, List<String>> loops,
        Map<String, Integer> places,
        Map<String, List<Integer>> consumers) {
    private record Visit(String id, Iterator<Input.Wire> wires) {}

    /** A depth-first search with its own stack, since a chain may be ten thousand nodes long. */
    static WireOrder of(Graph graph) {
        Set<String> done = new LinkedHashSet<>();
        Set<String> seen = new HashSet<>();
        Map<String, List<String>> loops = new HashMap<>();
        Deque<Visit> stack = new ArrayDeque<>();
        Consumer<String> enter = id -> {
            if (graph.nodes().containsKey(id) && seen.add(id)) {
                stack.push(new Visit(id, graph.node(id).wires().iterator()));
            }
        };
        for (String start : graph.nodes().keySet()) {
            enter.accept(start);
            while (!stack.isEmpty()) {
                Visit visit = stack.element();
                if (!visit.wires().hasNext()) {
                    done.add(stack.pop().id());
                    continue;
                }
                String source = visit.wires().next().node();
                if (seen.contains(source) && !done.contains(source)) {
                    loops.computeIfAbsent(visit.id(), id -> loop(stack, source));
                }
                enter.accept(source);
            }
        }
        Map<String, Integer> places = new HashMap<>();
        Map<String, List<Integer>> consumers = new HashMap<>();
        for (String id : done) {
            graph.node(id)
                    .wires()
                    .forEach(wire -> consumers
                            .computeIfAbsent(wire.node(), source -> new ArrayList<>())
                            .add(places.size()));
            places.put(id, places.size());
        }
        return new WireOrder(List.copyOf(done), loops, places, consumers);
    }

    /** The way that values would go round, from {@code source} back to it, cut short if it is long. */
    private static List<String> loop(Deque<Visit> stack, String source) {
        int most = 8;
        List<String> between = stack.stream()
                .map(Visit::id)
                .takeWhile(id -> !id.equals(source))
                .limit(most)
                .toList();
        return Stream.of(
                        List.of(source),
                        between,
                        between.size() < most ? List.<String>of() : List.of("…"),
                        List.of(source))
                .flatMap(List::stream)
                .toList();
    }
}
