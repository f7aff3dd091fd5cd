package frond.core.solid;

import frond.api.Context;
import frond.api.geometry.Material;
import frond.api.geometry.Mesh;
import frond.api.geometry.SpatialIndex;
import frond.api.value.Vec3;
import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The connected pieces of a closed surface. Those that face inward are voids. */
final class OuterSurface {
    /** In cubic cells. A piece that is smaller is a crumb that the grid has broken off. */
    private static final double SMALLEST = 2;

    private final MarchingCubes surface;
    private final Context context;

    /** A union-find forest over the vertices. */
    private final int[] parents;

    OuterSurface(MarchingCubes surface, Context context) {
        this.surface = surface;
        this.context = context;
        context.reserve(28L * surface.colors.length);
        parents = IntStream.range(0, surface.colors.length).toArray();
        for (int corner = 0; corner < surface.corners.length; corner++) {
            int first = piece(surface.corners[corner - corner % 3]);
            int second = piece(surface.corners[corner]);
            parents[Math.max(first, second)] = Math.min(first, second);
        }
    }

    private int piece(int vertex) {
        int root = vertex;
        while (parents[root] != root) {
            parents[root] = parents[parents[root]];
            root = parents[root];
        }
        return root;
    }

    /** The pieces that can be seen from outside, in metres. */
    Mesh outer(double cell) {
        double[] volumes = new double[parents.length];
        float[] normals = new float[surface.positions.length];
        for (int corner = 0; corner < surface.corners.length; corner += 3) {
            int piece = piece(surface.corners[corner]);
            Vec3 first = surface.position(surface.corners[corner]);
            Vec3 area = surface.position(surface.corners[corner + 1])
                    .minus(first)
                    .cross(surface.position(surface.corners[corner + 2]).minus(first));
            volumes[piece] += first.minus(surface.position(piece)).dot(area) / 6;
            for (int place = corner; place < corner + 3; place++) {
                normals[3 * surface.corners[place]] += (float) area.x();
                normals[3 * surface.corners[place] + 1] += (float) area.y();
                normals[3 * surface.corners[place] + 2] += (float) area.z();
            }
        }
        BitSet kept = new BitSet();
        IntStream.range(0, volumes.length)
                .filter(piece -> volumes[piece] > SMALLEST)
                .forEach(kept::set);
        if (kept.cardinality() > 1) {
            SpatialIndex voids = new SpatialIndex(mesh(piece -> volumes[piece] < 0, normals, cell), context);
            kept.stream()
                    .filter(piece -> !voids.isEmpty()
                            && voids.contains(surface.position(piece).times(cell)))
                    .boxed()
                    .toList()
                    .forEach(kept::clear);
        }
        if (kept.cardinality() > 1) {
            context.warn(
                    "It is " + kept.cardinality()
                            + " separate shells, because they do not touch. Raise the thickness, or wire in a base that joins them.");
        }
        return mesh(kept::get, normals, cell);
    }

    private Mesh mesh(IntPredicate pieces, float[] normals, double cell) {
        Mesh.Builder mesh = Mesh.builder(Mesh.Topology.TRIANGLES, Material.PLAIN.withName("solid"), context)
                .expect(parents.length, surface.corners.length / 3);
        int[] numbers = new int[parents.length];
        for (int vertex = 0; vertex < numbers.length; vertex++) {
            numbers[vertex] = !pieces.test(piece(vertex))
                    ? -1
                    : mesh.vertex(
                            surface.position(vertex).times(cell),
                            new Vec3(normals[3 * vertex], normals[3 * vertex + 1], normals[3 * vertex + 2])
                                    .unitOr(Vec3.Y),
                            0,
                            0,
                            DistanceGrid.color(surface.colors[vertex]));
        }
        for (int corner = 0; corner < surface.corners.length; corner += 3) {
            if (numbers[surface.corners[corner]] >= 0) {
                mesh.triangle(
                        numbers[surface.corners[corner]],
                        numbers[surface.corners[corner + 1]],
                        numbers[surface.corners[corner + 2]]);
            }
        }
        return mesh.build();
    }
}
