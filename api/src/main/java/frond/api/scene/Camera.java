package frond.api.scene;

import frond.api.Context;
import frond.api.Mixable;
import frond.api.geometry.Ray;
import frond.api.geometry.Rotation;
import frond.api.geometry.Transform;
import frond.api.value.Vec3;
import java.util.Optional;

/** An orthographic or perspective camera. The width of its view follows from the image's aspect ratio. */
public sealed interface Camera {
    /** The position that appears at the centre of the image, unless the lens is shifted. */
    default Vec3 center() {
        return this instanceof Flat flat ? new Vec3(flat.x(), flat.y(), 0) : ((Orbit) this).target();
    }

    /** The camera's orientation. The camera looks along its local -Z axis. */
    default Rotation rotation() {
        return this instanceof Orbit orbit
                ? Rotation.about(Vec3.Y, orbit.yaw()).times(Rotation.about(Vec3.X, -orbit.pitch()))
                : Rotation.NONE;
    }

    /** Half of the view's height: in metres for a flat camera, and the tangent of half the field of view for an orbit camera. */
    default double halfHeight() {
        return this instanceof Flat flat ? flat.height() / 2 : Math.tan(Math.toRadians(((Orbit) this).fov()) / 2);
    }

    /** The camera's lens. A flat camera's is always {@link Lens#PINHOLE}. */
    default Lens lens() {
        return Lens.PINHOLE;
    }

    /** The position of the eye. For a flat camera it is the {@link #center}. */
    default Vec3 eye() {
        return this instanceof Orbit orbit ? center().along(rotation().apply(Vec3.Z), orbit.distance()) : center();
    }

    /** The transform from world space to view space, whose origin is the {@link #center}, with X to the right, Y up and Z toward the viewer. */
    default Transform toView() {
        return Transform.of(Vec3.ZERO, rotation().inverse(), Vec3.ONE)
                .times(Transform.of(center().times(-1), Rotation.NONE, Vec3.ONE));
    }

    /** The height of the view in metres, at a view-space z. For an orbit camera it is 0 or less at and behind the eye. */
    default double spanAt(double z) {
        return 2 * halfHeight() * (this instanceof Orbit orbit ? orbit.distance() - z : 1);
    }

    /**
     * Projects a position onto the image, or returns empty if it is behind the eye. The result's x and y are in image
     * heights, right and up from the image's centre, and its z is the {@link #spanAt height of the view} at that position.
     */
    default Optional<Vec3> project(Vec3 position) {
        Vec3 seen = rotation().inverse().apply(position.minus(center()));
        double span = spanAt(seen.z());
        return span > 0
                ? Optional.of(new Vec3(seen.x() / span - lens().shiftX(), seen.y() / span - lens().shiftY(), span))
                : Optional.empty();
    }

    /** The view ray through an image point, whose x and y are as {@link #project} returns them. A flat camera's ray starts in the XY plane. */
    default Ray rayThrough(Vec3 spot) {
        double span = 2 * halfHeight();
        Vec3 aside = new Vec3(spot.x() + lens().shiftX(), spot.y() + lens().shiftY(), 0).times(span);
        return this instanceof Orbit
                ? new Ray(eye(), rotation().apply(aside.minus(Vec3.Z)).unitOr(Vec3.Z), 0, span)
                : new Ray(center().plus(aside), Vec3.Z.times(-1), span, 0);
    }

    /**
     * An orthographic camera that looks straight at the XY plane.
     *
     * @param x the x coordinate at the centre of the image
     * @param y the y coordinate at the centre of the image
     * @param height the height of the visible area, in metres
     */
    record Flat(double x, double y, double height) implements Camera, Mixable<Flat> {
        /** The zoom runs at an even pace, and one point of the plane keeps its place in the picture. */
        @Override
        public Flat mix(Flat other, double share, Context context) {
            Zoom zoom = new Zoom(height, other.height, share);
            Vec3 center = zoom.center(center(), other.center());
            return new Flat(center.x(), center.y(), zoom.size());
        }
    }

    /**
     * A perspective camera that orbits a target.
     *
     * @param target the position at the centre of the image
     * @param distance from the target
     * @param yaw the camera's azimuth around the target, in degrees: 0 is toward +Z, 90 toward +X
     * @param pitch the camera's elevation above the target, in degrees between -90 and 90
     * @param fov the vertical field of view, in degrees
     */
    record Orbit(Vec3 target, double distance, double yaw, double pitch, double fov, Lens lens)
            implements Camera, Mixable<Orbit> {
        /** A camera with a {@link Lens#PINHOLE} lens. */
        public Orbit(Vec3 target, double distance, double yaw, double pitch, double fov) {
            this(target, distance, yaw, pitch, fov, Lens.PINHOLE);
        }

        /** The distance that is sharp, in metres. */
        public double focus() {
            return lens.focus() > 0 ? lens.focus() : distance;
        }

        /** It goes the shorter way round, and zooms as a {@link Flat} camera does. */
        @Override
        public Orbit mix(Orbit other, double share, Context context) {
            Zoom zoom = new Zoom(distance, other.distance, share);
            return new Orbit(
                    zoom.center(target, other.target),
                    zoom.size(),
                    yaw + share * Math.IEEEremainder(other.yaw - yaw, 360),
                    Mixable.between(pitch, other.pitch, share),
                    Mixable.between(fov, other.fov, share),
                    new Lens(
                            Mixable.between(lens.aperture(), other.lens.aperture(), share),
                            lens.focus() + other.lens.focus() > 0 ? new Zoom(focus(), other.focus(), share).size() : 0,
                            Mixable.between(lens.shiftX(), other.lens.shiftX(), share),
                            Mixable.between(lens.shiftY(), other.lens.shiftY(), share),
                            Mixable.between(lens.exposure(), other.lens.exposure(), share)));
        }
    }
}
