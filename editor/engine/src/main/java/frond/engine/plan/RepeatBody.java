package frond.engine.plan;

import frond.engine.graph.NodePath;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What the steps of a Repeat compute. Each list has an entry for each of its outputs.
 *
 * @param atZero the inputs that the output gives back with no step, of which there may be none
 * @param afterOne the output of the first step
 * @param later the output of each later step, which depends on {@link Step.Carried} values
 */
public record RepeatBody(
        NodePath path, List<List<Argument.Item>> atZero, List<Argument.Item> afterOne, List<PlannedOutput> later) {
    /** All that is the same in every step, and so is evaluated once, as any node is. */
    List<Source> needs() {
        List<Source> needs = new ArrayList<>();
        Stream.concat(atZero.stream().flatMap(List::stream), afterOne.stream())
                .forEach(item -> needs.add(item.source()));
        Set<Digest> seen = new HashSet<>();
        for (Deque<Source> open = new ArrayDeque<>(sources()); !open.isEmpty(); ) {
            if (open.remove() instanceof Source.Output output
                    && seen.add(output.step().digest())) {
                if (!output.step().carriedIn().contains(depth())) {
                    needs.add(output);
                } else {
                    open.addAll(output.step().needs());
                    open.addAll(output.step() instanceof Step.Gather group ? group.item(0) : List.of());
                }
            }
        }
        return needs;
    }

    /** With no steps, only an output that has no input to give back needs the nodes inside. */
    List<Source> needsAtZero() {
        return IntStream.range(0, later.size())
                .boxed()
                .flatMap(place ->
                        atZero.get(place).isEmpty() ? Stream.of(afterOne.get(place)) : atZero.get(place).stream())
                .map(Argument.Item::source)
                .toList();
    }

    int depth() {
        return path.ids().size();
    }

    public List<Source> sources() {
        return later.stream().map(output -> output.source().orElseThrow()).toList();
    }
}
