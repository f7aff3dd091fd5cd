package frond.formats;

import de.javagl.jgltf.impl.v2.Animation;
import de.javagl.jgltf.impl.v2.AnimationChannel;
import de.javagl.jgltf.impl.v2.AnimationChannelTarget;
import de.javagl.jgltf.impl.v2.AnimationSampler;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Node;
import frond.api.Context;
import frond.api.geometry.Rotation;
import frond.api.geometry.Transform;
import frond.api.value.Moment;
import frond.api.value.Vec3;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The animation of a glTF file: a channel for each property of a node that changes. */
final class GlbChannels {
    private final List<Moment> moments;
    private final GlbBuffer buffer;
    private final List<AnimationChannel> channels = new ArrayList<>();
    private final List<AnimationSampler> samplers = new ArrayList<>();
    private final Map<List<Integer>, Integer> times = new HashMap<>();
    private final List<Integer> everyFrame;

    /** A transform as a node holds it. */
    @SuppressWarnings("ArrayRecordComponent")
    record Parts(float[] translation, float[] rotation, float[] scale) {
        static Parts of(Transform transform) {
            Rotation turn =
                    Rotation.along(transform.y().unitOr(Vec3.Y), transform.z().unitOr(Vec3.Z));
            Vec3 origin = transform.origin();
            return new Parts(
                    floats(origin.x(), origin.y(), origin.z()),
                    floats(turn.x(), turn.y(), turn.z(), turn.w()),
                    floats(
                            Math.copySign(transform.x().length(), transform.determinant()),
                            transform.y().length(),
                            transform.z().length()));
        }

        void setOn(Node node) {
            node.setTranslation(translation);
            node.setRotation(rotation);
            node.setScale(scale);
        }
    }

    GlbChannels(List<Moment> moments, GlbBuffer buffer) {
        this.moments = moments;
        this.buffer = buffer;
        everyFrame = IntStream.range(0, moments.size()).boxed().toList();
    }

    static float[] floats(double... numbers) {
        float[] floats = new float[numbers.length];
        IntStream.range(0, floats.length).forEach(index -> floats[index] = (float) numbers[index]);
        return floats;
    }

    /** Takes a node's place in each frame. */
    void move(int node, List<Transform> path) {
        List<Parts> parts = path.stream().map(Parts::of).toList();
        // A quaternion and its negative are one rotation, but not every player takes the shorter way between them.
        for (int frame = 1; frame < parts.size(); frame++) {
            float[] before = parts.get(frame - 1).rotation();
            float[] now = parts.get(frame).rotation();
            if (IntStream.range(0, 4)
                            .mapToDouble(axis -> before[axis] * now[axis])
                            .sum()
                    < 0) {
                IntStream.range(0, 4).forEach(axis -> now[axis] = -now[axis]);
            }
        }
        addIfChanging(
                node, "translation", parts.stream().map(Parts::translation).toList());
        addIfChanging(node, "rotation", parts.stream().map(Parts::rotation).toList());
        addIfChanging(node, "scale", parts.stream().map(Parts::scale).toList());
    }

    private void addIfChanging(int node, String property, List<float[]> values) {
        int width = values.get(0).length;
        if (values.stream()
                .anyMatch(value -> IntStream.range(0, width)
                        .anyMatch(part -> Math.abs(value[part] - values.get(0)[part]) > 1e-6))) {
            add(node, property, "LINEAR", everyFrame, buffer.addSamples(values.size(), width, values::get));
        }
    }

    /** glTF cannot hide a node, so its scale is 0 in the other frames. */
    void show(int node, BitSet shown) {
        List<Integer> changes = everyFrame.stream()
                .filter(frame -> frame == 0 || frame == moments.size() - 1 || shown.get(frame) != shown.get(frame - 1))
                .toList();
        add(
                node,
                "scale",
                "STEP",
                changes,
                buffer.addSamples(
                        changes.size(), 3, row -> shown.get(changes.get(row)) ? floats(1, 1, 1) : new float[3]));
    }

    /** Takes the weights of a node's morph targets in each frame. */
    void weigh(int node, IntFunction<float[]> weights) {
        add(node, "weights", "LINEAR", everyFrame, buffer.addScalars(moments.size(), weights.apply(0).length, weights));
    }

    private void add(int node, String property, String interpolation, List<Integer> frames, int values) {
        AnimationSampler sampler = new AnimationSampler();
        sampler.setInput(times.computeIfAbsent(
                frames,
                absent -> buffer.addTimes(frames.stream()
                        .map(frame -> moments.get(frame).seconds())
                        .toList())));
        sampler.setOutput(values);
        sampler.setInterpolation(interpolation);
        AnimationChannelTarget target = new AnimationChannelTarget();
        target.setNode(node);
        target.setPath(property);
        AnimationChannel channel = new AnimationChannel();
        channel.setTarget(target);
        channel.setSampler(GlbBuffer.added(samplers, sampler));
        channels.add(channel);
    }

    void finish(GlTF gltf, Context context) {
        if (channels.isEmpty()) {
            context.warn("Nothing moves, so the file has no animation. Key an input, or wire in Time or Wind.");
            return;
        }
        Animation animation = new Animation();
        animation.setName("Timeline");
        animation.setChannels(channels);
        animation.setSamplers(samplers);
        gltf.addAnimations(animation);
    }
}
