package frond.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.javagl.jgltf.impl.v2.Buffer;
import de.javagl.jgltf.impl.v2.BufferView;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.model.io.JsonError;
import de.javagl.jgltf.model.io.v2.GltfReaderV2;
import frond.api.Context;
import frond.api.NodeException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A glTF file's description and its buffers. Every index and range in it is checked where it is used. */
final class GltfFile {
    /** The library's objects take about this many times the bytes of the JSON. */
    private static final int BYTES_PER_JSON_BYTE = 12;

    private static final Set<String> READ =
            Set.of("KHR_mesh_quantization", "KHR_texture_transform", "EXT_mesh_gpu_instancing");
    private static final Map<String, String> KNOWN_AS = Map.of(
            "KHR_draco_mesh_compression",
            "Draco compression",
            "EXT_meshopt_compression",
            "meshopt compression",
            "KHR_texture_basisu",
            "KTX2 textures",
            "EXT_texture_webp",
            "WebP textures",
            "KHR_lights_punctual",
            "lights");

    final GlTF json;
    final Optional<ByteBuffer> binary;
    private final Path path;
    private final Context context;
    private final Map<Integer, ByteBuffer> buffers = new HashMap<>();
    private final Set<String> omitted = new TreeSet<>();

    private GltfFile(Path path, ByteBuffer bytes, Context context) {
        this.path = path;
        this.context = context;
        boolean glb = bytes.limit() >= 4 && bytes.getInt(0) == GlbBuffer.MAGIC;
        if (glb && (bytes.limit() < 20 || Integer.toUnsignedLong(bytes.getInt(8)) > bytes.limit())) {
            throw refusal("is cut short. Copy or export it again.");
        }
        if (glb && bytes.getInt(4) != 2) {
            throw refusal("is glTF " + bytes.getInt(4) + ", and Frond reads glTF 2.");
        }
        ByteBuffer text = glb ? slice(bytes, 20, Integer.toUnsignedLong(bytes.getInt(12)), "its JSON") : bytes;
        int next = 20 + text.limit();
        binary = glb && next + 8 <= bytes.limit() && bytes.getInt(next + 4) == GlbBuffer.BINARY_CHUNK
                ? Optional.of(slice(bytes, next + 8, Integer.toUnsignedLong(bytes.getInt(next)), "its binary chunk"))
                : Optional.empty();
        json = parsed(text);
    }

    static GltfFile read(Path path, Context context) throws IOException {
        GltfFile file = new GltfFile(path, bytes(path, context), context);
        List<String> needed = list(file.json.getExtensionsRequired()).stream()
                .filter(name -> !READ.contains(name)
                        && !name.startsWith("KHR_materials_")
                        && !name.equals("KHR_lights_punctual"))
                .map(GltfFile::described)
                .toList();
        if (!needed.isEmpty()) {
            throw file.refusal(
                    "needs " + String.join(" and ", needed) + ", which Frond cannot read. Export it without.");
        }
        list(file.json.getExtensionsUsed()).stream()
                .filter(name -> !READ.contains(name))
                .map(GltfFile::described)
                .forEach(file::omit);
        if (!list(file.json.getAnimations()).isEmpty()) {
            file.omit("animations");
        }
        if (!list(file.json.getSkins()).isEmpty()) {
            file.omit("skins");
        }
        return file;
    }

    private static String described(String extension) {
        return KNOWN_AS.containsKey(extension) ? KNOWN_AS.get(extension) + " (" + extension + ")" : extension;
    }

    private static ByteBuffer bytes(Path file, Context context) throws IOException {
        if (Files.size(file) > 2_000_000_000) {
            throw new NodeException("file", file.getFileName() + " passes the limit of 2 GB.");
        }
        context.reserve(Files.size(file));
        return ByteBuffer.wrap(Files.readAllBytes(file)).order(ByteOrder.LITTLE_ENDIAN);
    }

