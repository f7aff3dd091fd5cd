package frond.flames.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import frond.api.Context;
import frond.api.Info;
import frond.api.NodeException;
import frond.api.geometry.AffineMap;
import frond.api.geometry.Rotation;
import frond.api.geometry.Transform;
import frond.api.geometry.Variation;
import frond.api.io.Exporter;
import frond.api.scene.Camera;
import frond.api.scene.FlameTone;
import frond.api.scene.Glow;
import frond.api.scene.GlowFinish;
import frond.api.value.Color;
import frond.api.value.Vec3;
import frond.flames.Bends;
import frond.flames.Flame;
import frond.flames.FlameStream;
import frond.flames.FlameTransform;
import frond.flames.Kernel;
import frond.flames.Tone;
import frond.flames.variation.Replacing;
import frond.flames.variation.StandardVariation;
import frond.flames.variation.Undrawn;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

@Info(
        id = "flame",
        title = "Flame",
        category = "",
        doc = "The flame that is shown, with its view and its Glow, for flam3, Apophysis and JWildfire.")
public record FlameExporter() implements Exporter {
    private static final Transform FLIP = new Transform(Vec3.X, new Vec3(0, -1, 0), Vec3.Z, Vec3.ZERO);

    @Override
    public void export(Request request, Context context) throws IOException {
        List<Glow> glows = request.scene().glows().stream()
                .filter(glow -> glow.points() instanceof FlameStream)
                .toList();
        if (glows.size() != 1 || !(request.camera() instanceof Camera.Flat camera)) {
            throw new NodeException(
                    glows.size() == 1
                            ? "A flame file has a flat view. Choose View > Flat or 3D Camera."
                            : "A flame file holds one flame, and the picture has " + glows.size() + ".");
        }
        Glow glow = glows.get(0);
        if (glow.finish().tone().isEmpty()) {
            context.warn("The Glow has no Flame Tone, so other programs will show the flame with another brightness.");
        }
        if (request.scene().glows().size() > 1 || !request.scene().parts().isEmpty()) {
            context.warn("All but the flame is left out.");
        }
        FlameStream stream = (FlameStream) glow.points();
        // A file has no exposure, but its brightness goes by the density, so a smaller flame does as well.
        double shrink = StrictMath.pow(2, -glow.exposure() / 2)
                / Math.sqrt(glow.finish()
                        .tone()
                        .map(tone -> tone.densityFactor(stream))
                        .orElse(stream.areaScale()));
        Transform toView = Transform.of(Vec3.ZERO, Rotation.NONE, Vec3.ONE.times(shrink))
                .times(FLIP)
                .times(Transform.of(camera.center().times(-1), Rotation.NONE, Vec3.ONE))
                .times(stream.frame());
        boolean turned = isTurn(toView);
        Map<String, Object> head = new LinkedHashMap<>();
        head.put("name", request.baseName());
        // With no version, other programs and Frond itself read the file as flam3 does.
        head.put("size", request.width() + " " + request.height());
        Vec3 center = turned ? flat(toView).inverse().origin() : Vec3.ZERO;
        head.put("center", center.x() + " " + center.y());
        head.put("scale", request.height() / camera.height() / shrink);
        head.put(
                "rotate",
                turned
                        ? Math.toDegrees(
                                StrictMath.atan2(toView.x().y(), toView.x().x()))
                        : 0);
        Color background = request.scene()
                .sky()
                .map(sky -> sky.horizon().mix(sky.zenith(), 0.5))
                .orElse(glow.background());
        if (request.scene().sky().isPresent()) {
            context.warn("The sky is left out. Its mean colour is the background.");
        }
        addLook(head, glow, stream.flame(), context);
        head.put("background", channels(background, 1));
        kept(stream.flame().undrawn()).forEach(head::putIfAbsent);
        List<String> lines = new ArrayList<>(List.of("<flame " + Tag.written(head) + ">"));
        List<FlameTransform> all = stream.flame().spun();
        IntStream.range(0, all.size())
                .forEach(index -> lines.add("  <xform "
                        + Tag.written(xform("Transform " + (index + 1), all.get(index), index, all.size(), context))
                        + "/>"));
        Optional<FlameTransform> last = stream.flame().finalTransform();
        (turned ? last : Optional.of(thenThrough(toView, last)))
                .map(transform -> xform("The final transform", transform, 0, 1, context))
                .ifPresent(attributes -> {
                    // Otherwise JWildfire lets a final transform change no colour.
                    attributes.putIfAbsent("color_type", "DIFFUSION");
                    attributes.keySet().removeAll(List.of("weight", "chaos", "animate"));
                    lines.add("  <finalxform " + Tag.written(attributes) + "/>");
                });
        IntStream.range(0, Palette.SIZE)
                .forEach(index -> lines.add("  <color index=\"" + index + "\" rgb=\""
                        + channels(glow.isInkOn(background) ? Color.BLACK : glow.color(index, Palette.SIZE), 255)
                        + "\"/>"));
        try (OutputStream out = request.open()) {
            out.write((String.join("\n", lines) + "\n</flame>\n").getBytes(UTF_8));
        }
    }

