package frond.flames;

import frond.api.geometry.Variation;
import java.util.List;
import java.util.stream.Stream;

/**
 * The variations of one transform, by when they run.
 *
 * @param before each in turn is evaluated at the point, and added to the point
 * @param summed all are evaluated at the point, and added up
 * @param after each in turn is evaluated at the sum, and added to the sum
 */
public record Bends(List<Variation> before, List<Variation> summed, List<Variation> after) {
    public List<Variation> all() {
        return Stream.of(before, summed, after).flatMap(List::stream).toList();
    }
}
