package frond.core.surface;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Limit;
import frond.api.Node;
import frond.api.geometry.Material;
import frond.api.image.Surface;
import frond.api.value.Color;
import frond.api.value.Dice;
import frond.api.value.Gradient;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import java.util.List;
import java.util.stream.IntStream;

@Info(
        id = "leaf-face",
        category = "Color",
        keywords = "texture veins",
        doc = "A leaf with its stalk and veins, as images. Wire it into a Card.")
public record LeafFace(
        @In(value = "oval", card = true, doc = "Its shape.") Outline outline,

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
                        "How many pairs of side veins a blade has. A lobed leaf has a lobe for each, and a spray five needles. A palmate leaf always has five blades.")
        int veins,

        @In(value = "0.3", min = 0, max = 1, when = "outline!=needles", doc = "How deeply its edge is toothed.")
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
        NEEDLES
    }

    @Override
    public Painted evaluate(Context context) {
        TileNoise noise = new TileNoise(seed);
        List<Blade> blades = blades(seed.dice());
        double halfWidth =
                2 * MARGIN + blades.stream().mapToDouble(Blade::reach).max().orElseThrow();
        int columns = (int) Math.max(4, Math.min(Limit.TEXELS.most(), Math.ceil(2 * halfWidth * pixels)));
        double across = columns / (double) pixels;
        Material sheet = Material.LEAF.withName(name).with(Surface.PLAIN.withUnderside(underside));
        return Relief.paint(
                sheet,
                columns,
                pixels,
                (u, v) -> paint(blades, noise, (u - 0.5) * across, (v - MARGIN / 3) / (1 - 2 * MARGIN), across),
                context);
    }

    /** They lie in a leaf of length 1 that grows up from the origin. */
    private List<Blade> blades(Dice dice) {
        double length = 1 - stalk;
        Vec3 foot = Vec3.Y.times(stalk);
        return switch (outline) {
            case OVAL -> List.of(blade(foot, 0, length, 0.3, 0.42, 0));
            case LOBED -> List.of(blade(foot, 0, length, 0.35, 0.62, 0.62));
            case LANCEOLATE -> List.of(blade(foot, 0, length, 0.075, 0.36, 0));
            case TRIANGULAR -> List.of(blade(foot, 0, length, 0.37, 0.22, 0));
            case PALMATE ->
                IntStream.of(-2, 2, -1, 1, 0)
                        .mapToObj(finger -> blade(
                                foot.along(Vec3.Y, 0.1 * length),
                                47 * finger,
                                length * (0.9 - 0.06 * finger * finger - 0.06 * Math.abs(finger)),
                                0.25,
                                0.48,
                                0))
                        .toList();
            case NEEDLES ->
                IntStream.range(0, 10 * veins)
                        .mapToObj(needle -> {
                            double along = needle / (10.0 * veins);
                            double reach = Math.min(0.3 * width, length) * dice.between(0.8, 1);
                            double angle =
                                    (needle % 2 * 2 - 1) * (58 - 40 * along * along) * Math.sqrt(dice.nextDouble());
                            return new Blade(
                                    foot.along(Vec3.Y, along * Math.max(0, length - 0.3 * width)),
                                    angle,
                                    reach,
                                    0.0075 / reach,
                                    0.5,
                                    0,
                                    0,
                                    0);
                        })
                        .toList();
        };
    }

    private Blade blade(Vec3 foot, double degrees, double length, double halfWidth, double widest, double lobes) {
        return new Blade(foot, degrees, length, halfWidth * width, widest, lobes, veins, teeth);
    }

    private Relief.Spot paint(List<Blade> blades, TileNoise noise, double x, double y, double across) {
        // A leaf is never quite straight or symmetrical.
        double warpedX = x + 0.012 * Math.min(1, 4 * y) * noise.smooth(x, y, 2, 2);
        double warpedY = y + 0.06 * x * noise.smooth(x, y, 3, 3);
        Blade.Spot nearest = Blade.Spot.OUTSIDE;
        for (Blade blade : blades) {
            nearest = nearest.joined(blade.at(warpedX, warpedY));
        }
        double stalkEnd = blades.get(blades.size() - 1).foot().y() + 0.02;
        double inStalk =
                Math.min(0.0075 * (1 + TileNoise.step(0.06, 0, y)) - Math.abs(warpedX), Math.min(y, stalkEnd - y));
        double alpha = Math.max(0, Math.min(1, 0.5 + pixels * Math.max(nearest.inside(), inStalk) / 1.5));
        double net = TileNoise.step(0.09, 0, noise.cell(x, y, 34, 34).edge());
        double vein = inStalk > nearest.inside() ? 1 : Math.max(nearest.vein(), 0.16 * net);
        double place = 0.25 + 0.45 * nearest.outward() + 0.4 * noise.rough(x, y, 4, 4, 3);
        Color color = colors.at(place).mix(veinColor, 0.85 * vein);
        return new Relief.Spot((int) (255 * alpha) << 24 | color.rgb(), (nearest.height() - 0.0004 * net) / across);
    }
}
