package frond.api.scene;

import frond.api.value.Vec3;

/** A point of view. The width of what it sees follows from the shape of the image. */
public sealed interface Camera {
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
