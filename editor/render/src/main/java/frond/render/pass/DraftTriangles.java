package frond.render.pass;

import frond.api.geometry.Mesh;
import frond.api.value.Vec3;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** Chooses about a share of a mesh's triangles, over its own vertices, so that a draft has the same shape, coarser. */
final class DraftTriangles {
    /** Triangles are ranked by the exponent of their squared area, which needs no sorting. */
    private static final int RANKS = 256;

    private DraftTriangles() {}

    /** Three vertices for each triangle. */
    static int[] of(Mesh mesh, double share) {
        int[] all = new int[3 * mesh.triangleCount()];
        int[] ranks = new int[mesh.triangleCount()];
        int[] counts = new int[RANKS];
        int[] next = {0};
        mesh.forEachPrimitive((a, b, c) -> {
            Vec3 normal = mesh.position(b)
                    .minus(mesh.position(a))
                    .cross(mesh.position(c).minus(mesh.position(a)));
            int triangle = next[0]++;
            ranks[triangle] = Math.max(0, Math.min(RANKS - 1, Math.getExponent(normal.dot(normal)) + RANKS / 2));
            counts[ranks[triangle]]++;
            all[3 * triangle] = a;
            all[3 * triangle + 1] = b;
            all[3 * triangle + 2] = c;
        });
        double area = areaOfLargest(counts, ranks.length);
        // Wood has most of its area in a few triangles, and a stone or a ground has not.
        boolean even = !mesh.material().twoSided() && areaOfLargest(counts, ranks.length / 10.0) < 0.3 * area;
        return even
                ? clustered(mesh, all, Math.sqrt(2 * area / (share * ranks.length)))
                : largest(all, ranks, counts, share * ranks.length);
    }

    private static double areaOfLargest(int[] counts, double wanted) {
        double area = 0;
        double left = wanted;
        for (int rank = RANKS - 1; rank >= 0 && left > 0; left -= counts[rank--]) {
            area += Math.min(left, counts[rank]) * 0.6 * Math.pow(2, (rank - RANKS / 2.0) / 2);
        }
        return area;
    }

    /** The trunk and the limbs stay whole. Of the smallest triangles that are kept, an even choice is made. */
    private static int[] largest(int[] all, int[] ranks, int[] counts, double wanted) {
        int least = RANKS - 1;
        double left = wanted;
        for (; least > 0 && counts[least] < left; least--) {
            left -= counts[least];
        }
        IntStream.Builder kept = IntStream.builder();
        double owed = 0;
        for (int triangle = 0; triangle < ranks.length; triangle++) {
            owed += ranks[triangle] > least ? 1 : ranks[triangle] == least ? left / counts[least] : 0;
            if (owed >= 1) {
                owed--;
                kept.add(all[3 * triangle]).add(all[3 * triangle + 1]).add(all[3 * triangle + 2]);
            }
        }
        return kept.build().toArray();
    }

    /** Vertex clustering: the vertices in one cell of a grid become one, so a closed surface stays closed. */
    private static int[] clustered(Mesh mesh, int[] all, double cell) {
        Map<Vec3, Integer> firsts = new HashMap<>();
        int[] merged = new int[mesh.vertexCount()];
        for (int vertex = 0; vertex < merged.length; vertex++) {
            Vec3 cells = mesh.position(vertex).minus(mesh.bounds().min()).times(1 / cell);
            merged[vertex] = Objects.requireNonNullElse(
                    firsts.putIfAbsent(
                            new Vec3(Math.floor(cells.x()), Math.floor(cells.y()), Math.floor(cells.z())), vertex),
                    vertex);
        }
        IntStream.Builder kept = IntStream.builder();
        for (int corner = 0; corner < all.length; corner += 3) {
            int a = merged[all[corner]];
            int b = merged[all[corner + 1]];
            int c = merged[all[corner + 2]];
            if (a != b && b != c && c != a) {
                kept.add(a).add(b).add(c);
            }
        }
        return kept.build().toArray();
    }
}
