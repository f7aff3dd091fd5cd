package frond.api.geometry;

import frond.api.value.Vec3;

/**
 * An orientation, as a unit quaternion. By convention, an unrotated object grows along +Y and faces +Z. Results are
 * identical on every machine.
 */
public record Rotation(double x, double y, double z, double w) {
    /** The identity rotation. */
    public static final Rotation NONE = new Rotation(0, 0, 0, 1);

    /** A rotation about a unit axis, anticlockwise when the axis points at the viewer. */
    public static Rotation about(Vec3 axis, double degrees) {
        double half = Math.toRadians(degrees) / 2;
        // The angle is often 0, and StrictMath's sin and cos are slow.
        Vec3 part = axis.times(half == 0 ? half : StrictMath.sin(half));
        return new Rotation(part.x(), part.y(), part.z(), half == 0 ? 1 : StrictMath.cos(half));
    }

    /** The shortest-arc rotation from one unit vector to another. */
    public static Rotation between(Vec3 from, Vec3 to) {
        double w = 1 + from.dot(to);
        if (w < 1e-12) {
            return about(from.perpendicular(), 180);
        }
        Vec3 axis = from.cross(to);
        return normalized(axis.x(), axis.y(), axis.z(), w);
    }

    /** The orientation whose +Y is the unit vector {@code direction}, and whose +Z is as close to {@code facing} as possible. */
    public static Rotation along(Vec3 direction, Vec3 facing) {
        Rotation upright = between(Vec3.Y, direction);
        double ahead = facing.dot(upright.apply(Vec3.Z));
        double aside = facing.dot(upright.apply(Vec3.X));
        // The bisector of the current and the wanted +Z gives half of the roll angle, which a quaternion needs.
        double cosine = ahead + Math.sqrt(ahead * ahead + aside * aside);
        if (Math.abs(cosine) + Math.abs(aside) < 1e-9) {
            return ahead < -1e-9 ? upright.times(new Rotation(0, 1, 0, 0)) : upright;
        }
        return upright.times(new Rotation(0, aside, 0, cosine));
    }

    /** The quaternion product: this orientation, rotated further by {@code local} about its own local axes. */
    public Rotation times(Rotation local) {
        return normalized(
                w * local.x + x * local.w + y * local.z - z * local.y,
                w * local.y - x * local.z + y * local.w + z * local.x,
                w * local.z + x * local.y - y * local.x + z * local.w,
                w * local.w - x * local.x - y * local.y - z * local.z);
    }

    /** Rotates a vector. */
    public Vec3 apply(Vec3 vector) {
        Vec3 axis = new Vec3(x, y, z);
        Vec3 twice = axis.cross(vector).times(2);
        return vector.along(twice, w).plus(axis.cross(twice));
    }

    /** The orientation part of the way to another, along the shorter arc and at an even pace. */
    public Rotation mix(Rotation other, double share) {
        Rotation turn = inverse().times(other);
        Vec3 axis = new Vec3(turn.x, turn.y, turn.z).times(turn.w < -1e-9 ? -1 : 1);
        double degrees = Math.toDegrees(2 * StrictMath.atan2(axis.length(), Math.abs(turn.w)));
        return times(about(axis.unitOr(Vec3.Z), degrees * share));
    }

    /** The inverse rotation. */
    public Rotation inverse() {
        return new Rotation(x, y, z, -w);
    }

    private static Rotation normalized(double x, double y, double z, double w) {
        double scale = 1 / Math.sqrt(x * x + y * y + z * z + w * w);
        return new Rotation(x * scale, y * scale, z * scale, w * scale);
    }

    /** A rotation from Euler angles in degrees, applied about X, then Z, then Y. */
    public static Rotation ofDegrees(Vec3 turn) {
        return about(Vec3.Y, turn.y()).times(about(Vec3.Z, turn.z())).times(about(Vec3.X, turn.x()));
    }
}
