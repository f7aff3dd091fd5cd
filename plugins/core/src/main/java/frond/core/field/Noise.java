package frond.core.field;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.Outputs;
import frond.api.Unit;
import frond.api.field.Elements;
import frond.api.field.NumberField;
import frond.api.field.VectorField;
import frond.api.geometry.Column;
import frond.api.value.GradientNoise;
import frond.api.value.Seed;

@Info(
        id = "noise",
        category = "Fields",
        keywords = "random patches perlin",
        doc = "Smooth chance: places that are near each other get values that are alike. It makes patches.")
public record Noise(
        @In(
                value = "1",
                min = 1e-6,
                softMin = 0.05,
                softMax = 20,
                unit = Unit.METRES,
                card = true,
                doc = "How large a patch is.")
        double size,

        @In(value = "2", min = 1, max = 10, softMax = 6, doc = "How many layers of ever finer patches are added up.")
        int detail,

        @In(value = "0", softMin = -2, softMax = 2, card = true, doc = "The lowest value.")
        double from,

        @In(value = "1", softMin = -2, softMax = 2, card = true, doc = "The highest value.")
        double to,

        @In(value = "1", doc = "Decides where the patches lie.")
        Seed seed)
        implements Node<Noise.Result> {
    @Outputs
    public record Result(NumberField number, VectorField vector) {}

    @Override
    public Result evaluate(Context context) {
        return new Result(
                (elements, user) -> numbers(elements, 0),
                (elements, user) ->
                        Column.Vectors.of(numbers(elements, 0), numbers(elements, 1), numbers(elements, 2)));
    }

    private Column.Numbers numbers(Elements elements, int axis) {
        GradientNoise noise = new GradientNoise(seed.child(axis), detail);
        return element ->
                from + (to - from) * noise.at(elements.position(element).times(1 / size));
    }
}
