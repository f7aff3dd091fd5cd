package frond.flames.file;

import frond.api.NodeException;
import frond.api.geometry.Rotation;
import frond.api.io.Blueprint;
import frond.api.scene.Camera;
import frond.api.value.Vec3;
import frond.flames.Flame;
import frond.flames.FlameGraph;
import frond.flames.FlamePart;
import frond.flames.FlameTransform;
import frond.flames.Symmetry;
import frond.flames.variation.Variations;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Turns the tags of one flame into a graph. */
final class FlameReader {
    /** The elements that a reader takes, or that have no effect on a still. */
    private static final Pattern KNOWN_ELEMENT = Pattern.compile(
            "/.*|(jwf-)?flame|layer|xform|finalxform|symmetry|colors?|palette|motion|flame_motion|xdata");

    private final Tag head;
    private final Dialect dialect;
    private final FlameGraph graph = new FlameGraph();

    private Optional<Camera> camera = Optional.empty();

    private final Variations variations;

    private FlameReader(Tag head, Variations variations) {
        this.variations = variations;
        this.head = head;
        dialect = Dialect.of(head);
    }

    static Blueprint read(List<Tag> tags, Variations variations) {
        FlameReader reader = new FlameReader(tags.get(0), variations);
        List<List<Tag>> layers = new ArrayList<>(List.of(new ArrayList<>()));
        for (Tag tag : tags) {
            layers.get(layers.size() - 1).add(tag);
            if (tag.name().equals("/layer")) {
                layers.add(new ArrayList<>());
            }
        }
        List<String> undrawn =
                new ArrayList<>(reader.addLayer("", layers.get(0)).names());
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
                reader.camera,
                undrawn.isEmpty()
                        ? List.of()
                        : List.of("The picture will differ from the file's, since Frond does not draw these: "
                                + String.join(", ", undrawn)
                                + ". Unknown variations and attributes stay in the graph, for export."));
    }

    private Omissions addLayer(String prefix, List<Tag> tags) {
        Omissions omissions = new Omissions(variations);
        Palette palette = new Palette();
        for (Tag tag : tags) {
            MotionCurves.apply(tag, head.number("frame", 0), omissions);
            if (palette.read(tag)) {
                omissions.add("the opacity of its colours");
            }
            if (!KNOWN_ELEMENT.matcher(tag.name()).matches()) {
                omissions.add("the element " + tag.name());
            }
        }
        camera = Optional.of(camera());
        // In flame files y points down.
        Object view = graph.add(
                prefix + "view",
                new Blueprint.Item(
                        "core/transform",
                        Map.of(
                                "geometry", Blueprint.wire(prefix + "flame"),
                                "turn", List.of(0, 0, 0 - head.number("rotate", 0)),
                                "stretch", List.of(1, -1, 1))));
        Optional<PostSymmetry> symmetry = postSymmetry(tags);
        new LookReader(head, dialect, omissions)
                .add(
                        graph,
                        prefix,
                        view,
                        palette,
                        symmetry.map(PostSymmetry::copies).orElse(1.0));
        addFlame(prefix, tags, symmetry, omissions);
        return omissions;
    }

    /** The tone depends on the symmetry, so the final transform is read ahead here. Its omissions are collected when it is added. */
    private Optional<PostSymmetry> postSymmetry(List<Tag> tags) {
        return PostSymmetry.read(
                head,
                tags.stream()
                        .filter(tag -> tag.name().equals("finalxform") && tag.number("enabled", 1) != 0)
                        .findFirst()
                        .map(tag -> new XformReader(dialect, new Omissions(variations)).read(tag, 0, false)));
    }

    private void addFlame(String prefix, List<Tag> tags, Optional<PostSymmetry> postSymmetry, Omissions omissions) {
        Tag layer = tags.stream()
                .filter(tag -> tag.name().equals("layer"))
                .findFirst()
                .orElse(head);
        boolean smooth =
                head.word("palette_mode").equals(Optional.of("linear")) || layer.number("smooth_gradient", 0) != 0;
        double solo = head.number("soloxform", -1);

        Map<String, String> kept = omissions.unread(head);
        kept.putAll(omissions.unread(layer));

        XformReader xforms = new XformReader(dialect, omissions);
        List<FlamePart> parts = new ArrayList<>();
        Optional<FlameTransform> last = Optional.empty();
        int count = 0;
        for (Tag tag : tags) {
            if (tag.name().equals("xform") || tag.name().equals("symmetry")) {
                parts.add(
                        tag.name().equals("xform")
                                ? xforms.read(tag, count, solo >= 0 && solo != count)
                                : symmetry(tag, solo >= 0, omissions));
                count += parts.get(parts.size() - 1).transforms().size();
            } else if (tag.name().equals("finalxform") && tag.number("enabled", 1) == 0) {
                // It is kept unwired, and nothing in it can change the picture.
                graph.addTransform(
                        prefix + "final" + graph.nodes().size(),
                        "Final, turned off",
                        new XformReader(dialect, new Omissions(variations)).read(tag, count, false));
            } else if (tag.name().equals("finalxform") && last.isEmpty()) {
                last = Optional.of(xforms.read(tag, count, false));
            } else if (tag.name().equals("finalxform")) {
                graph.addTransform(
                        prefix + "final" + graph.nodes().size(), "Another final", xforms.read(tag, count, false));
                omissions.add("a second final transform");
            }
            if (count > Flame.MOST_TRANSFORMS) {
                throw tag.error("The flame passes the limit of 1,000 transforms.");
            }
        }
        if (parts.isEmpty()) {
            throw head.error("The flame has no xform, so there is nothing to draw.");
        }
        if (postSymmetry.isPresent()) {
            last = Optional.of(postSymmetry.get().after(last));
        }
        graph.addFlame(prefix, parts, last, Map.of("stepped", !smooth, "undrawn", Tag.written(kept)));
    }

    private static Symmetry symmetry(Tag tag, boolean hidden, Omissions omissions) {
        double kind = tag.number("kind", 1);
        if (Math.abs(kind) > Symmetry.MOST_TURNS) {
            throw tag.error("The symmetry passes the limit of " + Symmetry.MOST_TURNS + " turns.");
        }
        if (kind == 0) {
            omissions.add("a symmetry that is left to chance");
        }
        if (hidden) {
            omissions.add("soloxform's hiding of the symmetry");
        }
        return new Symmetry((int) Math.max(1, Math.abs(kind)), kind < 0);
    }

    /** JWildfire adds its camera's position to every point, which is the same as moving the centre the other way. */
    private Camera camera() {
        double[] center = head.numbers("center", 0, 0);
        Vec3 seen = Rotation.about(Vec3.Z, head.number("rotate", 0))
                .apply(new Vec3(center[0] - head.number("cam_pos_x", 0), center[1] - head.number("cam_pos_y", 0), 0));
        double height = head.numbers("size", 100, 100)[1]
                / (head.number("scale", 50) * StrictMath.pow(2, head.number("zoom", 0)) * head.number("cam_zoom", 1));
        if (!(height > 1e-30 && height < 1e30 && seen.length() < 1e30)) {
            throw head.error("Its size, scale, zoom and center give no view that can be drawn.");
        }
        return new Camera.Flat(seen.x(), 0 - seen.y(), height);
    }
}
