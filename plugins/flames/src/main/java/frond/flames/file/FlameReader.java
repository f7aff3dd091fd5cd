package frond.flames.file;

import frond.api.NodeException;
import frond.api.geometry.Rotation;
import frond.api.io.Blueprint;
import frond.api.scene.Camera;
import frond.api.scene.GlowFinish;
import frond.api.value.Color;
import frond.api.value.Vec3;
import frond.flames.Flame;
import frond.flames.FlameGraph;
import frond.flames.FlamePart;
import frond.flames.FlameTransform;
import frond.flames.Kernel;
import frond.flames.Symmetry;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Turns the tags of one flame into a graph. */
final class FlameReader {
    /** A file's own quality is often that of a quick preview. */
    private static final int SAMPLES = 300;

    private static final List<String> DEEP_CAMERA =
            List.of("cam_pitch", "cam_yaw", "cam_roll", "cam_persp", "cam_perspective", "cam_dof");
    private static final String USUAL_PALETTE = "#3a1c8f #2e7bff #18e0b0 #ffe45c #ff6ac8";

    private final Tag head;
    private final FlameGraph graph = new FlameGraph();
    private final XformReader xforms = new XformReader();
    private final Set<String> undrawn = new LinkedHashSet<>();

    private FlameReader(Tag head) {
        this.head = head;
    }

    static Blueprint read(List<Tag> tags) {
        FlameReader reader = new FlameReader(tags.get(0));
        List<List<Tag>> layers = new ArrayList<>(List.of(new ArrayList<>()));
        for (Tag tag : tags) {
            layers.get(layers.size() - 1).add(tag);
            if (tag.name().equals("/layer")) {
                layers.add(new ArrayList<>());
            }
        }
        reader.addLayer("", layers.get(0));
        reader.undrawn.addAll(reader.xforms.undrawn());
        List<String> undrawn = new ArrayList<>(reader.undrawn);
        for (int layer = 1; layer < layers.size() - 1; layer++) {
            try {
                reader.addLayer("layer" + (layer + 1) + "-", layers.get(layer));
                undrawn.add("layer " + (layer + 1));
            } catch (NodeException e) {
                undrawn.add("layer " + (layer + 1) + " (it has a fault in line " + e.line() + ", and is not kept)");
            }
        }
        return new Blueprint(
                reader.graph.nodes(),
                "glow",
                Optional.of(reader.camera()),
                undrawn.isEmpty()
                        ? List.of()
                        : List.of("The picture will differ from the file's, since Frond does not draw these: "
                                + String.join(", ", undrawn) + ". What the file says of them is kept in the graph."));
    }

    private void addLayer(String prefix, List<Tag> tags) {
        List<FlamePart> parts = new ArrayList<>();
        Optional<FlameTransform> last = Optional.empty();
        Palette palette = new Palette();
        double solo = head.number("soloxform", -1);
        int count = 0;
        for (Tag tag : tags) {
            if (palette.read(tag)) {
                undrawn.add("the opacity of its colours");
            }
            if (tag.name().equals("xform") || tag.name().equals("symmetry")) {
                parts.add(
                        tag.name().equals("xform")
                                ? xforms.read(tag, count, solo >= 0 && solo != count)
                                : symmetry(tag));
                count += parts.get(parts.size() - 1).transforms().size();
            } else if (tag.name().equals("finalxform") && last.isEmpty()) {
                last = Optional.of(xforms.read(tag, count, false));
            } else if (tag.name().equals("finalxform")) {
                graph.addTransform(
                        prefix + "final" + graph.nodes().size(), "Another final", xforms.read(tag, count, false));
                undrawn.add("a second final transform");
            }
            if (count > Flame.MOST_TRANSFORMS) {
                throw tag.error("The flame passes the limit of 1,000 transforms.");
            }
        }
        if (parts.isEmpty()) {
            throw head.error("The flame has no xform, so there is nothing to draw.");
        }
        Object flame = graph.addFlame(
                prefix,
                parts,
                last,
                Map.of(
                        "stepped",
                        !head.word("palette_mode").equals(Optional.of("linear")),
                        "undrawn",
                        Tag.written(undrawnAttributes(palette))));
        // In flame files y points down.
        Object view = graph.add(
                prefix + "view",
                new Blueprint.Item(
                        "core/transform",
                        Map.of(
                                "geometry",
                                flame,
                                "turn",
                                List.of(0, 0, 0 - head.number("rotate", 0)),
                                "stretch",
                                List.of(1, -1, 1))));
        addGlow(prefix, view, palette);
    }

