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

/** Triangulates one polygon into triangle fans: a convex polygon as a single fan, and a concave polygon by ear clipping. */
public final class PolygonFill {
    private final Vec3 normal;
    private final double size;
    private final double[] xs;
    private final double[] ys;
    private final int[] before;
    private final int[] after;
    /** An area below this threshold is treated as rounding error. */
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

    /** Empty if the polygon has no area. */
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

    /** Adds a nearly planar polygon to a mesh of {@link Mesh.Topology#FANS}. Seen from the front, the corners wind anticlockwise. */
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

    /** Triangulates a nearly planar polygon, and passes each fan to {@code fans} as indices into {@code corners}. */
    public static void cut(List<Vec3> corners, Consumer<int[]> fans, Context context) {
        of(corners).ifPresent(fill -> fill.cut(fans, context));
    }

    private void cut(Consumer<int[]> fans, Context context) {
        int left = xs.length;
        int corner = 0;
        // Remove collinear and duplicate corners first. Removing one can make the previous corner collinear.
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
            // A self-intersecting outline may have no ear. A corner is then clipped anyway.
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

    /** Unlinks a corner from the outline, and returns the previous corner. */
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
