package frond.growth.years;

import frond.api.Context;
import frond.api.value.Seed;

/** One year of one tree: it takes the light, sheds what starves, bends, makes shoots, and thickens. */
final class Season {
    private static final int MOST_HUNGRY_YEARS = 4;

    private final Tree before;
    private final Tree.Origin origin;
    private final Traits traits;
    private final int year;
    private final Surroundings surroundings;
    private final Context context;
    private final int[] places;
    private final Wood wood;

    Season(Tree before, int year, Surroundings surroundings, Context context) {
        this.before = before;
        this.year = year;
        this.surroundings = surroundings;
        this.context = context;
        origin = before.origin();
        traits = origin.traits();
        places = new int[before.wood().count];
        wood = before.wood().standing(places, context);
    }

    Tree grow(Canopy.Light light) {
        for (int node = 0; node < places.length; node++) {
            if (before.wood().isAlive(node)) {
                // The mean over the years hides the cells of any one year's grid.
                wood.light[places[node]] += 0.4f * (light.amount(node) - wood.light[places[node]]);
            }
        }
        double top = 0;
        BudList buds = before.buds();
        for (int bud = 0; bud < buds.size(); bud++) {
            top = Math.max(top, before.wood().position(buds.node(bud)).y());
        }
        float[] gains = new float[wood.count];
        boolean[] lit = litBuds(top, gains);
        int[] lengths = sumTowardTheFoot(gains);
        int[] leaders = wood.heaviestChildren(gains);
        boolean[] starving = starvingLimbs(top, gains, lengths, leaders);
        double health = gains[0] / needs(top);
        int hunger = before.reserves() == 0 && health < 1 ? before.hunger() + 1 : 0;

        if ((year + origin.index()) % Bending.YEARS == 0) {
            new Bending(origin, wood, surroundings, context).sag(leaders);
        }
        Shoots shoots = new Shoots(
                origin,
                wood,
                year,
                before.reserves() > 0 ? 1 : Math.min(1, 0.55 + 0.2 * health),
                light.openness(),
                surroundings,
                context);
        if (hunger <= MOST_HUNGRY_YEARS) {
            for (int bud = 0; bud < lit.length; bud++) {
                if (lit[bud] && !starving[places[buds.node(bud)]]) {
                    shoots.extend(buds.get(bud), places[buds.node(bud)], light);
                }
            }
            shoots.sproutFromOldWood(starving);
        }
        context.reserve(shoots.buds().bytes());
        thickenOrDie(shoots.buds(), gains, ring(top, light.openness()));
        return new Tree(origin, wood, shoots.buds().trimmed(), hunger, Math.max(0, before.reserves() - 1));
    }

    /** Which buds have enough light and are out of reach of browsing animals. Each adds the light that it catches to its node's gain. */
    private boolean[] litBuds(double top, float[] gains) {
        double browsed = Math.min(2, 0.7 * browseLine(top));
        boolean[] lit = new boolean[before.buds().size()];
        for (int index = 0; index < lit.length; index++) {
            Bud bud = before.buds().get(index);
            int node = places[bud.node()];
            // A vigorous shoot is fed by the tree, and endures more shade.
            double least = traits.leastLight * (0.7 + 0.6 * (bud.id() & 0xff) / 255 - 0.35 * bud.vigor());
            if (wood.light[node] > least
                    && (wood.position(node).y() >= browsed || bud.vigor() > 0.8)
                    && !surroundings.covers(origin, wood.position(node))) {
                lit[index] = true;
                gains[node] += (float) (wood.light[node] * traits.leafArea);
            }
        }
        return lit;
    }

    /** Adds to each node's gain that of all that it carries, and gives the number of internodes that lead to those gains. */
    private int[] sumTowardTheFoot(float[] gains) {
        int[] lengths = new int[wood.count];
        for (int node = wood.count - 1; node > 0; node--) {
            gains[wood.parent[node]] += gains[node];
            lengths[node] += gains[node] > 0 ? 1 : 0;
            lengths[wood.parent[node]] += lengths[node];
        }
        return lengths;
    }

