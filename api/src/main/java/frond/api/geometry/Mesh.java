package frond.api.geometry;

import frond.api.Context;
import frond.api.Facts;
import frond.api.Limit;
import frond.api.value.Color;
import frond.api.value.Vec3;
import java.util.Objects;
import java.util.function.IntPredicate;

/**
 * Vertices joined into triangles, fans or lines, with the {@link Material} that they are drawn in. Front faces wind
 * anticlockwise.
 */
public final class Mesh implements Geometry {
    /** The index that ends one fan or one line. */
    public static final int RESTART = -1;

    private static final int VERTEX_CELLS = 9;
    private static final int ANCHOR_CELLS = 4;

    /** How the indices join the vertices. */
    public enum Topology {
        /** Every three indices are a triangle. */
        TRIANGLES,
        /** A hub and then its rim, each fan ended by {@link Mesh#RESTART}. */
        FANS,
        /** Polylines, each ended by {@link Mesh#RESTART}. They are unlit, and a vertex's u is the line's radius. */
        LINES
    }

    /** Takes the three vertices of a triangle. */
    @FunctionalInterface
    public interface TriangleConsumer {
        /** Takes one triangle, wound anticlockwise. */
        void accept(int a, int b, int c);
    }

    private final Topology topology;
    private final Column vertices;
    private final Column anchors;
    private final Column indices;
    private final int triangleCount;
    private final Material material;
    private final Bounds bounds;

    private Mesh(Builder builder) {
        topology = builder.topology;
        vertices = builder.vertices.finish();
        anchors = builder.anchors.finish();
        indices = builder.indices.finish();
        triangleCount = builder.triangleCount;
        material = builder.material;
        bounds = Bounds.around(vertexCount(), this::position);
    }

    private Mesh(Mesh shape, Material material) {
        topology = shape.topology;
        vertices = shape.vertices;
        anchors = shape.anchors;
        indices = shape.indices;
        triangleCount = shape.triangleCount;
        bounds = shape.bounds;
        this.material = material;
    }

    /** Starts an empty mesh. */
    public static Builder builder(Topology topology, Material material, Context context) {
        return new Builder(topology, material, context);
    }

    /** How the indices join the vertices. */
    public Topology topology() {
        return topology;
    }

    /** What it is drawn in. */
    public Material material() {
        return material;
    }

    /** The same shape, not copied, in another material. */
    public Mesh withMaterial(Material other) {
        return new Mesh(this, other);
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

    /** A vertex number, or {@link #RESTART}. */
    public int index(int place) {
        return indices.intAt(place);
    }

    /** Where a vertex is. */
    public Vec3 position(int vertex) {
        return vertices.vec3At(vertex * VERTEX_CELLS);
    }

    /** The outward direction at a vertex, of length 1. */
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
        return new Color(vertices.intAt(vertex * VERTEX_CELLS + 8));
    }

    /** The place from which a vertex's leaf unfolds and about which it flutters; the origin by default. */
    public Vec3 anchor(int vertex) {
        return vertex * ANCHOR_CELLS < anchors.size() ? anchors.vec3At(vertex * ANCHOR_CELLS) : Vec3.ZERO;
    }

    /** When a vertex appears, on the scale of {@link Skeleton#age}; 0 by default. */
    public double age(int vertex) {
        return vertex * ANCHOR_CELLS < anchors.size() ? anchors.floatAt(vertex * ANCHOR_CELLS + 3) : 0;
    }

    /** Takes where a vertex goes. */
    @FunctionalInterface
    public interface Mover {
        /** The map that takes this vertex, its normal and its anchor to their new places. */
        Transform of(int vertex);
    }

    /** Visits every triangle, whether it stands alone or in a fan. */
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
        return vertices.bytes() + anchors.bytes() + indices.bytes();
    }

    /** Collects vertices and joins them, on one thread. A vertex must be added before it is joined. */
    public static final class Builder {
        private final Topology topology;
        private final Material material;
        private final Column vertices;
        private final Column anchors;
        private final Column indices;
        private int vertexCount;
        private int triangleCount;

        private Builder(Topology topology, Material material, Context context) {
            this.topology = topology;
            this.material = material;
            vertices = new Column(context);
            anchors = new Column(context);
            indices = new Column(context);
        }

        /** Makes room for this much in all, or refuses at once if it is too much. */
        public Builder expect(long vertexTotal, long triangleTotal) {
            Limit.TRIANGLES.check((double) triangleTotal);
            vertices.expect(vertexTotal * VERTEX_CELLS);
            indices.expect(topology == Topology.TRIANGLES ? triangleTotal * 3 : vertexTotal + vertexTotal / 4);
            return this;
        }

        /**
         * Adds a vertex.
         *
         * @param normal the outward direction, of length 1
         * @return its number; vertices are numbered in a row from 0
         */
        public int vertex(Vec3 position, Vec3 normal, double u, double v, Color color) {

            int cell = vertices.extend(VERTEX_CELLS);
            vertices.setVec3(cell, position);
            vertices.setVec3(cell + 3, normal);
            vertices.setFloat(cell + 6, u);
            vertices.setFloat(cell + 7, v);
            vertices.setInt(cell + 8, color.rgb());
            return vertexCount++;
        }

        /** Gives an anchor and an age to all the vertices that were added since the last such call: one leaf's, say. */
        public void anchor(Vec3 anchor, double age) {
            anchors.expect(vertices.bytes() / Integer.BYTES / VERTEX_CELLS * ANCHOR_CELLS);
            while (anchors.size() < (long) vertexCount * ANCHOR_CELLS) {
                int cell = anchors.extend(ANCHOR_CELLS);
                anchors.setVec3(cell, anchor);
                anchors.setFloat(cell + 3, age);
            }
        }

        /** Joins three vertices of a {@link Topology#TRIANGLES} mesh, anticlockwise as seen from outside. */
        public void triangle(int a, int b, int c) {
            require(Topology.TRIANGLES);
            Limit.TRIANGLES.check(++triangleCount);
            int cell = indices.extend(3);
            indices.setInt(cell, Objects.checkIndex(a, vertexCount));
            indices.setInt(cell + 1, Objects.checkIndex(b, vertexCount));
            indices.setInt(cell + 2, Objects.checkIndex(c, vertexCount));
        }

        /** Joins a hub and two or more vertices around it, anticlockwise, in a {@link Topology#FANS} mesh. */
        public void fan(int... hubAndRim) {
            require(Topology.FANS);
            triangleCount += Math.max(0, hubAndRim.length - 2);
            Limit.TRIANGLES.check(triangleCount);
            joinRun(hubAndRim);
        }

        /** Joins vertices into one polyline of a {@link Topology#LINES} mesh. */
        public void line(int... polyline) {
            require(Topology.LINES);
            joinRun(polyline);
        }

        /**
         * Adds a copy of a mesh of the same topology, with its vertices moved and tinted. Where they are mirrored, faces
         * are wound the other way, so that they stay outward.
         *
         * @param kept whether a triangle, fan or line is copied, by its first vertex
         */
        public Builder add(Mesh mesh, Mover mover, Color tint, IntPredicate kept) {
            require(mesh.topology);
            new MeshCopy(mesh, mover, tint, this).add(kept);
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
