package frond.formats;

import frond.api.Context;
import frond.api.geometry.Mesh;
import frond.api.value.Vec3;
import java.util.Arrays;
import java.util.stream.IntStream;

/** A mesh's triangles with what a normal map needs: the direction of u at each vertex, and whether the image is mirrored there. */
final class Tangents {
    /** The mesh's vertex for each of the file's. One between mirrored and unmirrored faces comes twice. */
    final int[] vertices;

    /** Three of the file's vertices for each triangle. */
    final int[] indices;

    private final Mesh mesh;
    private final int[] slots;
    private final float[] sums;

    private int filled;

    /** Without {@code wanted}, it only lists the triangles. */
    Tangents(Mesh mesh, boolean wanted, Context context) {
        this.mesh = mesh;
        context.reserve(12L * mesh.triangleCount() + (wanted ? 48L : 24L) * mesh.vertexCount());
        indices = new int[3 * mesh.triangleCount()];
        sums = new float[wanted ? 6 * mesh.vertexCount() : 0];
        int[] numbers = new int[2 * mesh.vertexCount()];
        mesh.forEachTriangle((a, b, c) -> {
            context.checkpoint();
            double turn = wanted
                    ? (mesh.u(b) - mesh.u(a)) * (mesh.v(c) - mesh.v(a))
                            - (mesh.u(c) - mesh.u(a)) * (mesh.v(b) - mesh.v(a))
                    : 1;
            for (int vertex : new int[] {a, b, c}) {
                int slot = 2 * vertex + (turn < 0 ? 1 : 0);
                numbers[slot] = 1;
                indices[filled++] = slot;
                if (wanted) {
                    add(slot, alongU(a, b, c).times(Math.signum(turn)));
                }
            }
        });
        slots = IntStream.range(0, numbers.length)
                .filter(slot -> numbers[slot] == 1)
                .toArray();
        IntStream.range(0, slots.length).forEach(number -> numbers[slots[number]] = number);
        Arrays.setAll(indices, place -> numbers[indices[place]]);
        vertices = Arrays.stream(slots).map(slot -> slot / 2).toArray();
    }

    /** The direction of u at one of the file's vertices, of any length. */
    Vec3 direction(int number) {
        return new Vec3(sums[3 * slots[number]], sums[3 * slots[number] + 1], sums[3 * slots[number] + 2]);
    }

    boolean isMirrored(int number) {
        return slots[number] % 2 == 1;
    }

    private Vec3 alongU(int a, int b, int c) {
        return mesh.position(b)
                .minus(mesh.position(a))
                .times(mesh.v(c) - mesh.v(a))
                .along(mesh.position(c).minus(mesh.position(a)), mesh.v(a) - mesh.v(b))
                .unitOr(Vec3.ZERO);
    }

    private void add(int slot, Vec3 direction) {
        sums[3 * slot] += (float) direction.x();
        sums[3 * slot + 1] += (float) direction.y();
        sums[3 * slot + 2] += (float) direction.z();
    }
}