    /** A file's camera can only turn. Whatever else the view does goes into the final transform. */
    private static FlameTransform thenThrough(Transform toView, Optional<FlameTransform> last) {
        FlameTransform own = last.orElse(FlameTransform.linear(new AffineMap(Transform.NONE), 0));
        if (own.opacity() < 1) {
            throw new NodeException(
                    "A flame file cannot mirror, scale or expose a flame whose final transform has an opacity below 1. Set that to 1.");
        }
        return own.withPost(flat(toView).times(flat(own.post())));
    }

    private static boolean isTurn(Transform map) {
        Transform flat = flat(map);
        return Math.abs(flat.x().length() - 1)
                        + flat.y().minus(Vec3.Z.cross(flat.x())).length()
                < 1e-9;
    }

    private static Transform flat(Transform map) {
        UnaryOperator<Vec3> level = vector -> new Vec3(vector.x(), vector.y(), 0);
        return new Transform(level.apply(map.x()), level.apply(map.y()), Vec3.Z, level.apply(map.origin()));
    }

    private static void addLook(Map<String, Object> head, Glow glow, Flame flame, Context context) {
        GlowFinish finish = glow.finish();
        FlameTone tone =
                finish.tone().orElseGet(() -> new Tone(4, 0.01, 1, 0, 0.4, Kernel.GAUSSIAN, true).evaluate(context));
        head.put("quality", glow.samples());
        head.put("supersample", finish.antialias());
        head.put("oversample", finish.antialias());
        head.put("filter", finish.filter());
        Stream.of(Kernel.values())
                .filter(kernel -> kernel.curve().equals(tone.kernel()))
                .findFirst()
                .ifPresent(kernel -> head.put("filter_shape", kernel.name().toLowerCase(Locale.ROOT)));
        // Without this, flam3 blurs a still over a thousand moments.
        head.put("temporal_samples", 1);
        head.put("enable_de", finish.smoothing() > 0 ? 1 : 0);
        head.put("estimator_radius", finish.smoothing());
        head.put("estimator_minimum", Math.min(finish.smoothing(), tone.leastSmoothing()));
        head.put("estimator_curve", tone.smoothingFalloff());
        head.put("brightness", tone.brightness());
        head.put("gamma", finish.tone().isPresent() ? glow.gamma() : 4);
        head.put("gamma_threshold", tone.threshold());
        head.put("vibrancy", tone.vibrancy());
        head.put("highlight_power", finish.burn());

        head.put("palette_mode", flame.stepped() ? "step" : "linear");
    }

