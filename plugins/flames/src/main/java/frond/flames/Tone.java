package frond.flames;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.scene.FlameTone;
import frond.api.scene.GlowFinish;
import java.util.Map;

@Info(
        id = "tone",
        title = "Flame Tone",
        category = "Flames",
        version = 2,
        doc = "Makes a Glow show its stream as flame programs do. It goes with a gamma of about 4.")
public record Tone(
        @In(value = "4", min = 0, max = 1_000_000, softMax = 40, card = true, doc = "How bright the picture is.")
        double brightness,

        @In(
                value = "0.01",
                min = 0,
                softMax = 0.2,
                doc = "Below this brightness the gamma lifts less, which hides the grain.")
        double threshold,

        @In(
                value = "1",
                min = 0,
                max = 100,
                softMax = 1,
                doc = "At 1 the gamma keeps the colours strong. At 0 it makes them pale.")
        double vibrancy,

        @In(
                value = "0",
                min = 0,
                max = GlowFinish.MOST_SMOOTHING,
                softMax = 3,
                doc = "How many pixels the Glow's smoothing blurs even the densest parts.")
        double leastSmoothing,

        @In(
                value = "0.4",
                min = 0,
                max = 100,
                softMax = 1,
                doc = "How quickly that smoothing lessens with the density.")
        double smoothingFalloff,

        @In(value = "gaussian", doc = "The shape of the Glow's filter.")
        Kernel kernel,

        @In(
                value = "true",
                doc =
                        "Whether a scaled copy of a flame keeps its tone. Otherwise a smaller one is denser, and so brighter.")
        boolean ignoresScale)
        implements Node<FlameTone> {
    static void fromVersion1(Map<String, Object> inputs) {
        inputs.putIfAbsent("ignoresScale", false);
    }

    @Override
    public FlameTone evaluate(Context context) {
        return new FlameTone(
                brightness,
                threshold,
                vibrancy,
                leastSmoothing,
                smoothingFalloff,
                kernel.curve(),
                kernel.reach,
                ignoresScale);
    }
}
