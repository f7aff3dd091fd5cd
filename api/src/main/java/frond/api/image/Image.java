package frond.api.image;

import frond.api.Context;
import frond.api.Facts;
import frond.api.Limit;
import frond.api.Value;
import frond.api.value.Color;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntBinaryOperator;

/**
 * A texture of {@code 0xAARRGGBB} texels, in rows from the top. On a mesh it repeats, with u running to the right and v upward.
 * Alpha is a cut-out mask (alpha test): a texel with an alpha below 128 is a transparent <i>hole</i>, and any other is opaque.
 */
public final class Image implements Value {
    private static final int HALF = 128;

    private final int width;
    private final int height;
    private final int[] texels;
    private final Optional<Image> halved;
    private final boolean cutOut;
    private final int hash;
    private final Optional<Image> data;

    /** The greys in 16 bits, or none. */
    private final char[] greys;

    /** Gives the grey of a texel, counted from the top left, from 0 to 1. */
    @FunctionalInterface
    public interface Greys {
        /** It may be called on several threads. */
        double at(int x, int y);
    }

    /** Builds the mipmaps. Each texel of alpha 0 takes its colour from the next mipmap level, so that filtering causes no fringe. */
    private Image(int width, int height, int[] texels, boolean original, Context context) {
        this.width = width;
        this.height = height;
        this.texels = texels;
        data = Optional.empty();
        greys = new char[0];
        cutOut = hasHoles(texels);
        halved = width == 1 && height == 1
                ? Optional.empty()
                : Optional.of(new Image(
                        Math.max(1, width / 2), Math.max(1, height / 2), shrunk(original, context), false, context));
        halved.ifPresent(this::fillHoles);
        hash = original ? Arrays.hashCode(texels) : width;
    }

    private Image(Image colors, Optional<Image> data, char[] greys) {
        this.greys = greys;
        width = colors.width;
        height = colors.height;
        texels = colors.texels;
        halved = colors.halved;
        cutOut = colors.cutOut;
        hash = colors.hash;
        this.data = data;
    }

    /** A copy of this image, which was converted to sRGB from another colour space, with the file's unconverted texels as its {@link #data}. */
    public Image withData(Image unconverted) {
        return new Image(this, Optional.of(unconverted), greys);
    }

    /** A copy that also holds each texel's {@link #grey} in 16 bits, as a height map needs it. */
    public Image withGreys(Greys fine, Context context) {
        context.reserve((long) Character.BYTES * texels.length);
        char[] levels = new char[texels.length];
        context.parallel(height, y -> {
            for (int x = 0; x < width; x++) {
                levels[y * width + x] =
                        (char) Math.round(Character.MAX_VALUE * Math.max(0, Math.min(1, fine.at(x, y))));
            }
        });
        return new Image(this, data, levels);
    }

    /** The mean of a texel's red, green and blue, from 0 to 1. It has 16 bits if the image was given them. */
    public double grey(int x, int y) {
        int texel = texel(x, y);
        return greys.length > 0
                ? greys[y * width + x] / (double) Character.MAX_VALUE
                : ((texel >> 16 & 0xff) + (texel >> 8 & 0xff) + (texel & 0xff)) / 765.0;
    }

    /** The texels as stored in the file, with no colour conversion. Use this for normal, roughness and height maps, and for masks. */
    public Image data() {
        return data.orElse(this);
    }

    /** Starts a fully transparent image, or throws at once if a side exceeds {@link Limit#TEXELS}. */
    public static Builder builder(int width, int height, Context context) {
        return new Builder(width, height, context);
    }

    /** The width in texels. */
    public int width() {
        return width;
    }

    /** The height in texels. */
    public int height() {
        return height;
    }

    /** One texel, counted from the top left. */
    public int texel(int x, int y) {
        return texels[y * width + Objects.checkIndex(x, width)];
    }

    /** The nearest texel to these texture coordinates, which wrap around. */
    public int at(double u, double v) {
        int x = (int) ((u - Math.floor(u)) * width);
        int y = (int) ((Math.ceil(v) - v) * height);
        return texels[Math.min(y, height - 1) * width + Math.min(x, width - 1)];
    }

    /** A read-only view of all the texels. */
    public IntBuffer texels() {
        return IntBuffer.wrap(texels).asReadOnlyBuffer();
    }

    /** Whether any texel is a hole, with an alpha below 128. */
    public boolean isCutOut() {
        return cutOut;
    }

    /** The next mipmap level, or empty if this image is a single texel. In a mipmap, alpha is coverage: the opaque fraction of the texel. */
    public Optional<Image> halved() {
        return halved;
    }

