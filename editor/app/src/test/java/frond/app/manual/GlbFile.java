package frond.app.manual;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** A binary glTF file, read by its specification. */
record GlbFile(JsonNode json, ByteBuffer binary) {
    static GlbFile read(Path path) throws IOException {
        byte[] bytes = Files.readAllBytes(path);
        ByteBuffer file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        int length = file.getInt(12);
        return new GlbFile(
                Scratch.JSON.readTree(new String(bytes, 20, length, UTF_8)),
                file.position(28 + length).slice().order(ByteOrder.LITTLE_ENDIAN));
    }

    List<String> names(String list) {
        return json.path(list)
                .valueStream()
                .map(item -> item.path("name").asText())
                .toList();
    }

    List<JsonNode> primitives(String node) {
        return json.at("/meshes/" + json.at("/nodes/" + names("nodes").indexOf(node) + "/mesh") + "/primitives")
                .valueStream()
                .toList();
    }

    int triangles(String node) {
        return primitives(node).stream()
                .mapToInt(primitive -> json.at("/accessors/" + primitive.get("indices") + "/count")
                                .asInt()
                        / 3)
                .sum();
    }

    /** One component of an attribute of floats. */
    double[] floats(JsonNode primitive, String attribute, int component) {
        JsonNode accessor = json.at("/accessors/" + primitive.at("/attributes/" + attribute));
        int start = json.at("/bufferViews/" + accessor.get("bufferView") + "/byteOffset")
                .asInt();
        int width = accessor.get("type").asText().charAt(3) - '0';
        return IntStream.range(0, accessor.get("count").asInt())
                .mapToDouble(vertex -> binary.getFloat(start + 4 * (width * vertex + component)))
                .toArray();
    }
}
