package frond.growth.years;

import frond.api.geometry.Attributes;
import frond.api.geometry.Column;
import frond.api.value.Dice;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Gives buds to {@link Wood} that has been read from a skeleton. Each thin tip gets one. Wherever the wood once carried more buds than it does
 * now, as behind a cut, sleeping buds wake and grow fast.
 */
final class Revival {
    /** For this long after a hard cut, a tree lives on its reserves and nothing of it starves. */
    private static final int YEARS_OF_RESERVES = 10;

    /** A tip that has carried more buds than this is a sawn end, and has no bud of its own. */
    private static final int MOST_BUDS_OF_A_TIP = 9;

    private static final double MOST_VIGOR = 2.2;

    private final Tree.Origin origin;
    private final Traits traits;
    private final Wood wood;
    private final int year;
    private final BudList buds = new BudList(0);

    /** How many buds each node has lost, apart from those that the nodes beyond it have lost. */
    private final double[] lost;

    /** For each node, the vigor of the strongest bud that it carries. */
    private final double[] vigors;

    Revival(Tree.Origin origin, Wood wood, int year) {
        this.origin = origin;
        this.wood = wood;
        this.year = year;
        traits = origin.traits();
        lost = new double[wood.count];
        vigors = new double[wood.count];
    }

    /** {@code stored} is the skeleton's table, if Years has made it. Any other wood was drawn, and keeps its shape. */
    Tree tree(Optional<Attributes> stored) {
        int[] onward = wood.heaviestChildren(wood.pipes);
        stored.ifPresentOrElse(this::readStored, () -> estimateForDrawn(onward));
        double[] runs = new double[wood.count];
        double allLost = 0;
        for (int node = 0; node < wood.count; node++) {
            runs[node] =
                    (runs[wood.parent[node]] + wood.internode(node).length()) * (1 - Shoots.limbShare(vigors[node]));
            if (wood.isAlive(node) && lost[node] > MOST_BUDS_OF_A_TIP) {
                wake(node);
                allLost += lost[node];
            } else if (wood.isAlive(node)) {
                renew(node, onward[node] == 0, Math.min(traits.twigReach, runs[node]));
            }
        }
        wood.carry(buds);
        double floor = IntStream.range(0, wood.count)
                .mapToDouble(node -> wood.position(node).y())
                .min()
                .orElse(0);
        Tree.Origin planted = new Tree.Origin(
                origin.index(),
                origin.species(),
                traits,
                origin.seed(),
                origin.foot(),
                floor,
                wood.count > 1 && wood.isFixed(1));
        return new Tree(
                planted, wood, buds, 0, stored.isEmpty() || allLost > 0.3 * buds.size() ? YEARS_OF_RESERVES : 0);
    }

    /** Gives a tip its bud, and any node the side buds that it had. */
    private void renew(int node, boolean tip, double run) {
        Vec3 heading = headingAt(node);
        Dice dice = idOf(node, 0).child(-2).dice();
        if (tip) {
            double slope = Math.min(1.4 * traits.limbAngle, StrictMath.acos(heading.y()));
            double wish =
                    vigors[node] < 0.98 ? (traits.limbAngle + slope) / 2 : slope * (1 - traits.species.dominance());
            buds.add(new Bud(
                    node,
                    idOf(node, 0).value(),
                    heading,
                    (float) vigors[node],
                    (float) wish,
                    (float) run,
                    (float) dice.nextDouble(),
                    (float) dice.between(0, 2 * Math.PI)));
        }
        int sides = (int) Math.round(lost[node]) - (tip ? 1 : 0);
        for (int side = 1; side <= sides; side++) {
            double luck = dice.nextDouble();
            Vec3 aside = Shoots.aside(heading, dice.between(0, 2 * Math.PI), traits.forkAngle);
            // Several side buds on one node are a whorl.
            double share = sides > 1 ? 0.4 + 0.4 * luck : luck * luck * luck;
            buds.add(Bud.of(
                    node, idOf(node, -2 - side), aside, Math.min(1, vigors[node]) * share, traits.limbAngle, run));
        }
    }

    private void readStored(Attributes table) {
        Column.Numbers pathCost = Stored.PATH_COST.in(table);
        Column.Numbers vigor = Stored.VIGOR.in(table);
        Column.Numbers born = Stored.BORN.in(table);
        Column.Numbers light = Stored.LIGHT.in(table);
        Column.Numbers dead = Stored.DEAD.in(table);
        Column.Numbers ids = Stored.SEGMENT_ID.in(table);
        Column.Numbers carried = Stored.BUDS.in(table);
        for (int node = 0; node < wood.count; node++) {
            int source = wood.source[node];
            wood.born[node] = node == 0 ? 0 : (float) born.at(source);
            wood.light[node] = (float) light.at(source);
            wood.id[node] = (int) ids.at(source);
            wood.pathCost[node] = (float) pathCost.at(source);
            vigors[node] = Math.max(0, Math.min(MOST_VIGOR, vigor.at(source)));
            wood.died[node] = dead.at(source) > 0.5 || !wood.isAlive(wood.parent[node]) ? year - 1 : Wood.ALIVE;
            lost[node] += carried.at(source);
            lost[wood.parent[node]] -= node == 0 ? 0 : carried.at(source);
        }
    }

    /** A drawn tip has carried as many buds as its thickness suggests, and thin wood has side buds. No tree starts as too old to grow. */
    private void estimateForDrawn(int[] onward) {
        double longest = IntStream.range(0, wood.count)
                .mapToDouble(node -> wood.pathCost[node])
                .max()
                .orElse(0);
        for (int node = 0; node < wood.count; node++) {
            wood.pathCost[node] *= (float) Math.min(1, 0.7 * Traits.HEIGHT / Math.max(1, longest));
            int sibling = onward[wood.parent[node]];
            vigors[node] = node == 0
                    ? 1
                    : vigors[wood.parent[node]]
                            * (node == sibling
                                    ? 1
                                    : Math.min(
                                            0.95, 0.15 + Math.sqrt(Math.sqrt(wood.pipes[node] / wood.pipes[sibling]))));
            lost[node] = onward[node] == 0 ? wood.pipes[node] / 10 : wood.pipes[node] < 300 ? wood.id[node] & 1 : 0;
        }
    }

    /** Shoots break from the last stretch of wood before the loss. They are more and faster, the more was lost. */
    private void wake(int node) {
        double force = Math.sqrt(Math.sqrt(lost[node]));
        int count = (int) Math.min(20, 1 + 4 * traits.species.sprouting() * (force - 1));
        for (int index = 0; index < count; index++) {
            Seed id = idOf(node, 2 + index);
            Dice dice = id.child(-2).dice();
            int seat = node;
            for (int back = dice.nextInt(3); back > 0 && wood.parent[seat] > 0; back--) {
                seat = wood.parent[seat];
            }
            // The first shoot takes over the lead.
            Vec3 heading = Shoots.aside(
                    headingAt(seat),
                    Traits.GOLDEN_ANGLE * index + dice.nextDouble(),
                    index == 0 ? 0.3 : dice.between(0.6, 1.4));
            double vigor = Math.min(MOST_VIGOR, 0.36 * force) * (index == 0 ? 1 : dice.between(0.7, 1));
            buds.add(Bud.of(seat, id, heading, vigor, index == 0 ? 0 : traits.limbAngle * dice.between(0.15, 0.75), 0));
        }
    }

    private Vec3 headingAt(int node) {
        return wood.internode(node).unitOr(Vec3.Y);
    }

    private Seed idOf(int node, int index) {
        return origin.seed().child(wood.id[node]).child(year).child(index);
    }
}
