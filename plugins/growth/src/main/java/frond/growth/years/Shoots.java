package frond.growth.years;

import frond.api.Context;
import frond.api.formula.FastMath;
import frond.api.geometry.Force;
import frond.api.value.Dice;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import java.util.Optional;

/**
 * Grows one tree's buds into this year's shoots, and collects the buds of the next year. A vigorous bud makes a limb, which grows until its
 * way from the foot nears the mature height. Any other makes a twig, which grows until it has run a twig's reach.
 */
final class Shoots {

    /** A bud with up to this vigor makes a twig, and one with twice as much a limb. */
    private static final double TWIG_VIGOR = 0.25;

    private final Tree.Origin origin;
    private final Traits traits;
    private final Species species;
    private final Wood wood;
    private final int year;
    private final double pace;
    private final double dominance;
    private final double crowding;
    private final Surroundings surroundings;
    private final Context context;
    private final BudList buds;

    /**
     * Each tree has a pace of its own, from which a stand gets its winners and losers.
     *
     * @param health multiplies all growth
     * @param openness the share of the sky that other trees leave it. A crowded tree puts its growth into its leader.
     */
    Shoots(
            Tree.Origin origin,
            Wood wood,
            int year,
            double health,
            double openness,
            Surroundings surroundings,
            Context context) {
        this.origin = origin;
        this.wood = wood;
        this.year = year;
        this.surroundings = surroundings;
        this.context = context;
        buds = new BudList(wood.count / 2);
        traits = origin.traits();
        species = traits.species;
        crowding = Math.max(0, Math.min(1, (0.98 - openness) / 0.3));
        dominance = species.dominance() + crowding * Math.max(0, 0.85 - species.dominance());
        pace = health * traits.shoot / traits.internode * origin.seed().dice().between(0.88, 1.12);
    }

    BudList buds() {
        return buds;
    }

    /** Grows a bud of the last year, which sits on {@code node} of this year's wood. */
    void extend(Bud bud, int node, Canopy.Light light) {
        double vigor = vigorIn(bud, wood.light[node]);
        // Most buds sit on twigs that have run their reach.
        boolean rests = vigor <= TWIG_VIGOR && bud.run() >= traits.twigReach;
        double saved = bud.saved() + (rests ? 0 : growth(bud, node, vigor));
        int count = (int) saved;
        Bud tip = new Bud(
                node,
                bud.id(),
                bud.heading(),
                (float) vigor,
                bud.slope(),
                bud.run(),
                (float) (saved - count),
                bud.roll());
        buds.add(count == 0 ? tip : addShoot(tip, count, light.side(bud.node())));
    }

    /** In internodes. */
    private double growth(Bud bud, int node, double vigor) {
        double light = Math.min(1, wood.light[node] / (0.25 + 2 * traits.leastLight));
        double youth = Traits.youth(wood.pathCost[node]);
        double asLimb = vigor * youth / (1 + (traits.cost(bud.heading()) - 1) * 0.8 * dominance * dominance);
        double asTwig = traits.twigPace
                * (youth + 0.3 * (1 - youth) * (1.2 - species.dominance()))
                * Math.max(0, 1 - bud.run() / traits.twigReach);
        return pace * (0.4 + 0.6 * light) * (asTwig + limbShare(vigor) * (asLimb - asTwig));
    }

    /** From 0 for a twig to 1 for a limb. */
    static double limbShare(double vigor) {
        return Math.max(0, Math.min(1, vigor / TWIG_VIGOR - 1));
    }

    /** Gives the bud at the shoot's end. */
    private Bud addShoot(Bud bud, int internodes, Vec3 toLight) {
        Bud tip = bud;
        for (int made = 1; made <= internodes; made++) {
            Optional<Bud> next = addInternode(
                    tip, toLight, limbShare(bud.vigor()), year + made / (double) internodes, made == internodes);
            if (next.isEmpty()) {
                break;
            }
            tip = next.get();
        }
        return tip;
    }

