package frond.formats.plot;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Lets a dot through only if no earlier one is nearer than a distance. */
public final class Spacing implements Predicate<PaperPoint> {
    private final int least;
    private final Map<PaperPoint, List<PaperPoint>> cells = new HashMap<>();

    public Spacing(double millimetres) {
        least = (int) Math.max(1, Math.ceil(1000 * millimetres));
    }

    @Override
    public boolean test(PaperPoint dot) {
        PaperPoint cell = new PaperPoint(dot.x() / least, dot.y() / least);
        boolean free = IntStream.range(0, 9)
                .mapToObj(near -> new PaperPoint(cell.x() + near % 3 - 1, cell.y() + near / 3 - 1))
                .flatMap(near -> cells.getOrDefault(near, List.of()).stream())
                .allMatch(other -> other.distance(dot) >= least);
        if (free) {
            cells.computeIfAbsent(cell, absent -> new ArrayList<>()).add(dot);
        }
        return free;
    }
}
