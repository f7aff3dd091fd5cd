package frond.api.geometry;

import frond.api.Facts;
import frond.api.Value;
import frond.api.image.Image;
import frond.api.image.Surface;
import frond.api.value.Color;
import java.util.function.ObjLongConsumer;

/**
 * How a surface responds to light and wind. Start from a constant and change it with the {@code with} methods.
 *
 * @param name the material's name in exported files
 * @param color multiplies the vertex colours
 * @param roughness from 0, glossy, to 1, matt
 * @param noise how strongly fractal noise (FBM) mottles the surface, from 0 to 1
 * @param twoSided whether the surface is a thin, translucent sheet that is visible from both sides
 * @param bend how far the mesh leans in the wind; give all parts of a plant the same value, so that they stay together
 * @param flutter how far vertices flap about their {@link Mesh#anchor anchors} in the wind
 * @param surface the textures and other fine detail
 */
public record Material(
        String name,
        Color color,
        double roughness,
        double noise,
        boolean twoSided,
        double bend,
        double flutter,
        Surface surface)
        implements Value {
    /** A matt solid that ignores the wind. */
    public static final Material PLAIN = new Material("plain", Color.WHITE, 0.8, 0, false, 0, 0);
    /** Rough, mottled wood. */
    public static final Material BARK =
            new Material("bark", Color.WHITE, 0.9, 0.6, false, 1, 0, Surface.PLAIN.withStreaks(true));
    /** A thin, slightly glossy sheet that flutters. */
    public static final Material LEAF = new Material("leaf", Color.WHITE, 0.6, 0.15, true, 1, 1);

    /** A material with no textures. */
    public Material(
            String name, Color color, double roughness, double noise, boolean twoSided, double bend, double flutter) {
        this(name, color, roughness, noise, twoSided, bend, flutter, Surface.PLAIN);
    }

    /** A copy with another name. */
    public Material withName(String other) {
        return new Material(other, color, roughness, noise, twoSided, bend, flutter, surface);
    }

    /** A copy with another tint. */
    public Material withColor(Color other) {
        return new Material(name, other, roughness, noise, twoSided, bend, flutter, surface);
    }

    /** A copy with another roughness and noise. */
    public Material withSurface(double otherRoughness, double otherNoise) {
        return new Material(name, color, otherRoughness, otherNoise, twoSided, bend, flutter, surface);
    }

    /** A copy with another surface. */
    public Material with(Surface other) {
        return new Material(name, color, roughness, noise, twoSided, bend, flutter, other);
    }

    /** A copy with another bend and flutter. */
    public Material withWind(double otherBend, double otherFlutter) {
        return new Material(name, color, roughness, noise, twoSided, otherBend, otherFlutter, surface);
    }

    @Override
    public Facts facts() {
        return Facts.NONE.with("name", name).with("color", color.toString());
    }

    @Override
    public long bytes() {
        return surface.images().values().stream().mapToLong(Image::bytes).sum();
    }

    @Override
    public void countMemory(ObjLongConsumer<Object> counter) {
        surface.images().values().forEach(image -> image.countMemory(counter));
    }
}
