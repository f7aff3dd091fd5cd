package frond.core.scene;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.Unit;
import frond.api.geometry.PointSource;
import frond.api.geometry.Points;
import frond.api.scene.FlameTone;
import frond.api.scene.Glow;
import frond.api.scene.GlowFinish;
import frond.api.scene.Scene;
import frond.api.value.Color;
import frond.api.value.Gradient;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;

@Info(
        id = "glow",
        title = "Glow",
        category = "Scene",
        keepsPlaces = true,
        version = 2,
        doc = "Adds points up as light: the more that fall on a pixel, the brighter it is.")
public record GlowNode(
        @In(doc = "A stream, or finite points, which orbit smoothly and hide behind meshes.")
        PointSource points,

        @In(
                value = "true",
                doc =
                        "Whether points take the palette's colours. Otherwise they are white, or black on a light background.")
        boolean colored,

        @In(value = HUES, when = "colored=true", doc = "Attractor k of n has the colour at k/n.")
        Gradient palette,

        @In(
                value = "50",
                min = 1,
                max = 1_000_000,
                softMax = 1000,
                when = "points!=points",
                doc = "Points of a stream for each pixel. More give a smoother picture, not a brighter one.")
        int samples,

        @In(value = "0", min = -30, max = 30, softMin = -6, softMax = 6, card = true, doc = "Brightness, in stops.")
        double exposure,

        @In(value = "1", min = 0.05, max = 10_000, softMin = 0.3, softMax = 3, doc = "Above 1 lifts the faint wisps.")
        double gamma,

        @In(value = "#000000", doc = "What is behind the points, unless the scene has a sky.")
        Color background,

        @In(
                value = "0",
                min = 0,
                softMax = 0.3,
                unit = Unit.METRES,
                when = "points!=stream",
                doc = "The radius of each finite point's halo. At 0 it is a pixel.")
        double size,

        @In(
                value = "2",
                min = 1,
                max = GlowFinish.MOST_ANTIALIAS,
                section = "Finish of a stream",
                when = "points!=points",
                doc = "A stream is added up this many times finer than the pixel, which smooths its edges.")
        int antialias,

        @In(
                value = "0.6",
                min = 0,
                max = GlowFinish.MOST_FILTER,
                softMax = 2,
                when = "points!=points",
                doc = "How soft a stream's pixels are. At 0, each is the plain mean of what falls in it.")
        double filter,

        @In(
                value = "0",
                min = 0,
                max = GlowFinish.MOST_SMOOTHING,
                softMax = 12,
                when = "points!=points",
                doc =
                        "Blurs the faint, grainy parts of a stream by up to this many pixels, and leaves the dense ones sharp.")
        double smoothing,

        @In(
                value = "0",
                min = -1,
                max = 100,
                softMin = 0,
                softMax = 3,
                doc = "Lets the densest parts fade to white. With a flame's tone, -1 clips each channel instead.")
        double burn,

        @In(
                when = "points!=points",
                doc = "A flame's tone map for a stream. Without one, brightness adapts to the view.")
        Optional<FlameTone> tone)
        implements Node<Scene> {
    /** The colour wheel, a little short of full saturation. */
    private static final String HUES = "#ff4d4d #ffff4d #4dff4d #4dffff #4d4dff #ff4dff #ff4d4d";

    /** Version 1 had no anti-aliasing. */
    public static void fromVersion1(Map<String, Object> inputs) {
        inputs.putIfAbsent("antialias", 1);
        inputs.putIfAbsent("filter", 0);
    }

    static Gradient hues() {
        return Gradient.of(Arrays.stream(HUES.split(" "))
                .map(hex -> new Color(Integer.decode(hex)))
                .toArray(Color[]::new));
    }

    @Override
    public Scene evaluate(Context context) {
        if (points instanceof Points finite && finite.count() == 0) {
            context.warn("There are no points to draw.");
        }
        return Scene.of(new Glow(
                points,
                colored ? Optional.of(palette) : Optional.empty(),
                background,
                samples,
                exposure,
                gamma,
                size,
                new GlowFinish(antialias, filter, smoothing, burn, tone)));
    }
}
