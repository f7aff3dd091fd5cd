package frond.api.scene;

import frond.api.Context;
import frond.api.Limit;
import frond.api.geometry.Bounds;
import frond.api.geometry.Instances;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** A named object, such as a tree, with one or many instances. It may have several levels of detail (LODs). */
public final class SceneObject implements SceneItem {
    /** A baked part may take this many times the memory of the instances that it replaces, because it is also faster to draw. */
    private static final double WORTH_MERGING = 6;

    /** Objects nested deeper than this are flattened to parts, so that no scene traversal overflows the stack. */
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
     * @param name the object's name in exported files. It may be empty.
     * @param levels the levels of detail, from the finest to the coarsest; at least one. Only the items of each scene are used.
     * @param onPlant whether the instances, if none has a wind frame, get the wind frame of a plant at the origin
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

    /** The object's name in exported files. It may be empty. */
    public String name() {
        return name;
    }

    /** The levels of detail, in the object's local space, from the finest to the coarsest. */
    public List<Scene> levels() {
        return levels;
    }

    /** Whether this object, or any object nested in it, has more than one level of detail. */
    public boolean hasLevels() {
        return hasLevels;
    }

    @Override
    public SceneObject withInstances(Instances others, Context context) {
        return new SceneObject(name, levels, merged, others, context);
    }

    /** This object with {@code change} applied to each level of detail. */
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
     * Bakes each part that has its own instances, such as a tree's leaves, into one mesh, unless that takes much more memory than
     * repeating those instances for every instance of the object. A forest's memory then grows only with the number of distinct trees.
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
