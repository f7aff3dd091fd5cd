package frond.api.image;

import frond.api.value.Vec3;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** What a material looks like from close by. Start from {@link #PLAIN}, and change it with the {@code with} methods. */
public final class Surface {
    /** No image. */
    public static final Surface PLAIN = new Surface(Map.of(), false, 0, 1, false);

    /** What an image is used for. */
    public enum Layer {
        /** The base colour, in sRGB. Its holes are holes in the mesh, and in its shadow. */
        COLOR,
        /** The way that the surface faces, as {@link Surface#texelOf} stores it: red along u, green along v and blue outward. */
        NORMALS,
        /** Its green multiplies the material's roughness. */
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

    /** The texel of a {@link Layer#NORMALS} image that stands for a direction of length 1. */
    public static int texelOf(Vec3 normal) {
        return 0xff000000
                | (int) (128 + 127.5 * normal.x()) << 16
                | (int) (128 + 127.5 * normal.y()) << 8
                | (int) (128 + 127.5 * normal.z());
    }

    /** The direction that such a texel stands for, of about length 1. */
    public static Vec3 normalOf(int texel) {
        return new Vec3((texel >> 16 & 0xff) / 127.5 - 1, (texel >> 8 & 0xff) / 127.5 - 1, (texel & 0xff) / 127.5 - 1);
    }

    /** The image of one layer, if it has one. */
    public Optional<Image> image(Layer layer) {
        return Optional.ofNullable(images.get(layer));
    }

    /** All its images, in the order of the layers. */
    public Map<Layer, Image> images() {
        return images;
    }

    /** Whether its colour image has holes. */
    public boolean isCutOut() {
        return images.containsKey(Layer.COLOR) && images.get(Layer.COLOR).isCutOut();
    }

    /** Whether a mesh that is given this surface turns white, so that the colour image shows as it is. It can still be tinted afterward. */
    public boolean replacesColors() {
        return !tinted && images.containsKey(Layer.COLOR);
    }

    /** How much paler the back of a two-sided sheet is, from 0 to 1. */
    public double underside() {
        return underside;
    }

    /** How much light a two-sided sheet lets through, where 1 is a leaf. */
    public double translucency() {
        return translucency;
    }

    /** Whether the material's noise is streaks along v everywhere, as on wood. Otherwise it is patches where a solid faces up, as on land. */
    public boolean isStreaked() {
        return streaked;
    }

    /** This surface with an image for one layer. Every layer but the colour takes the image's {@link Image#data data}. */
    public Surface with(Layer layer, Image image) {
        Map<Layer, Image> more = new EnumMap<>(Layer.class);
        more.putAll(images);
        more.put(layer, layer == Layer.COLOR ? Objects.requireNonNull(image) : image.data());
        return new Surface(Collections.unmodifiableMap(more), tinted, underside, translucency, streaked);
    }

    /** This surface, whose colour image either is tinted by a mesh's own colours, or {@link #replacesColors replaces them}. */
    public Surface withTinting(boolean other) {
        return new Surface(images, other, underside, translucency, streaked);
    }

    /** This surface with another {@link #underside}. */
    public Surface withUnderside(double other) {
        return new Surface(images, tinted, other, translucency, streaked);
    }

    /** This surface with another {@link #translucency}. */
    public Surface withTranslucency(double other) {
        return new Surface(images, tinted, underside, other, streaked);
    }

    /** This surface, {@link #isStreaked streaked} or not. */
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
