package frond.growth.years;

import frond.api.Context;
import frond.api.Limit;
import frond.api.geometry.Attributes;
import frond.api.geometry.Column;
import frond.api.geometry.ElementSet;
import frond.api.geometry.Skeleton;
import frond.api.value.Color;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns a stand into a skeleton. At each fork the thickest child continues the branch, so that Tubes draws no thick limb on a thin stem. */
final class StandSkeleton {
    private static final Color DEAD_WOOD = new Color(0x8a857c);

    private static final long BYTES_PER_NODE = 140;

    private static final List<Stored> STORED = List.of(Stored.values());

    private final Optional<ElementSet> start;
    private final Color color;
    private final Context context;
    private final Skeleton.Builder skeleton;

    /** The attributes that the user has stored on the start, which the wood inherits. */
    private final Optional<Attributes> inherited;

    StandSkeleton(Optional<ElementSet> start, Color color, Context context) {
        this.start = start;
        this.color = color;
        this.context = context;
        skeleton = Skeleton.builder(context);
        inherited = start.map(set -> Stream.of(Stored.values())
                        .reduce(
                                set.attributes().stored(),
                                (table, own) -> table.without(own.attribute),
                                (first, second) -> first))
                .filter(table -> !table.names().isEmpty());
    }

    /**
     * One tree's vertices, in the skeleton's order.
     *
     * @param nodes for each vertex, the node of its segment. A branch's first two vertices have the same.
     * @param values for each {@link Stored} attribute, its value at each vertex
     */
    @SuppressWarnings("ArrayRecordComponent")
    private record Vertices(TreeMoment tree, int[] nodes, float[][] values) {
        static Vertices of(TreeMoment tree) {
            Wood wood = tree.wood;
            int[] onward = wood.heaviestChildren(tree.pipes);
            IntStream.Builder order = IntStream.builder();
            for (int first = 1; first < wood.count; first++) {
                if (tree.pipes[first] > 0 && (wood.parent[first] == 0 || onward[wood.parent[first]] != first)) {
                    order.add(first);
                    for (int node = first; node > 0; node = onward[node]) {
                        order.add(node);
                    }
                }
            }
            int[] nodes = order.build().toArray();
            float[][] values = new float[STORED.size()][nodes.length];
            for (int attribute = 0; attribute < values.length; attribute++) {
                for (int vertex = 0; vertex < nodes.length; vertex++) {
                    values[attribute][vertex] = (float) tree.value(STORED.get(attribute), nodes[vertex]);
                }
            }
            return new Vertices(tree, nodes, values);
        }
    }

    Skeleton between(Stand from, Stand to, double share) {
        context.reserve(BYTES_PER_NODE
                * to.trees().stream().mapToLong(tree -> tree.wood().count).sum());
        Vertices[] trees = new Vertices[to.trees().size()];
        context.parallel(
                trees.length,
                tree -> trees[tree] = Vertices.of(
                        new TreeMoment(from.trees().get(tree), to.trees().get(tree), from.year(), share)));
        int count = Stream.of(trees).mapToInt(tree -> tree.nodes().length).sum();
        skeleton.expect(Math.min(count, Limit.SEGMENTS.most()));
        Stream.of(trees).forEach(this::add);

        Attributes[] columns = new Attributes[STORED.size()];
        context.parallel(columns.length, attribute -> {
            FloatBuffer joined = FloatBuffer.allocate(count);
            Stream.of(trees).forEach(tree -> joined.put(tree.values()[attribute]));
            columns[attribute] =
                    Attributes.none(count).with(STORED.get(attribute).attribute, (Column.Numbers) joined::get, context);
        });
        return skeleton.build().withAttributes(Stream.of(columns).reduce(Attributes.none(count), Attributes::with));
    }

    private void add(Vertices vertices) {
        TreeMoment tree = vertices.tree();
        int[] nodes = vertices.nodes();
        int[] branches = new int[tree.wood.count];
        int[] places = new int[tree.wood.count];
        int[] levels = new int[tree.wood.count];
        double[] ways = new double[tree.wood.count];
        for (int vertex = 0; vertex < nodes.length; vertex++) {
            int node = nodes[vertex];
            int parent = tree.wood.parent[node];
            if (vertex + 1 < nodes.length && nodes[vertex + 1] == node) {
                levels[node] = parent == 0 ? 0 : levels[parent] + 1;
                branches[node] =
                        skeleton.branch(levels[node], parent == 0 ? Skeleton.ROOT : branches[parent], places[parent]);
                addVertex(branches[node], tree, node, parent, ways[parent]);
            } else {
                levels[node] = levels[nodes[vertex - 1]];
                branches[node] = branches[nodes[vertex - 1]];
                ways[node] = ways[parent]
                        + tree.positions[node].minus(tree.positions[parent]).length();
                places[node] = addVertex(branches[node], tree, node, node, ways[node]);
            }
        }
    }

    /** Adds a vertex of the internode {@code node}, at the position of the node {@code at}. */
    private int addVertex(int branch, TreeMoment tree, int node, int at, double way) {
        Tree.Origin origin = tree.origin;
        int source = tree.wood.source[node];
        Color bark = start.isPresent() && start.get() instanceof Skeleton given ? given.color(source) : color;
        double dead = tree.value(Stored.DEAD, node);
        Traits traits = origin.traits();
        // The foot has a radius of its own, since a drawn trunk may flare.
        double radius = traits.radius(tree.pipes[at == 0 && origin.drawn() ? 0 : node]);
        return skeleton.vertex(
                branch,
                new Skeleton.Vertex(
                        origin.toWorld(tree.positions[at]),
                        radius * traits.scale,
                        dead > 0 ? bark.mix(DEAD_WOOD, 0.5 * dead) : bark,
                        way * traits.scale,
                        Optional.empty(),
                        inherited.map(table -> new Attributes.Row(table, source))));
    }
}