    /** Sleeping buds wake on old wood that the light reaches. */
    void sproutFromOldWood(boolean[] starving) {
        double chance = 0.06 * species.sprouting() * traits.shoot;
        Seed ofYear = origin.seed().child(-2L - year);
        for (int node = 1; node < starving.length; node++) {
            if (!starving[node]
                    && wood.isAlive(node)
                    && wood.pipes[node] > 30
                    && wood.light[node] > 0.08 + 1.3 * traits.leastLight
                    && (origin.drawn() || wood.pathCost[node] > traits.clearStem)) {
                Seed id = ofYear.child(wood.id[node]);
                Dice dice = id.child(-1).dice();
                if (dice.nextDouble() < chance * wood.light[node]) {
                    Vec3 heading = aside(wood.internode(node).unitOr(Vec3.Y), dice.between(0, 2 * Math.PI), 1.2);
                    buds.add(
                            Bud.of(node, id, heading, dice.between(0.1, 0.5), traits.limbAngle * dice.nextDouble(), 0));
                }
            }
        }
    }

    /** A limb gains vigor in bright light and loses it in shade, as far as the leader allows. The spurt after a cut fades. */
    private double vigorIn(Bud bud, double light) {
        double vigor = bud.vigor();
        double release = 0.6 * traits.shoot * (1 - dominance) * Math.min(0.3, light - 0.2 - traits.leastLight);
        return vigor > 1 ? 1 + 0.8 * (vigor - 1) : vigor * (1 + Math.max(-0.5, release) * (1 - vigor));
    }

    /** Gives the bud at the new internode's end, or nothing if a force or the ground stops it. */
    private Optional<Bud> addInternode(Bud bud, Vec3 toLight, double limbShare, double born, boolean endsShoot) {
        Seed id = new Seed(bud.id());
        Dice dice = id.child(-1).dice();
        Vec3 from = wood.position(bud.node());
        double length = traits.internode * dice.between(0.8, 1.2);
        Optional<Vec3> steered = steered(from, turned(bud, toLight, limbShare, dice), length);
        if (steered.isEmpty() || from.y() + steered.get().y() * length < origin.floor()) {
            return Optional.empty();
        }
        Vec3 heading = steered.get();
        // A crooked shoot needs more wood to get as far.
        double cost = (1 + (traits.cost(heading) - 1) * limbShare) / (1 + 0.25 * species.crookedness());
        int node = wood.add(bud.node(), (int) bud.id(), from.along(heading, length), born, length * cost, context);
        Bud tip = new Bud(
                node,
                id.child(0).value(),
                heading,
                bud.vigor(),
                bud.slope(),
                (float) ((bud.run() + length) * (1 - limbShare)),
                bud.saved(),
                (float) (bud.roll() + Traits.GOLDEN_ANGLE));
        return Optional.of(
                species.whorl() > 0 && endsShoot && limbShare > 0 ? withWhorl(tip, dice) : withSideBud(tip, dice));
    }

    /** A shoot turns toward its slope, toward the light and by chance. A twig cares less for its slope, unless it weeps. */
    private Vec3 turned(Bud bud, Vec3 toLight, double limbShare, Dice dice) {
        Vec3 heading = bud.heading();
        Vec3 chance = new Vec3(dice.between(-1, 1), dice.between(-1, 1), dice.between(-1, 1));
        Vec3 outward = new Vec3(heading.x(), 0, heading.z()).unitOr(Vec3.X);
        double slope = bud.slope() * (bud.vigor() > 0.85 ? 1 - 0.7 * crowding : 1);
        Vec3 wish = outward.times(FastMath.sin(slope)).along(Vec3.Y, FastMath.cos(slope));
        double lead = Math.max(0, 1 - slope / 0.25) * Math.max(0.3, grip(bud));
        double hanging = species.weeping() * (1 - limbShare) * (0.25 + 1.5 * bud.run() / traits.twigReach);
        return heading.along(wish, 0.07 + 0.07 * limbShare + 0.3 * lead + 0.03 / (0.1 + traits.limbAngle))
                .along(toLight, 0.3 * (1 - 0.7 * dominance) * Math.min(1, species.spread()))
                .along(Vec3.Y, -hanging)
                .along(chance, 0.6 * species.crookedness() * (1 - 0.8 * lead) / Math.max(1, bud.vigor()))
                .unitOr(heading);
    }

    private Optional<Vec3> steered(Vec3 from, Vec3 heading, double length) {
        if (surroundings.forces().isEmpty()) {
            return Optional.of(heading);
        }
        return new Force.Stride(
                        origin.toWorld(from),
                        heading,
                        length * traits.scale,
                        traits.twigRadius * traits.scale,
                        0.5 * length)
                .taken(surroundings.forces())
                .map(Force.Stride::heading);
    }

