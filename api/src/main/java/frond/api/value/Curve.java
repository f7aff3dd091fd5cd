package frond.api.value;

import java.util.Comparator;
import java.util.List;

/**
 * A monotone cubic spline over 0..1 through a list of knots. It never overshoots between two knots, so a profile whose knots
 * are positive stays positive.
 *
 * @param knots at least one; they are sorted by x
 */
public record Curve(List<Knot> knots) {
    /** A point that the curve passes through. */
    public record Knot(double x, double y) {}

    /** Sorts the knots. */
    public Curve {
        if (knots.isEmpty()) {
            throw new IllegalArgumentException("A curve needs at least one point.");
        }
        knots = knots.stream().sorted(Comparator.comparingDouble(Knot::x)).toList();
    }

    /** The curve's value at {@code x}. Beyond the first or last knot, it is that knot's y. */
    public double at(double x) {
        int next = 0;
        while (next < knots.size() && knots.get(next).x() <= x) {
            next++;
        }
        if (next == 0 || next == knots.size()) {
            return knots.get(Math.max(0, next - 1)).y();
        }
        Knot left = knots.get(next - 1);
        Knot right = knots.get(next);
        double width = right.x() - left.x();
        double t = (x - left.x()) / width;
        double eased = t * t * (3 - 2 * t);
        double bulge = t * (1 - t) * ((1 - t) * tangent(next - 1) - t * tangent(next));
        return left.y() + (right.y() - left.y()) * eased + width * bulge;
    }

    /** The tangent at a knot: the harmonic mean of the slopes on both sides, which keeps the cubic from overshooting. */
    private double tangent(int knot) {
        double before = slope(Math.max(0, knot - 1));
        double after = slope(Math.min(knots.size() - 2, knot));
        return before * after <= 0 ? 0 : 2 * before * after / (before + after);
    }

    private double slope(int span) {
        Knot left = knots.get(span);
        Knot right = knots.get(span + 1);
        return right.x() == left.x() ? 0 : (right.y() - left.y()) / (right.x() - left.x());
    }
}
