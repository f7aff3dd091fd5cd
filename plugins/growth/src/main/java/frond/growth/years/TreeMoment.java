package frond.growth.years;

import frond.api.value.Vec3;
import java.util.Arrays;

/**
 * One tree at a moment between two years, by the nodes of the later year. Nothing appears or vanishes at once: a new shoot lengthens, wood that
 * dies loses its leaves, and wood that falls shortens to nothing.
 */
final class TreeMoment {
    final Tree.Origin origin;
    final Wood wood;

    /** In the tree's own units. */
    final Vec3[] positions;

    /** The pipes of each node, or 0 for one that is not there at this moment. */
    final float[] pipes;

    private final float[] vigors;
    private final Wood earlier;
    private final Traits traits;
    private final double now;
    private final double share;

    /** The index that each node had a year before, or -1 for a new one. */
    private final int[] before;

    TreeMoment(Tree from, Tree to, int year, double share) {
        wood = to.wood();
        earlier = from.wood();
        origin = to.origin();
        traits = origin.traits();
        this.share = share;
        now = year + share;
        before = new int[wood.count];
        Arrays.fill(before, -1);
        for (int node = 0, place = 0; node < earlier.count; node++) {
            if (earlier.died[node] != Wood.FALLEN) {
                before[share == 0 ? node : place++] = node;
            }
        }
        vigors = new float[wood.count];
        to.buds().forEach(bud -> vigors[bud.node()] = Math.max(vigors[bud.node()], bud.vigor()));
        for (int node = wood.count - 1; node > 0; node--) {
            vigors[wood.parent[node]] = Math.max(vigors[wood.parent[node]], vigors[node]);
        }
        positions = new Vec3[wood.count];
        pipes = new float[wood.count];
        positions[0] = Vec3.ZERO;
        pipes[0] = (float) mixed(earlier.pipes[0], wood.pipes[0]);
        for (int node = 1; node < wood.count; node++) {
            place(node, year);
        }
    }

    private void place(int node, int year) {
        int parent = wood.parent[node];
        if (before[node] >= 0) {
            Vec3 end = wood.died[node] == Wood.FALLEN ? Vec3.ZERO : wood.internode(node);
            positions[node] = positions[parent]
                    .along(earlier.internode(before[node]), 1 - share)
                    .along(end, share);
            double left = wood.died[node] == Wood.FALLEN ? 1 - share : 1;
            pipes[node] = (float) (mixed(earlier.pipes[before[node]], wood.pipes[node]) * left * left);
        } else if (share > 0) {
            double start = Math.max(year, wood.born[parent]);
            double grown = Math.min(1, (now - start) / (wood.born[node] - start));
            if (grown > 0) {
                positions[node] = positions[parent].along(wood.internode(node), grown);
                pipes[node] = (float) (wood.pipes[node] * (now - start) / (year + 1 - start));
            }
        }
    }

    double value(Stored attribute, int node) {
        int old = before[node];
        return switch (attribute) {
            case BORN -> old < 0 ? Math.min(now, wood.born[node]) : wood.born[node];
            case LIGHT -> old < 0 ? wood.light[node] : mixed(earlier.light[old], wood.light[node]);
            case DEAD -> mixed(old < 0 || earlier.isAlive(old) ? 0 : 1, wood.isAlive(node) ? 0 : 1);
            case FOLIAGE -> mixed(old < 0 ? 1 : foliage(earlier, old), foliage(wood, node));
            // A float holds 24 bits exactly.
            case SEGMENT_ID -> wood.id[node] & 0xffffff;
            case BUDS -> old < 0 ? 1 : earlier.buds[old];
            case PATH_COST -> wood.pathCost[node];
            case YEAR -> now;
            case VIGOR -> vigors[node];
            case TREE -> origin.index();
            case SPECIES -> origin.species();
        };
    }

    /** Young wood has leaves, and so has a twig that has stopped growing but still carries a few buds. */
    private double foliage(Wood of, int node) {
        return of.buds[node] == 0
                ? 0
                : of.buds[node] <= 2 ? 1 : Math.max(0, Math.min(1, traits.leafYears() - (now - of.born[node])));
    }

    private double mixed(double from, double to) {
        return from + share * (to - from);
    }
}
