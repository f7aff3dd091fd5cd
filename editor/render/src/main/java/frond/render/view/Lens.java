package frond.render.view;

import frond.api.geometry.Bounds;
import frond.api.geometry.Rotation;
import frond.api.scene.Camera;
import frond.api.value.Vec3;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector4d;

/** A camera with the size of its image. Two equal lenses see the same. */
public record Lens(Camera camera, int width, int height) {
    public boolean isFlat() {
        return camera instanceof Camera.Flat;
    }

    public double aspect() {
        return width / (double) height;
    }

    public long pixels() {
        return (long) width * height;
    }

    /** The place that is in the middle of the image. */
    public Vec3 center() {
        return camera instanceof Camera.Flat flat ? new Vec3(flat.x(), flat.y(), 0) : ((Camera.Orbit) camera).target();
    }

    /** How the camera is turned. It looks along its own -Z. */
    public Rotation rotation() {
        return camera instanceof Camera.Orbit orbit
                ? Rotation.about(Vec3.Y, orbit.yaw()).times(Rotation.about(Vec3.X, -orbit.pitch()))
                : Rotation.NONE;
    }

    /** Half of the image's height: in metres for a flat camera, and otherwise one metre from the eye. */
    public double halfHeight() {
        return camera instanceof Camera.Flat flat
                ? flat.height() / 2
                : Math.tan(Math.toRadians(((Camera.Orbit) camera).fov()) / 2);
    }

    /** Where the eye is or, with w = 0, the direction toward a flat camera. */
    public Vector4d eye() {
        if (camera instanceof Camera.Orbit orbit) {
            Vec3 eye = orbit.target().along(rotation().apply(Vec3.Z), orbit.distance());
            return new Vector4d(eye.x(), eye.y(), eye.z(), 1);
        }
        return new Vector4d(0, 0, 1, 0);
    }

    /** From x and y on the screen, each from -1 to 1, and 1, to the direction in which that place looks. */
    public Matrix3d toRay() {
        return new Matrix3d().rotation(quaternion(rotation())).scale(halfHeight() * aspect(), halfHeight(), -1);
    }

    /** From positions that are measured from {@code origin} to clip space, with a depth range that holds {@code content}. */
    public Matrix4d toClip(Vec3 origin, Bounds content) {
        // The margin leaves room for the wind, and gives a flat drawing some depth.
        double radius = Math.max(0.75 * content.size().length(), 1e-6 * halfHeight());
        double nearer = content.center().minus(center()).dot(rotation().apply(Vec3.Z));
        Matrix4d matrix = new Matrix4d();
        if (camera instanceof Camera.Orbit orbit) {
            double far = Math.max(orbit.distance() - nearer + radius, 1.01 * orbit.distance());
            double near = Math.max(
                    Math.min(orbit.distance() - nearer - radius, 0.5 * far),
                    Math.min(far * 1e-3, 0.05 * orbit.distance()));
            matrix.perspective(Math.toRadians(orbit.fov()), aspect(), near, far).translate(0, 0, -orbit.distance());
        } else {
            matrix.orthoSymmetric(2 * halfHeight() * aspect(), 2 * halfHeight(), -nearer - radius, -nearer + radius);
        }
        Vec3 shift = origin.minus(center());
        return matrix.rotate(quaternion(rotation()).conjugate()).translate(shift.x(), shift.y(), shift.z());
    }

    public static Quaterniond quaternion(Rotation rotation) {
        return new Quaterniond(rotation.x(), rotation.y(), rotation.z(), rotation.w());
    }
}
