package frond.flames.variation;

import static frond.flames.variation.FastMath.log;
import static frond.flames.variation.Plane.addScaled;
import static frond.flames.variation.Plane.angle;
import static frond.flames.variation.Plane.squaredRadius;

import frond.api.In;
import frond.api.Info;

@Info(
        id = "log",
        title = "Log",
        category = "Flame variations",
        listed = false,
        doc = "The complex logarithm, which unrolls circles into a strip.")
public record Log(
        @In(value = "1", softMin = -2, softMax = 2, card = true, doc = "How much of it is added.")
        double amount,

        @In(
                value = "2",
                softMin = 1,
                softMax = 10,
                card = true,
                doc = "The base of the logarithm along X. In flam3 it is e.")
        double base)
        implements StandardVariation {
    @Override
    public void apply(Point point) {
        double divisor = 2 * StrictMath.log(base);
        while (point.next()) {
            addScaled(point, amount, log(squaredRadius(point)) / divisor, angle(point));
        }
    }
}
