package frond.growth;

import frond.api.geometry.Force;
import java.util.List;

/**
 * How a branch carries itself.
 *
 * @param radius at its foot
 * @param tip its radius at the tip, as a share of that
 * @param crookedness from 0 to 1
 * @param gravity how far it sags
 * @param light how far its end turns up
 */
record Habit(double radius, double tip, double crookedness, double gravity, double light, List<Force> forces) {
    /** A branch this many radii long bends half as far as a thread would. */
    private static final double SLENDER = 120;

    private static final double RADIANS_AT_FULL_PULL = 3;

    /** Whether nothing pulls on it. */
    boolean isFree() {
        return gravity == 0 && light == 0 && forces.isEmpty();
    }

    double radiusAt(double fraction) {
        return radius * (1 - (1 - tip) * fraction);
    }

    /** How many radians a level branch would sink over its whole length, if it bent all along as it does here. */
    double sag(double fraction, double length) {
        double pull = gravity - 2 * light * fraction;
        return pull == 0 ? 0 : RADIANS_AT_FULL_PULL * pull * length / (length + SLENDER * radiusAt(fraction));
    }
}
