package frond.core.value;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.value.Seed;

@Info(
        id = "random",
        title = "Random",
        category = "Values",
        doc = "A random number. Wire in Seeds to get a list of them.")
public record RandomNode(
        @In(value = "0", softMin = -10, softMax = 10, card = true, doc = "The lowest that it can be.")
        double from,

        @In(value = "1", softMin = -10, softMax = 10, card = true, doc = "The highest that it can be.")
        double to,

        @In(value = "1", card = true, doc = "Decides which number it is.")
        Seed seed)
        implements Node<Double> {
    @Override
    public Double evaluate(Context context) {
        return seed.dice().between(from, to);
    }
}
