package frond.core.tube;

import frond.api.value.Dice;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import java.util.List;
import java.util.stream.IntStream;

/** The foot of a trunk: ridges that swell out of it, run along the ground and sink below it, all in one surface with the trunk. */
final class Roots {
    /** Of each row, in radii of the trunk. */
    private static final List<Double> HEIGHTS = List.of(-0.15, 0.0, 0.06, 0.14, 0.25, 0.4, 0.6, 0.9, 1.3, 1.9, 2.8);

    static final int ROWS = HEIGHTS.size();

    /**
     * One root.
     *
     * @param place around the trunk, in corners of its rings
     * @param width how many corners it takes to either side
     * @param height how far up the trunk it starts, against the usual
     * @param swerve how far it turns aside
     */
    private record Root(int place, double width, double reach, double height, double swerve) {}

    private final Sleeve sleeve;
    private final List<Root> roots;
    private final double radius;

    Roots(int count, double reach, Sleeve sleeve, Seed seed) {
        this.sleeve = sleeve;
        radius = Math.min(sleeve.radius(sleeve.ringAfter(sleeve.radius(0)) - 1), 0.2 * sleeve.length());
        Dice dice = seed.dice();
        double gap = sleeve.sides() / (double) count;
        roots = IntStream.range(0, count)
                .mapToObj(root -> new Root(
                        (int) Math.round(gap * (root + dice.between(0.3, 0.7))) % sleeve.sides(),
                        Math.min(gap, sleeve.sides() / 5.0) * dice.between(0.45, 0.62),
                        reach * dice.between(0.6, 1.25),
                        dice.between(0.7, 1.3),
                        dice.between(-0.35, 0.35)))
                .toList();
    }

    Sleeve.Start start() {
        int sides = sleeve.sides();
        Spot[][] rows = new Spot[ROWS][sides + 1];
        for (int row = ROWS - 1; row >= 0; row--) {
            for (int corner = 0; corner <= sides; corner++) {
                Spot plain = sleeve.at(radius * Math.max(0, HEIGHTS.get(row)), corner);
                Vec3 place = plain.position()
                        .plus(swelling(HEIGHTS.get(row), corner % sides))
                        .along(Vec3.Y, radius * Math.min(0, HEIGHTS.get(row)));
                Spot above = row == ROWS - 1 ? plain : rows[row + 1][corner];
                rows[row][corner] = plain.moved(
                        place,
                        plain.normal(),
                        above.v()
                                - sleeve.vPerMetre()
                                        * above.position().minus(place).length());
            }
        }
        return new Sleeve.Start(
                IntStream.range(0, ROWS)
                        .mapToObj(row -> IntStream.rangeClosed(0, sides)
                                .mapToObj(corner -> shaded(rows, row, corner))
                                .toList())
                        .toList(),
                sleeve.ringAfter(1.05 * radius * HEIGHTS.get(ROWS - 1)));
    }

    private Vec3 swelling(double height, int corner) {
        double top = HEIGHTS.get(ROWS - 1);
        Vec3 sum = Vec3.ZERO;
        for (Root root : roots) {
            double aside = Math.IEEEremainder(corner - root.place(), sleeve.sides()) / root.width();
            double across = Math.max(0, 1 - aside * aside);
            double above = Math.max(-0.15, height / root.height());
            double out = (0.38 * StrictMath.exp(-above / 1.1) + 0.62 * StrictMath.exp(-above / 0.25))
                    * (1 - Math.max(0, height) / top);
            Vec3 outward = sleeve.outward(root.place());
            Vec3 level = new Vec3(outward.x(), 0, outward.z()).unitOr(outward);
            sum = sum.along(
                    level.along(level.cross(Vec3.Y), root.swerve() * out * across),
                    radius * root.reach() * out * across * (0.5 + 0.5 * across));
        }
        return sum;
    }

    private static Spot shaded(Spot[][] rows, int row, int corner) {
        int sides = rows[0].length - 1;
        Spot spot = rows[row][corner];
        if (row == ROWS - 1) {
            return spot;
        }
        Vec3 around =
                rows[row][(corner + 1) % sides].position().minus(rows[row][(corner + sides - 1) % sides].position());
        Vec3 up = rows[row + 1][corner].position().minus(rows[Math.max(0, row - 1)][corner].position());
        return spot.moved(spot.position(), around.cross(up).unitOr(spot.normal()), spot.v());
    }
}
