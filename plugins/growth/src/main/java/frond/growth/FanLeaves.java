package frond.growth;

import frond.api.Context;
import frond.api.Limit;
import frond.api.geometry.Material;
import frond.api.geometry.Mesh;
import frond.api.geometry.Transform;
import frond.api.value.Color;
import frond.api.value.Vec3;

/**
 * Makes leaves of shoots: a midrib, and a blade on each side that is a fan around the midrib's middle. The outline is
 * laid around the straight line from foot to tip, and the shoot's bend only arches it, so no blade can overlap itself.
 */
final class FanLeaves {
    private static final double SPARE = 1.15;
    private static final int EDGE_POINTS = 3;
    private static final int BLADE_VERTICES = EDGE_POINTS + 3;
    /** How steeply the blades rise from the midrib. */
    private static final double FOLD = 0.3;

    private final Mesh.Builder mesh;
    private final boolean hasWidth;
    /** One edge from foot to tip, for a leaf of length 1: x is across and y along. */
    private final Vec3[] edge = new Vec3[EDGE_POINTS + 2];

    FanLeaves(double widthDegrees, Context context) {
        mesh = Mesh.builder(Mesh.Topology.FANS, Material.LEAF, context);
        hasWidth = widthDegrees > 0;
        edge[0] = Vec3.ZERO;
        edge[EDGE_POINTS + 1] = Vec3.Y;
        double half = Math.toRadians(widthDegrees) / 2;
        // The edge leaves the foot at half the width's angle, and curves in to a pointed tip.
        Vec3 shoulder = new Vec3(StrictMath.sin(half), StrictMath.cos(half), 0).times(0.3);
        edge[1] = shoulder;
        edge[2] = new Vec3(shoulder.x() * 1.3, shoulder.y() + 0.36 * (1 - shoulder.y()), 0);
        edge[3] = new Vec3(shoulder.x() * 0.85, shoulder.y() + 0.7 * (1 - shoulder.y()), 0);
    }

    void expect(double leaves) {
        Limit.TRIANGLES.check(leaves * 2 * (BLADE_VERTICES - 2));
        // The number is only an average, and a little spare room is cheaper than growing.
        mesh.expect((long) (SPARE * leaves * 2 * BLADE_VERTICES), 0);
    }

    /** Adds a leaf that faces the sky, but for a {@code roll} between -1 and 1. */
    void add(Shoot midrib, Color color, double roll, double age) {
        Vec3 foot = midrib.position(0);
        Vec3 chord = midrib.position(midrib.segments()).minus(foot);
        double length = chord.length();
        if (!hasWidth || length < 1e-5 * foot.length() || length < 1e-12) {
            return;
        }
        Vec3 forward = chord.times(1 / length);
        Vec3 level = forward.cross(Vec3.Y).unitOr(midrib.rotation(0).apply(Vec3.X));
        Vec3 right = level.along(level.cross(forward), 0.8 * roll).unitOr(level);
        Vec3 up = right.cross(forward);
        double bend = midrib.position(midrib.segments() / 2).minus(foot).dot(up) / length;
        double arch = 0.06 + Math.max(-0.2, Math.min(0.2, bend));
        for (int side = -1; side <= 1; side += 2) {
            Transform frame = new Transform(right.times(side * length), chord, up.times(length), foot);
            int[] fan = new int[BLADE_VERTICES];
            fan[0] = vertex(frame, new Vec3(0, 0.5, 0), arch, color);
            for (int point = 0; point < edge.length; point++) {
                fan[side > 0 ? point + 1 : edge.length - point] = vertex(frame, edge[point], arch, color);
            }
            mesh.fan(fan);
        }
        mesh.anchor(foot, age);
    }

    private int vertex(Transform frame, Vec3 flat, double arch, Color color) {
        double height = FOLD * flat.x() + 4 * arch * flat.y() * (1 - flat.y());
        Vec3 normal = frame.z().along(frame.x(), -FOLD).along(frame.y(), -4 * arch * (1 - 2 * flat.y()));
        return mesh.vertex(
                frame.apply(new Vec3(flat.x(), flat.y(), height)),
                normal.unitOr(Vec3.Y),
                0.5 + flat.x(),
                flat.y(),
                color);
    }

    Mesh build() {
        return mesh.build();
    }
}
