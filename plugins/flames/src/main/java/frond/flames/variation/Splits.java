package frond.flames.variation;

import static frond.flames.variation.FastMath.sign;
import static frond.flames.variation.Plane.addScaled;

import frond.api.In;
import frond.api.Info;

@Info(
        id = "splits",
        title = "Splits",
        category = "Flame variations",
        listed = false,
        doc = "Moves the quadrants apart.")
public record Splits(
        @In(value = "1", softMin = -2, softMax = 2, card = true, doc = "How much of it is added.")
        double amount,

        @In(value = "0.4", softMin = -1, softMax = 1, card = true, doc = "How far along X.")
        double x,

        @In(value = "0.2", softMin = -1, softMax = 1, doc = "How far along Y.")
        double y,

        @In(value = "0", softMin = -1, softMax = 1, doc = "Moves the left half down Y.")
        double lshear,

        @In(value = "0", softMin = -1, softMax = 1, doc = "Moves the right half up Y.")
        double rshear,

        @In(value = "0", softMin = -1, softMax = 1, doc = "Moves the half where y is positive up X.")
        double ushear,

        @In(value = "0", softMin = -1, softMax = 1, doc = "Moves the half where y is negative down X.")
        double dshear)
        implements StandardVariation {
    @Override
    public void apply(Point point) {
        while (point.next()) {
            double side = sign(point.x());
            double half = sign(point.y());
            // The shears are written without branches, since a point's quadrant cannot be predicted.
            addScaled(
                    point,
                    amount,
                    point.x() + x * side + (half * (ushear + dshear) + (ushear - dshear)) / 2,
                    point.y() + y * half + (side * (rshear + lshear) + (rshear - lshear)) / 2);
        }
    }
}
