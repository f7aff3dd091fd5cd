package frond.render.glow;

import frond.api.scene.Glow;
import frond.api.value.Vec3;
import java.util.stream.IntStream;

/**
 * Sums of points, packed into one long so that a point costs one addition: three channels of 18 bits, and the count above them. The
 * {@value #UNIT}th point turns the long negative, and it must then be carried.
 */
final class Hits {
    static final int UNIT = 512;

    private static final int CHANNEL_BITS = 18;
    private static final int FULL_CHANNEL = UNIT - 1;
    private static final int COUNT_SHIFT = 3 * CHANNEL_BITS;
    private static final int MOST_COLORS = 16_384;

    private final long[] byColor;
    private final int shift;

    /** The points of a glow's stream. */
    Hits(Glow glow, int colors) {
        shift = Math.max(0, Integer.numberOfLeadingZeros(MOST_COLORS - 1) - Integer.numberOfLeadingZeros(colors - 1));
        byColor = IntStream.rangeClosed(0, (colors - 1) >> shift)
                .mapToObj(index -> glow.color(index << shift, colors))
                .map(color -> glow.finish().tone().isPresent()
                        ? new Vec3(color.red(), color.green(), color.blue())
                        : color.linear())
                .map(channels -> channels.times(FULL_CHANNEL))
                .mapToLong(
                        channels -> one(Math.round(channels.x()), Math.round(channels.y()), Math.round(channels.z())))
                .toArray();
    }

    /** One point of each colour, by its {@link #place}. */
    long[] table() {
        return byColor;
    }

    int place(int color) {
        return Math.min((color & Integer.MAX_VALUE) >> shift, byColor.length - 1);
    }

    /** The same for a colour between two indices, in 65,536ths. */
    int finePlace(double color) {
        return (int) (Math.max(0, Math.min(byColor.length - 1, color / (1 << shift))) * 0x1p16);
    }

    static int count(long sum) {
        return (int) (sum >>> COUNT_SHIFT);
    }

    /** From 0 to 1 for each point. */
    static float light(long sum, int channel) {
        return channel(sum, channel) * (1f / FULL_CHANNEL);
    }

    /** One point of the mean colour of two sums. */
    static long mean(long first, long second) {
        int count = count(first) + count(second);
        return one(
                (channel(first, 0) + channel(second, 0) + count / 2) / count,
                (channel(first, 1) + channel(second, 1) + count / 2) / count,
                (channel(first, 2) + channel(second, 2) + count / 2) / count);
    }

    private static int channel(long sum, int channel) {
        return (int) (sum >>> (channel * CHANNEL_BITS)) & ((1 << CHANNEL_BITS) - 1);
    }

    private static long one(long red, long green, long blue) {
        return red | (green << CHANNEL_BITS) | (blue << (2 * CHANNEL_BITS)) | (1L << COUNT_SHIFT);
    }
}
