package frond.growth.years;

import frond.api.value.Dice;
import frond.api.value.Seed;
import frond.api.value.Vec3;

/**
 * The growing point of a shoot. Wood is alive for as long as it carries a bud.
 *
 * @param node the node of the {@link Wood} that it sits on
 * @param id decides all its chances, so that it grows alike whatever happens elsewhere in the tree
 * @param vigor its growth, as a share of a leader's. A bud with little vigor makes twigs.
 * @param slope the angle from the vertical toward which it turns, in radians
 * @param run how far it has grown as a twig since it left a limb
 * @param saved the growth that has not yet made a whole internode, in internodes
 * @param roll the angle around the shoot of its next side bud, in radians
 */
record Bud(int node, long id, Vec3 heading, float vigor, float slope, float run, float saved, float roll) {

    static Bud of(int node, Seed id, Vec3 heading, double vigor, double slope, double run) {
        Dice dice = id.dice();
        return new Bud(
                node,
                id.value(),
                heading,
                (float) vigor,
                (float) slope,
                (float) run,
                (float) dice.between(0.4, 1),
                (float) dice.between(0, 2 * Math.PI));
    }

    Bud turned(Vec3 otherHeading, double otherSlope) {
        return new Bud(node, id, otherHeading, vigor, (float) otherSlope, run, saved, roll);
    }
}
