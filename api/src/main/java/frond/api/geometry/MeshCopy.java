package frond.api.geometry;

import frond.api.value.Color;

/** Copies some of a mesh's triangles, fans or polylines into a builder, with only the vertices that those faces use. */
final class MeshCopy {
    private final Mesh mesh;
    private final Mesh.Mover mover;
    private final Color tint;
    private final Mesh.Builder target;

    /** Each vertex's index in the target plus 1, or 0 if the vertex has not been copied. */
    private final int[] numbers;

    private int face;

    MeshCopy(Mesh mesh, Mesh.Mover mover, Color tint, Mesh.Builder target) {
        this.mesh = mesh;
        this.mover = mover;
        this.tint = tint;
        this.target = target;
        numbers = new int[mesh.vertexCount()];
    }

    interface Choice {
        boolean keeps(int face, int firstVertex);
    }

    void add(Choice choice) {
        mesh.forEachFace(run -> {
            if (choice.keeps(face++, run[0])) {
                addRun(run);
            }
        });
    }

    private void addRun(int[] original) {
        boolean mirrored =
                mesh.topology() != Mesh.Topology.LINES && mover.of(original[0]).determinant() < 0;
        int[] run = new int[original.length];
        for (int place = 0; place < run.length; place++) {
            run[place] = copyOf(original[mirrored && place > 0 ? run.length - place : place]);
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
                    + target.copiedVertex(
                            move.apply(mesh.position(vertex)),
                            move.normal(mesh.normal(vertex)),
                            u,
                            mesh.v(vertex),
                            mesh.color(vertex).times(tint));
            target.anchor(move.apply(mesh.anchor(vertex)), mesh.age(vertex));
            target.inherited.padTo(numbers[vertex] - 1).add(mesh.attributes(), vertex);
        }
        return numbers[vertex] - 1;
    }
}
