package frond.api.scene;

import frond.api.geometry.Bounds;
import frond.api.geometry.Instances;
import frond.api.geometry.Mesh;
import java.util.stream.IntStream;

/** One mesh of a scene and the places where it stands. However many they are, the mesh is held once. */
public final class Part {
    private final Mesh mesh;
    private final Instances instances;
    private final Bounds bounds;

    /** Puts {@code mesh} at each of {@code instances}. */
    public Part(Mesh mesh, Instances instances) {
        this.mesh = mesh;
        this.instances = instances;
        bounds = IntStream.range(0, instances.count())
                .mapToObj(instance -> instances.transform(instance).apply(mesh.bounds()))
                .reduce(Bounds.EMPTY, Bounds::union);
    }

    /** What is drawn. */
    public Mesh mesh() {
        return mesh;
    }

    /** Where it is drawn. */
    public Instances instances() {
        return instances;
    }

    /** A box around all the instances. */
    public Bounds bounds() {
        return bounds;
    }

    boolean isEmpty() {
        return mesh.indexCount() == 0 || instances.count() == 0;
    }
}
