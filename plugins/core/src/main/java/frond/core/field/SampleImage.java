package frond.core.field;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.NodeException;
import frond.api.Outputs;
import frond.api.Unit;
import frond.api.field.ColorField;
import frond.api.field.Elements;
import frond.api.field.NumberField;
import frond.api.geometry.Column;
import frond.api.image.Image;
import frond.api.value.Color;
import frond.api.value.Vec3;
import java.util.Optional;

@Info(
        id = "sample-image",
        category = "Fields",
        keywords = "height map heightmap mask texture terrain picture",
        doc =
                "An image's value for each element, by its place or by its u and v. A height map makes terrain, and a painted mask places a forest.")
public record SampleImage(
        @In(doc = "The image. A file of 16 bits keeps them all.")
        Image image,

        @In(
                value = "place",
                card = true,
                doc = "By place, the image lies on the ground, as a map whose top is toward -Z.")
        By by,

        @In(
                min = 1e-6,
                softMax = 200,
                unit = Unit.METRES,
                when = "by=place",
                doc = "How wide the image is. Without this, it is stretched over the geometry that reads it.")
        Optional<Double> width,

        @In(value = "0 0 0", unit = Unit.METRES, when = "by=place", doc = "Where its middle is, if it has a width.")
        Vec3 center,

        @In(value = "false", doc = "Whether it repeats. Otherwise its edge goes on.")
        boolean repeat,

        @In(
                value = "0",
                softMin = -2,
                softMax = 20,
                card = true,
                doc = "The number for black, and for what is transparent.")
        double from,

        @In(value = "1", softMin = -2, softMax = 20, card = true, doc = "The number for white.")
        double to)
        implements Node<SampleImage.Result> {
    public enum By {
        PLACE,
        UV
    }

    @Outputs
    public record Result(NumberField number, ColorField color, NumberField alpha) {}

    @Override
    public Result evaluate(Context context) {
        return new Result(
                (elements, user) -> sampled(
                        elements,
                        (x, y) -> from + (to - from) * image.data().grey(x, y) * (image.texel(x, y) >>> 24) / 255),
                (elements, user) -> {
                    Column.Numbers red = channel(elements, 16);
                    Column.Numbers green = channel(elements, 8);
                    Column.Numbers blue = channel(elements, 0);
                    return element -> Color.of(red.at(element), green.at(element), blue.at(element));
                },
                (elements, user) -> channel(elements, 24));
    }

    private Column.Numbers channel(Elements elements, int shift) {
        return sampled(elements, (x, y) -> (image.texel(x, y) >>> shift & 0xff) / 255.0);
    }

    /** Bilinear between the middles of the texels. */
    private Column.Numbers sampled(Elements elements, Image.Greys texels) {
        Column.Vectors places = places(elements);
        return element -> {
            Vec3 place = places.at(element);
            double x = place.x() * image.width() - 0.5;
            double y = place.y() * image.height() - 0.5;
            double right = x - Math.floor(x);
            double down = y - Math.floor(y);
            double sum = 0;
            for (int corner = 0; corner < 4; corner++) {
                sum += (corner % 2 == 0 ? 1 - right : right)
                        * (corner < 2 ? 1 - down : down)
                        * texels.at(texel(x + corner % 2, image.width()), texel(y + (corner >> 1), image.height()));
            }
            return sum;
        };
    }

    private int texel(double place, int count) {
        long whole = (long) Math.floor(place);
        return repeat ? Math.floorMod(whole, count) : (int) Math.max(0, Math.min(count - 1, whole));
    }

    /** From 0 to 1 across the image, and down it. */
    private Column.Vectors places(Elements elements) {
        if (by == By.UV) {
            if (!elements.named().containsKey("u")) {
                throw new NodeException("by", "This geometry has no u and v, as only a mesh has. Sample by place.");
            }
            Column.Numbers u = elements.number("u");
            Column.Numbers v = elements.number("v");
            return element -> new Vec3(u.at(element), 1 - v.at(element), 0);
        }
        Vec3 middle = width.isPresent() ? center : elements.bounds().center();
        Vec3 size = width.map(across -> new Vec3(across, 0, across * image.height() / image.width()))
                .orElse(elements.bounds().size());
        return element -> {
            Vec3 way = elements.position(element).minus(middle);
            return new Vec3(
                    0.5 + (size.x() > 0 ? way.x() / size.x() : 0), 0.5 + (size.z() > 0 ? way.z() / size.z() : 0), 0);
        };
    }
}