    private GlTF parsed(ByteBuffer text) {
        // Most of a long text is embedded data, which is held once more, and not as many objects.
        context.reserve(2L * text.limit()
                + BYTES_PER_JSON_BYTE
                        * 8
                        * IntStream.range(0, text.limit())
                                .filter(place -> text.get(place) == ',')
                                .count());
        GltfReaderV2 reader = new GltfReaderV2();
        List<JsonError> errors = new ArrayList<>();
        reader.setJsonErrorConsumer(error -> {
            if (error.getThrowable() != null && errors.isEmpty()) {
                errors.add(error);
            }
        });
        GlTF gltf;
        try {
            gltf = reader.read(new ByteArrayInputStream(text.array(), text.arrayOffset(), text.limit()));
        } catch (IOException | RuntimeException e) {
            throw refusal("is no glTF file, or is damaged: "
                    + String.valueOf(e.getMessage())
                            .lines()
                            .findFirst()
                            .orElse("")
                            .replaceFirst(" \\(start marker.*", "")
                    + ".");
        }
        if (gltf == null
                || gltf.getAsset() == null
                || !String.valueOf(gltf.getAsset().getVersion()).startsWith("2.")) {
            throw refusal("is no file of glTF 2.");
        }
        if (!errors.isEmpty()) {
            throw refusal(
                    "is damaged: " + errors.get(0).getJsonPathString() + " has a value that glTF does not allow.");
        }
        return gltf;
    }

    static <T> List<T> list(@Nullable List<T> items) {
        return items == null
                ? List.of()
                : items.stream().filter(Objects::nonNull).toList();
    }

    /** The item of one of the file's lists that an index refers to. */
    <T> T item(@Nullable List<T> items, @Nullable Integer index, String what) {
        if (items == null || index == null || index < 0 || index >= items.size() || items.get(index) == null) {
            throw refusal("is damaged: it refers to " + what
                    + (index == null ? " with no number." : " " + index + ", which it does not have."));
        }
        return items.get(index);
    }

    /** The fields of one extension of an object, or none. */
    static Map<?, ?> extension(@Nullable Map<String, Object> extensions, String name) {
        return extensions != null && extensions.get(name) instanceof Map<?, ?> fields ? fields : Map.of();
    }

    ByteBuffer view(@Nullable Integer index) {
        BufferView view = item(json.getBufferViews(), index, "buffer view");
        Buffer buffer = item(json.getBuffers(), view.getBuffer(), "buffer");
        ByteBuffer whole = buffers.computeIfAbsent(
                view.getBuffer(),
                absent -> buffer.getUri() != null
                        ? contents(buffer.getUri())
                        : binary.orElseThrow(() -> refusal("is damaged: a buffer has no data.")));
        return slice(
                whole,
                Objects.requireNonNullElse(view.getByteOffset(), 0),
                Objects.requireNonNullElse(view.getByteLength(), 0),
                "buffer view " + index);
    }

    ByteBuffer slice(ByteBuffer whole, long start, long length, String what) {
        if (start + length > whole.limit()) {
            throw refusal("is damaged or cut short: " + what + " reaches beyond the end of its data.");
        }
        return whole.slice((int) start, (int) length).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** What a URI holds, or the file that it names. */
    ByteBuffer contents(String uri) {
        try {
            return uri.startsWith("data:")
                    ? ByteBuffer.wrap(Base64.getDecoder().decode(uri.substring(uri.indexOf(',') + 1)))
                            .order(ByteOrder.LITTLE_ENDIAN)
                    : bytes(
                            named(uri)
                                    .orElseThrow(() -> refusal("needs the file "
                                            + NamedFileSearch.withoutFolders(decoded(uri)) + ", which was not found.")),
                            context);
        } catch (IllegalArgumentException e) {
            throw refusal("is damaged: its embedded data is not Base64.");
        } catch (IOException e) {
            throw refusal("needs " + decoded(uri) + ", which cannot be read: " + e.getMessage());
        }
    }

    Optional<Path> named(String uri) {
        if (uri.matches("(?is)(?!file:)([a-z][a-z0-9+.-]+:|//).*")) {
            throw refusal("names the URL " + uri.substring(0, Math.min(uri.length(), 100))
                    + ", and Frond fetches nothing. Save that file beside it, or export with everything embedded.");
        }
        return new NamedFileSearch(path, context::mayRead, context::reads).find(path, decoded(uri));
    }

    /** Some programs write a file's name as it is, with a bare percent sign. */
    static String decoded(String uri) {
        return URLDecoder.decode(uri.replace("+", "%2B").replaceAll("%(?!\\p{XDigit}{2})", "%25"), UTF_8);
    }

    boolean isFronds() {
        return "Frond".equals(json.getAsset().getGenerator());
    }

    void omit(String what) {
        omitted.add(what);
    }

    void warnOfOmissions() {
        if (!omitted.isEmpty()) {
            context.warn(
                    "Frond leaves out these parts of " + path.getFileName() + ": " + String.join(", ", omitted) + ".");
        }
    }

    NodeException refusal(String reason) {
        return new NodeException("file", path.getFileName() + " " + reason);
    }
}
