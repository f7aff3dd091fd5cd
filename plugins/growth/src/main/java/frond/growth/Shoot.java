package frond.growth;

import frond.api.geometry.Force;
import frond.api.geometry.Rotation;
import frond.api.geometry.Skeleton;
import frond.api.value.Dice;
import frond.api.value.Vec3;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The path of one branch: a chain of segments, each of random length and each a little off the one before. */
final class Shoot {
    static final int BYTES_PER_JOINT = 120;

    /** How far a segment may deviate at a crookedness of 1, as the tangent of half of 50 degrees. */
    private static final double WIDEST_DEVIATION = 0.466;
    /** How much of its lean a branch keeps at each joint. It takes the rest back, so it wavers and does not curl up. */
    private static final double LEAN_KEPT = 0.8;

    private static final int DISTANCE = 7;
    private static final int CELLS = 8;

    private final Habit habit;
    private int segments;

    /** The length of the shoot that this one is the first part of, over which its radius tapers. */
    private double wholeLength;

    /** For each joint: its position, its rotation and its distance. A plant has a shoot for every leaf, so they are not objects. */
    private final double[] joints;

    /**
     * Draws the same numbers whatever the lengths and the habit are, so that they morph the path.
     *
     * @param guide the place that each segment makes for, or nothing for a branch that finds its own way
     */
    Shoot(Vec3 start, Rotation heading, double[] lengths, List<Vec3> guide, Habit habit, Dice dice) {
        this.habit = habit;
        segments = lengths.length;
        joints = new double[CELLS * (segments + 1)];
        for (int segment = 0; segment < segments; segment++) {
            joints[CELLS * (segment + 1) + DISTANCE] = distance(segment) + lengths[segment];
        }
        put(0, start, heading);
        if (guide.isEmpty() && habit.isFree()) {
            waver(lengths, dice);
            return;
        }
        Rotation course = heading;
        Rotation lean = Rotation.NONE;
        for (int joint = 1; joint <= segments; joint++) {
            if (!guide.isEmpty()) {
                course = turned(course, guide.get(joint - 1).minus(position(joint - 1)));
            } else if (joint > 1) {
                lean = leaned(lean, dice);
                course = sagged(
                        course, habit.sag(fraction(joint - 1), length()) * (fraction(joint) - fraction(joint - 1)));
            }
            Rotation rotation = course.times(lean);
            if (!habit.forces().isEmpty()) {
                Optional<Force.Stride> stride = new Force.Stride(
                                position(joint - 1),
                                rotation.apply(Vec3.Y),
                                lengths[joint - 1],
                                radius(joint - 1),
                                fraction(joint) - fraction(joint - 1))
                        .taken(habit.forces());
                if (stride.isEmpty()) {
                    segments = joint - 1;
                    return;
                }
                rotation = turned(rotation, stride.get().heading());
                course = rotation.times(lean.inverse());
            }
            put(joint, position(joint - 1).along(rotation.apply(Vec3.Y), lengths[joint - 1]), rotation);
        }
    }

    private Shoot(Habit habit, int segments) {
        this.habit = habit;
        this.segments = segments;
        joints = new double[CELLS * (segments + 1)];
    }

    /** The same wood up to a joint, with {@code fineness} times as many segments. More split these along a smooth curve, and fewer skip joints. */
    Shoot resampled(int last, double fineness) {
        int count = last == 0 ? 0 : (int) Math.max(1, Math.round(last * fineness));
        if (count == segments && last == segments) {
            return this;
        }
        Shoot fine = new Shoot(habit, count);
        fine.wholeLength = length();
        fine.put(0, position(0), rotation(0));
        for (int joint = 1; joint <= count; joint++) {
            int to = (int) (((long) joint * last + count - 1) / count);
            long first = (to - 1L) * count / last;
            double share = (joint - first) / (double) ((long) to * count / last - first);
            Vec3 position = share == 1 ? position(to) : Spline.at(this::position, segments, to, share);
            fine.put(
                    joint,
                    position,
                    count == last ? rotation(to) : turned(rotation(to), position.minus(fine.position(joint - 1))));
            fine.joints[CELLS * joint + DISTANCE] = distance(to) - (1 - share) * (distance(to) - distance(to - 1));
        }
        return fine;
    }

    Shoot resampled(double fineness) {
        return resampled(segments, fineness);
    }

