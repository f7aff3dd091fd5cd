package frond.api.scene;

import frond.api.Context;
import frond.api.geometry.Bounds;
import frond.api.geometry.Geometry;
import frond.api.geometry.Instances;
import frond.api.geometry.Mesh;
import frond.api.geometry.Transform;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** One mesh of a scene and the places where it stands. However many they are, the mesh is held once. */
public final class Part implements SceneItem {
    private final Mesh mesh;
    private final Instances instances;
    private final Optional<Geometry> source;
    private final boolean onPlant;
    private final Bounds bounds;

    /** Puts {@code mesh} at each of {@code instances}. */
    public Part(Mesh mesh, Instances instances) {
        this(mesh, instances, Optional.empty());
    }

    /** The same, with its {@link #source}. */
    public Part(Mesh mesh, Instances instances, Optional<Geometry> source) {
        this(mesh, instances, source, false);
    }

    /** The same, and whether it {@link #isOnPlant is on a plant}. */
    public Part(Mesh mesh, Instances instances, Optional<Geometry> source, boolean onPlant) {
        this.onPlant = onPlant;
        this.source = source;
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

    @Override
    public Instances instances() {
        return instances;
    }

    /** The bare skeleton or points that it only makes visible, if that is all it does. An exporter may prefer those. */
    public Optional<Geometry> source() {
        return source;
    }

    @Override
    public boolean isOnPlant() {
        return onPlant;
    }

    /** One mesh that holds every instance, moved and tinted, and with its stored attributes. */
    public Mesh baked(Context context) {
        if (instances == Instances.ONCE) {
            return mesh;
        }
        Mesh.Builder baked = Mesh.builder(mesh.topology(), mesh.material(), context)
                .expect((long) mesh.vertexCount() * instances.count(), (long) mesh.triangleCount() * instances.count());
        for (int instance = 0; instance < instances.count(); instance++) {
            Transform transform = instances.transform(instance);
            baked.add(mesh, vertex -> transform, instances.tint(instance), vertex -> true);
        }
        Mesh whole = baked.build();
        int each = Math.max(1, whole.vertexCount() / Math.max(1, instances.count()));
        return whole.withAttributes(instances
                .attributes()
                .stored()
                .gathered(whole.vertexCount(), vertex -> vertex / each, context)
                .with(whole.attributes()));
    }

    /** It has no {@link #source}, which would be left behind. */
    @Override
    public Part withInstances(Instances others, Context context) {
        return new Part(mesh, others, Optional.empty(), onPlant);
    }

    @Override
    public List<Part> parts() {
        return mesh.indexCount() == 0 || instances.count() == 0 ? List.of() : List.of(this);
    }

    @Override
    public Bounds bounds() {
        return bounds;
    }
}
