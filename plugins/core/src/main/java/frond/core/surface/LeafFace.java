package frond.core.surface;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Limit;
import frond.api.Node;
import frond.api.geometry.Material;
import frond.api.image.Surface;
import frond.api.value.Color;
import frond.api.value.Curve;
import frond.api.value.Gradient;
import frond.api.value.Seed;

@Info(
        id = "leaf-face",
        category = "Color",
        keywords = "texture veins petal fern compound conifer spray",
        doc = "A leaf with its stalk and veins, as images. Wire it into a Card.")
public record LeafFace(
        @In(value = "oval", card = true, doc = "Its shape.") Outline outline,

        @In(
                value = "[[0, 0], [0.15, 0.8], [0.4, 1], [0.8, 0.4], [1, 0]]",
                when = "outline=curve",
                doc = "Its width from foot to tip, from 0 to 1.")
        Curve curve,

        @In(
                value = "5",
                min = 1,
                max = 30,
                softMax = 16,
                when = "outline=palmate|outline=pinnate|outline=spray",
                doc =
                        "How many lobes a palmate leaf has, how many pairs of leaflets a pinnate one, or how many pairs of side shoots a spray.")
        int lobes,

        @In(value = "1", min = 0.1, max = 2, doc = "Multiplies the width that the shape has by itself.")
        double width,

        @In(value = "0.15", min = 0, max = 0.7, doc = "How much of its length is stalk.")
        double stalk,

        @In(
                value = "6",
                min = 1,
                max = 40,
                softMax = 16,
                doc =
                        "How many pairs of side veins a blade has. A lobed leaf has a lobe for each, and a shoot of needles ten needles.")
        int veins,

        @In(value = "0.3", min = 0, max = 1, doc = "How deeply its edge is toothed.")
        double teeth,

        @In(value = "#3c6522 #5c8a2e", card = true, doc = "Its colours, in patches that grow toward the edge.")
        Gradient colors,

        @In(value = "#a4b85e", doc = "The colour of the veins and the stalk.")
        Color veinColor,

        @In(value = "0.6", min = 0, max = 1, doc = "How much paler its back is.")
        double underside,

        @In(value = "leaf", doc = "What exported files call it.")
        String name,

        @In(value = "256", min = 16, max = 4096, softMax = 1024, costly = true, doc = "How high its images are.")
        int pixels,

        @In(value = "1", doc = "Decides its small irregularities.")
        Seed seed)
        implements Node<Painted> {
    /** Texels of no leaf at each edge, so that a repeating image does not wrap around. */
    private static final double MARGIN = 0.015;

    public enum Outline {
        OVAL,
        LOBED,
        LANCEOLATE,
        TRIANGULAR,
        PALMATE,
        NEEDLES,
        PINNATE,
        SPRAY,
        CURVE
    }

    @Override
    public Painted evaluate(Context context) {
        TileNoise noise = new TileNoise(seed);
        LeafShape shape = new LeafShape(this);
        double halfWidth = 2 * MARGIN
                + shape.blades.stream().mapToDouble(Blade::reach).max().orElseThrow();
        int columns = (int) Math.max(4, Math.min(Limit.TEXELS.most(), Math.ceil(2 * halfWidth * pixels)));
        double across = columns / (double) pixels;
        Material sheet = Material.LEAF.withName(name).with(Surface.PLAIN.withUnderside(underside));
        return Relief.paint(
                sheet,
                columns,
                pixels,
                (u, v) -> paint(shape, noise, (u - 0.5) * across, (v - MARGIN / 3) / (1 - 2 * MARGIN), across),
                context);
    }

    private Relief.Spot paint(LeafShape shape, TileNoise noise, double x, double y, double across) {
        // A leaf is never quite straight or symmetrical.
        double warpedX = x + 0.012 * Math.min(1, 4 * y) * noise.smooth(x, y, 2, 2);
        double warpedY = y + 0.06 * x * noise.smooth(x, y, 3, 3);
        Blade.Spot nearest = Blade.Spot.OUTSIDE;
        for (Blade blade : shape.bladesAt(warpedY)) {
            nearest = nearest.joined(blade.at(warpedX, warpedY));
        }
        double inStalk = Math.min(
                0.0075 * (1 + TileNoise.step(0.06, 0, y)) - Math.abs(warpedX), Math.min(y, shape.stalkEnd - y));
        for (LeafShape.Twig twig : shape.twigs) {
            inStalk = Math.max(inStalk, twig.inside(warpedX, warpedY));
        }
        double alpha = Math.max(0, Math.min(1, 0.5 + pixels * Math.max(nearest.inside(), inStalk) / 1.5));
        double net = TileNoise.step(0.09, 0, noise.cell(x, y, 34, 34).edge());
        double vein = inStalk > nearest.inside() ? 1 : Math.max(nearest.vein(), 0.16 * net);
        double place = 0.25 + 0.45 * nearest.outward() + 0.4 * noise.rough(x, y, 4, 4, 3);
        Color color = colors.at(place).mix(veinColor, 0.85 * vein);
        return new Relief.Spot((int) (255 * alpha) << 24 | color.rgb(), (nearest.height() - 0.0004 * net) / across);
    }
}
