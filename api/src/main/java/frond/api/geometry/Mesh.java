package frond.api.geometry;

import frond.api.Context;
import frond.api.Facts;
import frond.api.Limit;
import frond.api.image.Surface;
import frond.api.value.Color;
import frond.api.value.Vec3;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.ObjLongConsumer;
import java.util.stream.IntStream;

/** An indexed mesh of triangles, triangle fans or polylines, with its {@link Material}. Front faces wind anticlockwise. */
public final class Mesh implements ElementSet {
    /** The primitive restart index, which ends a fan or a polyline. */
    public static final int RESTART = -1;

    private static final int VERTEX_CELLS = 9;
    private static final int ANCHOR_CELLS = 4;

    /** How the indices join the vertices. */
    public enum Topology {
        /** Every three indices are a triangle. */
        TRIANGLES,
        /** Triangle fans: a centre vertex and then the rim vertices, each fan ended by {@link Mesh#RESTART}. */
        FANS,
        /** Polylines, each ended by {@link Mesh#RESTART}. They are unlit, and a vertex's u is the line's radius. */
        LINES
    }

    /** Receives the three vertex indices of a triangle. */
    @FunctionalInterface
    public interface TriangleConsumer {
        /** Receives one triangle, wound anticlockwise. */
        void accept(int a, int b, int c);
    }

    private final Topology topology;
    private final Cells vertices;
    private final Cells anchors;
    private final Cells indices;
    private final int triangleCount;
    private final Material material;
    private final Bounds bounds;
    private final Attributes attributes;
    private final Column.Colors colors;
    private final Column.Numbers ages;

    private Mesh(Builder builder) {
        topology = builder.topology;
        vertices = builder.vertices.finish();
        anchors = builder.anchors.finish();
        indices = builder.indices.finish();
        triangleCount = builder.triangleCount;
        material = builder.material;
        bounds = vertices.bounds(VERTEX_CELLS);
        colors = vertices.colors(VERTEX_CELLS, 8);
        ages = agesIn(anchors);
        Attributes own = Attributes.none(vertexCount()).withView(Attributes.COLOR, colors);
        attributes = (builder.aged ? own.withView(Attributes.AGE, ages) : own)
                .with(builder.inherited.padTo(vertexCount()).build());
    }

    private Mesh(Mesh shape, Cells vertices, Cells anchors, Bounds bounds, Material material, Attributes attributes) {
        topology = shape.topology;
        indices = shape.indices;
        triangleCount = shape.triangleCount;
        this.vertices = vertices;
        this.anchors = anchors;
        this.bounds = bounds;
        this.material = material;
        this.attributes = attributes;
        colors = attributes.get(Attributes.COLOR, Column.Colors.class).orElseThrow();
        ages = attributes.get(Attributes.AGE, Column.Numbers.class).orElse(vertex -> 0);
    }

    private static Column.Numbers agesIn(Cells anchors) {
        return vertex -> vertex * ANCHOR_CELLS < anchors.size() ? anchors.floatAt(vertex * ANCHOR_CELLS + 3) : 0;
    }

    /** Starts an empty mesh. */
    public static Builder builder(Topology topology, Material material, Context context) {
        return new Builder(topology, material, context);
    }

    /** How the indices join the vertices. */
    public Topology topology() {
        return topology;
    }

    /** The material that the mesh is drawn with. */
    public Material material() {
        return material;
    }

    /** This mesh with another material, sharing the vertex data. A new surface may {@link Surface#replacesColors replace the vertex colours}. */
    public Mesh withMaterial(Material other) {
        boolean white = other.surface().replacesColors() && !other.surface().equals(material.surface());
        return new Mesh(
                this,
                vertices,
                anchors,
                bounds,
                other,
                white ? attributes.withView(Attributes.COLOR, (Column.Colors) vertex -> Color.WHITE) : attributes);
    }

    /** The vertex colours, the vertex ages if there are any, and all inherited and stored columns. */
    @Override
    public Attributes attributes() {
        return attributes;
    }

    /** This mesh with columns added or replaced. The vertex data is shared, not copied. */
    public Mesh withAttributes(Attributes others) {
        return new Mesh(this, vertices, anchors, bounds, material, attributes.given(others));
    }

    /** A mesh with the same faces and attributes, but new positions and normals. Each anchor moves by the same offset as its vertex. */
    public Mesh withVertices(Column.Vectors positions, Column.Vectors normals, Context context) {
        Builder moved = builder(topology, material, context);
        moved.vertices.expect(vertices.size());
        for (int vertex = 0; vertex < vertexCount(); vertex++) {
            moved.copiedVertex(positions.at(vertex), normals.at(vertex), u(vertex), v(vertex), color(vertex));
            if (anchors.size() > 0) {
                moved.anchor(anchor(vertex).plus(positions.at(vertex)).minus(position(vertex)), age(vertex));
            }
        }
        Mesh bare = moved.build();
        return new Mesh(this, bare.vertices, bare.anchors, bare.bounds, material, attributes.with(bare.attributes));
    }

