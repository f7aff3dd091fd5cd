package frond.api.geometry;

import frond.api.value.Color;
import java.util.function.IntPredicate;

/** Copies some of a mesh's triangles, fans or lines into a builder, with only the vertices that those use. */
final class MeshCopy {
    private final Mesh mesh;
    private final Mesh.Mover mover;
    private final Color tint;
    private final Mesh.Builder target;

    /** One more than each vertex's number in the target, or 0. */
    private final int[] numbers;

    MeshCopy(Mesh mesh, Mesh.Mover mover, Color tint, Mesh.Builder target) {
        this.mesh = mesh;
        this.mover = mover;
        this.tint = tint;
        this.target = target;
        numbers = new int[mesh.vertexCount()];
    }

    void add(IntPredicate kept) {
        boolean triangles = mesh.topology() == Mesh.Topology.TRIANGLES;
        for (int first = 0; first < mesh.indexCount(); ) {
            int end = first;
            while (triangles ? end < first + 3 : mesh.index(end) != Mesh.RESTART) {
                end++;
            }
            if (end > first && kept.test(mesh.index(first))) {
                addRun(first, end);
            }
            first = triangles ? end : end + 1;
        }
    }

    private void addRun(int first, int end) {
        boolean mirrored = mesh.topology() != Mesh.Topology.LINES
                && mover.of(mesh.index(first)).determinant() < 0;
        int[] run = new int[end - first];
        for (int place = 0; place < run.length; place++) {
            run[place] = copyOf(mesh.index(mirrored && place > 0 ? end - place : first + place));
        }
        switch (mesh.topology()) {
            case TRIANGLES -> target.triangle(run[0], run[1], run[2]);
            case FANS -> target.fan(run);
            case LINES -> target.line(run);
        }
    }

    private int copyOf(int vertex) {
        if (numbers[vertex] == 0) {
            Transform move = mover.of(vertex);
            double u = mesh.u(vertex)
                    * (mesh.topology() == Mesh.Topology.LINES ? move.x().length() : 1);
            numbers[vertex] = 1
                    + target.vertex(
                            move.apply(mesh.position(vertex)),
                            move.normal(mesh.normal(vertex)),
                            u,
                            mesh.v(vertex),
                            mesh.color(vertex).times(tint));
            target.anchor(move.apply(mesh.anchor(vertex)), mesh.age(vertex));
        }
        return numbers[vertex] - 1;
    }
}
