package frond.core.field;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.Unit;
import frond.api.field.Elements;
import frond.api.field.NumberField;
import frond.api.geometry.Attributes;
import frond.api.geometry.Bounds;
import frond.api.geometry.Column;
import frond.api.image.Image;
import frond.api.value.Color;
import frond.api.value.Vec3;

@Info(
        id = "field-image",
        category = "Fields",
        keywords = "height map heightmap mask texture bake",
        doc =
                "Paints a field into a square image of 16-bit greys, such as a height map. The field is read on the ground, as Sample Image lays an image there.")
public record FieldImage(
        @In(
                value = "0.5",
                softMin = 0,
                softMax = 1,
                card = true,
                doc = "From 0 for black to 1 for white. It can read x and z, or u and v.")
        NumberField value,

        @In(
                value = "20",
                min = 1e-6,
                softMax = 200,
                unit = Unit.METRES,
                card = true,
                doc = "How wide the square is, around the origin.")
        double width,

        @In(value = "256", min = 1, max = 8192, softMax = 1024, costly = true, doc = "How many texels a side has.")
        int pixels)
        implements Node<Image> {
    @Override
    public Image evaluate(Context context) {
        Column.Numbers u = texel -> (texel % pixels + 0.5) / pixels;
        Column.Numbers v = texel -> 1 - (Math.floorDiv(texel, pixels) + 0.5) / pixels;
        Vec3 corner = new Vec3(width / 2, 0, width / 2);
        Column.Numbers greys = Elements.of(
                        texel -> new Vec3(width * (u.at(texel) - 0.5), 0, width * (0.5 - v.at(texel))),
                        texel -> Vec3.Y,
                        Attributes.none(pixels * pixels).withView("u", u).withView("v", v),
                        new Bounds(corner.times(-1), corner))
                .numbers(value, context);
        return Image.builder(pixels, pixels, context)
                .fill((x, y) -> {
                    double grey = greys.at(y * pixels + x);
                    return 0xff000000 | Color.of(grey, grey, grey).rgb();
                })
                .build()
                .withGreys((x, y) -> greys.at(y * pixels + x), context);
    }
}
