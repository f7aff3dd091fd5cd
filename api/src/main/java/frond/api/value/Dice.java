package frond.api.value;

/** A pseudorandom number generator (SplitMix64), created from a {@link Seed}. It is not thread-safe. */
public final class Dice {
    static final long STEP = 0x9e3779b97f4a7c15L;

    private long state;

    Dice(long state) {
        this.state = state;
    }

    /** 64 random bits. */
    public long nextLong() {
        state += STEP;
        return mix(state);
    }

    /** A number from 0 up to, but not including, 1. */
    public double nextDouble() {
        return (nextLong() >>> 11) * 0x1p-53;
    }

    /** An integer from 0 up to, but not including, {@code bound}. */
    public int nextInt(int bound) {
        return (int) (nextDouble() * bound);
    }

    /** A uniformly distributed number between {@code low} and {@code high}. */
    public double between(double low, double high) {
        return low + (high - low) * nextDouble();
    }

    static long mix(long bits) {
        bits = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
        bits = (bits ^ (bits >>> 27)) * 0x94d049bb133111ebL;
        return bits ^ (bits >>> 31);
    }
}
