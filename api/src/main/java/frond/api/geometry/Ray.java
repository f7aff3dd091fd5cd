package frond.api.geometry;

import frond.api.value.Vec3;

/**
 * A ray that may widen into a cone, such as the one that a pixel sees. {@code Camera.rayThrough} gives those.
 *
 * @param direction of length 1
 * @param width a length across the ray at its start. For a camera's ray it is the height of the picture there.
 * @param spread how much that length grows with each metre along the ray
 */
public record Ray(Vec3 start, Vec3 direction, double width, double spread) {
    /** A ray with no width. The direction may have any length but 0. */
    public Ray(Vec3 start, Vec3 direction) {
        this(start, direction.unitOr(Vec3.Y), 0, 0);
    }

    /** Where its line meets the plane through a position. */
    public Vec3 onPlane(Vec3 position, Vec3 normal) {
        return start.along(direction, position.minus(start).dot(normal) / direction.dot(normal));
    }

    /** The parameter t at which the line {@code origin + t way} passes this ray most closely. */
    public double alongLine(Vec3 origin, Vec3 way) {
        Vec3 across = way.along(direction, -way.dot(direction));
        return across.length() == 0 ? 0 : start.minus(origin).dot(across) / across.dot(across);
    }

    /** Its width at a distance from the start. */
    public double spanAt(double distance) {
        return width + spread * distance;
    }
}