    /** The mean colour of the opaque texels. */
    public Color meanColor() {
        return halved.map(Image::meanColor).orElseGet(() -> new Color(texels[0]));
    }

    /** The fraction of the image that is opaque. */
    public double coverage() {
        return halved.map(Image::coverage).orElseGet(() -> (texels[0] >>> 24) / 255.0);
    }

    @Override
    public Facts facts() {
        return Facts.NONE
                .with("width", width)
                .with("height", height)
                .with("color", meanColor().toString());
    }

    @Override
    public long bytes() {
        return (long) Integer.BYTES * texels.length
                + (long) Character.BYTES * greys.length
                + halved.map(Image::bytes).orElse(0L)
                + data.map(Image::bytes).orElse(0L);
    }

    /** Images with equal texels are equal, so an exported file stores them once. */
    @Override
    public boolean equals(Object other) {
        return other instanceof Image image
                && hash == image.hash
                && width == image.width
                && Arrays.equals(texels, image.texels)
                && Arrays.equals(greys, image.greys)
                && data.equals(image.data);
    }

    @Override
    public int hashCode() {
        return hash;
    }

    private static boolean hasHoles(int[] texels) {
        int all = -1;
        for (int texel : texels) {
            all &= texel;
        }
        return all >= 0;
    }

    /** Downsamples by 2 with a box filter, weighting colours by alpha. On an odd side, the last output texel averages three texels. */
    private int[] shrunk(boolean original, Context context) {
        int across = Math.max(1, width / 2);
        int down = Math.max(1, height / 2);
        int[] smaller = new int[across * down];
        for (int y = 0; y < down; y++) {
            context.checkpoint();
            int bottom = y == down - 1 ? height : 2 * y + 2;
            for (int x = 0; x < across; x++) {
                smaller[y * across + x] = mean(2 * x, 2 * y, x == across - 1 ? width : 2 * x + 2, bottom, original);
            }
        }
        return smaller;
    }

    private int mean(int left, int top, int right, int bottom, boolean original) {
        int alpha = 0;
        int red = 0;
        int green = 0;
        int blue = 0;
        for (int y = top; y < bottom; y++) {
            for (int x = left; x < right; x++) {
                int texel = texels[y * width + x];
                int weight = original ? (texel >>> 24 < HALF ? 0 : 255) : texel >>> 24;
                alpha += weight;
                red += weight * (texel >> 16 & 0xff);
                green += weight * (texel >> 8 & 0xff);
                blue += weight * (texel & 0xff);
            }
        }
        int count = (right - left) * (bottom - top);
        return alpha == 0
                ? 0
                : Math.max(1, (alpha + count / 2) / count) << 24
                        | ((red + alpha / 2) / alpha) << 16
                        | ((green + alpha / 2) / alpha) << 8
                        | (blue + alpha / 2) / alpha;
    }

    private void fillHoles(Image smaller) {
        for (int y = 0; y < height; y++) {
            int row = Math.min(y / 2, smaller.height - 1) * smaller.width;
            for (int x = 0; x < width; x++) {
                if (texels[y * width + x] >>> 24 == 0) {
                    texels[y * width + x] = smaller.texels[row + Math.min(x / 2, smaller.width - 1)] & 0xffffff;
                }
            }
        }
    }

    /** Collects texels. Several threads may use one builder if they set different texels. */
    public static final class Builder {
        private final int width;
        private final int height;
        private final Context context;
        private int[] texels;

        private Builder(int width, int height, Context context) {
            if (width < 1 || height < 1) {
                throw new IllegalArgumentException("An image needs at least one texel.");
            }
            Limit.TEXELS.check(Math.max(width, height));
            context.reserve(4L * Integer.BYTES * width * height / 3);
            this.width = width;
            this.height = height;
            this.context = context;
            texels = new int[width * height];
        }

        /** Sets one texel, counted from the top left, to {@code 0xAARRGGBB}. */
        public void set(int x, int y, int texel) {
            open()[Objects.checkIndex(y, height) * width + Objects.checkIndex(x, width)] = texel;
        }

        /** Sets every texel to a function of its x and y, in parallel on the host's threads. */
        public Builder fill(IntBinaryOperator texel) {
            context.parallel(height, y -> {
                for (int x = 0; x < width; x++) {
                    set(x, y, texel.applyAsInt(x, y));
                }
            });
            return this;
        }

        /** Finishes the image. The builder cannot be used again. */
        public Image build() {
            int[] finished = open();
            texels = new int[0];
            return new Image(width, height, finished, true, context);
        }

        private int[] open() {
            if (texels.length == 0) {
                throw new IllegalStateException("A builder cannot be used after build().");
            }
            return texels;
        }
    }
}
