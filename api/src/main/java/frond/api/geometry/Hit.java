package frond.api.geometry;

import frond.api.value.Vec3;
import java.util.Comparator;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * The result of a {@link SpatialIndex} query: a point on the geometry.
 *
 * @param normal the unit face normal. On a line or a point, it is the direction toward the query's origin.
 * @param distance the distance from the query's origin
 * @param set the points, the skeleton or the mesh that was hit
 * @param instance which of the set's instances was hit
 * @param element the nearest element of the triangle or segment that was hit, as a row of the set's attributes
 */
public record Hit(Vec3 position, Vec3 normal, double distance, ElementSet set, int instance, int element) {
    static Hit on(Vec3 position, Vec3 from, ElementSet set, int instance, Transform place, int... elements) {
        IntFunction<Vec3> corner = element -> place.apply(set.positions().at(element));
        Vec3 normal =
                new Triangle(corner.apply(elements[0]), corner.apply(elements[1]), corner.apply(elements[2])).normal();
        return new Hit(
                position,
                normal.times(place.determinant() < 0 ? -1 : 1)
                        .unitOr(from.minus(position).unitOr(Vec3.Y)),
                position.minus(from).length(),
                set,
                instance,
                IntStream.of(elements)
                        .boxed()
                        .min(Comparator.comparingDouble(
                                element -> corner.apply(element).minus(position).length()))
                        .orElseThrow());
    }
}