    private Symmetry symmetry(Tag tag) {
        double kind = tag.number("kind", 1);
        if (Math.abs(kind) > Symmetry.MOST_TURNS) {
            throw tag.error("The symmetry passes the limit of " + Symmetry.MOST_TURNS + " turns.");
        }
        if (kind == 0) {
            undrawn.add("a symmetry that is left to chance");
        }
        if (head.number("soloxform", -1) >= 0) {
            undrawn.add("soloxform's hiding of the symmetry");
        }
        return new Symmetry((int) Math.max(1, Math.abs(kind)), kind < 0);
    }

    private Map<String, String> undrawnAttributes(Palette palette) {
        Map<String, String> kept = new LinkedHashMap<>();
        head.attributes().forEach((key, value) -> {
            if ((DEEP_CAMERA.contains(key) && head.number(key, 0) != 0)
                    || (key.equals("post_symmetry_type") && !value.strip().equals("NONE"))) {
                kept.put(key, value);
                undrawn.add(key);
            }
        });
        if (palette.gradient().isEmpty()) {
            undrawn.add(
                    head.word("palette")
                                    .map(number -> "flam3's own palette " + number)
                                    .orElse("its missing palette") + " (another is used)");
        }
        return kept;
    }

    private void addGlow(String prefix, Object stream, Palette palette) {
        String shape = head.word("filter_shape").orElse("").replace("quadratic", "bell");
        Object tone = graph.add(
                prefix + "tone",
                new Blueprint.Item(
                        "flames/tone",
                        Map.of(
                                "brightness",
                                within("brightness", 4, 0, 1e6),
                                "threshold",
                                Math.max(0, head.number("gamma_threshold", 0.01)),
                                "vibrancy",
                                within("vibrancy", 1, 0, 100),
                                "leastSmoothing",
                                within("estimator_minimum", 0, 0, GlowFinish.MOST_SMOOTHING),
                                "smoothingFalloff",
                                within("estimator_curve", 0.4, 0, 100),
                                "kernel",
                                Stream.of(Kernel.values())
                                        .filter(kernel -> kernel.name().equalsIgnoreCase(shape))
                                        .findFirst()
                                        .orElse(Kernel.GAUSSIAN)
                                        .name())));
        double[] background = head.numbers("background", 0, 0, 0);
        graph.add(
                prefix + "glow",
                new Blueprint.Item(
                        "core/glow",
                        2,
                        Map.of(
                                "points",
                                stream,
                                "tone",
                                tone,
                                "samples",
                                SAMPLES,
                                "palette",
                                palette.gradient()
                                        .<Object>map(gradient -> gradient.stops().stream()
                                                .map(stop -> List.of(
                                                        stop.position(),
                                                        stop.color().toString()))
                                                .toList())
                                        .orElse(List.of(USUAL_PALETTE.split(" "))),
                                "gamma",
                                within("gamma", 4, 0.05, 20),
                                "background",
                                Color.of(background[0], background[1], background[2])
                                        .toString(),
                                "antialias",
                                Math.round(Math.max(
                                        1,
                                        Math.min(
                                                GlowFinish.MOST_ANTIALIAS,
                                                head.number("supersample", head.number("oversample", 1))))),
                                "filter",
                                within("filter", 0.5, 0, GlowFinish.MOST_FILTER),
                                "smoothing",
                                within("estimator_radius", 9, 0, GlowFinish.MOST_SMOOTHING),
                                "burn",
                                Math.max(-1, Math.min(100, head.number("highlight_power", -1))))));
    }

    private double within(String attribute, double absent, double least, double most) {
        double given = head.number(attribute, absent);
        double taken = Math.max(least, Math.min(most, given));
        if (taken != given) {
            undrawn.add(attribute + " " + given + " (" + taken + " is used)");
        }
        return taken;
    }

    private Camera camera() {
        double[] center = head.numbers("center", 0, 0);
        Vec3 seen = Rotation.about(Vec3.Z, head.number("rotate", 0)).apply(new Vec3(center[0], center[1], 0));
        double height = head.numbers("size", 100, 100)[1]
                / (head.number("scale", 50) * StrictMath.pow(2, head.number("zoom", 0)) * head.number("cam_zoom", 1));
        if (!(height > 1e-30 && height < 1e30 && seen.length() < 1e30)) {
            throw head.error("Its size, scale, zoom and center give no view that can be drawn.");
        }
        return new Camera.Flat(seen.x(), 0 - seen.y(), height);
    }
}