    @Override
    public Column.Vectors positions() {
        return vertices.vectors(VERTEX_CELLS, false);
    }

    @Override
    public Vec3 direction(int vertex) {
        return normal(vertex);
    }

    @Override
    public String elementsName() {
        return "vertices of " + material.name();
    }

    @Override
    public Mesh edited(ElementEdit edit, Context context) {
        return edit.edit(this);
    }

    @Override
    public void forEachPrimitive(TriangleConsumer consumer) {
        forEachTriangle(consumer);
        if (topology == Topology.LINES) {
            forEachFace(line -> IntStream.range(Math.min(1, line.length - 1), line.length)
                    .forEach(to -> consumer.accept(line[Math.max(0, to - 1)], line[to], line[to])));
        }
    }

    /** The wind frame that a vertex has inherited or, if it has none, the frame {@link WindFrame#around around} this mesh's bounding box. */
    public WindFrame windFrame(int vertex) {
        return attributes.windFrame(vertex).orElseGet(() -> WindFrame.around(bounds));
    }

    /** If this mesh bends but has no inherited wind frame, a copy that stores its default frame, so that derived elements inherit the frame. */
    public Mesh withOwnWindFrame() {
        return material.bend() > 0 && attributes.windFrames().findAny().isEmpty()
                ? withAttributes(attributes.withWindFrame(WindFrame.around(bounds)))
                : this;
    }

    /** Visits the vertex indices of every triangle, fan or polyline, in order. */
    public void forEachFace(Consumer<int[]> face) {
        boolean triangles = topology == Topology.TRIANGLES;
        for (int first = 0; first < indexCount(); ) {
            int end = first;
            while (triangles ? end < first + 3 : index(end) != RESTART) {
                end++;
            }
            int[] run = new int[end - first];
            for (int place = 0; place < run.length; place++) {
                run[place] = index(first + place);
            }
            if (run.length > 0) {
                face.accept(run);
            }
            first = triangles ? end : end + 1;
        }
    }

    /** A copy with only the faces whose indices pass {@code kept}. Faces are numbered in the order of {@link #forEachFace}. */
    public Mesh withFaces(IntPredicate kept, Context context) {
        Builder some = builder(topology, material, context);
        new MeshCopy(this, vertex -> Transform.NONE, Color.WHITE, some).add((face, first) -> kept.test(face));
        return some.build();
    }

    /** How many vertices there are. */
    public int vertexCount() {
        return vertices.size() / VERTEX_CELLS;
    }

    /** How many triangles are drawn; none for lines. */
    public int triangleCount() {
        return triangleCount;
    }

    /** How many indices there are, counting every {@link #RESTART}. */
    public int indexCount() {
        return indices.size();
    }

    /** One entry of the index buffer: a vertex index, or {@link #RESTART}. */
    public int index(int place) {
        return indices.intAt(place);
    }

    /** The position of a vertex. */
    public Vec3 position(int vertex) {
        return vertices.vec3At(vertex * VERTEX_CELLS);
    }

    /** The unit normal of a vertex. */
    public Vec3 normal(int vertex) {
        return vertices.vec3At(vertex * VERTEX_CELLS + 3);
    }

    /** The texture coordinate across the surface. */
    public double u(int vertex) {
        return vertices.floatAt(vertex * VERTEX_CELLS + 6);
    }

    /** The texture coordinate along the surface. */
    public double v(int vertex) {
        return vertices.floatAt(vertex * VERTEX_CELLS + 7);
    }

    /** The colour at a vertex, which the material's colour tints. */
    public Color color(int vertex) {
        return colors.at(vertex);
    }

    /** The position about which this vertex's leaf unfolds and flutters; the origin by default. */
    public Vec3 anchor(int vertex) {
        return vertex * ANCHOR_CELLS < anchors.size() ? anchors.vec3At(vertex * ANCHOR_CELLS) : Vec3.ZERO;
    }

    /** The time at which a vertex appears during growth, on the scale of {@link Skeleton#age}; 0 by default. */
    public double age(int vertex) {
        return ages.at(vertex);
    }

    /** Supplies a transform for each vertex. */
    @FunctionalInterface
    public interface Mover {
        /** The transform to apply to this vertex's position, normal and anchor. */
        Transform of(int vertex);
    }

    /** Visits every triangle, including each triangle of a fan. */
    public void forEachTriangle(TriangleConsumer consumer) {
        if (topology == Topology.TRIANGLES) {
            for (int place = 0; place < indexCount(); place += 3) {
                consumer.accept(index(place), index(place + 1), index(place + 2));
            }
        } else if (topology == Topology.FANS) {
            int hub = 0;
            for (int place = 0; place < indexCount(); place++) {
                if (index(place) == RESTART) {
                    hub = place + 1;
                } else if (place >= hub + 2) {
                    consumer.accept(index(hub), index(place - 1), index(place));
                }
            }
        }
    }

    @Override
    public Bounds bounds() {
        return bounds;
    }

    @Override
    public Facts facts() {
        return Facts.NONE
                .with("vertices", vertexCount())
                .with("triangles", triangleCount)
                .with("bounds", bounds);
    }

