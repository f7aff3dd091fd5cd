package frond.flames.file;

import frond.api.geometry.AffineMap;
import frond.api.geometry.Transform;
import frond.api.value.Vec3;
import frond.flames.Bends;
import frond.flames.Flame;
import frond.flames.FlameTransform;
import frond.flames.variation.Replacing;
import frond.flames.variation.Simple;
import frond.flames.variation.StandardVariation;
import frond.flames.variation.Undrawn;
import frond.flames.variation.Variations;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads the {@code <xform>} and {@code <finalxform>} tags of a flame. */
record XformReader(Dialect dialect, Omissions omissions) {
    /** Ends the attribute that says when a variation runs: -1 before the others, 0 with them, 1 after them. */
    static final String PRIORITY = "_fx_priority";

    /** The order in which old files number the variations. */
    private static final List<String> NUMBERED =
            List.of(("linear sinusoidal spherical swirl horseshoe polar handkerchief heart disc spiral hyperbolic"
                            + " diamond ex julia bent waves fisheye popcorn exponential power cosine rings fan blob pdj fan2 rings2 eyefish"
                            + " bubble cylinder perspective noise julian juliascope blur gaussian_blur radial_blur pie ngon curl rectangles"
                            + " arch tangent square rays blade secant2 twintrian cross disc2 super_shape flower conic parabola bent2 bipolar"
                            + " boarders butterfly cell cpow curve edisc elliptic escher foci lazysusan loonie pre_blur modulus oscilloscope"
                            + " polar2 popcorn2 scry separation split splits stripes wedge wedge_julia wedge_sph whorl waves2 exp log sin cos"
                            + " tan sec csc cot sinh cosh tanh sech csch coth auger flux mobius")
                    .split(" "));

    /** Names that other programs have for a variation, or for one that is the same in the plane. */
    private static final Map<String, String> ALIASES = Map.of(
            "linear3D",
            "linear",
            "spherical3D",
            "spherical",
            "pre_gaussian_blur",
            "pre_blur",
            "Mobius",
            "mobius",
            "bwraps",
            "bwraps7");

    static boolean isInFlam3(String variation) {
        return NUMBERED.contains(variation);
    }

    /** Takes how many transforms come before it, and whether another is to be seen alone. */
    FlameTransform read(Tag tag, int index, boolean hidden) {
        boolean last = tag.name().equals("finalxform");
        double weight = tag.number("weight", 0);
        List<Double> xaos = new ArrayList<>(tag.numbers("chaos").stream()
                .limit(last ? 0 : Flame.MOST_TRANSFORMS)
                .toList());
        if ((weight < 0 && !last) || xaos.stream().anyMatch(factor -> factor < 0)) {
            throw tag.error("This xform has a negative " + (weight < 0 ? "weight." : "entry in its chaos."));
        }
        while (!xaos.isEmpty() && xaos.get(xaos.size() - 1) == 1) {
            xaos.remove(xaos.size() - 1);
        }
        AffineMap map = new AffineMap(
                affine(tag, "coefs"),
                Optional.of(weight).filter(any -> !last),
                Optional.of(tag.number("color", index % 2)));
        Transform post = affine(tag, "post");
        double colorSpeed = colorSpeed(tag, last);
        double opacity = opacity(tag, last);
        boolean spins = tag.word("animate").isPresent() ? !tag.isOff("animate") : tag.number("symmetry", 0) <= 0;
        // The variations come last, since they keep whatever has not been read.
        return new FlameTransform(map, bends(tag), post, colorSpeed, hidden ? 0 : opacity, xaos, spins);
    }

    private double colorSpeed(Tag tag, boolean last) {
        double speed = tag.attributes().keySet().stream()
                .flatMap(key -> (key.equals("symmetry")
                                ? tag.number(key).map(symmetry -> (1 - symmetry) / 2)
                                : key.equals("color_speed") ? tag.number(key) : Optional.<Double>empty())
                        .stream())
                .reduce(0.5, (earlier, later) -> later);
        String type = tag.attributes().getOrDefault("color_type", "UNSET").strip();
        if (type.matches("DIFFUSION|NONE|UNSET")) {
            tag.markRead("color_type");
        }
        return type.equals("NONE") || (type.equals("UNSET") && last && dialect == Dialect.JWILDFIRE) ? 0 : speed;
    }

    /** Outside flam3 it is the share of the points that show, and a final transform is always applied. */
    private double opacity(Tag tag, boolean last) {
        double opacity = omissions.within(tag, "opacity", 1, 0, 1);
        double shown = tag.word("plotmode").equals(Optional.of("off")) ? 0 : opacity;
        return dialect == Dialect.FLAM3 ? shown : last ? 1 : FlameTransform.opacityToShow(shown);
    }

