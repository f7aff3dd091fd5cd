package frond.api.image;

import frond.api.geometry.Material;
import frond.api.geometry.Mesh;
import frond.api.geometry.Transform;
import frond.api.value.Color;
import frond.api.value.Vec3;
import java.nio.IntBuffer;
import java.util.IdentityHashMap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The fragment shader of a {@link Raster}. It runs for every sample, so it keeps its state in plain fields. */
final class Shading {
    /** At each corner: u, v, red, green, blue, and the normal. */
    private static final int CELLS = 8;

    /** The fraction of its luma that is added to a fully pale underside, before per-channel weights. The GPU shaders pale it in linear RGB. */
    private static final double PALING = 0.27;

    /** A triangle that covers fewer samples than this is shaded once; its other samples get only the alpha test. */
    private static final double FEW_SAMPLES = 24;

    private static final int MOST_OUTLINE_TEXELS = 4096;

    private final double[] corners = new double[3 * CELLS];
    private final IdentityHashMap<Image, Boolean> outlined = new IdentityHashMap<>();
    private final boolean isOneSample;
    private @Nullable Mesh mesh;
    private Transform map = Transform.NONE;
    private Color tint = Color.WHITE;
    private @Nullable Image fullColors;
    private @Nullable Image fullNormals;
    private @Nullable Image colors;
    private @Nullable Image normals;
    private boolean twoSided;
    private double underside;
    private boolean far;
    private boolean small;
    private boolean shaded;
    private int salt;
    private Vec3 alongU = Vec3.X;
    private Vec3 alongV = Vec3.Y;
    private int color;
    private int normal;

    /** Takes whether each pixel has only one sample, so that nothing averages out the noise of a hashed alpha test. */
    Shading(boolean isOneSample) {
        this.isOneSample = isOneSample;
    }

    void use(Mesh other, Transform otherMap, Color otherTint) {
        Material material = other.material();
        if (!other.equals(mesh)) {
            fullColors = material.surface().image(Surface.Layer.COLOR).orElse(null);
            fullNormals = material.surface().image(Surface.Layer.NORMALS).orElse(null);
            twoSided = material.twoSided();
            underside = twoSided ? PALING * material.surface().underside() : 0;
        }
        mesh = other;
        map = otherMap;
        tint = otherTint.times(material.color());
    }

    /** Sets up a triangle. {@code places} holds its corners in sample coordinates, and {@code area} is twice its signed area in samples. */
    void prepare(int[] vertices, int first, double[] places, double area) {
        Mesh shown = Objects.requireNonNull(mesh);
        for (int corner = 0; corner < 3; corner++) {
            int vertex = vertices[first + corner];
            Color own = shown.color(vertex);
            Vec3 facing = map.normal(shown.normal(vertex));
            int cell = corner * CELLS;
            corners[cell] = shown.u(vertex);
            corners[cell + 1] = shown.v(vertex);
            corners[cell + 2] = own.red() * tint.red();
            corners[cell + 3] = own.green() * tint.green();
            corners[cell + 4] = own.blue() * tint.blue();
            corners[cell + 5] = facing.x();
            corners[cell + 6] = facing.y();
            corners[cell + 7] = facing.z();
        }
        for (int cell = CELLS; cell < corners.length; cell++) {
            corners[cell] -= corners[cell % CELLS];
        }
        double mapped = corners[CELLS] * corners[2 * CELLS + 1] - corners[2 * CELLS] * corners[CELLS + 1];
        colors = fullColors == null ? null : sized(fullColors, Math.abs(mapped / area));
        normals = fullNormals == null || Math.abs(area) < 2 * FEW_SAMPLES
                ? null
                : sized(fullNormals, Math.abs(mapped / area));
        far = colors != null
                && fullColors != null
                && colors.width() + colors.height() < fullColors.width() + fullColors.height()
                && !(isOneSample && outlined.computeIfAbsent(colors, Shading::keepsItsOutline));
        salt = Double.hashCode(places[2]);
        small = Math.abs(area) < 2 * FEW_SAMPLES;
        shaded = false;
        if (normals != null) {
            Vec3 second = new Vec3(places[3] - places[0], places[4] - places[1], places[5] - places[2])
                    .times(Math.signum(mapped));
            Vec3 third = new Vec3(places[6] - places[0], places[7] - places[1], places[8] - places[2])
                    .times(Math.signum(mapped));
            alongU = second.times(corners[2 * CELLS + 1])
                    .along(third, -corners[CELLS + 1])
                    .unitOr(Vec3.ZERO);
            alongV = third.times(corners[CELLS])
                    .along(second, -corners[2 * CELLS])
                    .unitOr(Vec3.ZERO);
        }
    }

