package frond.core.shape;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.geometry.Material;
import frond.api.value.Color;

@Info(id = "material", title = "Material", category = "Color", doc = "How a surface takes light and wind.")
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

        @In(value = "0", min = 0, softMax = 2, doc = "How far it leans with the wind. Give a plant's parts the same.")
        double bend,

        @In(value = "0", min = 0, softMax = 2, doc = "How far each leaf or instance flaps in the wind.")
        double flutter)
        implements Node<Material> {
    @Override
    public Material evaluate(Context context) {
        return new Material(name, color, roughness, noise, twoSided, bend, flutter);
    }
}
