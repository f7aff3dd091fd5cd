package frond.core.lod;

import frond.api.Context;
import frond.api.geometry.Bounds;
import frond.api.geometry.Mesh;
import frond.api.image.Image;
import frond.api.image.Surface;
import frond.api.value.Vec3;
import java.util.stream.IntStream;

/** A mesh's triangles, sorted into its shells: the pieces that hang together, such as one branch or one leaf. */
final class Shells {
    private static final long BYTES_PER_VERTEX = 40;
    private static final long BYTES_PER_TRIANGLE = 32;

    final Mesh mesh;

    /** The share of its image that is opaque. */
    final double coverage;

    /** Three vertices for each triangle, shell after shell. */
    final int[] vertices;

    /** For each vertex, the first that is at the same place. A seam has two there. */
    final int[] welded;

    private final int[] starts;

    Shells(Mesh mesh, Context context) {
        this.mesh = mesh;
        coverage = mesh.material()
                .surface()
                .image(Surface.Layer.COLOR)
                .map(Image::coverage)
                .orElse(1.0);
        context.reserve(BYTES_PER_VERTEX * mesh.vertexCount() + BYTES_PER_TRIANGLE * mesh.triangleCount());
        welded = weld(mesh, context);
        int[] leaders = welded.clone();
        mesh.forEachTriangle((a, b, c) -> {
            context.checkpoint();
            int leader = leader(leaders, a);
            leaders[leader(leaders, b)] = leader;
            leaders[leader(leaders, c)] = leader;
        });
        int[] next = new int[leaders.length];
        mesh.forEachTriangle((a, b, c) -> next[leader(leaders, a)] += 3);
        IntStream.Builder firsts = IntStream.builder().add(0);
        for (int vertex = 0, total = 0; vertex < next.length; vertex++) {
            int size = next[vertex];
            next[vertex] = total;
            total += size;
            if (size > 0) {
                firsts.add(total);
            }
        }
        starts = firsts.build().toArray();
        vertices = new int[starts[starts.length - 1]];
        mesh.forEachTriangle((a, b, c) -> {
            int leader = leader(leaders, a);
            vertices[next[leader]++] = a;
            vertices[next[leader]++] = b;
            vertices[next[leader]++] = c;
        });
    }

    int count() {
        return starts.length - 1;
    }

    /** Where a shell starts in {@link #vertices}. It ends where the next starts. */
    int start(int shell) {
        return starts[shell];
    }

    Vec3 corner(int place) {
        return mesh.position(vertices[place]);
    }

    Bounds bounds(int from, int to) {
        return Bounds.around(to - from, corner -> corner(from + corner));
    }

    double area(int from, int to) {
        double sum = 0;
        for (int first = from; first < to; first += 3) {
            sum += corner(first + 1)
                            .minus(corner(first))
                            .cross(corner(first + 2).minus(corner(first)))
                            .length()
                    / 2;
        }
        return sum;
    }

    private static int leader(int[] leaders, int vertex) {
        int leader = vertex;
        while (leaders[leader] != leader) {
            leaders[leader] = leaders[leaders[leader]];
            leader = leaders[leader];
        }
        return leader;
    }

    /** An open hash table, since a map would make two objects for each of millions of vertices. */
    private static int[] weld(Mesh mesh, Context context) {
        int[] welded = new int[mesh.vertexCount()];
        int[] table = new int[4 * Integer.highestOneBit(welded.length + 1)];
        for (int vertex = 0; vertex < welded.length; vertex++) {
            context.checkpoint();
            Vec3 place = mesh.position(vertex);
            long bits = Double.doubleToLongBits(place.x() + 0.618 * place.y() + 2.414 * place.z() + 0.0);
            int slot = (int) (((bits ^ bits >>> 29) * 0x9e3779b97f4a7c15L) >>> 33) & (table.length - 1);
            while (table[slot] != 0
                    && mesh.position(table[slot] - 1).minus(place).length() > 0) {
                slot = (slot + 1) & (table.length - 1);
            }
            table[slot] = table[slot] == 0 ? vertex + 1 : table[slot];
            welded[vertex] = table[slot] - 1;
        }
        return welded;
    }
}
