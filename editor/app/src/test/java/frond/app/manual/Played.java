package frond.app.manual;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import frond.api.geometry.Rotation;
import frond.api.geometry.Transform;
import frond.api.value.Vec3;
import frond.headless.ShortGraphs;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Plays an animated GLB file as the glTF specification says, at the moments of its keyframes. */
final class Played {
    final JsonNode json;
    private final ByteBuffer data;

    Played(Path file) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        int length = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt(12);
        json = ShortGraphs.JSON.readTree(bytes, 20, length);
        data = ByteBuffer.wrap(bytes, 28 + length, bytes.length - 28 - length)
                .slice()
                .order(ByteOrder.LITTLE_ENDIAN);
    }

    /** The vertices of all that shows, in the world, in a frame of 25 a second. */
    List<Vec3> positions(int frame) {
        List<Vec3> all = new ArrayList<>();
        collect(0, Transform.NONE, frame / 25.0, all);
        return all;
    }

    private void collect(int index, Transform parent, double seconds, List<Vec3> all) {
        JsonNode node = json.get("nodes").get(index);
        double[] turn = property(index, "rotation", seconds, 0, 0, 0, 1);
        Transform world = parent.times(Transform.of(
                vector(property(index, "translation", seconds, 0, 0, 0), 0),
                new Rotation(turn[0], turn[1], turn[2], turn[3]),
                vector(property(index, "scale", seconds, 1, 1, 1), 0)));
        if (world.determinant() == 0) {
            return;
        }
        for (JsonNode primitive :
                json.path("meshes").path(node.path("mesh").asInt(-1)).path("primitives")) {
            double[] places = numbers(primitive.at("/attributes/POSITION").asInt());
            double[] weights = property(index, "weights", seconds);
            for (int target = 0; target < weights.length; target++) {
                assertThat(weights[target])
                        .as("a weight that Blender would not clamp")
                        .isBetween(0.0, 1.0);
                double[] offsets = numbers(
                        primitive.get("targets").get(target).get("POSITION").asInt());
                for (int number = 0; number < places.length; number++) {
                    places[number] += weights[target] * offsets[number];
                }
            }
            IntStream.range(0, places.length / 3).forEach(vertex -> all.add(world.apply(vector(places, 3 * vertex))));
        }
        node.path("children").forEach(child -> collect(child.asInt(), world, seconds, all));
    }

    private double[] property(int node, String name, double seconds, double... usual) {
        for (JsonNode channel : json.at("/animations/0/channels")) {
            if (channel.at("/target/node").asInt() == node
                    && channel.at("/target/path").asText().equals(name)) {
                JsonNode sampler = json.at("/animations/0/samplers")
                        .get(channel.get("sampler").asInt());
                double[] times = numbers(sampler.get("input").asInt());
                double[] values = numbers(sampler.get("output").asInt());
                int key = (int) DoubleStream.of(times)
                                .filter(time -> time <= seconds + 1e-5)
                                .count()
                        - 1;
                int width = values.length / times.length;
                return Arrays.copyOfRange(values, key * width, (key + 1) * width);
            }
        }
        JsonNode own = json.get("nodes").get(node).path(name);
        return own.isArray() ? own.valueStream().mapToDouble(JsonNode::asDouble).toArray() : usual;
    }

    private double[] numbers(int accessor) {
        JsonNode view = json.get("bufferViews")
                .get(json.get("accessors").get(accessor).get("bufferView").asInt());
        return IntStream.range(0, view.get("byteLength").asInt() / 4)
                .mapToDouble(number -> data.getFloat(view.get("byteOffset").asInt() + 4 * number))
                .toArray();
    }

    private static Vec3 vector(double[] numbers, int first) {
        return new Vec3(numbers[first], numbers[first + 1], numbers[first + 2]);
    }
}
