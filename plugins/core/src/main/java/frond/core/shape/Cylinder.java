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

@Info(id = "cylinder", category = "Shapes", doc = "A cylinder or a cone that stands on the origin.")
public record Cylinder(
        @In(value = "1", min = 0.0001, softMax = 5, unit = Unit.METRES, card = true, doc = "Its radius at the bottom.")
        double radius,

        @In(value = "1", min = 0.0001, softMax = 5, unit = Unit.METRES, card = true, doc = "How tall it is.")
        double height,

        @In(value = "1", min = 0, softMax = 2, doc = "The top's radius as a share of the bottom's; 0 makes a cone.")
        double top,

        @In(value = "12", min = 3, max = 512, softMax = 64, doc = "How many sides it has.")
        int sides,

        @In(value = "#b8b2a7", doc = "Its colour.") Color color,

        @In(doc = "How it takes light and wind; matt and still by default.")
        Optional<Material> material)
        implements Node<Mesh> {
    @Override
    public Mesh evaluate(Context context) {
        double slope = radius * (1 - top) / height;
        List<Lathe.Ring> profile = List.of(
                new Lathe.Ring(0, 0, 0, -1),
                new Lathe.Ring(radius, 0, 0, -1),
                new Lathe.Ring(radius, 0, 1, slope),
                new Lathe.Ring(radius * top, height, 1, slope),
                new Lathe.Ring(radius * top, height, 0, 1),
                new Lathe.Ring(0, height, 0, 1));
        return Lathe.turn(profile, sides, color, material.orElse(Material.PLAIN), context);
    }
}
