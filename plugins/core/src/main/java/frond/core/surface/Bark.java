package frond.core.surface;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.geometry.Material;
import frond.api.value.Color;
import frond.api.value.Gradient;
import frond.api.value.Seed;
import java.util.Optional;
import java.util.stream.IntStream;

@Info(
        id = "bark",
        category = "Color",
        keywords = "texture wood",
        doc = "Bark with relief, as images that repeat. Wire it into the material of Tubes, whose Grain sets its size.")
public record Bark(
        @In(
                value = "furrowed",
                card = true,
                doc =
                        "Furrowed is an oak's, braided a willow's, plated a pine's, papery a birch's, ringed a palm's and smooth a beech's.")
        BarkPattern pattern,

        @In(
                doc =
                        "Its colours, from the deepest cracks to the palest faces. By default they are those of the pattern's tree.")
        Optional<Gradient> colors,

        @In(value = "1", min = 0, max = 10, softMax = 2, card = true, doc = "How deep its cracks are.")
        double relief,

        @In(value = "0.15", min = 0, max = 1, doc = "How much of it lichen covers.")
        double lichen,

        @In(value = "false", doc = "Whether the wood's own colours tint it. Otherwise it replaces them.")
        boolean tinted,

        @In(value = "bark", doc = "What exported files call it.")
        String name,

        @In(
                value = "768",
                min = 16,
                max = 4096,
                softMax = 2048,
                costly = true,
                doc = "How wide and high its images are.")
        int pixels,

        @In(value = "1", doc = "Decides the pattern.") Seed seed)
        implements Node<Painted> {
    private static final Color LICHEN = new Color(0x8f9a7c);

    @Override
    public Painted evaluate(Context context) {
        TileNoise noise = new TileNoise(seed);
        Gradient ramp = colors.orElseGet(pattern::colors);
        Color[] tones = IntStream.rangeClosed(0, 255)
                .mapToObj(tone -> ramp.at(tone / 255.0))
                .toArray(Color[]::new);
        Material wood = Material.BARK
                .withName(name)
                .withSurface(pattern.roughness(), 0)
                .with(Material.BARK.surface().withTinting(tinted));
        return Relief.paint(
                wood,
                pixels,
                pixels,
                (u, v) -> {
                    BarkPattern.Spot spot = pattern.at(noise, u, v);
                    Color color = tones[(int) (255 * Math.max(0, Math.min(1, spot.tone())))];
                    double patch = lichen == 0
                            ? 0
                            : TileNoise.step(0, 0.35, noise.rough(u, v, 3, 3, 6) + 1.3 * lichen - 0.5)
                                    * TileNoise.step(0.25, 0.6, spot.tone());
                    return new Relief.Spot(
                            0xff000000 | color.mix(LICHEN, 0.6 * patch).rgb(), relief * spot.height());
                },
                context);
    }
}
