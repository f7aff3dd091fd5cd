package frond.flames.variation;

import static frond.flames.variation.Plane.TINY;
import static frond.flames.variation.Plane.addPolar;
import static frond.flames.variation.Plane.bearing;
import static frond.flames.variation.Plane.fanned;
import static frond.flames.variation.Plane.radius;
import static java.lang.Math.PI;

import frond.api.In;
import frond.api.Info;

@Info(
        id = "fan2",
        title = "Fan2",
        category = "Flame variations",
        listed = false,
        doc = "Cuts the plane into blades, and swaps the halves of each.")
public record Fan2(
        @In(value = "1", softMin = -2, softMax = 2, card = true, doc = "How much of it is added.")
        double amount,

        @In(value = "0.5", softMin = 0, softMax = 1, card = true, doc = "How wide a blade is.")
        double x,

        @In(value = "0", softMin = -3, softMax = 3, doc = "Turns the blades.")
        double y,

        @In(value = "false", doc = "Whether the result's x and y change places, as in Apophysis 7X.")
        boolean swapped)
        implements StandardVariation {
    @Override
    public void apply(Point point) {
        while (point.next()) {
            double bearing = fanned(bearing(point), PI * (x * x + TINY), y);
            addPolar(point, amount * radius(point), swapped ? bearing : PI / 2 - bearing);
        }
    }
}
