package frond.api.scene;

import frond.api.geometry.Ray;
import frond.api.geometry.Rotation;
import frond.api.geometry.Transform;
import frond.api.value.Vec3;
import java.util.Optional;

/** A point of view. The width of what it sees follows from the shape of the image. */
public sealed interface Camera {
    /** The place that is in the middle of the image. */
    default Vec3 center() {
        return this instanceof Flat flat ? new Vec3(flat.x(), flat.y(), 0) : ((Orbit) this).target();
    }

    /** How it is turned. It looks along its own -Z. */
    default Rotation rotation() {
        return this instanceof Orbit orbit
                ? Rotation.about(Vec3.Y, orbit.yaw()).times(Rotation.about(Vec3.X, -orbit.pitch()))
                : Rotation.NONE;
    }

    /** Half of the image's height: in metres for a flat camera, and otherwise one metre from the eye. */
    default double halfHeight() {
        return this instanceof Flat flat ? flat.height() / 2 : Math.tan(Math.toRadians(((Orbit) this).fov()) / 2);
    }

    /** Where the eye is. For a flat camera it is the centre. */
    default Vec3 eye() {
        return this instanceof Orbit orbit ? center().along(rotation().apply(Vec3.Z), orbit.distance()) : center();
    }

    /** From the scene to view space, which has its origin at the {@link #center}, X to the right, Y up and Z toward the viewer. */
    default Transform toView() {
        return Transform.of(Vec3.ZERO, rotation().inverse(), Vec3.ONE)
                .times(Transform.of(center().times(-1), Rotation.NONE, Vec3.ONE));
    }

    /** How many metres the picture's height spans at a z of view space. It is 0 or less at and behind the eye. */
    default double spanAt(double z) {
        return 2 * halfHeight() * (this instanceof Orbit orbit ? orbit.distance() - z : 1);
    }

    /**
     * Projects a position, unless it is behind the eye. The result's x and y are in picture heights, right and up from the middle,
     * and its z is the {@link #spanAt span} at that position.
     */
    default Optional<Vec3> project(Vec3 position) {
        Vec3 seen = rotation().inverse().apply(position.minus(center()));
        double span = spanAt(seen.z());
        return span > 0 ? Optional.of(new Vec3(seen.x() / span, seen.y() / span, span)) : Optional.empty();
    }

    /** The ray of the positions that {@link #project} takes to the x and y of a spot. A flat camera's starts in the XY plane. */
    default Ray rayThrough(Vec3 spot) {
        double span = 2 * halfHeight();
        Vec3 aside = new Vec3(spot.x(), spot.y(), 0).times(span);
        return this instanceof Orbit
                ? new Ray(eye(), rotation().apply(aside.minus(Vec3.Z)).unitOr(Vec3.Z), 0, span)
                : new Ray(center().plus(aside), Vec3.Z.times(-1), span, 0);
    }

    /**
     * Looks straight at the XY plane, without perspective.
     *
     * @param x of the middle of the image
     * @param y of the middle of the image
     * @param height how much of the plane the image spans from bottom to top
     */
    record Flat(double x, double y, double height) implements Camera {}

    /**
     * Looks at a target from a place on a sphere around it.
     *
     * @param target the place in the middle of the image
     * @param distance from the target
     * @param yaw its bearing from the target in degrees: 0 is toward +Z, 90 toward +X
     * @param pitch its height above the target in degrees, between -90 and 90
     * @param fov the angle that the image spans from bottom to top, in degrees
     */
    record Orbit(Vec3 target, double distance, double yaw, double pitch, double fov) implements Camera {}
}
