package frond.engine.plan;

import static java.util.Objects.requireNonNull;

import frond.engine.graph.Input;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Numbers the nodes that share a title. The numbers rise along a chain, and follow the order of the wires in a list. */
final class Titles {
    private Titles() {}

    static Map<String, String> of(Map<String, PlannedNode> nodes) {
        Map<String, List<String>> byTitle = inWireOrder(nodes).stream()
                .collect(Collectors.groupingBy(
                        id -> requireNonNull(nodes.get(id)).title()));
        Map<String, String> titles = new HashMap<>();
        byTitle.forEach((title, ids) -> {
            Iterator<String> numbered = Stream.iterate(1, number -> number + 1)
                    .map(number -> title + " " + number)
                    .filter(free -> !byTitle.containsKey(free))
                    .iterator();
            ids.forEach(id -> titles.put(id, ids.size() == 1 ? title : numbered.next()));
        });
        return titles;
    }

    /** A depth-first walk up the wires, with a stack of its own. Each node comes after its sources. */
    private static Set<String> inWireOrder(Map<String, PlannedNode> nodes) {
        Set<String> ends =
                new TreeSet<>(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()));
        Set<String> used = nodes.values().stream()
                .flatMap(node -> node.node().wires().stream())
                .map(Input.Wire::node)
                .collect(Collectors.toSet());
        nodes.keySet().stream().filter(id -> !used.contains(id)).forEach(ends::add);
        Deque<String> open = new ArrayDeque<>(ends);
        // The nodes of a cycle may lead to no end.
        open.addAll(nodes.keySet());
        Set<String> entered = new HashSet<>();
        Set<String> order = new LinkedHashSet<>();
        while (!open.isEmpty()) {
            if (entered.add(open.element())) {
                List<String> sources = requireNonNull(nodes.get(open.element())).inputs().stream()
                        .flatMap(input -> input.wires().stream())
                        .map(Input.Wire::node)
                        .filter(id -> nodes.containsKey(id) && !entered.contains(id))
                        .toList();
                for (int source = sources.size() - 1; source >= 0; source--) {
                    open.push(sources.get(source));
                }
            } else {
                order.add(open.pop());
            }
        }
        return order;
    }
}
