package frond.growth;

import frond.api.value.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** A smooth curve through some points. */
final class Spline {
    private Spline() {}

    /** The points, less any that repeat the one before, and enough places between them to make about this many segments. */
    static List<Vec3> through(List<Vec3> points, int segments) {
        List<Vec3> corners = IntStream.range(0, points.size())
                .filter(point -> point == 0
                        || points.get(point).minus(points.get(point - 1)).length() > 0)
                .mapToObj(points::get)
                .toList();
        double length = IntStream.range(1, corners.size())
                .mapToDouble(corner ->
                        corners.get(corner).minus(corners.get(corner - 1)).length())
                .sum();
        List<Vec3> places = new ArrayList<>(corners.subList(0, Math.min(1, corners.size())));
        for (int to = 1; to < corners.size(); to++) {
            long pieces = Math.max(
                    1,
                    Math.round(segments
                            * corners.get(to).minus(corners.get(to - 1)).length()
                            / length));
            for (int piece = 1; piece <= pieces; piece++) {
                places.add(at(corners::get, corners.size() - 1, to, piece / (double) pieces));
            }
        }
        return places;
    }

    /** The place at a share {@code t} of the way to one corner from the corner before it. */
    static Vec3 at(IntFunction<Vec3> corners, int last, int to, double t) {
        Vec3 start = corners.apply(to - 1);
        Vec3 chord = corners.apply(to).minus(start);
        Vec3 leaving =
                corners.apply(to).minus(corners.apply(Math.max(0, to - 2))).unitOr(Vec3.ZERO);
        Vec3 arriving = corners.apply(Math.min(last, to + 1)).minus(start).unitOr(Vec3.ZERO);
        double bulge = chord.length() * t * (1 - t);
        return start.along(chord, t * t * (3 - 2 * t))
                .along(leaving, bulge * (1 - t))
                .along(arriving, -bulge * t);
    }
}
