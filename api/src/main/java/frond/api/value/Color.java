package frond.api.value;

import java.util.HexFormat;

/**
 * An sRGB colour, as it is written in files.
 *
 * @param rgb eight bits a channel, {@code 0xRRGGBB}
 */
public record Color(int rgb) {
    /** White. As a tint, it leaves a colour unchanged. */
    public static final Color WHITE = new Color(0xffffff);
    /** Black. */
    public static final Color BLACK = new Color(0);

    /** Drops any bits above the red channel. */
    public Color {
        rgb &= 0xffffff;
    }

    /** The colour with these sRGB channels, each clamped to 0..1. */
    public static Color of(double red, double green, double blue) {
        return new Color(toByte(red) << 16 | toByte(green) << 8 | toByte(blue));
    }

    /** Converts linear RGB, given as x, y and z, to an sRGB colour. */
    public static Color ofLinear(Vec3 light) {
        return of(toSrgb(light.x()), toSrgb(light.y()), toSrgb(light.z()));
    }

    /** The sRGB red, 0..1. */
    public double red() {
        return (rgb >> 16) / 255.0;
    }

    /** The sRGB green, 0..1. */
    public double green() {
        return (rgb >> 8 & 0xff) / 255.0;
    }

    /** The sRGB blue, 0..1. */
    public double blue() {
        return (rgb & 0xff) / 255.0;
    }

    /** This colour in linear RGB, the space in which light can be added and multiplied. */
    public Vec3 linear() {
        return new Vec3(toLinear(red()), toLinear(green()), toLinear(blue()));
    }

    /** Whether the relative luminance is above 0.4, so that black shows on this colour better than white. */
    public boolean isLight() {
        return linear().dot(new Vec3(0.2126, 0.7152, 0.0722)) > 0.4;
    }

    /** Interpolates linearly in sRGB, from this colour at a {@code share} of 0 to {@code other} at 1. */
    public Color mix(Color other, double share) {
        return other.rgb == rgb
                ? this
                : of(
                        red() + (other.red() - red()) * share,
                        green() + (other.green() - green()) * share,
                        blue() + (other.blue() - blue()) * share);
    }

    /** This colour multiplied by {@code tint}, channel by channel in sRGB. */
    public Color times(Color tint) {
        return tint.rgb == WHITE.rgb ? this : of(red() * tint.red(), green() * tint.green(), blue() * tint.blue());
    }

    /** The colour as {@code #rrggbb}. */
    @Override
    public String toString() {
        return "#" + HexFormat.of().toHexDigits(rgb, 6);
    }

    private static int toByte(double channel) {
        return Math.max(0, Math.min(255, (int) (255 * channel + 0.5)));
    }

    private static double toSrgb(double light) {
        return light <= 0.0031308 ? 12.92 * light : 1.055 * StrictMath.pow(light, 1 / 2.4) - 0.055;
    }

    private static double toLinear(double channel) {
        return channel <= 0.04045 ? channel / 12.92 : StrictMath.pow((channel + 0.055) / 1.055, 2.4);
    }
}
