package frond.growth;

import frond.api.geometry.Rotation;
import frond.api.value.Dice;
import frond.api.value.Vec3;

/** The path of one branch: a chain of segments, each of random length and each a little off the one before. */
final class Shoot {
    /** How far a segment may deviate at a crookedness of 1, as the tangent of half of 50 degrees. */
    private static final double WIDEST_DEVIATION = 0.466;
    /** How much of its lean a branch takes back at each joint, so that it wavers around its course and does not curl up. */
    private static final double PERSISTENCE = 0.2;

    private final Vec3[] positions;
    private final Rotation[] rotations;
    private final double[] distances;

    /** Draws the same numbers whatever {@code longest} and {@code crookedness} are, so that they morph the path. */
    Shoot(Vec3 start, Rotation heading, int segments, double longest, double crookedness, Dice dice) {
        positions = new Vec3[segments + 1];
        rotations = new Rotation[segments + 1];
        distances = new double[segments + 1];
        positions[0] = start;
        rotations[0] = heading;
        Rotation lean = Rotation.NONE;
        for (int joint = 1; joint <= segments; joint++) {
            double length = longest * dice.between(0.5, 1);
            if (joint > 1) {
                Vec3 axis = inDisc(dice).times(WIDEST_DEVIATION * crookedness);
                double kept = 1 - PERSISTENCE;
                lean = new Rotation(lean.x() * kept, lean.y() * kept, lean.z() * kept, lean.w())
                        .times(new Rotation(axis.x(), 0, axis.z(), 1));
            }
            rotations[joint] = heading.times(lean);
            positions[joint] = positions[joint - 1].along(rotations[joint].apply(Vec3.Y), length);
            distances[joint] = distances[joint - 1] + length;
        }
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
}
