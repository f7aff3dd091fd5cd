package frond.growth.years;

import static java.util.Objects.requireNonNull;

import frond.api.Context;
import frond.api.geometry.Skeleton;
import frond.api.value.Vec3;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * Turns the branches of one tree of any skeleton into {@link Wood}. A node is added wherever a branch starts between two vertices, and long
 * segments are divided, so that buds can sit on them.
 */
final class WoodReader {
    private static final int MOST_DIVISIONS = 16;

    /** A point on the segment that starts at a vertex. */
    private record Joint(int vertex, double share) {}

    private final Skeleton skeleton;
    private final Tree.Origin origin;
    private final Traits traits;
    private final Context context;
    private final Wood wood = new Wood();
    private final Map<Integer, TreeSet<Double>> forks = new HashMap<>();
    private final Map<Joint, Integer> nodes = new HashMap<>();

    WoodReader(Skeleton skeleton, Tree.Origin origin, Context context) {
        this.skeleton = skeleton;
        this.origin = origin;
        this.context = context;
        traits = origin.traits();
    }

    /** Takes the root branch, and then its descendants in the skeleton's order. */
    Wood read(List<Integer> branches) {
        context.reserve(250L * branches.size());
        for (int branch : branches.subList(1, branches.size())) {
            Joint joint = jointOf(branch);
            forks.computeIfAbsent(joint.vertex(), absent -> new TreeSet<>()).add(joint.share());
        }
        int foot = skeleton.start(branches.get(0));
        add(0, foot, foot, 0);
        for (int branch : branches) {
            context.checkpoint();
            int start = skeleton.start(branch);
            int node = add(start == foot ? 0 : requireNonNull(nodes.get(jointOf(branch))), start, start, 0);
            for (int vertex = start; vertex < skeleton.end(branch); vertex++) {
                node = addSegment(node, vertex, Math.min(vertex + 1, skeleton.end(branch) - 1));
            }
        }
        return wood;
    }

    private int addSegment(int from, int vertex, int next) {
        double length = skeleton.position(next).minus(skeleton.position(vertex)).length() / traits.scale;
        int divisions = (int) Math.max(1, Math.min(MOST_DIVISIONS, length / traits.internode));
        TreeSet<Double> forked = forks.getOrDefault(vertex, new TreeSet<>());
        TreeSet<Double> shares = new TreeSet<>(forked);
        IntStream.rangeClosed(1, divisions).forEach(part -> shares.add(part / (double) divisions));
        int node = from;
        for (double share : shares) {
            node = add(node, vertex, next, share);
            if (forked.contains(share)) {
                nodes.put(new Joint(vertex, share), node);
            }
        }
        return node;
    }

    /** Gives the parent itself if the new node would lie on it. */
    private int add(int parent, int vertex, int next, double share) {
        Vec3 world = skeleton.position(vertex).along(skeleton.position(next).minus(skeleton.position(vertex)), share);
        Vec3 position = world.minus(origin.foot()).times(1 / traits.scale);
        Vec3 internode = wood.count == 0 ? Vec3.ZERO : position.minus(wood.position(parent));
        if (wood.count > 0 && internode.length() < 1e-4 + 1e-6 * world.length() / traits.scale) {
            return parent;
        }
        double radius = skeleton.radius(vertex) + share * (skeleton.radius(next) - skeleton.radius(vertex));
        int node = wood.add(
                parent,
                (int) origin.seed().child(wood.count).value(),
                position,
                0,
                internode.length() * traits.cost(internode.unitOr(Vec3.Y)),
                context);
        wood.source[node] = next;
        wood.pipes[node] = (float) Math.max(0.01, Math.min(1e18, traits.pipes(radius / traits.scale)));
        return node;
    }

    private Joint jointOf(int branch) {
        return new Joint(skeleton.joint(branch), skeleton.jointShare(branch));
    }
}
