package frond.api.value;

/** A position or a direction. +Y is up, lengths are metres, and flat work lies in the XY plane. */
public record Vec3(double x, double y, double z) {
    /** The origin. */
    public static final Vec3 ZERO = new Vec3(0, 0, 0);
    /** One step to the right. */
    public static final Vec3 X = new Vec3(1, 0, 0);
    /** One step up. */
    public static final Vec3 Y = new Vec3(0, 1, 0);
    /** One step toward someone who looks at flat work. */
    public static final Vec3 Z = new Vec3(0, 0, 1);
    /** A scale that changes nothing. */
    public static final Vec3 ONE = new Vec3(1, 1, 1);

    /** The sum. */
    public Vec3 plus(Vec3 other) {
        return new Vec3(x + other.x, y + other.y, z + other.z);
    }

    /** The place {@code distance} times {@code direction} from here. */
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

    /** The dot product. */
    public double dot(Vec3 other) {
        return x * other.x + y * other.y + z * other.z;
    }

    /** The right-handed cross product. */
    public Vec3 cross(Vec3 other) {
        return new Vec3(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    /** The distance from the origin. */
    public double length() {
        return Math.sqrt(dot(this));
    }

    /** This direction at length 1, or {@code fallback} if it is too short to have a direction. */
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

    /** Some direction of length 1 at a right angle to this one. */
    public Vec3 perpendicular() {
        return cross(Math.abs(z) < 0.9 * length() ? Z : X).unitOr(X);
    }

    /** Whether no component is infinite or NaN. */
    public boolean isFinite() {
        return Double.isFinite(x) && Double.isFinite(y) && Double.isFinite(z);
    }
}
