package frond.core.value;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.Outputs;
import frond.api.value.Color;
import frond.api.value.Gradient;

@Info(
        id = "gradient",
        title = "Gradient",
        category = "Color",
        keywords = "season autumn palette ramp",
        keepsPlaces = true,
        doc = "Colours along a line, and the colour at one place on it.")
public record GradientNode(
        @In(value = "#3b1f6b #d9477a #ffd27a", card = true, doc = "The gradient.")
        Gradient value,

        @In(
                value = "0.5",
                perElement = true,
                softMin = 0,
                softMax = 1,
                doc = "Where the colour output is taken. A field here makes that a field.")
        double position)
        implements Node<GradientNode.Result> {
    @Outputs
    public record Result(Gradient gradient, Color color) {}

    @Override
    public Result evaluate(Context context) {
        return new Result(value, value.at(position));
    }
}
