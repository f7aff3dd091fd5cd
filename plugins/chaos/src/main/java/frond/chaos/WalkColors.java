package frond.chaos;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The colour that a walker carries. Each map draws it part of the way toward that map's own place in the palette. Colours are indices, in
 * 65,536ths while they are carried.
 */
final class WalkColors {
    private static final int FINE = 16;
    private static final int LEAST_SHADES = 1024;

    private final int count;
    private final long[] targets;
    private final long speed;
    private final long start;

    /** Takes each map's place in the palette, if it has its own, and the share of the way that a step goes. */
    WalkColors(List<Optional<Double>> places, double speed) {
        int maps = places.size();
        this.speed = Math.round(speed * (1 << FINE));
        // Where only the maps' own indices can occur, there are no others, so that taken points have those as their
        // variants.
        int shades = speed == 1 && places.stream().allMatch(Optional::isEmpty) ? 1 : (LEAST_SHADES + maps - 1) / maps;
        count = maps * shades;
        targets = IntStream.range(0, maps)
                .mapToLong(map -> places.get(map)
                                .map(place -> Math.max(0, Math.min(count - 1, Math.round(place * count))))
                                .orElse((long) map * shades)
                        << FINE)
                .toArray();
        start = (long) Arrays.stream(targets).average().orElseThrow();
    }

    int count() {
        return count;
    }

    long start() {
        return start;
    }

    long after(long color, int map) {
        return color + (((targets[map] - color) * speed) >> FINE);
    }

    static int index(long color) {
        return (int) ((color + (1 << (FINE - 1))) >> FINE);
    }

    /** A map's place in the palette, from 0 to 1. */
    double place(int map) {
        return target(map) / count;
    }

    double speed() {
        return speed / (double) (1 << FINE);
    }

    double target(int map) {
        return targets[map] / (double) (1 << FINE);
    }

    /**
     * The share of the way for a step that chooses among the parts of a piece which is this many times as large as the view. All points in
     * the view share the steps of a much larger piece, so those are passed over, and a deep zoom keeps its colours.
     */
    double speedWithin(double views) {
        return speed == 1 << FINE ? 1 : Math.max(0, Math.min(1, 2 - views)) * speed / (1 << FINE);
    }
}
