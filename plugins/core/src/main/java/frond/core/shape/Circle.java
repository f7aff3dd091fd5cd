package frond.core.shape;

import frond.api.value.Vec3;

/** The corners of a regular polygon of radius 1. Corner {@code sides} is corner 0 again, to the last bit. */
public final class Circle {
    private final double[] cosines;
    private final double[] sines;

    public Circle(int sides) {
        cosines = new double[sides + 1];
        sines = new double[sides + 1];
        for (int corner = 0; corner <= sides; corner++) {
            double angle = 2 * Math.PI * (corner % sides) / sides;
            cosines[corner] = StrictMath.cos(angle);
            sines[corner] = StrictMath.sin(angle);
        }
    }

    public int sides() {
        return cosines.length - 1;
    }

    /** A corner in the plane of two axes, going from the first toward the second. */
    public Vec3 corner(int corner, Vec3 first, Vec3 second) {
        return first.times(cosines[corner]).along(second, sines[corner]);
    }
}
