package frond.core.solid;

import frond.api.Context;
import frond.api.geometry.Column;
import frond.api.geometry.Mesh;
import frond.api.geometry.Ray;
import frond.api.geometry.SpatialIndex;
import frond.api.value.Vec3;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/** Moves a mesh's vertices inward by a depth, or to the middle where the mesh is thinner than twice that. Vertices in one place move together. */
record Inset(Mesh mesh, double depth, Context context) {
    /** How many times the depth a sharp corner may move. */
    private static final double LONGEST_MITRE = 2;

    Column.Vectors positions() {
        context.reserve(200L * mesh.vertexCount());
        Map<Vec3, Integer> firsts = new HashMap<>();
        int[] welded = IntStream.range(0, mesh.vertexCount())
                .map(vertex -> firsts.computeIfAbsent(mesh.position(vertex).plus(Vec3.ZERO), absent -> vertex))
                .toArray();
        Vec3[] normals = new Vec3[welded.length];
        Arrays.fill(normals, Vec3.ZERO);
        forEachCorner((vertex, face, angle) -> normals[welded[vertex]] = normals[welded[vertex]].along(face, angle));
        Arrays.setAll(
                normals, vertex -> normals[vertex].length() < 1e-3 ? Vec3.ZERO : normals[vertex].unitOr(Vec3.ZERO));
        double[] cosines = new double[welded.length];
        Arrays.fill(cosines, 1);
        forEachCorner((vertex, face, angle) ->
                cosines[welded[vertex]] = Math.min(cosines[welded[vertex]], face.dot(normals[welded[vertex]])));
        SpatialIndex index = new SpatialIndex(mesh, context);
        if (mesh.material().twoSided() && !index.isClosed()) {
            return mesh.positions();
        }
        Vec3[] moved = new Vec3[welded.length];
        context.parallel(moved.length, vertex -> {
            if (welded[vertex] == vertex) {
                double way = depth / Math.max(1 / LONGEST_MITRE, cosines[vertex]);
                Vec3 inward = normals[vertex].times(-1);
                Vec3 start = mesh.position(vertex).along(inward, 0.01 * depth);
                moved[vertex] = mesh.position(vertex)
                        .along(
                                inward,
                                index.firstHit(new Ray(start, inward), 2 * way)
                                        .map(hit -> hit.distance() / 2)
                                        .orElse(way));
            }
        });
        return vertex -> moved[welded[vertex]];
    }

    private interface Corner {
        void visit(int vertex, Vec3 faceNormal, double angle);
    }

    private void forEachCorner(Corner corner) {
        mesh.forEachTriangle((a, b, c) -> {
            context.checkpoint();
            visit(a, b, c, corner);
            visit(b, c, a, corner);
            visit(c, a, b, corner);
        });
    }

    private void visit(int vertex, int next, int last, Corner corner) {
        Vec3 first = mesh.position(next).minus(mesh.position(vertex)).unitOr(Vec3.ZERO);
        Vec3 second = mesh.position(last).minus(mesh.position(vertex)).unitOr(Vec3.ZERO);
        Vec3 normal = first.cross(second);
        // This is within a tenth of the angle, and needs no arc cosine.
        if (normal.length() > 1e-9) {
            corner.visit(
                    vertex,
                    normal.unitOr(Vec3.ZERO),
                    Math.sqrt(Math.max(0, 1 - first.dot(second))) * (1.57 - 0.4 * first.dot(second)));
        }
    }
}
