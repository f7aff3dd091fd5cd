package frond.api.geometry;

import frond.api.value.Vec3;

/**
 * A ray that may widen into a cone, such as a pixel's view cone. {@code Camera.rayThrough} returns such rays.
 *
 * @param direction a unit vector
 * @param width the ray's width at its start. For a camera ray, it is the height of the view there.
 * @param spread how much the width grows per metre along the ray
 */
public record Ray(Vec3 start, Vec3 direction, double width, double spread) {
    /** A ray with no width. The direction may have any non-zero length. */
    public Ray(Vec3 start, Vec3 direction) {
        this(start, direction.unitOr(Vec3.Y), 0, 0);
    }

    /** The intersection of the ray's infinite line with the plane that has this position and normal. */
    public Vec3 onPlane(Vec3 position, Vec3 normal) {
        return start.along(direction, position.minus(start).dot(normal) / direction.dot(normal));
    }

    /** The parameter t at which the line {@code origin + t * way} is closest to this ray. */
    public double alongLine(Vec3 origin, Vec3 way) {
        Vec3 across = way.along(direction, -way.dot(direction));
        return across.length() == 0 ? 0 : start.minus(origin).dot(across) / across.dot(across);
    }

    /** The ray's width at a distance from its start. */
    public double spanAt(double distance) {
        return width + spread * distance;
    }
}
