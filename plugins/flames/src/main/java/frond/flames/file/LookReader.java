package frond.flames.file;

import frond.api.io.Blueprint;
import frond.api.scene.GlowFinish;
import frond.api.value.Color;
import frond.api.value.Gradient;
import frond.api.value.Vec3;
import frond.flames.FlameGraph;
import frond.flames.Kernel;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads how a flame looks, from its tone to its filter, into a Flame Tone and a Glow. */
record LookReader(Tag head, Dialect dialect, Omissions omissions) {
    /** A file's own quality is often that of a quick preview. */
    private static final int SAMPLES = 300;

    private static final String USUAL_PALETTE = "#3a1c8f #2e7bff #18e0b0 #ffe45c #ff6ac8";

    /** JWildfire's level is 2·log10 where flam3's is 268/256·ln, and its palette runs to this, which it divides by its white level. */
    private static final double JWILDFIRE_BRIGHTNESS = 2 / Math.log(10) * 256 / 268;

    private static final double JWILDFIRE_FULL_COLOR = 255 * 200 / 256.0;

    /** JWildfire jitters some of its points before it filters them. A Gaussian of this width matches its pictures best. */
    private static final double JWILDFIRE_JITTER = 0.75;

    /** With a post symmetry, JWildfire plots each point once for each of the copies, and divides the brightness by their number. */
    void add(FlameGraph graph, String prefix, Object stream, Palette palette, double copies) {
        double gamma = omissions.within(head, "gamma", 4, 0.05, 10_000);
        double contrast = dialect == Dialect.JWILDFIRE ? omissions.within(head, "contrast", 1, 1e-6, 1e6) : 1;
        double brightness = omissions.within(head, "brightness", 4, 0, 1e6)
                * (dialect == Dialect.JWILDFIRE ? JWILDFIRE_BRIGHTNESS * contrast : 1)
                / copies;
        // A gradient ends at white. Where the gains take the palette beyond that, the tone makes up for the rest.
        Vec3 gains = channelGains();
        double mostLift = Math.max(1, 1e6 / Math.max(1, brightness));
        double lift = Math.min(mostLift, Math.pow(Math.max(1, palette.brightest(gains)), gamma));

        Map<String, Object> tone = new HashMap<>();
        tone.put("brightness", Math.min(1e6, brightness * lift));
        tone.put("threshold", Math.max(0, head.number("gamma_threshold", 0.01)) * lift);
        tone.put("vibrancy", omissions.within(head, "vibrancy", 1, 0, 100));
        tone.put("leastSmoothing", omissions.within(head, "estimator_minimum", 0, 0, GlowFinish.MOST_SMOOTHING));
        tone.put("smoothingFalloff", omissions.within(head, "estimator_curve", 0.4, 0, 100));
        tone.put("kernel", kernel().name());

        Map<String, Object> glow = new HashMap<>();
        glow.put("points", stream);
        glow.put("tone", graph.add(prefix + "tone", new Blueprint.Item("flames/tone", 2, tone)));
        glow.put("samples", SAMPLES);
        glow.put("palette", stops(palette, gains.times(Math.pow(lift, -1 / gamma))));
        glow.put("gamma", gamma);
        glow.put("exposure", 0 - Math.log(contrast / copies) / Math.log(2));
        glow.put("background", background().toString());
        glow.put(
                "antialias",
                Math.round(Math.max(
                        1,
                        Math.min(
                                GlowFinish.MOST_ANTIALIAS, head.number("supersample", head.number("oversample", 1))))));
        boolean jitters = dialect == Dialect.JWILDFIRE && head.number("antialias_amount", 0.25) > 0;
        glow.put(
                "filter",
                Math.max(
                        jitters ? JWILDFIRE_JITTER : 0,
                        omissions.within(head, "filter", 0.5, 0, GlowFinish.MOST_FILTER)));
        glow.put(
                "smoothing",
                estimatesDensity() ? omissions.within(head, "estimator_radius", 9, 0, GlowFinish.MOST_SMOOTHING) : 0);
        glow.put("burn", Math.max(-1, Math.min(100, head.number("highlight_power", -1))));
        graph.add(prefix + "glow", new Blueprint.Item("core/glow", 2, glow));
    }

    private boolean estimatesDensity() {
        return dialect == Dialect.FLAM3 || (dialect != Dialect.JWILDFIRE && !head.isOff("enable_de"));
    }

    /** What the palette's red, green and blue are multiplied by. */
    private Vec3 channelGains() {
        double white = dialect == Dialect.JWILDFIRE
                ? JWILDFIRE_FULL_COLOR / omissions.within(head, "white_level", 220, 1, 1e6)
                : 1;
        return new Vec3(
                        head.number("balancing_red", 1),
                        head.number("balancing_green", 1),
                        head.number("balancing_blue", 1))
                .times(white);
    }

    private List<?> stops(Palette palette, Vec3 gains) {
        Optional<Gradient> gradient = palette.gradient(gains);
        if (gradient.isEmpty()) {
            omissions.add(
                    head.word("palette")
                                    .map(number -> "flam3's own palette " + number)
                                    .orElse("its missing palette") + " (another is used)");
            return List.of(USUAL_PALETTE.split(" "));
        }
        return gradient.get().stops().stream()
                .map(stop -> List.of(stop.position(), stop.color().toString()))
                .toList();
    }

    private Kernel kernel() {
        String shape = head.word("filter_shape").orElse("").replace("quadratic", "bell");
        return Stream.of(Kernel.values())
                .filter(kernel -> kernel.name().equalsIgnoreCase(shape))
                .findFirst()
                .orElse(Kernel.GAUSSIAN);
    }

    /** JWildfire gives a colour for each corner and for the centre. */
    private Color background() {
        String type = head.word("background_type").orElse("GRADIENT_2X2");
        List<Vec3> colors = Stream.of("ul", "ur", "ll", "lr", "cc")
                .limit(type.equals("SINGLE_COLOR") ? 0 : type.endsWith("_C") ? 5 : 4)
                .map(place -> "background_" + place)
                .filter(head.attributes()::containsKey)
                .map(this::channels)
                .toList();
        if (colors.stream().distinct().count() > 1) {
            omissions.add("the gradient in its background (its mean colour is used)");
        }
        Vec3 mean = colors.stream()
                .reduce(Vec3::plus)
                .map(sum -> sum.times(1.0 / colors.size()))
                .orElseGet(() -> channels("background"));
        return Color.of(mean.x(), mean.y(), mean.z());
    }

    private Vec3 channels(String attribute) {
        double[] channels = head.numbers(attribute, 0, 0, 0);
        return new Vec3(channels[0], channels[1], channels[2]);
    }
}
