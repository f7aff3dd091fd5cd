package frond.api.geometry;

import frond.api.Context;
import frond.api.Facts;
import frond.api.Limit;
import frond.api.NodeException;
import frond.api.value.Color;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * The centre lines of a plant or a drawing: branches, each a polyline with a radius, colour and age at every vertex. A
 * parent branch has a lower index than its children, and the vertices of a branch have consecutive indices, from
 * {@link #start} up to but not including {@link #end}.
 */
public final class Skeleton implements ElementSet {
    /** The parent of a branch that has none. */
    public static final int ROOT = -1;

    /**
     * A hidden attribute for a skeleton that changes over time: a number that identifies the segment which ends in a vertex, at every
     * moment. A negative one may change with the plant's settings. With this and {@link #FOLIAGE}, Leaf Sites keeps each leaf in its place from frame to frame.
     */
    public static final String SEGMENT_ID = ".segment_id";

    /** A hidden attribute that goes with {@link #SEGMENT_ID}: the size of the leaves on a segment, from 0 for none to 1. */
    public static final String FOLIAGE = ".foliage";

    private static final int VERTEX_CELLS = 6;
    private static final int ROTATION_CELLS = 4;
    private static final int BRANCH_CELLS = 5;
    private static final int LEVEL = 0;
    private static final int PARENT = 1;
    private static final int JOINT = 2;
    private static final int LENGTH = 3;
    private static final int NUMBER = 4;

    /**
     * All the data of one vertex, or of a point interpolated between two vertices.
     *
     * @param row the vertex's row in its skeleton's attribute table, from which derived elements inherit their attributes
     */
    public record Vertex(
            Vec3 position,
            double radius,
            Color color,
            double age,
            Optional<Rotation> rotation,
            Optional<Attributes.Row> row) {
        /** A vertex with no attribute row to inherit from. */
        public Vertex(Vec3 position, double radius, Color color, double age, Optional<Rotation> rotation) {
            this(position, radius, color, age, rotation, Optional.empty());
        }

        /** Equality ignores {@code row}, so vertices of different skeletons can be equal. */
        @Override
        public boolean equals(Object other) {
            return other instanceof Vertex vertex && values().equals(vertex.values());
        }

        @Override
        public int hashCode() {
            return values().hashCode();
        }

        private List<Object> values() {
            return List.of(position, radius, color, age, rotation);
        }

        /** Interpolates linearly toward {@code next} by {@code share}. The rotation is not interpolated: it is that of {@code next}. */
        public Vertex mix(Vertex next, double share) {
            return new Vertex(
                    position.along(next.position.minus(position), share),
                    radius + (next.radius - radius) * share,
                    color.mix(next.color, share),
                    age + (next.age - age) * share,
                    next.rotation,
                    row.isPresent() && next.row.isPresent()
                            ? Optional.of(row.get().mix(next.row.get(), share))
                            : row);
        }

        /** A copy with another position. */
        public Vertex withPosition(Vec3 other) {
            return new Vertex(other, radius, color, age, rotation, row);
        }

        /** A copy with another radius. */
        public Vertex withRadius(double other) {
            return new Vertex(position, other, color, age, rotation, row);
        }

        /** A copy with another colour. */
        public Vertex withColor(Color other) {
            return new Vertex(position, radius, other, age, rotation, row);
        }
    }

    private final Cells vertices;
    private final Cells rotations;
    private final Cells branches;
    private final int[] starts;
    private final Bounds bounds;
    private final Attributes attributes;
    private final Column.Numbers radii;
    private final Column.Numbers ages;
    private final Column.Colors colors;

    private Skeleton(
            Cells vertices, Cells rotations, Cells branches, int[] starts, Bounds bounds, Attributes attributes) {
        this.vertices = vertices;
        this.rotations = rotations;
        this.branches = branches;
        this.starts = starts;
        this.bounds = bounds;
        this.attributes = attributes;
        radii = attributes.get(Attributes.RADIUS, Column.Numbers.class).orElseThrow();
        ages = attributes.get(Attributes.AGE, Column.Numbers.class).orElseThrow();
        colors = attributes.get(Attributes.COLOR, Column.Colors.class).orElseThrow();
    }

    private static Skeleton of(Cells vertices, Cells rotations, Cells branches, int[] starts, Attributes stored) {
        Column.Vectors positions = vertices.vectors(VERTEX_CELLS, false);
        Attributes own = Attributes.none(stored.count())
                .withView(Attributes.LEVEL, (Column.Numbers)
                        vertex -> branches.intAt(branchIn(starts, vertex) * BRANCH_CELLS + LEVEL))
                .withView(Attributes.ALONG, new BranchFractions(positions, starts))
                .withView(Attributes.RADIUS, vertices.floats(VERTEX_CELLS, 3))
                .withView(Attributes.AGE, vertices.floats(VERTEX_CELLS, 4))
                .withView(Attributes.COLOR, vertices.colors(VERTEX_CELLS, 5));
        return new Skeleton(vertices, rotations, branches, starts, vertices.bounds(VERTEX_CELLS), own.with(stored));
    }

    private static int branchIn(int[] starts, int vertex) {
        int found = Arrays.binarySearch(starts, vertex);
        return found < 0 ? -found - 2 : found;
    }

    /** Starts an empty skeleton. */
    public static Builder builder(Context context) {
        return new Builder(context);
    }

    /** How many branches there are. */
    public int branchCount() {
        return starts.length - 1;
    }

    /** How many vertices there are, in all branches. */
    public int vertexCount() {
        return starts[branchCount()];
    }

    /** How many line segments there are, in all branches. */
    public int segmentCount() {
        return vertexCount() - branchCount();
    }

    /** The first vertex of a branch. */
    public int start(int branch) {
        return starts[branch];
    }

    /** One past the last vertex of a branch. */
    public int end(int branch) {
        return starts[branch + 1];
    }

    /** The branching depth of a branch: 0 for a trunk. */
    public int level(int branch) {
        return branches.intAt(branch * BRANCH_CELLS + LEVEL);
    }

    /** The branch that this one grows from, or {@link #ROOT}. */
    public int parent(int branch) {
        return branches.intAt(branch * BRANCH_CELLS + PARENT);
    }

    /**
     * A number that identifies a branch among the children of its parent, or a root among the roots. It stays the same when the plant is changed,
     * so a {@link WoodPlace} finds its limb by it. Generated branches count up from 0, and drawn ones are negative.
     */
    public int number(int branch) {
        return branches.intAt(branch * BRANCH_CELLS + NUMBER);
    }

    /** The skeleton-wide index of the parent's vertex where a branch joins, or {@link #ROOT}. The branch starts there or on the next segment. */
    public int joint(int branch) {
        int parent = parent(branch);
        return parent == ROOT ? ROOT : starts[parent] + branches.intAt(branch * BRANCH_CELLS + JOINT);
    }

    /** All the data of a vertex, as one record. */
    public Vertex vertex(int vertex) {
        return new Vertex(
                position(vertex),
                radius(vertex),
                color(vertex),
                age(vertex),
                rotation(vertex),
                Optional.of(new Attributes.Row(attributes, vertex)));
    }

    /** The branch that a vertex belongs to. */
    public int branchOf(int vertex) {
        return branchIn(starts, vertex);
    }

    @Override
    public Column.Vectors positions() {
        return vertices.vectors(VERTEX_CELLS, false);
    }

    @Override
    public Vec3 direction(int vertex) {
        int branch = branchOf(vertex);
        return position(Math.min(vertex + 1, end(branch) - 1))
                .minus(position(Math.max(vertex - 1, start(branch))))
                .unitOr(Vec3.Y);
    }

    @Override
    public String elementsName() {
        return "vertices of the skeleton";
    }

    @Override
    public Skeleton edited(ElementEdit edit, Context context) {
        return edit.edit(this);
    }

    @Override
    public void forEachPrimitive(Mesh.TriangleConsumer consumer) {
        for (int branch = 0; branch < branchCount(); branch++) {
            for (int to = Math.min(start(branch) + 1, end(branch) - 1); to < end(branch); to++) {
                consumer.accept(Math.max(start(branch), to - 1), to, to);
            }
        }
    }

    /** The columns {@code level}, {@code along}, {@code radius}, {@code age} and {@code color}, and all stored columns. */
    @Override
    public Attributes attributes() {
        return attributes;
    }

    /** This skeleton with columns added or replaced, sharing its vertices. {@code level} and {@code along} are ignored. Pass no negative radius. */
    public Skeleton withAttributes(Attributes others) {
        return new Skeleton(
                vertices,
                rotations,
                branches,
                starts,
                bounds,
                attributes.given(others.without(Attributes.LEVEL).without(Attributes.ALONG)));
    }

    /** The same branches, with each vertex replaced by what {@code vertex} returns for its index. */
    public Skeleton withVertices(IntFunction<Vertex> vertex, Context context) {
        Builder copy = builder(context).expect(segmentCount());
        for (int branch = 0; branch < branchCount(); branch++) {
            copy.branch(level(branch), parent(branch), branches.intAt(branch * BRANCH_CELLS + JOINT), number(branch));
            for (int index = start(branch); index < end(branch); index++) {
                copy.vertex(branch, vertex.apply(index));
            }
        }
        return copy.build();
    }

    /** Where a branch starts on the segment that follows its {@link #joint}, from 0 to 1. The branch must have a parent. */
    public double jointShare(int branch) {
        int joint = joint(branch);
        Vec3 segment = position(Math.min(joint + 1, end(parent(branch)) - 1)).minus(position(joint));
        double share = position(start(branch)).minus(position(joint)).dot(segment) / segment.dot(segment);
        return share > 0 ? Math.min(1, share) : 0;
    }

    /** The deepest level of any branch, or 0 if there are no branches. */
    public int deepestLevel() {
        return IntStream.range(0, branchCount()).map(this::level).max().orElse(0);
    }

    /** The arc length of a branch. */
    public double length(int branch) {
        double length = 0;
        for (int vertex = start(branch) + 1; vertex < end(branch); vertex++) {
            length += position(vertex).minus(position(vertex - 1)).length();
        }
        return length;
    }

    /**
     * A seed for each branch, derived from its path in the branch hierarchy and not from its index. Adding branches
     * elsewhere therefore does not change what grows on a branch.
     */
    public Seed[] seeds(Seed seed) {
        Seed[] seeds = new Seed[branchCount()];
        int[] children = new int[branchCount() + 1];
        for (int branch = 0; branch < seeds.length; branch++) {
            int parent = parent(branch);
            seeds[branch] = (parent == ROOT ? seed : seeds[parent])
                    .child(
                            number(branch) < 0
                                    ? (long) Integer.MIN_VALUE + number(branch)
                                    : -1L - children[parent + 1]++);
        }
        return seeds;
    }

    /**
     * For a skeleton that has had branches added after its first {@code old} vertices: if those have a {@link #SEGMENT_ID}, the new wood gets negative ids
     * and full {@link #FOLIAGE}, instead of those of its foot.
     */
    public Skeleton withNewSegmentIds(int old, Context context) {
        Map<String, Column.Numbers> inherited = attributes.asNumbers();
        Column.Numbers ids = inherited.get(SEGMENT_ID);
        Column.Numbers foliage = inherited.get(FOLIAGE);
        return ids == null || foliage == null
                ? this
                : withAttributes(Attributes.none(vertexCount())
                        .with(
                                SEGMENT_ID,
                                (Column.Numbers) vertex -> vertex < old ? ids.at(vertex) : -1 - vertex + old,
                                context)
                        .with(FOLIAGE, (Column.Numbers) vertex -> vertex < old ? foliage.at(vertex) : 1, context));
    }

    /** The position of a vertex. */
    public Vec3 position(int vertex) {
        return vertices.vec3At(vertex * VERTEX_CELLS);
    }

    /** The branch's radius at a vertex. */
    public double radius(int vertex) {
        return radii.at(vertex);
    }

    /** This skeleton with every radius multiplied by a non-negative factor. The vertices are shared, not copied. */
    public Skeleton thickened(double factor) {
        return withAttributes(
                attributes.withView(Attributes.RADIUS, (Column.Numbers) vertex -> factor * radii.at(vertex)));
    }

    /** The time at which growth reaches a vertex. It increases from root to tip; the built-in nodes use the path length from the root. */
    public double age(int vertex) {
        return ages.at(vertex);
    }

    /** The colour at a vertex. */
    public Color color(int vertex) {
        return colors.at(vertex);
    }

    /** The orientation at a vertex, with +Y along the branch. Empty unless the generator tracks roll, as an L-system turtle does. */
    public Optional<Rotation> rotation(int vertex) {
        return rotations.size() == 0 ? Optional.empty() : Optional.of(rotations.rotationAt(vertex * ROTATION_CELLS));
    }

    @Override
    public Bounds bounds() {
        return bounds;
    }

    @Override
    public Facts facts() {
        return Facts.NONE
                .with("branches", branchCount())
                .with("segments", segmentCount())
                .with("bounds", bounds);
    }

    @Override
    public long bytes() {
        return vertices.bytes()
                + rotations.bytes()
                + branches.bytes()
                + attributes.bytes()
                + (long) Integer.BYTES * starts.length;
    }

    /** Collects branches, on one thread. Vertices may be added to any branch at any time. */
    public static final class Builder {
        private final Context context;
        private final Cells vertices;
        private final Cells rotations;
        private final Cells owners;
        private final Attributes.Builder inherited;
        private final Map<Integer, WindFrame> rootFrames = new HashMap<>();
        private final Cells branches;

        /** The next free number among the roots, and then among the children of each branch. */
        private final Cells freeNumbers;

        private Builder(Context context) {
            freeNumbers = new Cells(context);
            freeNumbers.addInt(0);
            this.context = context;
            vertices = new Cells(context);
            rotations = new Cells(context);
            owners = new Cells(context);
            inherited = new Attributes.Builder(Attributes.BUILT_IN, context);
            branches = new Cells(context);
        }

        /** Preallocates for about this total number of segments, or throws at once if it exceeds the limit. */
        public Builder expect(double segments) {
            Limit.SEGMENTS.check(segments);
            vertices.expect((long) (segments * VERTEX_CELLS));
            owners.expect((long) segments);
            return this;
        }

        /**
         * Starts a branch, which must get at least one vertex.
         *
         * @param parent an earlier branch, or {@link #ROOT}
         * @param joint the index within the parent of the vertex where the branch joins, as {@link #vertex} returned it
         * @return the index of the new branch
         */
        public int branch(int level, int parent, int joint) {
            return branch(level, parent, joint, freeNumbers.intAt(Objects.checkIndex(parent + 1, freeNumbers.size())));
        }

        /** The same with a {@link Skeleton#number} of your choice, such as that of the branch which it is a copy of. */
        public int branch(int level, int parent, int joint, int number) {
            if (parent != ROOT) {
                Objects.checkIndex(joint, length(Objects.checkIndex(parent, branchCount())));
            }
            Limit.SEGMENTS.check(branchCount() + 1);
            branches.addInt(level);
            branches.addInt(parent);
            branches.addInt(joint);
            branches.addInt(0);
            branches.addInt(number);
            freeNumbers.addInt(0);
            freeNumbers.setInt(parent + 1, Math.max(freeNumbers.intAt(parent + 1), number + 1));
            return branchCount() - 1;
        }

        /** Starts with a copy of a whole skeleton, whose branches keep their indices. The builder must be empty. */
        public Builder copy(Skeleton other) {
            if (branchCount() > 0) {
                throw new IllegalStateException("The builder already has branches.");
            }
            for (int branch = 0; branch < other.branchCount(); branch++) {
                branch(
                        other.level(branch),
                        other.parent(branch),
                        other.branches.intAt(branch * BRANCH_CELLS + JOINT),
                        other.number(branch));
                for (int vertex = other.start(branch); vertex < other.end(branch); vertex++) {
                    vertex(branch, other.vertex(vertex));
                }
            }
            return this;
        }

        /**
         * Adds a vertex at the end of a branch.
         *
         * @return the vertex's index within that branch, from 0
         */
        public int vertex(int branch, Vec3 position, double radius, Color color, double age) {
            int place = length(Objects.checkIndex(branch, branchCount()));
            if (!(radius >= 0 && radius <= Float.MAX_VALUE)) {
                throw new NodeException("A radius came out as " + radius + ". Check for huge or negative widths.");
            }
            branches.requireOpen();
            Limit.SEGMENTS.check(owners.size() + 1 - branchCount());
            branches.setInt(branch * BRANCH_CELLS + LENGTH, place + 1);
            owners.addInt(branch);
            vertices.addVec3(position);
            vertices.addFloat(radius);
            vertices.addFloat(age);
            vertices.addInt(color.rgb());
            return place;
        }

        /** Adds a {@link Vertex} at the end of a branch, with its stored attributes and any orientation. Returns its index within the branch. */
        public int vertex(int branch, Vertex vertex) {
            int place = vertex(branch, vertex.position(), vertex.radius(), vertex.color(), vertex.age());
            vertex.rotation().ifPresent(this::orient);
            inherit(vertex);
            return place;
        }

        /** Gives the last vertex the stored attributes of {@code from}, such as the vertex that its branch grows from. Call once per vertex. */
        public void inherit(Vertex from) {
            from.row.ifPresent(row -> {
                inherited.padTo(owners.size() - 1).add(row);
                int branch = owners.intAt(owners.size() - 1);
                if (length(branch) == 1
                        && branches.intAt(branch * BRANCH_CELLS + PARENT) == ROOT
                        && rootFrames.size() <= WindFrames.MOST_TREES) {
                    row.table().windFrame((int) row.place()).ifPresent(frame -> rootFrames.put(branch, frame));
                }
            });
        }

        /** Sets the last vertex's orientation. Call this once for every vertex, or never. */
        public void orient(Rotation rotation) {
            rotations.addRotation(rotation);
        }

        /** Finishes the skeleton. The builder cannot be used again. */
        public Skeleton build() {
            branches.requireOpen();
            if (rotations.size() != 0 && rotations.size() != owners.size() * ROTATION_CELLS) {
                throw new IllegalStateException("Orient every vertex or none.");
            }
            context.reserve(2L * Integer.BYTES * branchCount() + owners.bytes());
            int[] starts = new int[branchCount() + 1];
            for (int branch = 0; branch < branchCount(); branch++) {
                if (length(branch) == 0) {
                    throw new IllegalStateException("Branch " + branch + " has no vertex.");
                }
                starts[branch + 1] = starts[branch] + length(branch);
            }
            int[] next = starts.clone();
            int[] places = new int[owners.size()];
            for (int vertex = 0; vertex < places.length; vertex++) {
                places[vertex] = next[owners.intAt(vertex)]++;
            }
            Skeleton skeleton = of(
                    vertices.reordered(places, VERTEX_CELLS),
                    rotations.reordered(places, ROTATION_CELLS),
                    branches.finish(),
                    starts,
                    storedAt(places));
            return skeleton.withAttributes(
                    Attributes.none(places.length).with(WindFrames.ofTrees(skeleton, rootFrames)));
        }

        private Attributes storedAt(int[] places) {
            Attributes asAdded = inherited.padTo(places.length).build().with(WindFrames.NONE);
            int[] added = new int[asAdded.names().isEmpty() ? 0 : places.length];
            for (int vertex = 0; vertex < added.length; vertex++) {
                added[places[vertex]] = vertex;
            }
            return asAdded.gathered(places.length, vertex -> added[vertex], context);
        }

        private int branchCount() {
            return branches.size() / BRANCH_CELLS;
        }

        private int length(int branch) {
            return branches.intAt(branch * BRANCH_CELLS + LENGTH);
        }
    }
}