    private static Map<String, Object> xform(
            String which, FlameTransform transform, int index, int count, Context context) {
        Map<String, Object> attributes = new LinkedHashMap<>();
        attributes.put("weight", transform.weight());
        attributes.put("color", transform.color(index, count));
        // Apophysis knows only the older name.
        attributes.put("symmetry", 1 - 2 * transform.colorSpeed());
        attributes.put("color_speed", transform.colorSpeed());
        attributes.put("animate", transform.spins() ? 1 : 0);
        attributes.put("opacity", transform.opacity());
        Bends bends = transform.bends();
        bends.summed().forEach(variation -> add(which, variation, 0, attributes));
        bends.before().forEach(variation -> add(which, variation, -1, attributes));
        bends.after().forEach(variation -> add(which, variation, 1, attributes));
        Stream.concat(bends.before().stream(), bends.after().stream())
                .forEach(
                        variation -> context.warn(
                                variation instanceof Replacing
                                        ? "flam3 has no pre_ or post_ form of a variation, and other programs have only some."
                                        : "Only JWildfire runs a variation before or after the others. Other programs will add it to the sum."));
        bends.all().stream()
                .map(variation -> variation instanceof Replacing form ? form.variation() : variation)
                .flatMap(variation ->
                        variation instanceof StandardVariation standard ? Stream.of(standard.name()) : Stream.empty())
                .filter(name -> !XformReader.isInFlam3(name))
                .forEach(name -> context.warn("flam3 lacks the variation " + name + ", so its picture will differ."));
        bends.all().stream()
                .flatMap(variation -> variation instanceof StandardVariation standard
                        ? standard.beyondFlam3().stream()
                        : Stream.empty())
                .forEach(attribute ->
                        context.warn("flam3 does not read " + attribute + ", so its picture will differ."));
        attributes.put("coefs", coefs(transform.map().transform()));
        if (!transform.post().equals(Transform.NONE)) {
            attributes.put("post", coefs(transform.post()));
        }
        if (!transform.xaos().isEmpty()) {
            attributes.put(
                    "chaos",
                    transform.xaos().stream().limit(count).map(Object::toString).collect(Collectors.joining(" ")));
        }
        return attributes;
    }

    private static void add(String which, Variation variation, int priority, Map<String, Object> attributes) {
        if (variation instanceof Undrawn undrawn) {
            kept(undrawn.attributes()).forEach(attributes::putIfAbsent);
        } else if (variation instanceof Replacing form) {
            Map<String, Object> own = new LinkedHashMap<>();
            add(which, form.variation(), priority, own);
            own.forEach((name, value) -> {
                if (attributes.put((priority < 0 ? "pre_" : "post_") + name, value) != null) {
                    throw new NodeException(which + " has one variation twice, which a flame file cannot hold.");
                }
            });
        } else if (variation instanceof StandardVariation standard) {
            String name = standard.name();
            if (attributes.containsKey(name) && !(priority == 0 && standard.addsUp())) {
                throw new NodeException(
                        which + " has the variation " + name + " twice, which a flame file cannot hold.");
            }
            attributes.merge(
                    name,
                    standard.amount(),
                    (first, second) -> standard.amount() + (first instanceof Double amount ? amount : 0));
            if (name.equals("elliptic")) {
                // JWildfire's default is another.
                attributes.put("elliptic_mode", 0);
            }
            attributes.putAll(standard.attributes());
            if (priority != 0) {
                attributes.put(name + XformReader.PRIORITY, priority);
            }
        } else {
            throw new NodeException(
                    which + " has a Formula Variation, or one from a plugin, which flame files have no name for.");
        }
    }

    /** Only names that XML allows. */
    private static Map<String, String> kept(String text) {
        Map<String, String> attributes = Tag.attributesIn(text);
        attributes.keySet().removeIf(name -> !name.matches("[A-Za-z_][\\w.-]*+"));
        return attributes;
    }

    private static String coefs(Transform map) {
        return Stream.of(map.x(), map.y(), map.origin())
                .map(part -> part.x() + " " + part.y())
                .collect(Collectors.joining(" "));
    }

    private static String channels(Color color, int full) {
        return DoubleStream.of(color.red(), color.green(), color.blue())
                .mapToObj(channel -> full == 1 ? "" + channel : "" + Math.round(full * channel))
                .collect(Collectors.joining(" "));
    }
}
