package frond.api.geometry;

import frond.api.Context;
import frond.api.value.Color;
import frond.api.value.Vec3;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Fills one polygon with fans: a convex one with a single fan, and a concave one by cutting off ears. */
public final class PolygonFill {
    private final Vec3 normal;
    private final double size;
    private final double[] xs;
    private final double[] ys;
    private final int[] before;
    private final int[] after;
    /** An area below this is rounding, not shape. */
    private final double tiny;

    private PolygonFill(List<Vec3> corners, Vec3 normal, double size) {
        this.normal = normal;
        this.size = size;
        Vec3 across = normal.perpendicular();
        Vec3 along = normal.cross(across);
        Vec3 first = corners.get(0);
        int count = corners.size();
        xs = corners.stream()
                .mapToDouble(corner -> corner.minus(first).dot(across))
                .toArray();
        ys = corners.stream()
                .mapToDouble(corner -> corner.minus(first).dot(along))
                .toArray();
        before = IntStream.range(0, count)
                .map(corner -> (corner + count - 1) % count)
                .toArray();
        after = IntStream.range(0, count).map(corner -> (corner + 1) % count).toArray();
        tiny = 1e-11 * size * size;
    }

    /** Nothing if the polygon has no area. */
    private static Optional<PolygonFill> of(List<Vec3> corners) {
        double size = Bounds.around(corners.size(), corners::get).size().length();
        Vec3 area = Vec3.ZERO;
        for (int corner = 2; corner < corners.size(); corner++) {
            area = area.plus(corners.get(corner - 1)
                    .minus(corners.get(0))
                    .cross(corners.get(corner).minus(corners.get(0))));
        }
        return area.length() <= 1e-9 * size * size
                ? Optional.empty()
                : Optional.of(new PolygonFill(corners, area.unitOr(Vec3.Z), size));
    }

    /** Adds a nearly flat polygon to a mesh of {@link Mesh.Topology#FANS}. Its front is where the corners run anticlockwise. */
    public static void fill(List<Vec3> corners, Color color, Mesh.Builder mesh, Context context) {
        of(corners).ifPresent(fill -> {
            int[] vertices = IntStream.range(0, corners.size())
                    .map(corner -> mesh.vertex(
                            corners.get(corner),
                            fill.normal,
                            fill.xs[corner] / fill.size,
                            fill.ys[corner] / fill.size,
                            color))
                    .toArray();
            fill.cut(
                    fan -> mesh.fan(
                            Arrays.stream(fan).map(corner -> vertices[corner]).toArray()),
                    context);
        });
    }

    /** Gives the fans that fill a nearly flat polygon, each as places in {@code corners}. */
    public static void cut(List<Vec3> corners, Consumer<int[]> fans, Context context) {
        of(corners).ifPresent(fill -> fill.cut(fans, context));
    }

    private void cut(Consumer<int[]> fans, Context context) {
        int left = xs.length;
        int corner = 0;
        // Straight and doubled corners go first. Dropping one can make the one before it straight.
        for (int unchanged = 0; left > 2 && unchanged < left; ) {
            boolean straight = Math.abs(turn(corner)) <= tiny;
            corner = straight ? drop(corner) : after[corner];
            left -= straight ? 1 : 0;
            unchanged = straight ? 0 : unchanged + 1;
        }
        Set<Integer> dents = new HashSet<>();
        IntStream.iterate(corner, next -> after[next])
                .limit(left)
                .filter(next -> turn(next) < 0)
                .forEach(dents::add);
        for (int tried = 0; left > 2 && !dents.isEmpty(); ) {
            context.checkpoint();
            // An outline that crosses itself may have no ear, and then loses a corner anyway.
            if (Math.abs(turn(corner)) > tiny && !isEar(corner, dents) && tried++ < left) {
                corner = after[corner];
                continue;
            }
            if (turn(corner) > tiny) {
                fans.accept(new int[] {before[corner], corner, after[corner]});
            }
            dents.remove(corner);
            corner = drop(corner);
            for (int neighbour : new int[] {corner, after[corner]}) {
                if (turn(neighbour) > tiny) {
                    dents.remove(neighbour);
                } else {
                    dents.add(neighbour);
                }
            }
            corner = after[after[corner]];
            left--;
            tried = 0;
        }
        if (left > 2) {
            fans.accept(
                    IntStream.iterate(corner, next -> after[next]).limit(left).toArray());
        }
    }

    private boolean isEar(int corner, Set<Integer> dents) {
        int a = before[corner];
        int c = after[corner];
        return turn(corner) > 0
                && dents.stream()
                        .noneMatch(dent -> dent != a
                                && dent != c
                                && area(a, corner, dent) >= -tiny
                                && area(corner, c, dent) >= -tiny
                                && area(c, a, dent) >= -tiny);
    }

    /** Takes a corner out of the ring, and gives the one before it. */
    private int drop(int corner) {
        after[before[corner]] = after[corner];
        before[after[corner]] = before[corner];
        return before[corner];
    }

    private double turn(int corner) {
        return area(before[corner], corner, after[corner]);
    }

    /** Twice the area of a triangle; negative if it winds clockwise. */
    private double area(int a, int b, int c) {
        return (xs[b] - xs[a]) * (ys[c] - ys[a]) - (ys[b] - ys[a]) * (xs[c] - xs[a]);
    }
}