    private Bends bends(Tag tag) {
        Bends bends = new Bends(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        amounts(tag).forEach((written, amount) -> {
            if (amount == 0) {
                return;
            }
            omissions.noteDrawn(withoutCopy(written));
            StandardVariation variation = variation(tag, written, amount);
            noteLimits(tag, written, variation);
            if (isForm(written)) {
                int stage = written.startsWith("pre_") ? -1 : 1;
                if (tag.number(written + PRIORITY, stage) != stage) {
                    omissions.add("the priority of " + written);
                }
                // A blur takes no notice of the point, so its forms add to it.
                (stage < 0 ? bends.before() : bends.after())
                        .add(
                                variation.name().matches("(gaussian_|sine)?blur(3D)?")
                                        ? variation
                                        : new Replacing(variation));
                return;
            }
            double priority = omissions.within(tag, written + PRIORITY, variation.comesFirst() ? -1 : 0, -1, 1);
            if (variation.comesFirst()) {
                // Unless it runs first, JWildfire gives it a copy of the sum to move, so it does nothing.
                bends.summed().add(priority < 0 ? variation : Variations.of(Simple.PRE_BLUR, 0));
            } else {
                (priority < 0 ? bends.before() : priority > 0 ? bends.after() : bends.summed()).add(variation);
            }
        });
        Map<String, String> unread = omissions.unread(tag);
        if (!unread.isEmpty()) {
            if (bends.summed().isEmpty() && !amounts(tag).containsKey("pre_blur")) {
                omissions.add("all variations of one " + tag.name()
                        + " (it sends its points to the origin until you wire a Variation into it)");
            }
            bends.summed().add(new Undrawn(Tag.written(unread)));
        }
        if (bends.summed().isEmpty()) {
            // In a file, a transform with no variation sends every point to the origin.
            bends.summed().add(Variations.of(Simple.LINEAR, 0));
        }
        return bends;
    }

    /** Names the settings of a variation that its script cannot follow. */
    private void noteLimits(Tag tag, String written, StandardVariation variation) {
        if (dialect == Dialect.JWILDFIRE
                && variation.name().matches("(circle)?crop")
                && variation.attributes().getOrDefault(variation.name() + "_zero", 0.0) == 1) {
            omissions.add("the hiding of points by " + written + " (they go to the origin)");
        }
        if (variation.name().equals("axis_symmetry_wf")) {
            tag.markRead(written + "_centre_z");
            if (tag.number(written + "_axis", 0) > 1) {
                omissions.add("the Z axis of " + written + " (the X axis is used)");
            }
        }
    }

    /** The weight of each variation that can be drawn, by its name as it is written. */
    private Map<String, Double> amounts(Tag tag) {
        Map<String, Double> amounts = new LinkedHashMap<>();
        List<Double> listed = tag.numbers("var");
        IntStream.range(0, Math.min(listed.size(), NUMBERED.size()))
                .forEach(number -> amounts.put(NUMBERED.get(number), listed.get(number)));
        tag.number("var1")
                .filter(number -> number >= 0 && number < NUMBERED.size())
                .ifPresent(number -> amounts.put(NUMBERED.get(number.intValue()), 1.0));
        tag.attributes().keySet().stream()
                .filter(key -> omissions.known.has(standard(key)))
                .forEach(key -> amounts.put(key, tag.number(key, 0)));
        return amounts;
    }

    private StandardVariation variation(Tag tag, String written, double amount) {
        String name = standard(written);
        StandardVariation variation = omissions.known.read(
                name,
                name.equals("rings") && dialect == Dialect.JWILDFIRE ? 1 : amount,
                attribute -> parameter(tag, written, attribute.substring(name.length() + 1))
                        .or(() -> dialectDefault(attribute)));
        if (withoutCopy(written).matches("(pre_|post_)?bwraps")) {
            // Apophysis measures the gain against the radius of a lens.
            Map<String, Double> lenses = variation.attributes();
            double space = lenses.getOrDefault("bwraps7_space", 0.0);
            double rim = lenses.getOrDefault("bwraps7_cellsize", 1.0) / (2 + 2 * space * space);
            lenses.put("bwraps7_gain", tag.number(written + "_gain", 1) / Math.sqrt(Math.abs(rim) + 1e-6));
            return omissions.known.read(name, amount, attribute -> Optional.ofNullable(lenses.get(attribute)));
        }
        return variation;
    }

    private Optional<Double> parameter(Tag tag, String written, String parameter) {
        String capitals = Pattern.compile("(?<![^_])\\w")
                .matcher(parameter)
                .replaceAll(letter -> letter.group().toUpperCase(Locale.ROOT));
        return Stream.of(
                        written + "_" + parameter,
                        written + "_" + capitals,
                        standard(written).equals("mobius") ? capitals : "",
                        standard(written).equals("oscilloscope") ? "oscope_" + parameter : "")
                .flatMap(key -> tag.number(key).stream())
                .findFirst();
    }

    /** The parameters whose default differs from flam3's. */
    private Optional<Double> dialectDefault(String attribute) {
        boolean on = (attribute.equals("elliptic_mode") && dialect == Dialect.JWILDFIRE)
                || (attribute.equals("fan2_swapped") && dialect == Dialect.APOPHYSIS_7X)
                || (attribute.equals("blur_zoom_shifted")
                        && (dialect == Dialect.APOPHYSIS || dialect == Dialect.APOPHYSIS_7X));
        return on ? Optional.of(1.0) : Optional.empty();
    }

    private String standard(String written) {
        String name = isForm(written) ? withoutCopy(written).replaceFirst("pre_|post_", "") : withoutCopy(written);
        return ALIASES.getOrDefault(name, name);
    }

    /** Whether it names the {@code pre_} or {@code post_} form of a variation, and not a variation of its own. */
    private boolean isForm(String written) {
        String name = withoutCopy(written);
        return name.matches("(pre|post)_.+") && !omissions.known.has(ALIASES.getOrDefault(name, name));
    }

    /** JWildfire writes a second bubble as {@code bubble#1#}. */
    private static String withoutCopy(String written) {
        return written.replaceFirst("#\\d{1,9}#$", "");
    }

    static Transform affine(Tag tag, String attribute) {
        double[] parts = DoubleStream.of(tag.numbers(attribute, 1, 0, 0, 1, 0, 0))
                .map(number -> number + 0.0)
                .toArray();
        return new Transform(
                new Vec3(parts[0], parts[1], 0),
                new Vec3(parts[2], parts[3], 0),
                Vec3.Z,
                new Vec3(parts[4], parts[5], 0));
    }
}
