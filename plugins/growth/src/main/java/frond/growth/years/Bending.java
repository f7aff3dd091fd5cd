package frond.growth.years;

import frond.api.Context;
import frond.api.value.Vec3;

/** Moves one tree's wood. Limbs sag under their load, and thick wood grows over its kinks. Wood rests on what it meets. */
final class Bending {
    /** Wood moves so slowly that it is moved only once in this many years. */
    static final int YEARS = 2;

    /** The most that wood bends at a time, in radians for each unit of its length. */
    private static final double MOST_CURVATURE = 0.03 * YEARS;

    /** Twigs with fewer pipes than this carry too little to bend. They are most of the wood. */
    private static final double THINNEST = 4;

    private final Tree.Origin origin;
    private final Traits traits;
    private final Wood wood;
    private final Surroundings surroundings;

    private final Context context;

    Bending(Tree.Origin origin, Wood wood, Surroundings surroundings, Context context) {
        this.context = context;
        this.origin = origin;
        this.wood = wood;
        this.surroundings = surroundings;
        traits = origin.traits();
    }

    /** Takes the child that continues each node. */
    void sag(int[] onward) {
        float[] internodes = smoothedInternodes(onward);
        float[] turns = ownTurns();
        // The angles are small, so rotations about the x and z axes can simply be added from the foot outward.
        for (int node = 1; node < wood.count; node++) {
            if (wood.isFixed(node)) {
                continue;
            }
            int parent = wood.parent[node];
            turns[2 * node] += turns[2 * parent];
            turns[2 * node + 1] += turns[2 * parent + 1];
            Vec3 internode = new Vec3(internodes[3 * node], internodes[3 * node + 1], internodes[3 * node + 2]);
            Vec3 swing = new Vec3(turns[2 * node], 0, turns[2 * node + 1]).cross(internode);
            // The factor keeps the length, to second order.
            Vec3 position = wood.position(parent)
                    .along(internode.plus(swing), 1 - swing.dot(swing) / (2 * internode.dot(internode) + 1e-12));
            if (rests(node, position)) {
                turns[2 * node] = 0;
                turns[2 * node + 1] = 0;
            } else {
                wood.move(node, position);
            }
        }
    }

    private boolean rests(int node, Vec3 position) {
        if (position.y() < origin.floor() || surroundings.forces().isEmpty()) {
            return position.y() < origin.floor();
        }
        context.checkpoint();
        double radius = traits.radius(wood.pipes[node]) * traits.scale;
        return surroundings.blocks(origin.toWorld(wood.position(node)), origin.toWorld(position), radius);
    }

    /** Each node of thick wood moves toward the middle of its neighbours, by about as much as its radius has grown. */
    private float[] smoothedInternodes(int[] onward) {
        float[] internodes = new float[3 * wood.count];
        double perPipe = traits.twigRadius * traits.twigRadius / (traits.internode * traits.internode);
        for (int node = 1; node < wood.count; node++) {
            add(internodes, node, wood.internode(node));
            double thickness = perPipe * wood.pipes[node];
            if (thickness > 0.01 && onward[node] > 0 && !wood.isFixed(node)) {
                Vec3 shift = wood.internode(onward[node])
                        .minus(wood.internode(node))
                        .times(Math.min(0.3, 0.08 * YEARS * thickness * traits.shoot));
                add(internodes, node, shift);
                add(internodes, onward[node], shift.times(-1));
            }
        }
        return internodes;
    }

    /** A beam's curvature is its bending moment over the fourth power of its radius. The pipes stand for the radius squared. */
    private float[] ownTurns() {
        float[] masses = new float[wood.count];
        float[] turns = new float[2 * wood.count];
        for (int node = wood.count - 1; node > 0; node--) {
            int parent = wood.parent[node];
            Vec3 internode = wood.internode(node);
            // The constant is the weight of the leaves.
            masses[node] += wood.isAlive(node) ? (wood.pipes[node] + 2) * (float) traits.internode : 0;
            masses[parent] += masses[node];
            double aboutX = turns[2 * node] + masses[node] * internode.z();
            double aboutZ = turns[2 * node + 1] - masses[node] * internode.x();
            if (!wood.isFixed(parent)) {
                turns[2 * parent] += (float) aboutX;
                turns[2 * parent + 1] += (float) aboutZ;
            }
            double turn = wood.pipes[node] > THINNEST && wood.isAlive(node) && !wood.isFixed(node)
                    ? traits.internode
                            * curvaturePerMoment(wood.pipes[node], Math.sqrt(aboutX * aboutX + aboutZ * aboutZ))
                    : 0;
            turns[2 * node] = (float) (turn * aboutX);
            turns[2 * node + 1] = (float) (turn * aboutZ);
        }
        return turns;
    }

    private double curvaturePerMoment(double pipes, double moment) {
        double stiffness = (pipes + 6) * (pipes + 6) / Math.sqrt(Math.sqrt(pipes));
        return Math.min(MOST_CURVATURE / moment, 0.06 * YEARS * traits.species.sag() * traits.shoot / stiffness);
    }

    private static void add(float[] vectors, int index, Vec3 vector) {
        vectors[3 * index] += (float) vector.x();
        vectors[3 * index + 1] += (float) vector.y();
        vectors[3 * index + 2] += (float) vector.z();
    }
}