    @Override
    public long bytes() {
        return vertices.bytes() + anchors.bytes() + indices.bytes() + attributes.bytes();
    }

    @Override
    public void countMemory(ObjLongConsumer<Object> counter) {
        counter.accept(this, bytes());
        material.countMemory(counter);
    }

    /** Collects vertices and faces, on one thread. A vertex must be added before a face refers to it. */
    public static final class Builder {
        private final Topology topology;
        private final Material material;
        private final boolean white;
        private final Cells vertices;
        private final Cells anchors;
        private final Cells indices;
        final Attributes.Builder inherited;
        private int vertexCount;
        private int triangleCount;
        private boolean aged;

        private Builder(Topology topology, Material material, Context context) {
            this.topology = topology;
            this.material = material;
            white = material.surface().replacesColors();
            vertices = new Cells(context);
            anchors = new Cells(context);
            indices = new Cells(context);
            inherited = new Attributes.Builder(Set.of(Attributes.COLOR, Attributes.AGE), context);
        }

        /** Preallocates for these totals, or throws at once if they exceed a limit. */
        public Builder expect(long vertexTotal, long triangleTotal) {
            Limit.TRIANGLES.check((double) triangleTotal);
            vertices.expect(vertexTotal * VERTEX_CELLS);
            indices.expect(topology == Topology.TRIANGLES ? triangleTotal * 3 : vertexTotal + vertexTotal / 4);
            return this;
        }

        /**
         * Adds a vertex.
         *
         * @param normal the outward unit normal
         * @param color the vertex colour, unless the material's surface {@link Surface#replacesColors replaces vertex colours}
         * @return the vertex's index; vertices are numbered consecutively from 0
         */
        public int vertex(Vec3 position, Vec3 normal, double u, double v, Color color) {
            return copiedVertex(position, normal, u, v, white ? Color.WHITE : color);
        }

        /** Adds a copied vertex, which keeps its colour even if the material replaces vertex colours. */
        int copiedVertex(Vec3 position, Vec3 normal, double u, double v, Color color) {
            int cell = vertices.extend(VERTEX_CELLS);
            vertices.setVec3(cell, position);
            vertices.setVec3(cell + 3, normal);
            vertices.setFloat(cell + 6, u);
            vertices.setFloat(cell + 7, v);
            vertices.setInt(cell + 8, color.rgb());
            return vertexCount++;
        }

        /** Sets the anchor and age of all vertices added since the previous call, such as the vertices of one leaf. */
        public void anchor(Vec3 anchor, double age) {
            aged |= age != 0;
            anchors.expect(vertices.bytes() / Integer.BYTES / VERTEX_CELLS * ANCHOR_CELLS);
            while (anchors.size() < (long) vertexCount * ANCHOR_CELLS) {
                int cell = anchors.extend(ANCHOR_CELLS);
                anchors.setVec3(cell, anchor);
                anchors.setFloat(cell + 3, age);
            }
        }

        /** Adds a triangle to a {@link Topology#TRIANGLES} mesh, wound anticlockwise as seen from outside. */
        public void triangle(int a, int b, int c) {
            require(Topology.TRIANGLES);
            Limit.TRIANGLES.check(++triangleCount);
            int cell = indices.extend(3);
            indices.setInt(cell, Objects.checkIndex(a, vertexCount));
            indices.setInt(cell + 1, Objects.checkIndex(b, vertexCount));
            indices.setInt(cell + 2, Objects.checkIndex(c, vertexCount));
        }

        /** Adds a fan to a {@link Topology#FANS} mesh: the centre vertex, then two or more rim vertices, anticlockwise. */
        public void fan(int... hubAndRim) {
            require(Topology.FANS);
            triangleCount += Math.max(0, hubAndRim.length - 2);
            Limit.TRIANGLES.check(triangleCount);
            joinRun(hubAndRim);
        }

        /** Adds a polyline to a {@link Topology#LINES} mesh. */
        public void line(int... polyline) {
            require(Topology.LINES);
            joinRun(polyline);
        }

        /**
         * Appends a transformed and tinted copy of a mesh of the same topology, with its attributes. Where the transform
         * mirrors, the winding is reversed, so that faces still point outward.
         *
         * @param kept whether to copy a triangle, fan or polyline, given the index of its first vertex
         */
        public Builder add(Mesh mesh, Mover mover, Color tint, IntPredicate kept) {
            require(mesh.topology);
            new MeshCopy(mesh, mover, tint, this).add((face, first) -> kept.test(first));
            return this;
        }

        /** Finishes the mesh. The builder cannot be used again. */
        public Mesh build() {
            return new Mesh(this);
        }

        private void joinRun(int[] run) {
            int cell = indices.extend(run.length + 1);
            for (int vertex : run) {
                indices.setInt(cell++, Objects.checkIndex(vertex, vertexCount));
            }
            indices.setInt(cell, RESTART);
        }

        private void require(Topology needed) {
            if (topology != needed) {
                throw new IllegalStateException("This mesh holds " + topology + ", not " + needed + ".");
            }
        }
    }
}
