package frond.api.geometry;

import frond.api.NodeException;
import frond.api.value.Vec3;
import java.util.function.IntFunction;

/** An axis-aligned bounding box, given by its minimum and maximum corners. */
public record Bounds(Vec3 min, Vec3 max) {
    /** The empty box, which contains no point. */
    public static final Bounds EMPTY =
            new Bounds(Vec3.ONE.times(Double.POSITIVE_INFINITY), Vec3.ONE.times(Double.NEGATIVE_INFINITY));

    /**
     * The bounding box of {@code count} positions.
     *
     * @throws NodeException if any position is not finite
     */
    public static Bounds around(int count, IntFunction<Vec3> position) {
        // Six locals, so that no box is allocated per position. Math.min and Math.max propagate NaN.
        double minX = EMPTY.min.x();
        double minY = minX;
        double minZ = minX;
        double maxX = EMPTY.max.x();
        double maxY = maxX;
        double maxZ = maxX;
        for (int i = 0; i < count; i++) {
            Vec3 point = position.apply(i);
            minX = Math.min(minX, point.x());
            minY = Math.min(minY, point.y());
            minZ = Math.min(minZ, point.z());
            maxX = Math.max(maxX, point.x());
            maxY = Math.max(maxY, point.y());
            maxZ = Math.max(maxZ, point.z());
        }
        Bounds bounds = new Bounds(new Vec3(minX, minY, minZ), new Vec3(maxX, maxY, maxZ));
        if (count > 0 && !(bounds.min.isFinite() && bounds.max.isFinite())) {
            throw notFinite();
        }
        return bounds;
    }

    static NodeException notFinite() {
        return new NodeException("The geometry came out infinite or not a number. Check for huge sizes or factors.");
    }

    /** Whether the box contains no point at all. A box around a single point is not empty. */
    public boolean isEmpty() {
        return min.x() > max.x();
    }

    /** Whether the box has almost no depth in Z, as for a 2D drawing. */
    public boolean isFlat() {
        return size().z() <= 1e-6 * size().length();
    }

    /** The centre, or the origin if the box is empty. */
    public Vec3 center() {
        return isEmpty() ? Vec3.ZERO : min.plus(max).times(0.5);
    }

    /** The extent along each axis. */
    public Vec3 size() {
        return isEmpty() ? Vec3.ZERO : max.minus(min);
    }

    /** One of the eight corners: bits 0, 1 and 2 of the index choose the high side in x, y and z. */
    public Vec3 corner(int index) {
        return new Vec3(
                (index & 1) == 0 ? min.x() : max.x(),
                (index & 2) == 0 ? min.y() : max.y(),
                (index & 4) == 0 ? min.z() : max.z());
    }

    /** The bounding box of this box and {@code other}. */
    public Bounds union(Bounds other) {
        if (isEmpty() || other.isEmpty()) {
            return isEmpty() ? other : this;
        }
        return around(4, corner -> corner < 2 ? (corner == 0 ? min : max) : corner == 2 ? other.min : other.max);
    }

    /** Whether the box intersects the segment {@code start + t * way}, for t from 0 to {@code most} (a slab test). */
    public boolean meets(Vec3 start, Vec3 way, double most) {
        double enter = 0;
        double leave = most;
        for (int axis = 0; axis < 3; axis++) {
            Vec3 unit = axis == 0 ? Vec3.X : axis == 1 ? Vec3.Y : Vec3.Z;
            double low = min.minus(start).dot(unit) / way.dot(unit);
            double high = max.minus(start).dot(unit) / way.dot(unit);
            // A line that lies in the plane of a face gives NaN, which these comparisons ignore.
            enter = Math.min(low, high) > enter ? Math.min(low, high) : enter;
            leave = Math.max(low, high) < leave ? Math.max(low, high) : leave;
        }
        return !isEmpty() && enter <= leave && enter < Double.POSITIVE_INFINITY;
    }
}