    /**
     * The same loop where nothing steers, which is most of the time that Grow takes. The lean is not brought to length 1 before the
     * next joint needs it, so no step waits for a root.
     */
    private void waver(double[] lengths, Dice dice) {
        Rotation heading = rotation(0);
        double x = 0;
        double y = 0;
        double z = 0;
        double w = 1;
        put(1, position(0).along(heading.apply(Vec3.Y), lengths[0]), heading);
        for (int joint = 2; joint <= segments; joint++) {
            Vec3 axis = inDisc(dice).times(WIDEST_DEVIATION * habit.crookedness());
            double nextX = w * axis.x() + LEAN_KEPT * (x + y * axis.z());
            double nextY = LEAN_KEPT * (y - x * axis.z() + z * axis.x());
            double nextZ = w * axis.z() + LEAN_KEPT * (z - y * axis.x());
            w -= LEAN_KEPT * (x * axis.x() + z * axis.z());
            x = nextX;
            y = nextY;
            z = nextZ;
            double scale = 1 / Math.sqrt(x * x + y * y + z * z + w * w);
            Rotation rotation = new Rotation(
                    scale * (heading.w() * x + heading.x() * w + heading.y() * z - heading.z() * y),
                    scale * (heading.w() * y - heading.x() * z + heading.y() * w + heading.z() * x),
                    scale * (heading.w() * z + heading.x() * y - heading.y() * x + heading.z() * w),
                    scale * (heading.w() * w - heading.x() * x - heading.y() * y - heading.z() * z));
            put(joint, position(joint - 1).along(rotation.apply(Vec3.Y), lengths[joint - 1]), rotation);
            if (joint % 64 == 0) {
                x *= scale;
                y *= scale;
                z *= scale;
                w *= scale;
            }
        }
    }

    private Rotation leaned(Rotation lean, Dice dice) {
        Vec3 axis = inDisc(dice).times(WIDEST_DEVIATION * habit.crookedness());
        return new Rotation(lean.x() * LEAN_KEPT, lean.y() * LEAN_KEPT, lean.z() * LEAN_KEPT, lean.w())
                .times(new Rotation(axis.x(), 0, axis.z(), 1));
    }

    private void put(int joint, Vec3 position, Rotation rotation) {
        int cell = CELLS * joint;
        joints[cell] = position.x();
        joints[cell + 1] = position.y();
        joints[cell + 2] = position.z();
        joints[cell + 3] = rotation.x();
        joints[cell + 4] = rotation.y();
        joints[cell + 5] = rotation.z();
        joints[cell + 6] = rotation.w();
    }

    /** A shoot of exactly this length. */
    static Shoot ofLength(Vec3 start, Rotation heading, int segments, double length, Habit habit, Dice dice) {
        double[] lengths = unevenLengths(segments, 1, dice);
        double scale = length / Arrays.stream(lengths).sum();
        Arrays.setAll(lengths, segment -> lengths[segment] * scale);
        return new Shoot(start, heading, lengths, List.of(), habit, dice);
    }

    /** A shoot from the first of some places through the others. */
    static Shoot through(List<Vec3> places, Habit habit, Dice dice) {
        double[] lengths = IntStream.range(1, places.size())
                .mapToDouble(
                        place -> places.get(place).minus(places.get(place - 1)).length())
                .toArray();
        return new Shoot(places.get(0), Rotation.NONE, lengths, places.subList(1, places.size()), habit, dice);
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
        double x;
        double z;
        do {
            x = dice.between(-1, 1);
            z = dice.between(-1, 1);
        } while (x * x + z * z > 1);
        return new Vec3(x, 0, z);
    }

    /** Adding a pull to the heading turns a level branch most and a hanging one not at all, and never overshoots. */
    private static Rotation sagged(Rotation course, double radians) {
        return radians == 0 ? course : turned(course, course.apply(Vec3.Y).along(Vec3.Y, -radians));
    }

    private static Rotation turned(Rotation course, Vec3 direction) {
        Vec3 heading = course.apply(Vec3.Y);
        return Rotation.between(heading, direction.unitOr(heading)).times(course);
    }

    /** Fewer than were asked for, or none, if a force has stopped it. */
    int segments() {
        return segments;
    }

    Vec3 position(int joint) {
        return new Vec3(joints[CELLS * joint], joints[CELLS * joint + 1], joints[CELLS * joint + 2]);
    }

    /** The orientation of the segment that ends at a joint, +Y along it. */
    Rotation rotation(int joint) {
        return new Rotation(
                joints[CELLS * joint + 3],
                joints[CELLS * joint + 4],
                joints[CELLS * joint + 5],
                joints[CELLS * joint + 6]);
    }

    /** The length of the way from the start to a joint. */
    double distance(int joint) {
        return joints[CELLS * joint + DISTANCE];
    }

    double radius(int joint) {
        return habit.radiusAt(fraction(joint));
    }

    /** Gives a new branch its vertices, which take after the place that it grows from. */
    void addTo(Skeleton.Builder wood, int branch, Skeleton.Vertex foot) {
        for (int joint = 0; joint <= segments; joint++) {
            wood.vertex(branch, position(joint), radius(joint), foot.color(), foot.age() + distance(joint));
            wood.inherit(foot);
            // A turtle's skeleton keeps its roll, and then every vertex needs one.
            if (foot.rotation().isPresent()) {
                wood.orient(rotation(joint));
            }
        }
    }

    private double length() {
        return Math.max(wholeLength, distance(segments));
    }

    private double fraction(int joint) {
        return length() == 0 ? 0 : distance(joint) / length();
    }
}
