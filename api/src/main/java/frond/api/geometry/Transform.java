package frond.api.geometry;

import frond.api.value.Vec3;

/** An affine transform, given as the columns of a 3 by 4 matrix: the transformed X, Y and Z axes, and the translation. */
public record Transform(Vec3 x, Vec3 y, Vec3 z, Vec3 origin) {
    /** The identity transform. */
    public static final Transform NONE = new Transform(Vec3.X, Vec3.Y, Vec3.Z, Vec3.ZERO);

    /** The transform that scales along the axes, then rotates, then translates by {@code position}. */
    public static Transform of(Vec3 position, Rotation rotation, Vec3 scale) {
        return new Transform(
                rotation.apply(Vec3.X).times(scale.x()),
                rotation.apply(Vec3.Y).times(scale.y()),
                rotation.apply(Vec3.Z).times(scale.z()),
                position);
    }

    /** Transforms a position. */
    public Vec3 apply(Vec3 position) {
        return new Vec3(
                origin.x() + row(x.x(), y.x(), z.x(), position),
                origin.y() + row(x.y(), y.y(), z.y(), position),
                origin.z() + row(x.z(), y.z(), z.z(), position));
    }

    /** One coordinate at a time, since a short run ends before the compiler has removed the vectors in between. */
    private static double row(double first, double second, double third, Vec3 vector) {
        return first * vector.x() + second * vector.y() + third * vector.z();
    }

    /** The axis-aligned bounding box of a transformed box. */
    public Bounds apply(Bounds bounds) {
        if (bounds.isEmpty()) {
            return bounds;
        }
        Vec3 half = bounds.size().times(0.5);
        Vec3 reach = unsigned(x).times(half.x()).along(unsigned(y), half.y()).along(unsigned(z), half.z());
        Vec3 middle = apply(bounds.center());
        return Bounds.around(2, side -> middle.along(reach, 2 * side - 1));
    }

    private static Vec3 unsigned(Vec3 vector) {
        return new Vec3(Math.abs(vector.x()), Math.abs(vector.y()), Math.abs(vector.z()));
    }

    /** The matrix product: the transform that applies {@code inner} first and then this transform. */
    public Transform times(Transform inner) {
        return new Transform(direction(inner.x), direction(inner.y), direction(inner.z), apply(inner.origin));
    }

    /** The determinant: the factor by which volumes are scaled, which is negative if the transform mirrors. */
    public double determinant() {
        return x.cross(y).dot(z);
    }

    /** Transforms a surface normal by the inverse transpose, and normalises the result. */
    public Vec3 normal(Vec3 normal) {
        Vec3 carried =
                y.cross(z).times(normal.x()).along(z.cross(x), normal.y()).along(x.cross(y), normal.z());
        return carried.times(determinant() < 0 ? -1 : 1).unitOr(normal);
    }

    /** Transforms a direction or an offset, without the translation. */
    public Vec3 direction(Vec3 vector) {
        return new Vec3(
                row(x.x(), y.x(), z.x(), vector), row(x.y(), y.y(), z.y(), vector), row(x.z(), y.z(), z.z(), vector));
    }

    /**
     * The transform part of the way to another. Rotation, scale, shear and translation are interpolated separately, so a turning shape keeps its
     * size. Between two transforms of the XY plane, the result is one too.
     */
    public Transform mix(Transform other, double share) {
        if (equals(other)) {
            return this;
        }
        Transform from = of(Vec3.ZERO, rotation().inverse(), Vec3.ONE).times(this);
        Transform to = of(Vec3.ZERO, other.rotation().inverse(), Vec3.ONE).times(other);
        return of(origin.mix(other.origin, share), rotation().mix(other.rotation(), share), Vec3.ONE)
                .times(new Transform(
                        from.x.mix(to.x, share), from.y.mix(to.y, share), from.z.mix(to.z, share), Vec3.ZERO));
    }

    /** The rotation that remains when scale and shear are taken out. A mirror in the XY plane counts as a negative scale along Y. */
    private Rotation rotation() {
        if (x.z() == 0 && y.z() == 0) {
            Vec3 across = x.unitOr(y.cross(Vec3.Z).unitOr(Vec3.X));
            return Rotation.about(Vec3.Z, Math.toDegrees(StrictMath.atan2(across.y(), across.x())));
        }
        return Rotation.along(y.unitOr(Vec3.Y), x.cross(y).unitOr(z.unitOr(Vec3.Z)));
    }

    /** The inverse transform. The determinant must not be 0. */
    public Transform inverse() {
        Vec3 first = y.cross(z).times(1 / determinant());
        Vec3 second = z.cross(x).times(1 / determinant());
        Vec3 third = x.cross(y).times(1 / determinant());
        return new Transform(
                new Vec3(first.x(), second.x(), third.x()),
                new Vec3(first.y(), second.y(), third.y()),
                new Vec3(first.z(), second.z(), third.z()),
                new Vec3(first.dot(origin), second.dot(origin), third.dot(origin)).times(-1));
    }
}