    /** Most side buds are weak. One that is nearly as vigorous as its parent makes a fork, and pushes the parent aside. */
    private Bud withSideBud(Bud tip, Dice dice) {
        double luck = dice.nextDouble();
        // Twigs branch less in shade, and the rods that follow a cut hardly branch at all.
        double lit = tip.vigor() > 1
                ? 1 / (tip.vigor() * tip.vigor())
                : Math.max(tip.vigor(), Math.min(1, (wood.light[tip.node()] - traits.leastLight) / 0.45));
        if (dice.nextDouble() > lit * (0.65 + 0.3 * species.twigDensity())) {
            return tip;
        }
        double grip = grip(tip);
        // The stem's own side buds are more often strong, since they make the main limbs.
        double skewed = luck * (tip.slope() < 0.25 * traits.limbAngle && tip.vigor() > 0.9 ? 1 : luck * luck);
        double share = skewed * (species.whorl() > 0 ? 0.45 : 1.08 - 0.25 * grip);
        double fork = Math.max(0, share - 0.6) * 2.5 * (1 - grip);
        double angle = traits.forkAngle * dice.between(0.8, 1.2);
        addSideBud(tip, 1, tip.roll(), angle * (1 - 0.35 * fork), Math.min(1, share), fork, dice);
        return fork == 0
                ? tip
                : tip.turned(
                        aside(tip.heading(), tip.roll(), -0.5 * fork * angle),
                        tip.slope() + 0.2 * fork * (traits.limbAngle - tip.slope()));
    }

    /** A stem's whorl goes all round it. A limb's is one shoot to each side, so that its spray is flat. */
    private Bud withWhorl(Bud tip, Dice dice) {
        boolean stem = tip.slope() < 0.5 * traits.limbAngle;
        int count = stem ? species.whorl() : 2;
        double grip = grip(tip);
        for (int bud = 0; bud < count; bud++) {
            double roll = (stem ? tip.roll() : 0) + 2 * Math.PI * bud / count + dice.between(-0.3, 0.3);
            double share = (stem ? 0.8 : 0.55) * (1 + (0.2 + 0.6 * (1 - grip)) * dice.between(-1, 0.5));
            addSideBud(
                    tip,
                    1 + bud,
                    roll,
                    traits.forkAngle * (stem ? 1 : 0.75) * dice.between(0.85, 1.15),
                    Math.min(1, share),
                    0,
                    dice);
        }
        // An old stem whose leader is not firm bends over, which flattens the crown.
        double ageing = 0.12 * (1 - grip) * (1 - Traits.youth(wood.pathCost[tip.node()]));
        return tip.turned(tip.heading(), tip.slope() + ageing * (traits.limbAngle - tip.slope()));
    }

    private void addSideBud(Bud tip, int index, double roll, double angle, double share, double fork, Dice dice) {
        double slope = traits.limbAngle * (1 + (0.15 + 0.45 * (1 - species.dominance())) * dice.between(-1, 1));
        double kept = Math.min(0.8, 0.6 * fork);
        buds.add(Bud.of(
                tip.node(),
                new Seed(tip.id()).child(index),
                aside(tip.heading(), roll, angle),
                Math.min(tip.vigor(), 1 / tip.vigor()) * share,
                slope + kept * (tip.slope() - slope),
                tip.run()));
    }

    /** How firmly a shoot leads its side shoots. A stem does not fork until it is taller than its clear length. */
    private double grip(Bud tip) {
        return dominance
                + (1 - dominance) * Math.max(0, Math.min(1, 1 + (traits.clearStem - wood.pathCost[tip.node()]) / 1.5));
    }

    /** A heading that is tilted away from another. With a roll of 0 it is tilted level to one side. */
    static Vec3 aside(Vec3 heading, double roll, double angle) {
        Vec3 level = heading.cross(Vec3.Y).unitOr(Vec3.X);
        Vec3 across = level.times(FastMath.cos(roll)).along(heading.cross(level), FastMath.sin(roll));
        return heading.times(FastMath.cos(angle)).along(across, FastMath.sin(angle));
    }
}
