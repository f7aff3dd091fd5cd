package frond.api.scene;

import frond.api.geometry.Rotation;
import frond.api.value.Vec3;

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
