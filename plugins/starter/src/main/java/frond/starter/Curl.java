package frond.starter;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.Unit;
import frond.api.geometry.Skeleton;
import frond.api.value.Gradient;
import frond.api.value.Vec3;

/** A node is a record: its components are its inputs, and the editor makes their sliders. */
@Info(id = "curl", category = "Plants", doc = "A fern that curls, with smaller copies of itself along both sides.")
public record Curl(
        @In(
                value = "620",
                softMin = 0,
                softMax = 1000,
                unit = Unit.DEGREES,
                card = true,
                doc = "How far a stem turns in all.")
        double curl,

        @In(
                value = "62",
                softMin = 0,
                softMax = 120,
                unit = Unit.DEGREES,
                doc = "The angle at which leaflets leave a stem.")
        double spread,

        @In(value = "0.27", min = 0, max = 1, card = true, doc = "A leaflet's length, beside the rest of its stem.")
        double leaflet,

        @In(value = "2", min = 0, max = 3, costly = true, doc = "How often it branches.")
        int depth,

        @In(value = "#1f7a5c #7ed957 #fff3a0", doc = "From the foot to the tips.")
        Gradient colors)
        implements Node<Skeleton> {

    private static final int STEPS = 60;

    /** Each step is this much of the one before it. */
    private static final double SHRINK = 0.955;

    @Override
    public Skeleton evaluate(Context context) {
        Skeleton.Builder skeleton = Skeleton.builder(context);
        grow(skeleton, new Stem(0, Skeleton.ROOT, 0, Vec3.ZERO, -22, 1, 1, 0));
        return skeleton.build();
    }

    /** A stem that has yet to grow. Its heading is in degrees from upright, and its side is 1 if it curls to the right. */
    private record Stem(
            int level, int parent, int joint, Vec3 foot, double heading, double length, int side, double age) {}

    private void grow(Skeleton.Builder skeleton, Stem stem) {
        int branch = skeleton.branch(stem.level(), stem.parent(), stem.joint());
        int steps = STEPS / (stem.level() + 1);
        double shrink = StrictMath.pow(SHRINK, stem.level() + 1);
        Vec3 position = stem.foot();
        double rest = stem.length();
        for (int step = 0; step <= steps; step++) {
            double along = step / (double) steps;
            double heading = stem.heading() + stem.side() * curl / (stem.level() + 1) * along * along;
            double age = stem.age() + stem.length() - rest;
            int joint = skeleton.vertex(
                    branch, position, 0.006 * rest + 0.0002, colors.at((along + stem.level()) / (depth + 1)), age);
            if (stem.level() < depth && step > 1) {
                int side = step % 2 == 0 ? 1 : -1;
                grow(
                        skeleton,
                        new Stem(
                                stem.level() + 1,
                                branch,
                                joint,
                                position,
                                heading + side * spread,
                                rest * leaflet,
                                -side,
                                age));
            }
            // StrictMath gives the same digits on every machine.
            Vec3 direction =
                    new Vec3(StrictMath.sin(Math.toRadians(heading)), StrictMath.cos(Math.toRadians(heading)), 0);
            position = position.along(direction, rest * (1 - shrink));
            rest *= shrink;
        }
    }
}
