package frond.core.value;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import java.util.List;
import java.util.stream.IntStream;

@Info(
        id = "range",
        category = "Values",
        output = "numbers",
        doc = "A list of evenly spaced numbers. A node that it is wired into runs once for each.")
public record Range(
        @In(value = "0", softMin = -10, softMax = 10, card = true, doc = "The first number.")
        double from,

        @In(value = "1", softMin = -10, softMax = 10, card = true, doc = "The last number.")
        double to,

        @In(value = "5", min = 0, max = 1_000_000, softMax = 50, card = true, costly = true, doc = "How many.")
        int count)
        implements Node<List<Double>> {
    @Override
    public List<Double> evaluate(Context context) {
        return IntStream.range(0, count)
                .mapToObj(index ->
                        index > 0 && index == count - 1 ? to : from + (to - from) * index / Math.max(1, count - 1))
                .toList();
    }
}
