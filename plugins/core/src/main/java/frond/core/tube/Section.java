package frond.core.tube;

import frond.api.value.Vec3;
import frond.core.shape.Circle;

/** The outline across a tube of radius 1: a regular polygon, with ridges that stand out of it. */
final class Section {
    private static final int FEWEST_SIDES_WITH_RIDGES = 8;
    final Circle circle;
    private final double[] radii;

    /** For each corner, the tangent of the angle by which its normal is turned back from straight outward. */
    private final double[] slopes;

    Section(int sides, double ridges) {
        circle = new Circle(sides);
        radii = new double[sides + 1];
        slopes = new double[sides + 1];
        double height = sides < FEWEST_SIDES_WITH_RIDGES ? 0 : ridges;
        for (int corner = 0; corner <= sides; corner++) {
            double angle = 2 * Math.PI * (corner % sides) / sides;
            radii[corner] =
                    1 + height * (0.5 + 0.32 * StrictMath.cos(3 * angle) + 0.18 * StrictMath.cos(4 * angle + 1));
            slopes[corner] =
                    -height * (0.96 * StrictMath.sin(3 * angle) + 0.72 * StrictMath.sin(4 * angle + 1)) / radii[corner];
        }
    }

    double radius(int corner) {
        return radii[corner];
    }

    /** Takes the corner's direction from the middle, and the tube's axis. */
    Vec3 normal(int corner, Vec3 radial, Vec3 tangent) {
        return slopes[corner] == 0
                ? radial
                : radial.along(tangent.cross(radial), -slopes[corner]).unitOr(radial);
    }
}
