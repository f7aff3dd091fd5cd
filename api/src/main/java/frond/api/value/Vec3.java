package frond.api.value;

/** A position or a direction. +Y is up, lengths are in metres, and 2D drawings lie in the XY plane. */
public record Vec3(double x, double y, double z) {
    /** The origin. */
    public static final Vec3 ZERO = new Vec3(0, 0, 0);
    /** The unit vector to the right. */
    public static final Vec3 X = new Vec3(1, 0, 0);
    /** The unit vector upward. */
    public static final Vec3 Y = new Vec3(0, 1, 0);
    /** The unit vector toward the viewer of a 2D drawing. */
    public static final Vec3 Z = new Vec3(0, 0, 1);
    /** The identity scale. */
    public static final Vec3 ONE = new Vec3(1, 1, 1);

    /** The sum. */
    public Vec3 plus(Vec3 other) {
        return new Vec3(x + other.x, y + other.y, z + other.z);
    }

    /** This vector plus {@code direction} times {@code distance}. */
    public Vec3 along(Vec3 direction, double distance) {
        return new Vec3(x + direction.x * distance, y + direction.y * distance, z + direction.z * distance);
    }

    /** The difference. */
    public Vec3 minus(Vec3 other) {
        return new Vec3(x - other.x, y - other.y, z - other.z);
    }

    /** This vector scaled. */
    public Vec3 times(double factor) {
        return new Vec3(x * factor, y * factor, z * factor);
    }

    /** Interpolates linearly, from this vector at a {@code share} of 0 to {@code other} at 1. */
    public Vec3 mix(Vec3 other, double share) {
        return along(other.minus(this), share);
    }

    /** The dot product. */
    public double dot(Vec3 other) {
        return x * other.x + y * other.y + z * other.z;
    }

    /** The right-handed cross product. */
    public Vec3 cross(Vec3 other) {
        return new Vec3(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    /** The Euclidean length. */
    public double length() {
        return Math.sqrt(dot(this));
    }

    /** This vector normalised, or {@code fallback} if its length is zero or nearly zero. */
    public Vec3 unitOr(Vec3 fallback) {
        double length = length();
        // One constructor call, not a choice between two objects, lets the compiler keep the result in registers.
        boolean hasLength = length > 1e-30;
        double scale = 1 / length;
        return new Vec3(
                hasLength ? x * scale : fallback.x,
                hasLength ? y * scale : fallback.y,
                hasLength ? z * scale : fallback.z);
    }

    /** An arbitrary unit vector perpendicular to this vector. */
    public Vec3 perpendicular() {
        return cross(Math.abs(z) < 0.9 * length() ? Z : X).unitOr(X);
    }

    /** Whether no component is infinite or NaN. */
    public boolean isFinite() {
        return Double.isFinite(x) && Double.isFinite(y) && Double.isFinite(z);
    }
}
