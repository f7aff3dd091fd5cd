package frond.core.surface;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.geometry.Material;
import frond.api.image.Image;
import frond.api.image.Surface;
import frond.api.value.Color;
import java.util.Map;
import java.util.Optional;

@Info(
        id = "material",
        title = "Material",
        category = "Color",
        version = 2,
        doc = "How a surface looks, and how it takes light and wind.")
public record MaterialNode(
        @In(value = "material", doc = "What exported files call it.")
        String name,

        @In(value = "#ffffff", card = true, doc = "Tints the mesh's own colours; white leaves them.")
        Color color,

        @In(value = "0.8", min = 0, max = 1, doc = "From glossy to matt.")
        double roughness,

        @In(value = "0", min = 0, max = 1, card = true, doc = "How strongly fractal noise mottles it, as on bark.")
        double noise,

        @In(value = "false", doc = "Whether it is a thin sheet that lets light through, as a leaf is.")
        boolean twoSided,

        @In(
                value = "0",
                min = 0,
                softMax = 2,
                section = "Wind",
                doc = "How far it leans with the wind. Give a plant's parts the same.")
        double bend,

        @In(value = "0", min = 0, softMax = 2, doc = "How far each leaf or instance flaps in the wind.")
        double flutter,

        @In(section = "Images", doc = "Its colours. Where the image is transparent, the mesh has holes.")
        Optional<Image> image,

        @In(doc = "A normal map, with green pointing up.") Optional<Image> normals,

        @In(doc = "Multiplies the roughness: white is matt.")
        Optional<Image> roughnessMap,

        @In(
                value = "false",
                when = "image!=",
                doc = "Whether the mesh's own colours tint the image. Otherwise the image replaces them.")
        boolean tinted,

        @In(value = "0", min = 0, max = 1, doc = "How much paler the back of a sheet is.")
        double underside,

        @In(
                value = "true",
                doc =
                        "Whether the noise on a solid is all streaks, as on wood. Otherwise it is patches where the mesh faces up, as on land.")
        boolean streaks)
        implements Node<Material> {
    @Override
    public Material evaluate(Context context) {
        Surface surface =
                Surface.PLAIN.withTinting(tinted).withUnderside(underside).withStreaks(streaks);
        surface = with(surface, Surface.Layer.COLOR, image);
        surface = with(surface, Surface.Layer.NORMALS, normals);
        surface = with(surface, Surface.Layer.ROUGHNESS, roughnessMap);
        return new Material(name, color, roughness, noise, twoSided, bend, flutter, surface);
    }

    /** What an image becomes where a material is wanted: a leaf if it has holes, and otherwise bark. */
    public static Material of(Image image) {
        return (image.isCutOut() ? Material.LEAF : Material.BARK.withSurface(Material.BARK.roughness(), 0))
                .with(Surface.PLAIN.with(Surface.Layer.COLOR, image));
    }

    /** In version 1, what did not bend was mottled as land. */
    public static void fromVersion1(Map<String, Object> inputs) {
        inputs.putIfAbsent(
                "streaks", !(inputs.getOrDefault("bend", 0) instanceof Number bend) || bend.doubleValue() != 0);
    }

    private static Surface with(Surface surface, Surface.Layer layer, Optional<Image> image) {
        return image.map(present -> surface.with(layer, present)).orElse(surface);
    }
}
