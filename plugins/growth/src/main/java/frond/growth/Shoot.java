package frond.growth;

import frond.api.geometry.Rotation;
import frond.api.geometry.Skeleton;
import frond.api.value.Color;
import frond.api.value.Dice;
import frond.api.value.Vec3;
import java.util.Arrays;

/** The path of one branch: a chain of segments, each of random length and each a little off the one before. */
final class Shoot {
    static final int BYTES_PER_JOINT = 120;

    /** How far a segment may deviate at a crookedness of 1, as the tangent of half of 50 degrees. */
    private static final double WIDEST_DEVIATION = 0.466;
    /** How much of its lean a branch keeps at each joint. It takes the rest back, so it wavers and does not curl up. */
    private static final double LEAN_KEPT = 0.8;

    private final Habit habit;
    private final Vec3[] positions;
    private final Rotation[] rotations;
    private final double[] distances;

    /** Draws the same numbers whatever the lengths and the habit are, so that they morph the path. */
    Shoot(Vec3 start, Rotation heading, double[] lengths, Habit habit, Dice dice) {
        this.habit = habit;
        positions = new Vec3[lengths.length + 1];
        rotations = new Rotation[lengths.length + 1];
        distances = new double[lengths.length + 1];
        for (int segment = 0; segment < lengths.length; segment++) {
            distances[segment + 1] = distances[segment] + lengths[segment];
        }
        positions[0] = start;
        rotations[0] = heading;
        Rotation course = heading;
        Rotation lean = Rotation.NONE;
        for (int joint = 1; joint <= lengths.length; joint++) {
            if (joint > 1) {
                Vec3 axis = inDisc(dice).times(WIDEST_DEVIATION * habit.crookedness());
                lean = new Rotation(lean.x() * LEAN_KEPT, lean.y() * LEAN_KEPT, lean.z() * LEAN_KEPT, lean.w())
                        .times(new Rotation(axis.x(), 0, axis.z(), 1));
                course = sagged(
                        course, habit.sag(fraction(joint - 1), length()) * (fraction(joint) - fraction(joint - 1)));
            }
            rotations[joint] = course.times(lean);
            positions[joint] = positions[joint - 1].along(rotations[joint].apply(Vec3.Y), lengths[joint - 1]);
        }
    }

    /** A shoot of exactly this length. */
    static Shoot ofLength(Vec3 start, Rotation heading, int segments, double length, Habit habit, Dice dice) {
        double[] lengths = unevenLengths(segments, 1, dice);
        double scale = length / Arrays.stream(lengths).sum();
        Arrays.setAll(lengths, segment -> lengths[segment] * scale);
        return new Shoot(start, heading, lengths, habit, dice);
    }

    static double[] unevenLengths(int segments, double longest, Dice dice) {
        double[] lengths = new double[segments];
        for (int segment = 0; segment < segments; segment++) {
            lengths[segment] = longest * dice.between(0.5, 1);
        }
        return lengths;
    }

    /** A place in the unit disc of the XZ plane, with no direction more likely than another. */
    static Vec3 inDisc(Dice dice) {
        while (true) {
            Vec3 place = new Vec3(dice.between(-1, 1), 0, dice.between(-1, 1));
            if (place.dot(place) <= 1) {
                return place;
            }
        }
    }

    /** Adding a pull to the heading turns a level branch most and a hanging one not at all, and never overshoots. */
    private static Rotation sagged(Rotation course, double radians) {
        if (radians == 0) {
            return course;
        }
        Vec3 heading = course.apply(Vec3.Y);
        return Rotation.between(heading, heading.along(Vec3.Y, -radians).unitOr(heading))
                .times(course);
    }

    int segments() {
        return positions.length - 1;
    }

    Vec3 position(int joint) {
        return positions[joint];
    }

    /** The orientation of the segment that ends at a joint, +Y along it. */
    Rotation rotation(int joint) {
        return rotations[joint];
    }

    /** The length of the way from the start to a joint. */
    double distance(int joint) {
        return distances[joint];
    }

    double radius(int joint) {
        return habit.radiusAt(fraction(joint));
    }

    /** Gives a new branch its vertices, and hands the branch back. */
    int addTo(Skeleton.Builder wood, int branch, Color color, double age) {
        for (int joint = 0; joint <= segments(); joint++) {
            wood.vertex(branch, positions[joint], radius(joint), color, age + distances[joint]);
        }
        return branch;
    }

    private double length() {
        return distances[segments()];
    }

    private double fraction(int joint) {
        return length() == 0 ? 0 : distances[joint] / length();
    }
}
