package frond.growth;

import frond.api.Context;
import frond.api.Limit;
import frond.api.geometry.Mesh;
import frond.api.geometry.Rotation;
import frond.api.geometry.Skeleton;
import frond.api.value.Color;
import frond.api.value.Dice;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Grows the plant that a {@link Grow} node describes, depth first. */
final class Grower {
    private static final double TIP_RADIUS = 0.12;
    private static final double CHILD_RADIUS = 0.6;

    /** Where a branch starts: on which branch and joint, turned how, how thick and how long after the seed. */
    private record Bud(int parent, int joint, Vec3 position, Rotation heading, double radius, double age, Seed seed) {}

    private final Grow plant;
    private final Context context;
    private final Skeleton.Builder wood;
    private final FanLeaves leaves;
    private final double[] scales;
    private final Rotation branching;
    private int shoots;

    Grower(Grow plant, Context context) {
        this.plant = plant;
        this.context = context;
        wood = Skeleton.builder(context);
        leaves = new FanLeaves(plant.leafWidth(), context);
        scales = IntStream.rangeClosed(0, plant.depth())
                .mapToDouble(level -> StrictMath.pow(plant.shrink(), level))
                .toArray();
        branching = Rotation.about(Vec3.X, plant.angle());
    }

    Grow.Plant grow() {
        if (plant.segments() == 0 || plant.length() == 0) {
            context.warn("Nothing grows, because " + (plant.length() == 0 ? "length" : "segments") + " is 0.");
        } else {
            foresee();
            Rotation heading = Rotation.between(Vec3.Y, plant.direction().unitOr(Vec3.Y));
            grow(0, new Bud(Skeleton.ROOT, 0, plant.origin(), heading, plant.radius(), 0, plant.seed()));
        }
        Skeleton skeleton = wood.build();
        Mesh blades = leaves.build();
        return new Grow.Plant(
                skeleton,
                skeleton.attributes()
                        .windFrame(0)
                        .map(frame -> blades.withAttributes(blades.attributes().withWindFrame(frame)))
                        .orElse(blades));
    }

    /** Growth is exponential, so its expected size is checked before anything is built. */
    private void foresee() {
        double branches = 1;
        double allSegments = 0;
        double woodVertices = 0;
        double leafCount = 0;
        double longestWay = 0;
        for (int level = 0; level <= plant.depth() && branches > 0; level++) {
            allSegments += branches * segments(level);
            longestWay += Math.min(1, branches) * segments(level);
            woodVertices += level < plant.leafLevel() ? branches * (segments(level) + 1.0) : 0;
            leafCount += level < plant.leafLevel() ? 0 : branches;
            branches *= segments(level) * plant.density();
        }
        Limit.SEGMENTS.check(allSegments);
        context.reserve((long) (longestWay * Shoot.BYTES_PER_JOINT));
        leaves.expect(leafCount);
        wood.expect(Math.min(woodVertices, Limit.SEGMENTS.most()));
    }

    private int segments(int level) {
        return (int) Math.max(1, Math.min(Integer.MAX_VALUE, Math.round(plant.segments() * scales[level])));
    }

    private void grow(int level, Bud bud) {
        Limit.SEGMENTS.check(segments(level));
        // The builders pass checkpoints too, but not for a leaf with no width.
        if (++shoots % 64 == 0 || segments(level) > 1000) {
            context.checkpoint();
        }
        Dice course = bud.seed().dice();
        double[] lengths = Shoot.unevenLengths(segments(level), plant.length() * scales[level], course);
        Shoot shoot = new Shoot(
                bud.position(),
                bud.heading(),
                lengths,
                List.of(),
                new Habit(bud.radius(), TIP_RADIUS, plant.crookedness(), 0, 0, List.of()),
                course);
        int branch = Skeleton.ROOT;
        if (level < plant.leafLevel()) {
            branch = addWood(level, bud, shoot);
        } else {
            Dice dice = bud.seed().child(0).dice();
            leaves.add(shoot, plant.leafColors().at(dice.nextDouble()), dice.between(-1, 1), bud.age());
        }
        for (int joint = 1; joint <= shoot.segments() && level < plant.depth() && scales[level + 1] > 0; joint++) {
            Dice dice = bud.seed().child(-joint).dice();
            if (dice.nextDouble() < plant.density()) {
                // A point in the disc gives the sine and the cosine of half of an evenly spread roll.
                Vec3 half = Shoot.inDisc(dice).unitOr(Vec3.X);
                Rotation heading = shoot.rotation(joint)
                        .times(new Rotation(0, half.x(), 0, half.z()))
                        .times(branching);
                grow(
                        level + 1,
                        new Bud(
                                branch,
                                joint,
                                shoot.position(joint),
                                heading,
                                CHILD_RADIUS * shoot.radius(joint),
                                bud.age() + shoot.distance(joint),
                                bud.seed().child(joint)));
            }
        }
    }

    private int addWood(int level, Bud bud, Shoot shoot) {
        Color color = plant.colors().at(level / Math.max(1.0, plant.depth()));
        int branch = wood.branch(level, bud.parent(), bud.joint());
        shoot.addTo(
                wood, branch, new Skeleton.Vertex(bud.position(), bud.radius(), color, bud.age(), Optional.empty()));
        return branch;
    }
}
