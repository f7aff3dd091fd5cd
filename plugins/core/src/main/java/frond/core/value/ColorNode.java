package frond.core.value;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.value.Color;

@Info(id = "color", title = "Color", category = "Color", doc = "One colour, to share between several inputs.")
public record ColorNode(
        @In(value = "#6fcf8f", card = true, doc = "The colour.")
        Color value) implements Node<Color> {
    @Override
    public Color evaluate(Context context) {
        return value;
    }
}
