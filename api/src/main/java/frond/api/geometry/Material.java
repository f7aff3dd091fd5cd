package frond.api.geometry;

import frond.api.Facts;
import frond.api.Value;
import frond.api.image.Image;
import frond.api.image.Surface;
import frond.api.value.Color;
import java.util.function.ObjLongConsumer;

/**
 * How a surface takes light and wind. Start from a constant and change it with the {@code with} methods.
 *
 * @param name what exported files call it
 * @param color tints the colours of the vertices
 * @param roughness from 0, glossy, to 1, matt
 * @param noise how strongly fractal noise (FBM) mottles it, from 0 to 1
 * @param twoSided whether it is a thin sheet that is seen from both sides and lets light through
 * @param bend how far it leans with the wind; give a plant's parts the same, so that they stay together
 * @param flutter how far it flaps about its anchors in the wind
 * @param surface its images, and what else shows from close by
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

    /** A material with no image. */
    public Material(
            String name, Color color, double roughness, double noise, boolean twoSided, double bend, double flutter) {
        this(name, color, roughness, noise, twoSided, bend, flutter, Surface.PLAIN);
    }

    /** This material under another name. */
    public Material withName(String other) {
        return new Material(other, color, roughness, noise, twoSided, bend, flutter, surface);
    }

    /** This material with another tint. */
    public Material withColor(Color other) {
        return new Material(name, other, roughness, noise, twoSided, bend, flutter, surface);
    }

    /** This material with another roughness and noise. */
    public Material withSurface(double otherRoughness, double otherNoise) {
        return new Material(name, color, otherRoughness, otherNoise, twoSided, bend, flutter, surface);
    }

    /** This material with another surface. */
    public Material with(Surface other) {
        return new Material(name, color, roughness, noise, twoSided, bend, flutter, other);
    }

    /** This material with another answer to the wind. */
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
