package frond.flames.file;

import frond.api.geometry.AffineMap;
import frond.api.geometry.Transform;
import frond.api.geometry.Variation;
import frond.api.value.Vec3;
import frond.flames.Flame;
import frond.flames.FlameTransform;
import frond.flames.variation.Bwraps7;
import frond.flames.variation.Simple;
import frond.flames.variation.SimpleVariation;
import frond.flames.variation.StandardVariation;
import frond.flames.variation.Undrawn;
import frond.flames.variation.Variations;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads the {@code <xform>} and {@code <finalxform>} tags of a flame, and notes the variations in them that cannot be drawn. */
final class XformReader {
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

    private static final Pattern BOOKKEEPING = Pattern.compile(
            "weight|coefs|post|color|color_speed|symmetry|opacity|plotmode|chaos|animate|var1?|name|var_color|flatten|color_type"
                    + "|motion_\\w+|material.*|mod_.*|.*_fx_priority|.*Curve_.*|visible|wfield_.*|targetcolor");

    /** These only change a depth, which a level camera does not see. */
    private static final Set<String> DEPTH_ONLY = Set.of("zscale", "ztranslate", "zcone");

    private static final Set<String> MAKE_DEPTH = Set.of("ztranslate", "zcone", "hemisphere", "blur3D");
    private static final Set<String> READ_DEPTH = Set.of("julia3D", "spherical3D", "curl3D");

    private final Set<String> undrawn = new TreeSet<>();
    private final Set<String> seen = new HashSet<>();

    /** The names of the variations, and other parts, that have been left out. */
    Set<String> undrawn() {
        Set<String> all = new TreeSet<>(undrawn);
        READ_DEPTH.stream()
                .filter(name -> seen.contains(name) && !Collections.disjoint(seen, MAKE_DEPTH))
                .forEach(name -> all.add("the depth in " + name));
        return all;
    }

    /** Takes how many transforms come before it, and whether another is to be seen alone. */
    FlameTransform read(Tag tag, int index, boolean hidden) {
        boolean last = tag.name().equals("finalxform");
        double weight = last ? 1 : tag.number("weight", 0);
        List<Double> xaos = new ArrayList<>(
                last
                        ? List.of()
                        : tag.numbers("chaos").stream()
                                .limit(Flame.MOST_TRANSFORMS)
                                .toList());
        if (weight < 0 || xaos.stream().anyMatch(factor -> factor < 0)) {
            throw tag.error("This xform has a negative " + (weight < 0 ? "weight." : "entry in its chaos."));
        }
        while (!xaos.isEmpty() && xaos.get(xaos.size() - 1) == 1) {
            xaos.remove(xaos.size() - 1);
        }
        double colorSpeed = tag.attributes().keySet().stream()
                .flatMap(key -> (key.equals("symmetry")
                                ? tag.number(key).map(symmetry -> (1 - symmetry) / 2)
                                : key.equals("color_speed") ? tag.number(key) : Optional.<Double>empty())
                        .stream())
                .reduce(0.5, (earlier, later) -> later);
        double opacity = hidden || tag.word("plotmode").equals(Optional.of("off")) ? 0 : unit(tag.number("opacity", 1));
        return new FlameTransform(
                new AffineMap(
                        affine(tag, "coefs"),
                        Optional.of(weight).filter(any -> !last),
                        Optional.of(unit(tag.number("color", index % 2)))),
                variations(tag),
                affine(tag, "post"),
                colorSpeed,
                opacity,
                xaos,
                tag.word("animate").isPresent() ? !tag.isOff("animate") : tag.number("symmetry", 0) <= 0);
    }