    /** Shades one sample, given the barycentric weights of the second and third corners. Returns false if the alpha test discards it. */
    boolean shade(double second, double third, int sample) {
        double u = blend(0, second, third);
        double v = blend(1, second, third);
        int texel = colors == null ? -1 : colors.at(u, v);
        // In a mipmap, alpha is coverage, so the alpha test compares it with a hashed threshold.
        if (texel >>> 24 < (far ? 1 + (((sample + salt) * 0x9e3779b9) >>> 24) * 254 / 255 : 128)) {
            return false;
        }
        if (small && shaded) {
            return true;
        }
        shaded = true;
        double red = (texel >> 16 & 0xff) * blend(2, second, third);
        double green = (texel >> 8 & 0xff) * blend(3, second, third);
        double blue = (texel & 0xff) * blend(4, second, third);
        double outward = blend(7, second, third);
        double paler = outward < 0 ? underside * (0.3 * red + 0.6 * green + 0.1 * blue) : 0;
        color = 0xff000000
                | toByte(red + 1.2 * paler) << 16
                | toByte(green + 0.7 * paler) << 8
                | toByte(blue + 1.6 * paler);
        Vec3 bump = Surface.normalOf(normals == null ? 0x8080ff : normals.at(u, v));
        double bumpiness = normals == null ? 0 : 1;
        Vec3 facing = new Vec3(blend(5, second, third), blend(6, second, third), outward)
                .times(bump.z())
                .along(alongU, bumpiness * bump.x())
                .along(alongV, bumpiness * bump.y())
                .unitOr(Vec3.Z);
        normal = Surface.texelOf(facing.times(twoSided && facing.z() < 0 ? -1 : 1));
        return true;
    }

    /** The colour of the last shaded sample, as {@code 0xffRRGGBB}. */
    int color() {
        return color;
    }

    /** The normal of the last shaded sample, encoded by {@link Surface#texelOf}. */
    int normal() {
        return normal;
    }

    private double blend(int cell, double second, double third) {
        return corners[cell] + second * corners[CELLS + cell] + third * corners[2 * CELLS + cell];
    }

    private static int toByte(double channel) {
        int whole = (int) (channel + 0.5);
        return Math.max(0, Math.min(255, whole));
    }

    /** The mipmap level with about one texel per sample, given the fraction of the image's area that one sample covers. */
    private static Image sized(Image image, double share) {
        Image level = image;
        while (share * level.width() * level.height() > 3 && level.halved().isPresent()) {
            level = level.halved().get();
        }
        return level;
    }

    /** Whether a plain alpha test keeps about as much of a small mipmap as its coverage says. It does for a broad leaf, and not for needles. */
    private static boolean keepsItsOutline(Image mipmap) {
        IntBuffer texels = mipmap.texels();
        if (texels.limit() > MOST_OUTLINE_TEXELS) {
            return false;
        }
        double coverage = 0;
        int kept = 0;
        for (int texel = 0; texel < texels.limit(); texel++) {
            coverage += (texels.get(texel) >>> 24) / 255.0;
            kept += texels.get(texel) >>> 31;
        }
        return Math.abs(kept - coverage) <= 0.12 * coverage;
    }
}