    /** A side limb starves if it gains too little for the length of wood that it must keep. An old tree also loses some limbs by chance. */
    private boolean[] starvingLimbs(double top, float[] gains, int[] lengths, int[] leaders) {
        double upkeep = before.reserves() > 0 ? 0 : 0.6 * traits.leastLight * traits.leafArea;
        double browseLine = browseLine(top);
        double intolerance = 1 - traits.species.shadeTolerance();
        double frailty = 0.09 * traits.shoot * (1 - Traits.youth(top)) * intolerance * intolerance * intolerance;
        Seed ofYear = origin.seed().child(-1).child(year);
        boolean[] starving = new boolean[wood.count];
        for (int node = 1; node < wood.count; node++) {
            int parent = wood.parent[node];
            starving[node] = starving[parent] || (gains[node] == 0 && !wood.isFixed(node));
            if (leaders[parent] != node && !starving[node] && !wood.isFixed(node)) {
                boolean browsed = wood.position(parent).y() < browseLine
                        && wood.born[node] - wood.born[parent] < 2 / traits.shoot
                        && gains[node] < 0.5 * gains[leaders[parent]];
                boolean breaks = wood.pipes[node] > 100
                        && gains[node] < 0.15 * gains[0]
                        && ofYear.child(wood.id[node]).dice().nextDouble() < frailty;
                starving[node] = browsed || breaks || gains[node] < upkeep * lengths[node];
            }
        }
        return starving;
    }

    /** The height up to which the stem is clear. It rises as the tree grows. Drawn wood, and a tree that was just cut, keep their low limbs. */
    private double browseLine(double top) {
        double share = Math.min(1, top / (4 + 1.6 * traits.clearStem));
        return before.reserves() > 0 || origin.drawn() ? Double.NEGATIVE_INFINITY : traits.clearStem * share * share;
    }

    /** The gain that a tree of this height needs to live. */
    private double needs(double top) {
        double height = Math.max(0.1, top - 0.5);
        return 0.28
                * traits.leastLight
                * Math.min(1, traits.species.spread() + 0.1)
                * height
                * height
                / Math.sqrt(Math.sqrt(height));
    }

    /** A sapling puts little into thickness, and so does a veteran. A tall tree in a stand puts more of its small gain into its stem. */
    private double ring(double top, double openness) {
        return traits.ring
                * Math.min(1.15, 0.3 + top * top / 70)
                * (0.3 + 0.7 * Traits.youth(top))
                * (1 + 0.014 * top * top * (1 - openness));
    }

    /** Living wood gains a ring, by the light that it carries. Dead wood stays for more years the thicker it is, and its stub longest. */
    private void thickenOrDie(BudList buds, float[] gains, double ring) {
        wood.carry(buds);
        double durability = traits.species.whorl() > 0 ? 1.6 : 1;
        for (int node = 0; node < wood.count; node++) {
            if (wood.buds[node] > 0) {
                wood.pipes[node] += (float) (node < gains.length ? ring * gains[node] : 0);
            } else if (wood.isAlive(node)) {
                wood.died[node] = year;
            } else if (!wood.isFixed(node)) {
                int parent = wood.parent[node];
                boolean stub = wood.pipes[node] > 3 && (wood.isAlive(parent) || wood.isAlive(wood.parent[parent]));
                double lasts = durability
                        * (Math.sqrt(Math.sqrt(wood.pipes[node])) - 1.1)
                        * (stub ? 7 : 1)
                        * (1 + (wood.id[node] & 0xff) / 100.0);
                if (year - wood.died[node] > lasts || wood.died[parent] == Wood.FALLEN) {
                    wood.died[node] = Wood.FALLEN;
                }
            }
        }
    }
}
