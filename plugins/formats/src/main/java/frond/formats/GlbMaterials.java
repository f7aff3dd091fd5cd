package frond.formats;

import static java.util.Objects.requireNonNull;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.MaterialNormalTextureInfo;
import de.javagl.jgltf.impl.v2.MaterialPbrMetallicRoughness;
import de.javagl.jgltf.impl.v2.TextureInfo;
import de.javagl.jgltf.model.GltfConstants;
import frond.api.Context;
import frond.api.geometry.Bounds;
import frond.api.geometry.Column;
import frond.api.geometry.Material;
import frond.api.geometry.Mesh;
import frond.api.image.Image;
import frond.api.image.Surface;
import frond.api.io.Exporter;
import frond.api.scene.Part;
import frond.api.value.Color;
import frond.api.value.Vec3;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The materials and images of a glTF file, each once. The brightest colour of a material's meshes becomes its own, and the vertices
 * hold the rest, so that it looks right in an engine that ignores them too.
 */
final class GlbMaterials {
    private final Map<Material, Vec3> brightest = new LinkedHashMap<>();
    private final Map<Material, Integer> numbers = new HashMap<>();
    private final Map<Image, Integer> images = new LinkedHashMap<>();
    private final UniqueNames names = new UniqueNames();
    private final List<String> imageNames = new ArrayList<>();

    /** Must hear of every mesh before it is asked about any. */
    void note(Part part, Color tint) {
        Mesh mesh = part.mesh();
        Vec3 most = linear(
                mesh,
                tint,
                brightest(mesh.vertexCount(), mesh::color)
                        .times(brightest(part.instances().count(), part.instances()::tint)));
        brightest.merge(
                key(mesh),
                most,
                (a, b) -> Bounds.around(2, side -> side == 0 ? a : b).max());
        numbers.putIfAbsent(key(mesh), numbers.size());
    }

    int numberOf(Mesh mesh) {
        return requireNonNull(numbers.get(key(mesh)));
    }

    /** For a vertex's colour, what it multiplies its material's colour by, in linear light. */
    Function<Color, Vec3> shares(Mesh mesh, Color tint) {
        Vec3 full = requireNonNull(brightest.get(key(mesh)));
        // A colour's channels are independent, so one table of greys serves all colours.
        List<Vec3> greys = IntStream.range(0, 256)
                .mapToObj(grey -> linear(mesh, tint, new Color(0x010101 * grey)))
                .toList();
        return color -> new Vec3(
                share(greys.get(color.rgb() >> 16).x(), full.x()),
                share(greys.get(color.rgb() >> 8 & 0xff).y(), full.y()),
                share(greys.get(color.rgb() & 0xff).z(), full.z()));
    }

    void finish(GlTF gltf, GlbBuffer buffer, Optional<Exporter.Request> sharing, Context context) throws IOException {
        gltf.setMaterials(brightest.entrySet().stream()
                .map(each -> material(each.getKey(), each.getValue()))
                .toList());
        List<Image> all = List.copyOf(images.keySet());
        List<ByteArrayOutputStream> files =
                Stream.generate(ByteArrayOutputStream::new).limit(all.size()).toList();
        context.reserve(2 * all.stream().mapToLong(Image::bytes).sum());
        context.parallel(all.size(), index -> {
            try {
                ImageCodec.writePng(all.get(index), files.get(index));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
        for (int index = 0; index < all.size(); index++) {

            var image = new de.javagl.jgltf.impl.v2.Image();
            image.setName(imageNames.get(index));
            image.setMimeType("image/png");
            if (sharing.isPresent()) {
                image.setUri(sharing.get()
                        .share(imageNames.get(index), "png", files.get(index).toByteArray()));
            } else {
                image.setBufferView(buffer.addBytes(files.get(index).toByteArray()));
            }
            gltf.addImages(image);
            var texture = new de.javagl.jgltf.impl.v2.Texture();
            texture.setSource(index);
            texture.setSampler(0);
            gltf.addTextures(texture);
        }
        if (!all.isEmpty()) {
            var sampler = new de.javagl.jgltf.impl.v2.Sampler();
            sampler.setMagFilter(GltfConstants.GL_LINEAR);
            sampler.setMinFilter(GltfConstants.GL_LINEAR_MIPMAP_LINEAR);
            gltf.addSamplers(sampler);
        }
    }

    private de.javagl.jgltf.impl.v2.Material material(Material material, Vec3 color) {

        MaterialPbrMetallicRoughness surface = new MaterialPbrMetallicRoughness();
        surface.setBaseColorFactor(new float[] {(float) color.x(), (float) color.y(), (float) color.z(), 1});
        surface.setMetallicFactor(0f);
        surface.setRoughnessFactor((float) material.roughness());
        texture(material, Surface.Layer.COLOR, new TextureInfo()).ifPresent(surface::setBaseColorTexture);
        texture(material, Surface.Layer.ROUGHNESS, new TextureInfo()).ifPresent(surface::setMetallicRoughnessTexture);
        var named = new de.javagl.jgltf.impl.v2.Material();
        named.setName(names.of(material.name(), false));
        named.setDoubleSided(material.twoSided());
        named.setPbrMetallicRoughness(surface);
        texture(material, Surface.Layer.NORMALS, new MaterialNormalTextureInfo())
                .ifPresent(named::setNormalTexture);
        if (material.surface().isCutOut()) {
            named.setAlphaMode("MASK");
            named.setAlphaCutoff(0.5f);
        }
        return named;
    }

    private <T extends TextureInfo> Optional<T> texture(Material material, Surface.Layer layer, T info) {
        return material.surface().image(layer).map(image -> {
            info.setIndex(images.computeIfAbsent(
                    image,
                    absent -> GlbBuffer.added(
                            imageNames, material.name() + " " + layer.name().toLowerCase(Locale.ROOT))));
            return info;
        });
    }

    /** A material, less what the file does not hold. */
    private static Material key(Mesh mesh) {
        Material material = mesh.material();
        return material.withWind(0, 0)
                .withSurface(material.roughness(), 0)
                .with(material.surface().withTinting(true).withStreaks(false).withUnderside(0));
    }

    private static Vec3 linear(Mesh mesh, Color tint, Color own) {
        return own.times(tint).times(mesh.material().color()).linear();
    }

    /** The largest of each channel. */
    private static Color brightest(int count, Column.Colors colors) {
        Vec3 most = Bounds.around(
                        count,
                        index -> new Vec3(
                                colors.at(index).red(),
                                colors.at(index).green(),
                                colors.at(index).blue()))
                .max();
        return Color.of(most.x(), most.y(), most.z());
    }

    private static double share(double channel, double full) {
        return full == 0 ? 0 : channel / full;
    }
}
