package frond.core.skeleton;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.Outputs;
import frond.api.geometry.Material;
import frond.api.geometry.Mesh;
import frond.api.geometry.Points;
import frond.api.geometry.Rotation;
import frond.api.geometry.Skeleton;
import frond.api.geometry.Transform;
import frond.api.value.Color;
import frond.api.value.Vec3;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

@Info(
        id = "growth",
        category = "Skeleton",
        keywords = "animate grow sapling",
        doc = "Shows a plant part of the way through its growth. Wire the Time node's Fraction into Progress.")
public record Growth(
        @In(doc = "The full-grown branches.") Skeleton skeleton,

        @In(doc = "Sites for leaves or flowers, which open as the wood reaches them.")
        Optional<Points> sites,

        @In(doc = "Leaves as a mesh, which unfold likewise.")
        Optional<Mesh> leaves,

        @In(
                value = "0.5",
                softMin = 0,
                softMax = 1,
                card = true,
                doc = "From 0, the seed, to 1, the plant exactly as it is.")
        double progress,

        @In(
                value = "1",
                min = 0.01,
                max = 1,
                doc = "How large the young wood is. Below 1 it also stretches as it ages, and so starts as a sapling.")
        double youngSize)
        implements Node<Growth.Stage> {
    /** How much of the whole time a leaf takes to unfold. */
    private static final double UNFOLDING = 0.08;
    /** A leaf smaller than this would have triangles with no area. */
    private static final double SMALLEST = 0.02;

    @Outputs
    public record Stage(Skeleton skeleton, Points sites, Mesh leaves) {}

    @Override
    public Stage evaluate(Context context) {
        Points allSites = sites.orElseGet(() -> Points.builder(context).build());
        Mesh allLeaves = leaves.orElseGet(
                () -> Mesh.builder(Mesh.Topology.FANS, Material.LEAF, context).build());
        if (allSites.count() > 1 && IntStream.range(0, allSites.count()).allMatch(site -> allSites.age(site) == 0)) {
            context.warn(
                    "The sites do not say where on the wood they are, so they all open at once. Take them from Leaf Sites or Flower Sites.");
        }
        if (progress >= 1) {
            return new Stage(skeleton, allSites, allLeaves);
        }
        DoubleSummaryStatistics ages = IntStream.range(0, skeleton.vertexCount())
                .mapToDouble(skeleton::age)
                .summaryStatistics();
        double oldest = DoubleStream.concat(
                        IntStream.range(0, allSites.count()).mapToDouble(allSites::age),
                        IntStream.range(0, allLeaves.vertexCount()).mapToDouble(allLeaves::age))
                .reduce(Math.max(0, ages.getMax()), Math::max);
        double youngest = Math.min(oldest, ages.getMin());
        double end = youngest + (oldest - youngest) * (1 + UNFOLDING);
        Clock clock = new Clock(
                youngest + (end - youngest) * Math.max(0, progress),
                end,
                end - oldest,
                skeleton.vertexCount() == 0 ? Vec3.ZERO : skeleton.position(0),
                youngSize + (1 - youngSize) * Math.max(0, progress));
        return new Stage(wood(clock, context), opened(allSites, clock, context), unfolded(allLeaves, clock, context));
    }

    /** The moment, on the scale of ages, and how large the plant is then. */
    private record Clock(double now, double end, double unfolding, Vec3 root, double size) {
        Vec3 place(Vec3 grown) {
            return root.along(grown.minus(root), size);
        }

        double opening(double age) {
            return now <= age ? 0 : Math.min(1, (now - age) / unfolding);
        }
    }

    private Skeleton wood(Clock clock, Context context) {
        return SkeletonCopy.branches(skeleton, 1, context, branch -> {
            List<Skeleton.Vertex> path = SkeletonCopy.path(skeleton, branch);
            List<Skeleton.Vertex> grown = new ArrayList<>(path.stream()
                    .takeWhile(vertex -> vertex.age() < clock.now())
                    .toList());
            if (!grown.isEmpty() && grown.size() < path.size()) {
                Skeleton.Vertex last = grown.get(grown.size() - 1);
                Skeleton.Vertex next = path.get(grown.size());
                grown.add(last.mix(next, (clock.now() - last.age()) / (next.age() - last.age())));
            }
            // Wood thickens from the moment that it forms until the end.
            grown.replaceAll(vertex -> vertex.withPosition(clock.place(vertex.position()))
                    .withRadius(vertex.radius()
                            * clock.size()
                            * (0.1 + 0.9 * Math.max(0, clock.now() - vertex.age()) / (clock.end() - vertex.age()))));
            return grown;
        });
    }

    private static Points opened(Points all, Clock clock, Context context) {
        Points.Builder open = Points.builder(context);
        for (int point = 0; point < all.count(); point++) {
            double opening = clock.opening(all.age(point));
            if (opening > SMALLEST) {
                open.add(clock.place(all.position(point)))
                        .pose(all.rotation(point), all.scale(point).times(opening))
                        .like(all, point);
            }
        }
        return open.build();
    }

    private static Mesh unfolded(Mesh all, Clock clock, Context context) {
        Mesh.Mover aboutAnchor = vertex -> {
            double opening = clock.opening(all.age(vertex));
            return Transform.of(
                    clock.place(all.anchor(vertex)).along(all.anchor(vertex), -opening),
                    Rotation.NONE,
                    Vec3.ONE.times(opening));
        };
        return Mesh.builder(all.topology(), all.material(), context)
                .add(all, aboutAnchor, Color.WHITE, vertex -> clock.opening(all.age(vertex)) > SMALLEST)
                .build();
    }
}
