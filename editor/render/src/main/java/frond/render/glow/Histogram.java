package frond.render.glow;

import frond.api.Context;
import frond.api.value.Color;
import frond.api.value.Vec3;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicLongArray;

/**
 * Integer sums of colour for each pixel, to which many threads add at once. Integers add up the same in any order, so
 * the result does not depend on the threads.
 *
 * <p>Scattering is bound by memory, so a point costs one addition to one long, which packs a count and three channels.
 * After 64 hits that long is emptied into wide sums. There are only a few arrays of such longs, however many threads.
 */
final class Histogram {
    private static final int CHANNEL_BITS = 19;
    private static final int FULL_CHANNEL = (1 << (CHANNEL_BITS - 6)) - 1;
    private static final int MOST_LANES = 4;

    private final int pixels;
    private final Context context;
    private final AtomicLongArray wide;
    private final List<long[]> lanes = new CopyOnWriteArrayList<>();
    private final Queue<long[]> idle = new ConcurrentLinkedQueue<>();
    private final Semaphore turns = new Semaphore(MOST_LANES);

    /** It has one pixel more than asked for, which takes all the points that miss the image. */
    Histogram(int pixels, Context context) {
        this.pixels = pixels;
        this.context = context;
        context.reserve(4L * (Long.BYTES + Float.BYTES) * pixels);
        wide = new AtomicLongArray(4 * (pixels + 1));
    }

    /** What one point of this colour adds to a pixel. */
    static long hit(Color color) {
        Vec3 linear = color.linear().times(FULL_CHANNEL);
        return Math.round(linear.x())
                | (Math.round(linear.y()) << CHANNEL_BITS)
                | (Math.round(linear.z()) << (2 * CHANNEL_BITS))
                | (1L << (3 * CHANNEL_BITS));
    }

    void add(int[] bins, long[] hits) {
        turns.acquireUninterruptibly();
        try {
            long[] lane = Objects.requireNonNullElseGet(idle.poll(), this::newLane);
            for (int point = 0; point < bins.length; point++) {
                int bin = bins[point];
                long packed = lane[bin] + hits[point];
                // The count is in the top bits, so the 64th hit turns the long negative.
                if (packed < 0) {
                    spill(bin, packed);
                    packed = 0;
                }
                lane[bin] = packed;
            }
            idle.add(lane);
        } finally {
            turns.release();
        }
    }

    /** The sums as {@link Density} has them. Nothing may be adding meanwhile. */
    float[] sums() {
        float[] sums = new float[4 * pixels];
        long[][] all = lanes.toArray(long[][]::new);
        for (int pixel = 0; pixel < pixels; pixel++) {
            for (int channel = 3; channel >= 0; channel--) {
                long sum = wide.getPlain(4 * pixel + channel);
                for (long[] lane : all) {
                    sum += field(lane[pixel], channel);
                }
                if (channel == 3 && sum == 0) {
                    break;
                }
                sums[4 * pixel + channel] = channel == 3 ? sum : sum / (float) FULL_CHANNEL;
            }
        }
        return sums;
    }

    private long[] newLane() {
        context.reserve((long) Long.BYTES * pixels);
        long[] lane = new long[pixels + 1];
        lanes.add(lane);
        return lane;
    }

    private void spill(int bin, long packed) {
        for (int channel = 0; channel < 4 && bin < pixels; channel++) {
            wide.addAndGet(4 * bin + channel, field(packed, channel));
        }
    }

    private static long field(long packed, int channel) {
        return (packed >>> (channel * CHANNEL_BITS)) & ((1 << CHANNEL_BITS) - 1);
    }
}
