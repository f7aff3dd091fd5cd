package frond.formats;

import frond.api.Context;
import frond.api.geometry.Transform;
import frond.api.scene.Part;
import frond.api.scene.Sway;
import frond.api.value.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * The wind as morph targets, which hold the {@link Sway#terms}. Blender keeps a weight between 0 and 1. So each wave's target is doubled, its weight
 * swings about a half, and the first target takes that offset away again.
 */
final class GlbWind {
    private static final List<String> TARGETS =
            List.of("lean", "gust sin", "gust cos", "limb sin", "limb cos", "leaf sin", "leaf cos");

    /** The first copies of a model each have targets of their own. Later ones share those of a copy that stands alike in the wind. */
    private static final int EXACT_COPIES = 16;

    /** In radians, and as a share of the size. In a fresh breeze it keeps a shared sway within a hundredth of the plant's height. */
    private static final double ALIKE = 0.12;

    private final GlbTimeline timeline;
    private final Context context;

    /** The strongest wind, for which the targets are made. */
    private final Vec3 wind;

    private final Map<GlbTree.Model, List<Transform>> placings = new HashMap<>();

    /** The file is written one primitive after another, so only the newest one's targets are kept. */
    private Object lastOwner = this;

    private float[] lastTargets = {};

    GlbWind(GlbTimeline timeline, Context context) {
        this.timeline = timeline;
        this.context = context;
        wind = timeline.winds.stream()
                .max(Comparator.comparingDouble(Vec3::length))
                .orElseThrow();
        if (timeline.winds.stream()
                .anyMatch(other ->
                        other.minus(wind.times(other.length() / wind.length())).length() > 1e-3)) {
            context.warn("The file's wind keeps one bearing: that of its strongest moment.");
        }
    }

    /** The place in the world for which a model's targets are made, if it sways at all. */
    Optional<Transform> placing(GlbTree.Model model, Transform world) {
        boolean sways = model.parts().stream()
                .map(part -> part.mesh().material())
                .anyMatch(material -> material.bend() > 0 || material.flutter() > 0);
        if (!sways || wind.length() == 0 || world.determinant() == 0) {
            return Optional.empty();
        }
        List<Transform> known = placings.computeIfAbsent(model, absent -> new ArrayList<>());
        Vec3 own = world.inverse().direction(wind);
        double reach = own.length() * ALIKE / Math.max(1, wind.length());
        return known.stream()
                .filter(other -> known.size() >= EXACT_COPIES
                        && other.inverse().direction(wind).minus(own).length() < reach)
                .findFirst()
                .or(() -> {
                    known.add(world);
                    return Optional.of(world);
                });
    }

    static Map<String, Object> names() {
        return Map.of("targetNames", TARGETS);
    }

    /** For a node that stands this far from its {@link #placing}. */
    float[] weights(int frame, Vec3 moved) {
        double strength = timeline.winds.get(frame).length() / wind.length();
        return GlbChannels.floats(Arrays.stream(Sway.weights(timeline.moments.get(frame), wind, moved))
                .map(weight -> strength * (weight + 1) / 2)
                .toArray());
    }

    /** Takes the mesh's vertex for each vertex of one instance in the file. */
    List<Map<String, Integer>> targets(Part part, int[] vertices, Transform world, GlbBuffer buffer) {
        int count = vertices.length * part.instances().count();
        GlbBuffer.checkLength(12.0 * TARGETS.size() * count);
        Object owner = new Object();
        Supplier<float[]> all = () -> {
            if (!lastOwner.equals(owner)) {
                lastOwner = owner;
                fill(part, vertices, world);
            }
            return lastTargets;
        };
        return IntStream.range(0, TARGETS.size())
                .mapToObj(target -> Map.of("POSITION", buffer.addPositions(count, row -> {
                    float[] numbers = all.get();
                    int at = 3 * (target * count + row);
                    return new Vec3(numbers[at], numbers[at + 1], numbers[at + 2]);
                })))
                .toList();
    }

    private void fill(Part own, int[] vertices, Transform world) {
        Part part = world.equals(Transform.NONE)
                ? own
                : new Part(own.mesh(), own.instances().transformed(world, context));
        Transform toOwn = world.inverse();
        int count = vertices.length * part.instances().count();
        if (lastTargets.length < 3 * TARGETS.size() * count) {
            context.reserve(12L * TARGETS.size() * count - 4L * lastTargets.length);
            lastTargets = new float[3 * TARGETS.size() * count];
        }
        for (int row = 0; row < count; row++) {
            context.checkpoint();
            int instance = row / vertices.length;
            int vertex = vertices[row % vertices.length];
            Vec3[] terms = Sway.of(part, instance, vertex)
                    .terms(
                            part.instances()
                                    .transform(instance)
                                    .apply(part.mesh().position(vertex)),
                            wind);
            for (int target = terms.length - 1; target >= 0; target--) {
                terms[0] = target > 0 ? terms[0].minus(terms[target]) : terms[0];
                Vec3 offset = toOwn.direction(terms[target]).times(target > 0 ? 2 : 1);
                int at = 3 * (target * count + row);
                lastTargets[at] = (float) offset.x();
                lastTargets[at + 1] = (float) offset.y();
                lastTargets[at + 2] = (float) offset.z();
            }
        }
    }
}
