package frond.api.scene;

import frond.api.Context;
import frond.api.Limit;
import frond.api.geometry.Bounds;
import frond.api.geometry.Instances;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** A named thing, such as a tree, that stands at one place or at many. It may have several levels of detail. */
public final class SceneObject implements SceneItem {
    /** A merged part may take this many times the memory of its repeated instances, since it is also quicker to draw. */
    private static final double WORTH_MERGING = 6;

    /** What lies deeper is kept as plain parts, so that no walk over a scene runs out of stack. */
    private static final int DEEPEST = 32;

    private final String name;
    private final List<Scene> levels;
    private final Instances instances;

    private final List<Part> merged;
    private final List<Part> parts;
    private final Bounds bounds;
    private final int depth;
    private final boolean hasLevels;

    /**
     * Puts an object at each of {@code instances}.
     *
     * @param name what exported files call it. It may be empty.
     * @param levels what it holds, from the finest to the coarsest; at least one. Only their items count.
     * @param onPlant whether instances that have no wind frame are taken to stand on a plant at the origin
     */
    public SceneObject(String name, List<Scene> levels, Instances instances, boolean onPlant, Context context) {
        this(
                name,
                levels,
                merged(levels.get(0), instances, context),
                onPlant ? Part.onPlant(instances) : instances,
                context);
    }

    private SceneObject(String name, List<Scene> levels, List<Part> merged, Instances instances, Context context) {
        this.name = Objects.requireNonNull(name);
        this.levels = levels.stream()
                .map(level -> Scene.EMPTY.withItems(depth(level) < DEEPEST ? level.items() : level.parts()))
                .toList();
        this.merged = merged;
        this.instances = instances;

        depth = 1 + this.levels.stream().mapToInt(SceneObject::depth).max().orElseThrow();
        hasLevels = levels.size() > 1 || this.levels.get(0).objects().anyMatch(SceneObject::hasLevels);
        Limit.INSTANCES.check(instances.count()
                * merged.stream().mapToDouble(part -> part.instances().count()).sum());
        parts = instances.count() == 0
                ? List.of()
                : merged.stream().map(part -> placed(part, context)).toList();
        bounds = parts.stream().map(Part::bounds).reduce(Bounds.EMPTY, Bounds::union);
    }

    /** What exported files call it. It may be empty. */
    public String name() {
        return name;
    }

    /** What it holds, around its own origin, from the finest to the coarsest. */
    public List<Scene> levels() {
        return levels;
    }

    /** Whether it, or any object in it, has more than one level. */
    public boolean hasLevels() {
        return hasLevels;
    }

    @Override
    public SceneObject withInstances(Instances others, Context context) {
        return new SceneObject(name, levels, merged, others, context);
    }

    /** The same object with each level changed. */
    public SceneObject withLevels(UnaryOperator<Scene> change, Context context) {
        List<Scene> changed = levels.stream().map(change).toList();
        boolean same = IntStream.range(0, changed.size())
                .allMatch(level ->
                        changed.get(level).items().equals(levels.get(level).items()));
        return same ? this : new SceneObject(name, changed, instances, false, context);
    }

    @Override
    public Instances instances() {
        return instances;
    }

    @Override
    public List<Part> parts() {
        return parts;
    }

    @Override
    public Bounds bounds() {
        return bounds;
    }

    private static int depth(Scene scene) {
        return scene.objects().mapToInt(object -> object.depth).max().orElse(0);
    }

    private Part placed(Part part, Context context) {
        return instances.equals(Instances.ONCE)
                ? part
                : new Part(part.mesh(), instances.times(part.instances(), context));
    }

    /**
     * A part that has instances of its own, as a tree has leaves, becomes a single mesh unless that is much larger than repeating
     * them at every place. A forest's memory then grows with its different trees alone.
     */
    private static List<Part> merged(Scene content, Instances places, Context context) {
        return content.parts().stream()
                .map(part -> {
                    Instances own = part.instances();
                    boolean smaller =
                            (double) part.mesh().bytes() * own.count() < WORTH_MERGING * own.bytes() * places.count();
                    double triangles = (double) part.mesh().triangleCount() * own.count();
                    return !places.isOnce()
                                    && own.count() > 1
                                    && smaller
                                    && triangles > 0
                                    && triangles <= Limit.TRIANGLES.most()
                            ? new Part(part.baked(context), Instances.ONCE)
                            : part;
                })
                .toList();
    }
}
