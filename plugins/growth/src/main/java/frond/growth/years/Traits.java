package frond.growth.years;

import frond.api.formula.FastMath;
import frond.api.geometry.Arrangement;
import frond.api.value.Vec3;

/**
 * The model's numbers for one {@link Species}. Every tree grows in its own units, in which its mature height is {@link #HEIGHT}, so that
 * a bonsai and a giant follow the same rules. The constants were chosen by eye, and by the measurements in {@code RealTreesTest}.
 */
final class Traits {
    static final double HEIGHT = 20;

    static final double GOLDEN_ANGLE = Math.toRadians(Arrangement.SPIRAL.roll(1, 1));

    /** At a fork, the radius raised to this power is the sum of the same for the limbs. */
    private static final double PIPE_EXPONENT = 2.2;

    final Species species;

    /** Metres in one unit. */
    final double scale;

    final double internode;

    /** What a leader in full light grows in a year. */
    final double shoot;

    /** What a level step adds to the way from the root, beyond its own length. */
    final double sidewaysCost;

    /** The light below which a bud dies, where the open sky gives 1. */
    final double leastLight;

    /** The leaf area of one young internode. */
    final double leafArea;

    /** A twig's growth, as a share of a leader's. */
    final double twigPace;

    /** How far a spray of twigs reaches from its limb. */
    final double twigReach;

    /** The pipes that wood gains in a year for each unit of lit leaf area that it carries. */
    final double ring;

    final double twigRadius;
    final double limbAngle;
    final double forkAngle;
    final double clearStem;

    Traits(Species species) {
        this.species = species;
        scale = species.height() / HEIGHT;
        internode = 0.27 - 0.14 * species.twigDensity();
        shoot = HEIGHT / species.maturity();
        limbAngle = Math.toRadians(species.limbAngle());
        forkAngle = Math.toRadians(species.forkAngle());
        // With this cost, a straight limb from the foot ends where the crown has its spread.
        sidewaysCost = Math.max(
                0.05, (2 * StrictMath.sin(limbAngle) / species.spread() - 1) / (1 - StrictMath.cos(limbAngle)));
        leastLight = 0.21 - 0.17 * species.shadeTolerance();
        leafArea = internode * (0.36 - 0.22 * species.twigDensity());
        twigPace = (species.whorl() > 0 ? 0.5 * species.spread() + 0.08 : 0.45) * (1 + species.weeping());
        twigReach = (0.55 + 0.7 * Math.min(1, species.spread())) * (1 + 1.2 * species.weeping());
        twigRadius = 0.022 * internode * species.girth();
        ring = 4.6 * shoot * FastMath.pow(0.2 / internode, PIPE_EXPONENT);
        clearStem = HEIGHT * species.clearStem();
    }

    /** Falls from 1 toward 0 as the way from the foot passes the mature height. A seedling starts slowly. */
    static double youth(double way) {
        double square = way * way / (0.8 * HEIGHT * HEIGHT);
        double fourth = square * square;
        return Math.min(1, 0.7 + 0.2 * way) / (1 + 0.4 * square + fourth * fourth * square);
    }

    /** Leaves stay on wood for this many years. */
    double leafYears() {
        return species.whorl() > 0 ? 7 : 5;
    }

    double radius(double pipes) {
        return twigRadius * FastMath.pow(pipes, 1 / PIPE_EXPONENT);
    }

    double pipes(double radius) {
        return FastMath.pow(radius / twigRadius, PIPE_EXPONENT);
    }

    /** What a step of length 1 adds to the way from the root. */
    double cost(Vec3 heading) {
        return 1 + sidewaysCost * Math.min(1.1, 1 - heading.y());
    }
}
