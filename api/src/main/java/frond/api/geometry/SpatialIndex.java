package frond.api.geometry;

import static java.util.Objects.requireNonNull;

import frond.api.Context;
import frond.api.value.Vec3;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A two-level BVH for nearest-point and ray queries, whose time grows with the logarithm of the geometry's size. It holds the triangles
 * of meshes, the centre lines of skeletons, and points. A mesh is indexed once, however many instances it has. Any thread may query it.
 */
public final class SpatialIndex {
    private static final int RUN = 4096;

    /** Ray directions for the inside test, chosen so that no edge of a modelled object is likely to be parallel to one. */
    private static final List<Vec3> PROBES = List.of(
            new Vec3(0.5377, 0.8101, 0.2339), new Vec3(-0.7213, -0.1171, 0.6827), new Vec3(0.1931, -0.4457, -0.8741));

    private static final int BYTES_PER_INSTANCE = 450;

    private final List<PlacedTree> instances = new ArrayList<>();
    private final Bvh top;
    private final boolean closed;
    private final long bytes;

    /**
     * Builds the index, which takes about as long as making the geometry did.
     *
     * @throws frond.api.NodeException if the geometry is not {@link EditableGeometry}
     */
    public SpatialIndex(Geometry geometry, Context context) {
        Map<ElementSet, SetTree> trees = new HashMap<>();
        EditableGeometry.of(geometry)
                .forEachSet(
                        (set, places) -> {
                            SetTree tree = trees.computeIfAbsent(set, absent -> new SetTree(set, context));
                            context.reserve((long) BYTES_PER_INSTANCE * places.count());
                            for (int instance = 0; instance < places.count() && tree.bvh.count() > 0; instance++) {
                                instances.add(new PlacedTree(tree, places, instance));
                            }
                        },
                        context);
        top = new Bvh(instances.size(), 2, this::boxCorner, geometry.bounds(), context);
        closed = trees.values().stream()
                        .flatMapToLong(tree -> tree.openEdges().stream())
                        .reduce((one, other) -> one ^ other)
                        .orElse(1)
                == 0;
        bytes = top.bytes()
                + (long) BYTES_PER_INSTANCE * instances.size()
                + trees.values().stream().mapToLong(SetTree::bytes).sum();
    }

    private Vec3 boxCorner(int corner) {
        PlacedTree instance = instances.get(corner / 2);
        return instance.place.apply(instance.tree.set.bounds()).corner(corner % 2 * 7);
    }

    /**
     * What a click along a ray picks: its first hit, found without building an index. Lines and thin triangles also count
     * as hit if the ray passes within 0.6% of its own width of them.
     */
    public static Optional<Hit> pick(Geometry geometry, Ray ray, Context context) {
        RayPick pick = new RayPick(ray);
        EditableGeometry.of(geometry).forEachSet(pick::test, context);
        return pick.found;
    }

    /** Whether the index holds no primitives. */
    public boolean isEmpty() {
        return instances.isEmpty();
    }

    /** Whether its meshes have faces, and together no boundary edge. Adjacent faces need only share positions, not vertices. */
    public boolean isClosed() {
        return closed;
    }

    /** The distance from a position to the geometry, or {@code reach} if that is less. */
    public double distance(Vec3 position, double reach) {
        return Math.min(reach, Math.sqrt(new Search(reach * reach).near(position).best));
    }

    /**
     * The distance from each of many positions to the geometry, which must not be empty. This is several times faster than
     * single queries: the positions are visited in Z-order, and each search starts from the previous result.
     */
    public Column.Numbers distances(Column.Vectors positions, int count, Context context) {
        context.reserve(16L * count);
        long[] order = ZOrder.of(count, positions, Bounds.around(count, positions::at));
        double[] distances = new double[count];
        context.parallel((count + RUN - 1) / RUN, run -> {
            Search search = new Search(0);
            search.take(instances.get(0), 0, 0);
            for (int at = run * RUN; at < Math.min(count, (run + 1) * RUN); at++) {
                context.checkpoint();
                Vec3 position = positions.at(ZOrder.item(order[at]));
                search.best = search.triangle().orElseThrow().squaredDistance(position);
                distances[ZOrder.item(order[at])] = Math.sqrt(search.near(position).best);
            }
        });
        return position -> distances[position];
    }

