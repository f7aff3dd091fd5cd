package frond.api.value;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A colour ramp over 0..1, interpolated linearly between stops.
 *
 * @param stops at least one; they are sorted by position
 */
public record Gradient(List<Stop> stops) {
    /** One colour of a gradient, at a position in 0..1. */
    public record Stop(double position, Color color) {}

    /** Sorts the stops. */
    public Gradient {
        if (stops.isEmpty()) {
            throw new IllegalArgumentException("A gradient needs at least one colour.");
        }
        stops = stops.stream()
                .sorted(Comparator.comparingDouble(Stop::position))
                .toList();
    }

    /** A gradient of these colours, evenly spaced from 0 to 1. */
    public static Gradient of(Color... colors) {
        return new Gradient(IntStream.range(0, colors.length)
                .mapToObj(i -> new Stop(i / Math.max(1.0, colors.length - 1), colors[i]))
                .toList());
    }

    /** Like {@link #of}, but omits the stops that interpolation reproduces to within 1/255 in each channel. */
    public static Gradient following(List<Color> colors) {
        List<Stop> all = of(colors.toArray(Color[]::new)).stops();
        List<Stop> kept = new ArrayList<>(all.subList(0, 1));
        for (int from = 0, to = 1; to < all.size(); to++) {
            if (to + 1 == all.size() || !isStraight(all.subList(from, to + 2))) {
                kept.add(all.get(to));
                from = to;
            }
        }
        return new Gradient(kept);
    }

    private static boolean isStraight(List<Stop> stops) {
        Gradient ends = new Gradient(List.of(stops.get(0), stops.get(stops.size() - 1)));
        return stops.stream().allMatch(stop -> {
            int blended = ends.at(stop.position()).rgb();
            return IntStream.of(0, 8, 16)
                    .allMatch(shift -> Math.abs(
                                    ((blended >> shift) & 0xff) - ((stop.color().rgb() >> shift) & 0xff))
                            <= 1);
        });
    }

    /** The colour at a position. Beyond the first or last stop, it is that stop's colour. */
    public Color at(double position) {
        int next = 0;
        for (int end = stops.size(); next < end; ) {
            int middle = (next + end) >>> 1;
            if (position < stops.get(middle).position()) {
                end = middle;
            } else {
                next = middle + 1;
            }
        }
        Stop before = stops.get(Math.max(0, next - 1));
        Stop after = stops.get(Math.min(stops.size() - 1, next));
        double span = after.position() - before.position();
        return span == 0 ? before.color() : before.color().mix(after.color(), (position - before.position()) / span);
    }
}
