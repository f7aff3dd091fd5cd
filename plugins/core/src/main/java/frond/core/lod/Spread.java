package frond.core.lod;

import frond.api.value.Vec3;

/** How some weighted places lie around their mean: the directions in which they spread most and least. */
final class Spread {
    private static final int ROUNDS = 10;

    private final Vec3 origin;
    private double weight;
    private double x;
    private double y;
    private double z;
    private double xx;
    private double yy;
    private double zz;
    private double xy;
    private double yz;
    private double zx;

    /** Takes a place near them, from which they are measured so that no digits are lost. */
    Spread(Vec3 origin) {
        this.origin = origin;
    }

    void add(Vec3 place, double share) {
        double dx = place.x() - origin.x();
        double dy = place.y() - origin.y();
        double dz = place.z() - origin.z();
        weight += share;
        x += share * dx;
        y += share * dy;
        z += share * dz;
        xx += share * dx * dx;
        yy += share * dy * dy;
        zz += share * dz * dz;
        xy += share * dx * dy;
        yz += share * dy * dz;
        zx += share * dz * dx;
    }

    double weight() {
        return weight;
    }

    Vec3 mean() {
        return origin.along(new Vec3(x, y, z), weight == 0 ? 0 : 1 / weight);
    }

    /** The mean square of their distance from the mean. */
    double variance() {
        return weight == 0 ? 0 : (xx + yy + zz - (x * x + y * y + z * z) / weight) / weight;
    }

    /** The direction of the widest spread, at a right angle to another direction or to zero. It is found by power iteration. */
    Vec3 widest(Vec3 across) {
        Vec3 direction = across.length() == 0
                ? new Vec3(0.48, 0.64, 0.6)
                : across.perpendicular()
                        .along(across.cross(across.perpendicular()), 0.7)
                        .unitOr(Vec3.X);
        Vec3 sum = new Vec3(x, y, z);
        for (int round = 0; round < ROUNDS && weight > 0; round++) {
            Vec3 next = new Vec3(
                            new Vec3(xx, xy, zx).dot(direction),
                            new Vec3(xy, yy, yz).dot(direction),
                            new Vec3(zx, yz, zz).dot(direction))
                    .along(sum, -sum.dot(direction) / weight)
                    .along(direction, 1e-6 * (xx + yy + zz));
            direction = next.along(across, -next.dot(across)).unitOr(direction);
        }
        return direction;
    }
}
