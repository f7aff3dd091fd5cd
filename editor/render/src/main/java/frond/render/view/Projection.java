package frond.render.view;

import frond.api.geometry.Bounds;
import frond.api.geometry.PointStream;
import frond.api.geometry.Rotation;
import frond.api.scene.Camera;
import frond.api.value.Vec3;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector4d;

/**
 * A camera with the size of what is drawn through it. Two equal projections see the same.
 *
 * @param tile where that lies in the whole image, which may be too large to draw at once
 */
public record Projection(Camera camera, int width, int height, Tile tile) {
    /** The lower left corner of a part of an image, and the size of the whole. */
    public record Tile(int x, int y, int wholeWidth, int wholeHeight) {}

    /** For a whole image. */
    public Projection(Camera camera, int width, int height) {
        this(camera, width, height, new Tile(0, 0, width, height));
    }

    public Projection whole() {
        return new Projection(camera, tile.wholeWidth(), tile.wholeHeight());
    }

    public Projection part(int x, int y, int partWidth, int partHeight) {
        return new Projection(
                camera,
                partWidth,
                partHeight,
                new Tile(tile.x() + x, tile.y() + y, tile.wholeWidth(), tile.wholeHeight()));
    }

    /** The scale in x and y, and then the shift, from this part's screen to the whole image's. Both go from -1 to 1. */
    public Vector4d toWhole() {
        return new Vector4d(
                        width,
                        height,
                        2.0 * tile.x() + width - tile.wholeWidth(),
                        2.0 * tile.y() + height - tile.wholeHeight())
                .div(new Vector4d(tile.wholeWidth(), tile.wholeHeight(), tile.wholeWidth(), tile.wholeHeight()));
    }

    /** For a flat camera; for an orbit, one metre from the eye. */
    public double pixelsPerMetre() {
        return tile.wholeHeight() / (2 * camera.halfHeight());
    }

    /** The radius in pixels to which the lens blurs a very distant point. */
    public double defocusPixels() {
        return camera instanceof Camera.Orbit orbit
                ? orbit.lens().aperture() / 2 * pixelsPerMetre() / orbit.focus()
                : 0;
    }

    /** The camera's exposure, as a factor on the light. */
    public double exposure() {
        return StrictMath.pow(2, camera.lens().exposure());
    }

    /** What a stream is told that it is seen through. */
    public PointStream.View view() {
        Vector4d part = toWhole().mul(camera.halfHeight()).mul(new Vector4d(aspect(), 1, aspect(), 1));
        return isFlat()
                ? new PointStream.View(camera.center().plus(new Vec3(part.z, part.w, 0)), part.x, part.y)
                : PointStream.View.everything(camera.center());
    }

    public boolean isFlat() {
        return camera instanceof Camera.Flat;
    }

    /** Of the whole image. */
    public double aspect() {
        return tile.wholeWidth() / (double) tile.wholeHeight();
    }

    public long pixels() {
        return (long) width * height;
    }

    /** Where the eye is or, with w = 0, the direction toward a flat camera. */
    public Vector4d eye() {
        if (camera instanceof Camera.Orbit orbit) {
            Vec3 eye = orbit.eye();
            return new Vector4d(eye.x(), eye.y(), eye.z(), 1);
        }
        return new Vector4d(0, 0, 1, 0);
    }

    /** From x and y on the screen, each from -1 to 1, and 1, to the direction in which that place looks. */
    public Matrix3d toRay() {
        return new Matrix3d()
                .rotation(quaternion(camera.rotation()))
                .scale(camera.halfHeight() * aspect(), camera.halfHeight(), -1)
                .mul(new Matrix3d().m20(shift().x()).m21(shift().y()));
    }

    /** The lens shift, in the units of the screen. */
    private Vec3 shift() {
        return new Vec3(2 * camera.lens().shiftX() / aspect(), 2 * camera.lens().shiftY(), 0);
    }

    /** From positions that are measured from {@code origin} to clip space, with a depth range that holds {@code content}. */
    public Matrix4d toClip(Vec3 origin, Bounds content) {
        // The margin leaves room for the wind, and gives a flat drawing some depth.
        double radius = Math.max(0.75 * content.size().length(), 1e-6 * camera.halfHeight());
        double nearer =
                content.center().minus(camera.center()).dot(camera.rotation().apply(Vec3.Z));
        double near = radius + nearer;
        double far = nearer - radius;
        if (camera instanceof Camera.Orbit orbit) {
            double farthest = Math.max(orbit.distance() - far, 1.01 * orbit.distance());
            far = orbit.distance() - farthest;
            near = orbit.distance()
                    - Math.max(
                            Math.min(orbit.distance() - near, 0.5 * farthest),
                            Math.min(farthest * 1e-3, 0.05 * orbit.distance()));
        }
        // Clip space's w is the camera's span, in units of its span one metre from the eye. Both are linear in the
        // view's z.
        double unit = 2 * camera.halfHeight();
        double nearW = camera.spanAt(near) / unit;
        double slope = (-nearW - camera.spanAt(far) / unit) / (near - far);
        Matrix4d matrix = new Matrix4d()
                .m00(2 / unit / aspect())
                .m11(2 / unit)
                .m22(slope)
                .m32(-nearW - slope * near)
                .m23(isFlat() ? 0 : -1)
                .m33(camera.spanAt(0) / unit)
                .determineProperties();
        Vector4d part = toWhole();
        new Matrix4d()
                .scale(1 / part.x, 1 / part.y, 1)
                .translate(-part.z - shift().x(), -part.w - shift().y(), 0)
                .mul(matrix, matrix);
        Vec3 offset = origin.minus(camera.center());
        return matrix.rotate(quaternion(camera.rotation()).conjugate()).translate(offset.x(), offset.y(), offset.z());
    }

    public static Quaterniond quaternion(Rotation rotation) {
        return new Quaterniond(rotation.x(), rotation.y(), rotation.z(), rotation.w());
    }
}
