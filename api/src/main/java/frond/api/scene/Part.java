package frond.api.scene;

import frond.api.Context;
import frond.api.geometry.Bounds;
import frond.api.geometry.Geometry;
import frond.api.geometry.Instances;
import frond.api.geometry.Mesh;
import frond.api.geometry.WindFrame;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** One mesh of a scene and the places where it stands. However many they are, the mesh is held once. */
public final class Part implements SceneItem {
    private final Mesh mesh;
    private final Instances instances;
    private final Optional<Geometry> source;

    private final Bounds bounds;

    /** Puts {@code mesh} at each of {@code instances}. */
    public Part(Mesh mesh, Instances instances) {
        this(mesh, instances, Optional.empty());
    }

    /** The same, with its {@link #source}. */
    public Part(Mesh mesh, Instances instances, Optional<Geometry> source) {
        this.source = source;
        this.mesh = mesh;
        this.instances = instances;
        bounds = IntStream.range(0, instances.count())
                .mapToObj(instance -> instances.transform(instance).apply(mesh.bounds()))
                .reduce(Bounds.EMPTY, Bounds::union);
    }

    /** The same. With {@code onPlant}, instances that have no wind frame are taken to stand on a plant at the origin. */
    public Part(Mesh mesh, Instances instances, Optional<Geometry> source, boolean onPlant) {
        this(mesh, onPlant ? onPlant(instances) : instances, source);
    }

    static Instances onPlant(Instances instances) {
        Bounds sites = Bounds.around(
                instances.count(), instance -> instances.transform(instance).origin());
        return instances.attributes().windFrames().findAny().isPresent()
                ? instances
                : instances.withAttributes(instances.attributes().withWindFrame(WindFrame.around(sites)));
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

    /** One mesh that holds every instance, moved and tinted, and with its stored attributes. */
    public Mesh baked(Context context) {
        return instances == Instances.ONCE ? mesh : instances.bake(mesh, context);
    }

    /** It has no {@link #source}, which would be left behind. */
    @Override
    public Part withInstances(Instances others, Context context) {
        return new Part(mesh, others);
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
