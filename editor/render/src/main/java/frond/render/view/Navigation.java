package frond.render.view;

import frond.api.scene.Camera;
import frond.api.value.Vec3;

/** How gestures move a camera. Places and distances on the screen are in image heights, right and up from its middle. */
public final class Navigation {
    private static final double DEGREES_PER_HEIGHT = 200;
    private static final double STEEPEST = 89;
    /** A flat view this much smaller than its distance from the origin has only a few doubles to a pixel. */
    private static final double DEEPEST = 4e-13;

    private static final double WIDEST = 1e12;

    private Navigation() {}

    /** The scene follows the pointer. */
    public static Camera panned(Camera camera, double right, double up) {
        if (camera instanceof Camera.Flat flat) {
            return new Camera.Flat(flat.x() - right * flat.height(), flat.y() - up * flat.height(), flat.height());
        }
        Camera.Orbit orbit = (Camera.Orbit) camera;
        Vec3 shift = orbit.rotation().apply(new Vec3(right, up, 0)).times(orbit.spanAt(0));
        return new Camera.Orbit(
                orbit.target().minus(shift), orbit.distance(), orbit.yaw(), orbit.pitch(), orbit.fov(), orbit.lens());
    }

    public static Camera orbited(Camera.Orbit orbit, double right, double up) {
        double yaw = Math.IEEEremainder(orbit.yaw() - right * DEGREES_PER_HEIGHT, 360);
        double pitch = Math.max(-STEEPEST, Math.min(STEEPEST, orbit.pitch() - up * DEGREES_PER_HEIGHT));
        return new Camera.Orbit(orbit.target(), orbit.distance(), yaw, pitch, orbit.fov(), orbit.lens());
    }

    /** Closer by a factor. What is under the pointer stays there. A flat camera stops where doubles run out. */
    public static Camera zoomed(Camera camera, double factor, double pointerX, double pointerY) {
        if (camera instanceof Camera.Flat flat) {
            double least = DEEPEST * Math.max(1, Math.max(Math.abs(flat.x()), Math.abs(flat.y())));
            double height = Math.max(Math.min(least, flat.height()), Math.min(WIDEST, flat.height() / factor));
            double shrunk = flat.height() - height;
            return new Camera.Flat(flat.x() + pointerX * shrunk, flat.y() + pointerY * shrunk, height);
        }
        Camera.Orbit orbit = (Camera.Orbit) camera;
        double distance = Math.max(1e-6, Math.min(WIDEST, orbit.distance() / factor));
        Vec3 aside = orbit.rotation()
                .apply(new Vec3(
                        pointerX + orbit.lens().shiftX(),
                        pointerY + orbit.lens().shiftY(),
                        0))
                .times(2 * orbit.halfHeight());
        return new Camera.Orbit(
                orbit.target().along(aside, orbit.distance() - distance),
                distance,
                orbit.yaw(),
                orbit.pitch(),
                orbit.fov(),
                orbit.lens());
    }

    /** The camera that looks at a place, and orbits it, from where it stands. */
    public static Camera pivoted(Camera camera, Vec3 pivot) {
        if (!(camera instanceof Camera.Orbit orbit)) {
            return new Camera.Flat(pivot.x(), pivot.y(), 2 * camera.halfHeight());
        }
        Vec3 back = orbit.eye().minus(pivot);
        double pitch = Math.toDegrees(Math.atan2(back.y(), Math.hypot(back.x(), back.z())));
        return new Camera.Orbit(
                pivot,
                Math.max(1e-6, back.length()),
                Math.toDegrees(Math.atan2(back.x(), back.z())),
                Math.max(-STEEPEST, Math.min(STEEPEST, pitch)),
                orbit.fov(),
                orbit.lens());
    }
}
