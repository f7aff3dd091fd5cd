package frond.flames.variation;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.geometry.Variation;

@Info(
        id = "variation",
        title = "Variation",
        category = "Flames",
        keywords =
                "linear sinusoidal spherical swirl horseshoe polar handkerchief heart disc spiral hyperbolic diamond ex julia bent waves fisheye popcorn exponential power cosine rings fan eyefish bubble cylinder noise blur gaussian_blur pre_blur arch tangent square rays blade secant2 twintrian cross boarders butterfly edisc elliptic foci loonie polar2 scry exp log sin cos tan sec csc cot sinh cosh tanh sech csch coth hemisphere blur3d",
        doc =
                "Bends a flame's transform, in one of the ways that need no parameters. For the others, search for \"variation\".")
public record SimpleVariation(
        @In(value = "spherical", card = true, namesNode = true, doc = "Which one, by its name in flame files.")
        Simple kind,

        @In(value = "1", softMin = -2, softMax = 2, card = true, doc = "How much of it is added.")
        double amount)
        implements Node<Variation> {
    @Override
    public Variation evaluate(Context context) {
        return Variations.of(kind, amount);
    }
}
