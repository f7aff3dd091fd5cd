package frond.api.image;

import frond.api.value.Vec3;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** A material's textures and other fine detail. Start from {@link #PLAIN}, and change it with the {@code with} methods. */
public final class Surface {
    /** A surface with no textures. */
    public static final Surface PLAIN = new Surface(Map.of(), false, 0, 1, false);

    /** The texture slots of a surface. */
    public enum Layer {
        /** The base colour map, in sRGB. Its transparent texels cut holes in the mesh and in the mesh's shadow. */
        COLOR,
        /** A tangent-space normal map, encoded by {@link Surface#texelOf}: red along u, green along v and blue outward. */
        NORMALS,
        /** A roughness map, whose green channel multiplies the material's roughness. */
        ROUGHNESS
    }

    private final Map<Layer, Image> images;
    private final boolean tinted;
    private final double underside;
    private final double translucency;
    private final boolean streaked;

    private Surface(Map<Layer, Image> images, boolean tinted, double underside, double translucency, boolean streaked) {
        this.translucency = translucency;
        this.images = images;
        this.tinted = tinted;
        this.underside = underside;
        this.streaked = streaked;
    }

    /** Encodes a unit normal as a texel of a {@link Layer#NORMALS} image. */
    public static int texelOf(Vec3 normal) {
        return 0xff000000
                | (int) (128 + 127.5 * normal.x()) << 16
                | (int) (128 + 127.5 * normal.y()) << 8
                | (int) (128 + 127.5 * normal.z());
    }

    /** Decodes a texel of a normal map. The result has approximately unit length. */
    public static Vec3 normalOf(int texel) {
        return new Vec3((texel >> 16 & 0xff) / 127.5 - 1, (texel >> 8 & 0xff) / 127.5 - 1, (texel & 0xff) / 127.5 - 1);
    }

    /** The image of one layer, if that layer is set. */
    public Optional<Image> image(Layer layer) {
        return Optional.ofNullable(images.get(layer));
    }

    /** All the images, in the order of the layers. */
    public Map<Layer, Image> images() {
        return images;
    }

    /** Whether the colour map has transparent texels. */
    public boolean isCutOut() {
        return images.containsKey(Layer.COLOR) && images.get(Layer.COLOR).isCutOut();
    }

    /** Whether assigning this surface sets a mesh's vertex colours to white, so that the colour map shows untinted. The mesh can be tinted later. */
    public boolean replacesColors() {
        return !tinted && images.containsKey(Layer.COLOR);
    }

    /** How much paler the back face of a two-sided material is, from 0 to 1. */
    public double underside() {
        return underside;
    }

    /** How much light a two-sided material transmits, where 1 is as much as a leaf. */
    public double translucency() {
        return translucency;
    }

    /** Whether the material's noise forms streaks along v, as on wood. Otherwise it forms patches on the upward faces of solids, as on terrain. */
    public boolean isStreaked() {
        return streaked;
    }

    /** A copy with an image for one layer. Every layer except the colour uses the image's unconverted {@link Image#data data}. */
    public Surface with(Layer layer, Image image) {
        Map<Layer, Image> more = new EnumMap<>(Layer.class);
        more.putAll(images);
        more.put(layer, layer == Layer.COLOR ? Objects.requireNonNull(image) : image.data());
        return new Surface(Collections.unmodifiableMap(more), tinted, underside, translucency, streaked);
    }

    /** A copy whose colour map is multiplied by a mesh's vertex colours (true) or {@link #replacesColors replaces them} (false). */
    public Surface withTinting(boolean other) {
        return new Surface(images, other, underside, translucency, streaked);
    }

    /** A copy with another {@link #underside}. */
    public Surface withUnderside(double other) {
        return new Surface(images, tinted, other, translucency, streaked);
    }

    /** A copy with another {@link #translucency}. */
    public Surface withTranslucency(double other) {
        return new Surface(images, tinted, underside, other, streaked);
    }

    /** A copy whose noise is {@link #isStreaked streaked} or not. */
    public Surface withStreaks(boolean other) {
        return new Surface(images, tinted, underside, translucency, other);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Surface surface && values().equals(surface.values());
    }

    @Override
    public int hashCode() {
        return values().hashCode();
    }

    private List<Object> values() {
        return List.of(images, tinted, underside, translucency, streaked);
    }
}
