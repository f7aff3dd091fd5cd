package frond.core.value;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;

@Info(id = "number", title = "Number", category = "Values", doc = "One number, to feed several inputs from one slider.")
public record NumberNode(
        @In(value = "1", softMin = 0, softMax = 10, card = true, doc = "The number.")
        double value) implements Node<Double> {
    @Override
    public Double evaluate(Context context) {
        return value;
    }
}
