package frond.formats;

import de.javagl.jgltf.impl.v2.MaterialPbrMetallicRoughness;
import de.javagl.jgltf.impl.v2.Texture;
import de.javagl.jgltf.impl.v2.TextureInfo;
import frond.api.Context;
import frond.api.geometry.Material;
import frond.api.geometry.Rotation;
import frond.api.geometry.Transform;
import frond.api.image.Image;
import frond.api.image.Surface;
import frond.api.value.Color;
import frond.api.value.Vec3;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Reads the materials and images of a glTF file, each once. */
final class GltfMaterials {
    /**
     * A material, and what a mesh needs to know to wear it.
     *
     * @param color multiplies the vertex colours, in linear light
     * @param uvSet which of a mesh's sets of texture coordinates its images use
     * @param uvMap transforms those, whose v runs down
     */
    record Look(Material material, Vec3 color, int uvSet, Transform uvMap) {}

    private final GltfFile file;
    private final Context context;
    private final Map<Integer, Look> looks = new HashMap<>();
    private final Map<Integer, Optional<Image>> images = new HashMap<>();
    private final Map<List<?>, Image> masked = new HashMap<>();

    GltfMaterials(GltfFile file, Context context) {
        this.file = file;
        this.context = context;
    }

    Look look(@Nullable Integer index) {
        return index == null
                ? new Look(Material.PLAIN, Vec3.ONE, 0, Transform.NONE)
                : looks.computeIfAbsent(
                        index, absent -> read(file.item(file.json.getMaterials(), index, "material"), index));
    }

    private Look read(de.javagl.jgltf.impl.v2.Material source, int index) {
        MaterialPbrMetallicRoughness pbr =
                Objects.requireNonNullElseGet(source.getPbrMetallicRoughness(), MaterialPbrMetallicRoughness::new);
        float[] color = Objects.requireNonNullElseGet(pbr.getBaseColorFactor(), pbr::defaultBaseColorFactor);
        boolean opaque = source.getAlphaMode() == null || source.getAlphaMode().equals("OPAQUE");
        double cutoff = opaque
                ? 0
                : (source.getAlphaMode().equals("MASK")
                                ? Objects.requireNonNullElse(source.getAlphaCutoff(), 0.5f)
                                : 0.5)
                        / color[3];
        Map<Surface.Layer, TextureInfo> maps = new EnumMap<>(Surface.Layer.class);
        Optional.ofNullable(pbr.getBaseColorTexture()).ifPresent(info -> maps.put(Surface.Layer.COLOR, info));
        Optional.ofNullable(source.getNormalTexture()).ifPresent(info -> maps.put(Surface.Layer.NORMALS, info));
        Optional.ofNullable(pbr.getMetallicRoughnessTexture())
                .ifPresent(info -> maps.put(Surface.Layer.ROUGHNESS, info));
        Surface surface = Surface.PLAIN.withTinting(true);
        for (Map.Entry<Surface.Layer, TextureInfo> map : maps.entrySet()) {
            Optional<Image> image = image(map.getValue());
            surface = image.isEmpty()
                    ? surface
                    : surface.with(
                            map.getKey(),
                            map.getKey() == Surface.Layer.COLOR ? masked(image.get(), cutoff) : image.get());
        }
        Map.of(
                        "emission",
                        source.getEmissiveFactor() != null && !Arrays.equals(source.getEmissiveFactor(), new float[3]),
                        "occlusion maps",
                        source.getOcclusionTexture() != null,
                        "partial transparency",
                        "BLEND".equals(source.getAlphaMode()) && color[3] < 1)
                .forEach((name, set) -> {
                    if (set) {
                        file.omit(name);
                    }
                });
        TextureInfo first = maps.values().stream().findFirst().orElseGet(TextureInfo::new);
        return new Look(
                new Material(
                        Objects.requireNonNullElse(source.getName(), "material " + index),
                        Color.WHITE,
                        Objects.requireNonNullElse(pbr.getRoughnessFactor(), 1f),
                        0,
                        Boolean.TRUE.equals(source.isDoubleSided()),
                        0,
                        0,
                        surface),
                new Vec3(color[0], color[1], color[2]),
                Objects.requireNonNullElse(first.getTexCoord(), 0),
                uvMap(GltfFile.extension(first.getExtensions(), "KHR_texture_transform")));
    }

    private static Transform uvMap(Map<?, ?> fields) {
        BiFunction<String, Vec3, Vec3> pair = (name, usual) -> fields.get(name) instanceof List<?> list
                        && list.size() == 2
                        && list.get(0) instanceof Number x
                        && list.get(1) instanceof Number y
                ? new Vec3(x.doubleValue(), y.doubleValue(), 1)
                : usual;
        return Transform.of(
                pair.apply("offset", Vec3.ZERO),
                Rotation.about(
                        Vec3.Z,
                        fields.get("rotation") instanceof Number turn ? -Math.toDegrees(turn.doubleValue()) : 0),
                pair.apply("scale", Vec3.ONE));
    }

    private Optional<Image> image(TextureInfo info) {
        Texture texture = file.item(file.json.getTextures(), info.getIndex(), "texture");
        return texture.getSource() == null
                ? Optional.empty()
                : images.computeIfAbsent(texture.getSource(), this::decoded);
    }

    /** A missing file costs only its image, as it does in other programs. */
    private Optional<Image> decoded(int index) {
        var image = file.item(file.json.getImages(), index, "image");
        String uri = image.getUri();
        if (uri != null && !uri.startsWith("data:")) {
            Optional<Path> found = file.named(uri);
            if (found.isEmpty()) {
                file.omit("the missing image " + NamedFileSearch.withoutFolders(GltfFile.decoded(uri)));
            }
            // glTF says to ignore a colour profile.
            return found.map(path -> ImageCodec.read(path, context).data());
        }
        ByteBuffer data = uri == null ? file.view(image.getBufferView()) : file.contents(uri);
        context.reserve(2L * data.limit());
        byte[] bytes = new byte[data.limit()];
        data.get(0, bytes);
        return Optional.of(ImageCodec.read(
                        ImageSource.of(
                                "Its image " + Objects.requireNonNullElse(image.getName(), String.valueOf(index)),
                                bytes),
                        context)
                .data());
    }

    /** Frond cuts at an alpha of a half. */
    private Image masked(Image image, double cutoff) {
        return cutoff == 0.5 || (cutoff == 0 && !image.isCutOut())
                ? image
                : masked.computeIfAbsent(
                        List.of(image, cutoff),
                        absent -> Image.builder(image.width(), image.height(), context)
                                .fill((x, y) -> ((image.texel(x, y) >>> 24) / 255.0 < cutoff ? 0 : 0xff000000)
                                        | (image.texel(x, y) & 0xffffff))
                                .build());
    }
}
