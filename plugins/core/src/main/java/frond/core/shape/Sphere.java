package frond.core.shape;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.Unit;
import frond.api.geometry.Material;
import frond.api.geometry.Mesh;
import frond.api.value.Color;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

@Info(
        id = "sphere",
        category = "Shapes",
        keywords = "fruit berry ball apple",
        doc = "A ball around the origin: a berry, a bud or a marker.")
public record Sphere(
        @In(value = "1", min = 0.0001, softMax = 5, unit = Unit.METRES, card = true, doc = "Its radius.")
        double radius,

        @In(value = "24", min = 4, max = 512, softMax = 64, doc = "How many sides its equator has.")
        int sides,

        @In(value = "#b8b2a7", doc = "Its colour.") Color color,

        @In(doc = "How it takes light and wind; matt and still by default.")
        Optional<Material> material)
        implements Node<Mesh> {
    @Override
    public Mesh evaluate(Context context) {
        int bands = sides / 2;
        List<Lathe.Ring> profile = IntStream.rangeClosed(0, bands)
                .mapToObj(ring -> {
                    double outward = ring == bands ? 0 : StrictMath.sin(Math.PI * ring / bands);
                    double upward = -StrictMath.cos(Math.PI * ring / bands);
                    return new Lathe.Ring(radius * outward, radius * upward, outward, upward);
                })
                .toList();
        return Lathe.turn(profile, sides, color, material.orElse(Material.PLAIN), context);
    }
}