    private List<Variation> variations(Tag tag) {
        Map<String, Double> amounts = new LinkedHashMap<>();
        List<Double> listed = tag.numbers("var");
        IntStream.range(0, Math.min(listed.size(), NUMBERED.size()))
                .forEach(number -> amounts.put(NUMBERED.get(number), listed.get(number)));
        tag.number("var1")
                .filter(number -> number >= 0 && number < NUMBERED.size())
                .ifPresent(number -> amounts.put(NUMBERED.get(number.intValue()), 1.0));
        tag.attributes().keySet().stream()
                .filter(key -> Variations.has(standard(key)))
                .forEach(key -> amounts.put(key, tag.number(key, 0)));
        List<Variation> variations = new ArrayList<>();
        amounts.forEach((written, amount) -> {
            if (amount != 0) {
                seen.add(withoutCopy(written));
                variations.add(variation(tag, written, amount));
            }
        });
        Map<String, String> rest = rest(tag);
        if (!rest.isEmpty()) {
            variations.add(new Undrawn(Tag.written(rest)));
        }
        // In a file, a transform with no variation sends every point to the origin.
        return variations.isEmpty() ? List.of(new SimpleVariation(Simple.LINEAR, 0)) : variations;
    }

    private static StandardVariation variation(Tag tag, String written, double amount) {
        String name = standard(written);
        StandardVariation variation = Variations.of(name, amount, attribute -> {
            String parameter = attribute.substring(name.length() + 1);
            String capitals = Pattern.compile("(?<![^_])\\w")
                    .matcher(parameter)
                    .replaceAll(letter -> letter.group().toUpperCase(Locale.ROOT));
            return Stream.of(
                            written + "_" + parameter,
                            written + "_" + capitals,
                            name.equals("mobius") ? capitals : "",
                            name.equals("oscilloscope") ? "oscope_" + parameter : "")
                    .flatMap(key -> tag.number(key).stream())
                    .findFirst();
        });
        if (withoutCopy(written).equals("bwraps") && variation instanceof Bwraps7 lenses) {
            // Apophysis measures the gain against the radius of a lens.
            double rim = lenses.cellsize() / (2 + 2 * lenses.space() * lenses.space());
            return new Bwraps7(
                    amount,
                    lenses.cellsize(),
                    lenses.space(),
                    tag.number(written + "_gain", 1) / Math.sqrt(Math.abs(rim) + 1e-6),
                    lenses.innerTwist(),
                    lenses.outerTwist());
        }
        return variation;
    }

    /** The variations that are not drawn, with their parameters. */
    private Map<String, String> rest(Tag tag) {
        Map<String, String> rest = new LinkedHashMap<>();
        tag.attributes().forEach((key, value) -> {
            String owner = owner(key, tag);
            boolean drawn = Variations.has(standard(owner))
                    || Variations.isParameter(key)
                    || owner.matches("oscope_.*|(Re|Im)_[A-D]");
            if (!drawn
                    && !BOOKKEEPING.matcher(key).matches()
                    && !BOOKKEEPING.matcher(owner).matches()
                    && !tag.isOff(owner)) {
                rest.put(key, value);
                seen.add(owner);
                if (!DEPTH_ONLY.contains(owner)) {
                    undrawn.add(owner);
                }
            }
        });
        return rest;
    }

    /** The variation that an attribute is, or is a parameter of: the longest start of its name that stands in the tag too. */
    private static String owner(String key, Tag tag) {
        for (int end = key.lastIndexOf('_', 100);
                end > 0 && !Variations.has(standard(key));
                end = key.lastIndexOf('_', end - 1)) {
            String start = key.substring(0, end);
            if (!start.equals("post")
                    && !start.equals("var")
                    && tag.attributes().containsKey(start)) {
                return owner(start, tag);
            }
        }
        return key;
    }

    private static String standard(String written) {
        return ALIASES.getOrDefault(withoutCopy(written), withoutCopy(written));
    }

    /** JWildfire writes a second bubble as {@code bubble#1#}. */
    private static String withoutCopy(String written) {
        return written.replaceFirst("#\\d{1,9}#$", "");
    }

    private static Transform affine(Tag tag, String attribute) {
        double[] parts = DoubleStream.of(tag.numbers(attribute, 1, 0, 0, 1, 0, 0))
                .map(number -> number + 0.0)
                .toArray();
        return new Transform(
                new Vec3(parts[0], parts[1], 0),
                new Vec3(parts[2], parts[3], 0),
                Vec3.Z,
                new Vec3(parts[4], parts[5], 0));
    }

    private static double unit(double number) {
        return Math.max(0, Math.min(1, number));
    }
}
