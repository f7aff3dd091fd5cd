package frond.formats.plot;

import java.util.Arrays;
import java.util.Comparator;
import java.util.function.Function;

/** Puts items in the order of a k-d tree: the middle of a range parts the rest, by x and by y in turn. */
final class PointTree {
    private PointTree() {}

    static <T> void sort(T[] items, Function<T, PaperPoint> spot) {
        sort(items, spot, 0, items.length, true);
    }

    private static <T> void sort(T[] items, Function<T, PaperPoint> spot, int from, int to, boolean byX) {
        if (to - from > 1) {
            Arrays.sort(
                    items,
                    from,
                    to,
                    Comparator.comparingInt(item ->
                            byX ? spot.apply(item).x() : spot.apply(item).y()));
            sort(items, spot, from, (from + to) / 2, !byX);
            sort(items, spot, (from + to) / 2 + 1, to, !byX);
        }
    }
}
