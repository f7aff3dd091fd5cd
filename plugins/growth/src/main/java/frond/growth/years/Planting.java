package frond.growth.years;

import frond.api.Context;
import frond.api.NodeException;
import frond.api.geometry.Attributes;
import frond.api.geometry.Column;
import frond.api.geometry.ElementSet;
import frond.api.geometry.Points;
import frond.api.geometry.Skeleton;
import frond.api.value.Vec3;
import frond.growth.Starts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Makes the first state of {@link Years}: a seedling at each point, or a tree from each root of a skeleton. */
final class Planting {
    private static final int MOST_TREES = 20_000;

    private final Years node;
    private final Context context;
    private final List<Traits> traits;
    private final Surroundings surroundings;

    Planting(Years node, Context context) {
        this.node = node;
        this.context = context;
        traits = (node.species().isEmpty() ? List.of(Species.USUAL) : node.species())
                .stream().map(Traits::new).toList();
        surroundings = Surroundings.of(node.forces(), node.shade(), context);
    }

    Stand stand() {
        ElementSet start = node.start()
                .orElseGet(() -> Points.builder(context).add(Vec3.ZERO).build());
        if (start.attributes().count() == 0) {
            context.warn("The start is empty, so nothing grows.");
        }
        if (start instanceof Skeleton skeleton) {
            return grownOn(skeleton);
        }
        if (start instanceof Points points) {
            return new Stand(0, seedlings(points), surroundings);
        }
        throw new NodeException("start", "It takes points or a skeleton, not a mesh. Scatter makes points on a mesh.");
    }

    private List<Tree> seedlings(Points points) {
        requireFew(points.count());
        List<Tree> trees = new ArrayList<>();
        Column.Numbers chosen = points.attributes().asNumbers().get(Stored.SPECIES.attribute);
        for (int point = 0; point < points.count(); point++) {
            context.checkpoint();
            if (Starts.allowed(points.position(point).along(Vec3.Y, 0.001), surroundings.forces())) {
                int species = chosen != null
                        ? (int) Math.round(chosen.at(point))
                        : points.variantCount() > 0 ? points.variant(point) : anySpecies(point);
                trees.add(seedling(origin(point, species, points.position(point)), point));
            }
        }
        if (trees.isEmpty() && points.count() > 0) {
            throw new NodeException(
                    Starts.allowed(points.position(0).along(Vec3.Y, 0.001), node.forces()) ? "shade" : "forces",
                    "Every seedling starts inside an obstacle. Move the seedlings or the obstacle.");
        }
        if (trees.size() < points.count()) {
            context.warn("Seedlings inside an obstacle do not grow: " + (points.count() - trees.size()) + " of "
                    + points.count() + ".");
        }
        return trees;
    }

    private Tree seedling(Tree.Origin origin, int point) {
        Wood wood = new Wood();
        wood.add(0, 0, Vec3.ZERO, 0, 0, context);
        wood.source[0] = point;
        double length = 0.3 * origin.traits().internode;
        int shoot =
                wood.add(0, (int) origin.seed().value(), new Vec3(0.02, 1, 0.02).times(length), 0.01, length, context);
        wood.pipes[shoot] = 4;
        BudList buds = new BudList(1);
        buds.add(Bud.of(shoot, origin.seed().child(0), Vec3.Y, 1, 0, 0));
        wood.carry(buds);
        return new Tree(origin, wood, buds, 0, 0);
    }

    /** A skeleton that Years has made goes on with its own years, trees and species. */
    private Stand grownOn(Skeleton skeleton) {
        Attributes table = skeleton.attributes();
        boolean own = Stored.allIn(table);
        int year = own
                ? (int) Math.ceil(Math.min(
                        1e6,
                        IntStream.range(0, table.count())
                                .mapToDouble(Stored.YEAR.in(table)::at)
                                .max()
                                .orElse(0)))
                : 0;
        List<List<Integer>> families = new ArrayList<>();
        int[] familyOf = new int[skeleton.branchCount()];
        for (int branch = 0; branch < familyOf.length; branch++) {
            if (skeleton.parent(branch) == Skeleton.ROOT) {
                familyOf[branch] = families.size();
                families.add(new ArrayList<>());
                requireFew(families.size());
            } else {
                familyOf[branch] = familyOf[skeleton.parent(branch)];
            }
            families.get(familyOf[branch]).add(branch);
        }
        Tree[] trees = new Tree[families.size()];
        context.parallel(trees.length, family -> {
            int foot = skeleton.start(families.get(family).get(0));
            // Other wood that has been joined to such a skeleton has no segment ids.
            boolean grown = own && Stored.SEGMENT_ID.in(table).at(foot) >= 0;
            Tree.Origin origin = grown
                    ? origin(
                            (int) Stored.TREE.in(table).at(foot),
                            (int) Stored.SPECIES.in(table).at(foot),
                            skeleton.position(foot))
                    : origin(family, anySpecies(family), skeleton.position(foot));
            trees[family] = new Revival(
                            origin, new WoodReader(skeleton, origin, context).read(families.get(family)), year)
                    .tree(grown ? Optional.of(table) : Optional.empty());
        });
        return new Stand(year, List.of(trees), surroundings);
    }

    private int anySpecies(int index) {
        return node.seed().child(index).child(-1).dice().nextInt(traits.size());
    }

    private Tree.Origin origin(int index, int species, Vec3 foot) {
        int chosen = Math.floorMod(species, traits.size());
        return new Tree.Origin(index, chosen, traits.get(chosen), node.seed().child(index), foot, 0, false);
    }

    private static void requireFew(int trees) {
        if (trees > MOST_TREES) {
            throw new NodeException(
                    "start", "This passes the limit of 20,000 trees. Grow a few, and repeat them with Instance.");
        }
    }
}
