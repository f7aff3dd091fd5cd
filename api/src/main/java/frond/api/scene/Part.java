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

/** One mesh of a scene, with its instances. The mesh is stored once, however many instances it has. */
public final class Part implements SceneItem {
    private final Mesh mesh;
    private final Instances instances;
    private final Optional<Geometry> source;

    private final Bounds bounds;

    /** Puts {@code mesh} at each of {@code instances}. */
    public Part(Mesh mesh, Instances instances) {
        this(mesh, instances, Optional.empty());
    }

    /** Puts {@code mesh} at each of {@code instances}, and records its {@link #source}. */
    public Part(Mesh mesh, Instances instances, Optional<Geometry> source) {
        this.source = source;
        this.mesh = mesh;
        this.instances = instances;
        bounds = IntStream.range(0, instances.count())
                .mapToObj(instance -> instances.transform(instance).apply(mesh.bounds()))
                .reduce(Bounds.EMPTY, Bounds::union);
    }

    /** With {@code onPlant}, if no instance has a wind frame, all get the wind frame of a plant at the origin. */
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

    /** The mesh that each instance draws. */
    public Mesh mesh() {
        return mesh;
    }

    @Override
    public Instances instances() {
        return instances;
    }

    /** The skeleton or points that this part only visualises, if any. An exporter may write that geometry instead of the mesh. */
    public Optional<Geometry> source() {
        return source;
    }

    /** Bakes all instances into one mesh, with their transforms, tints and stored attributes. */
    public Mesh baked(Context context) {
        return instances == Instances.ONCE ? mesh : instances.bake(mesh, context);
    }

    /** The copy has no {@link #source}, because the source would not move with the new instances. */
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
