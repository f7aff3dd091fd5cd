package frond.flames.variation;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.geometry.Variation;

@Info(
        id = "undrawn",
        title = "Undrawn Variations",
        category = "Flame variations",
        listed = false,
        doc =
                "Variations from a flame file that Frond does not draw. They add nothing, and are exported again as they are.")
public record Undrawn(
        @In(value = "", card = true, doc = "As the file has them: name=\"value\", one after another.")
        String attributes)
        implements Node<Variation>, Variation {
    @Override
    public void apply(Point point) {}

    @Override
    public Variation evaluate(Context context) {
        return this;
    }
}
