package frond.flames.variation;

import static frond.flames.variation.FastMath.asin;
import static frond.flames.variation.FastMath.clamp;
import static frond.flames.variation.FastMath.log;
import static frond.flames.variation.FastMath.sign;
import static frond.flames.variation.Plane.addScaled;
import static frond.flames.variation.Plane.distance;
import static frond.flames.variation.Plane.randomBelow;
import static java.lang.Math.PI;

import frond.api.In;
import frond.api.Info;

@Info(
        id = "elliptic",
        title = "Elliptic",
        category = "Flame variations",
        listed = false,
        doc = "Unrolls the ellipses around two foci into a strip.")
public record Elliptic(
        @In(value = "1", softMin = -2, softMax = 2, card = true, doc = "How much of it is added.")
        double amount,

        @In(
                value = "true",
                card = true,
                doc = "Whether y gets a random sign, as in JWildfire. Otherwise it keeps its sign, as in flam3.")
        boolean mode)
        implements StandardVariation {
    @Override
    public void apply(Point point) {
        while (point.next()) {
            double major = (distance(point, -1) + distance(point, 1)) / 2;
            addScaled(
                    point,
                    2 * amount / PI,
                    asin(clamp(point.x() / major, 1)),
                    (mode ? 1 - 2 * randomBelow(point, 2) : -sign(-point.y()))
                            * log(major + Math.sqrt(Math.max(major - 1, 0))));
        }
    }
}