    /** The nearest point on the geometry, if there is one within the distance {@code reach}. */
    public Optional<Vec3> nearest(Vec3 position, double reach) {
        return new Search(reach * reach).near(position).triangle().map(triangle -> triangle.nearest(position));
    }

    /** Like {@link #nearest}, but returns a {@link Hit}, which also has the normal and the element. */
    public Optional<Hit> nearestHit(Vec3 position, double reach) {
        Search search = new Search(reach * reach).near(position);
        return search.triangle().map(triangle -> search.hit(triangle.nearest(position), position));
    }

    /** The first triangle, front or back, that a ray hits within the distance {@code reach}. A triangle on which the ray starts does not count. */
    public Optional<Hit> firstHit(Ray ray, double reach) {
        Search search = new Search(reach);
        crossings(
                ray.start(),
                ray.direction(),
                search,
                (instance, item, distance) -> search.take(instance, item, distance));
        return search.triangle().map(any -> search.hit(ray.start().along(ray.direction(), search.best), ray.start()));
    }

    /** Whether the segment between two positions passes through a triangle. A triangle on which the segment starts does not count. */
    public boolean separates(Vec3 from, Vec3 to) {
        Search search = new Search(1);
        crossings(from, to.minus(from), search, (instance, item, share) -> search.take(instance, item, -1));
        return search.best < 0;
    }

    /** Whether a position is inside a closed mesh, or inside any of several that overlap. */
    public boolean contains(Vec3 position) {
        return PROBES.stream().allMatch(way -> {
            int[] winding = {0};
            crossings(
                    position,
                    way,
                    new Search(Double.POSITIVE_INFINITY),
                    (instance, item, distance) -> winding[0] +=
                            (int) Math.signum(instance.triangle(item).normal().dot(way)));
            return winding[0] != 0;
        });
    }

    /** The approximate size of the index in bytes. */
    public long bytes() {
        return bytes;
    }

    private interface Crossing {
        void accept(PlacedTree instance, int item, double parameter);
    }

    /** Reports the triangles that {@code start + t * way} intersects, for t up to {@code search.best}. */
    private void crossings(Vec3 start, Vec3 way, Search search, Crossing crossing) {
        top.along(start, way, search.best, index -> {
            PlacedTree instance = instances.get(top.original(index));
            instance.along(start, way, search.best, item -> {
                double parameter = instance.triangle(item).crossing(start, way);
                if (parameter > 1e-9 && parameter <= search.best) {
                    crossing.accept(instance, item, parameter);
                }
                return search.best;
            });
            return search.best;
        });
    }

    /** The best triangle so far, and its squared distance or ray parameter. */
    private final class Search {
        double best;
        private @Nullable PlacedTree instance;
        private int item;

        Search(double limit) {
            best = limit;
        }

        void take(PlacedTree found, int foundItem, double measure) {
            instance = found;
            item = foundItem;
            best = measure;
        }

        Search near(Vec3 position) {
            top.near(position, best, index -> {
                PlacedTree candidate = instances.get(top.original(index));
                candidate.near(position, best, own -> {
                    double squared = candidate.triangle(own).squaredDistance(position);
                    if (squared < best) {
                        take(candidate, own, squared);
                    }
                    return best;
                });
                return best;
            });
            return this;
        }

        Optional<Triangle> triangle() {
            return Optional.ofNullable(instance).map(found -> found.triangle(item));
        }

        Hit hit(Vec3 position, Vec3 from) {
            PlacedTree found = requireNonNull(instance);
            return Hit.on(position, from, found.tree.set, found.instance, found.place, found.tree.elements(item));
        }
    }
}
