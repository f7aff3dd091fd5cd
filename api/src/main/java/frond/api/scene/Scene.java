package frond.api.scene;

import frond.api.Context;
import frond.api.Facts;
import frond.api.Limit;
import frond.api.Mixable;
import frond.api.NodeException;
import frond.api.geometry.Bounds;
import frond.api.geometry.EditableGeometry;
import frond.api.geometry.ElementEdit;
import frond.api.geometry.ElementSet;
import frond.api.geometry.Instances;
import frond.api.geometry.Mesh;
import frond.api.geometry.PointSource;
import frond.api.geometry.Points;
import frond.api.geometry.Transform;
import frond.api.value.Vec3;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.ObjLongConsumer;
import java.util.stream.Stream;

/**
 * Everything that is rendered: meshes, glows and, optionally, the sky, the light, the wind and the camera. Create one with
 * {@link #of} or {@link #merge}.
 */
public final class Scene implements EditableGeometry, Mixable<Scene> {
    /** A scene with no geometry, sky, light, wind or camera. */
    public static final Scene EMPTY = new Scene(List.of(), List.of(), Setting.UNSET);

    /** The Java object overhead of one part, which is most of the memory in a scene of many small parts. */
    private static final long BYTES_PER_PART = 512;

    private record Setting(Optional<Sky> sky, Optional<Light> light, Optional<Vec3> wind, Optional<Camera> camera) {
        static final Setting UNSET =
                new Setting(Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());

        Setting or(Setting other) {
            return new Setting(
                    sky.or(other::sky), light.or(other::light), wind.or(other::wind), camera.or(other::camera));
        }
    }

    private final List<SceneItem> items;
    private final List<Part> parts;
    private final List<Glow> glows;
    private final Setting setting;
    private final Bounds bounds;

    private Scene(List<? extends SceneItem> items, List<Glow> glows, Setting setting) {
        this.items = items.stream()
                .<SceneItem>map(item -> item)
                .filter(item -> !item.parts().isEmpty())
                .toList();
        parts = this.items.stream().flatMap(item -> item.parts().stream()).toList();
        this.glows = List.copyOf(glows);
        this.setting = setting;
        Limit.INSTANCES.check((double) instanceCount());
        Limit.GLOWS.check(glows.size());
        bounds = Stream.concat(
                        this.items.stream().map(SceneItem::bounds),
                        glows.stream().map(glow -> glow.points().bounds()))
                .reduce(Bounds.EMPTY, Bounds::union);
    }

    /** A scene of one untransformed mesh. */
    public static Scene of(Mesh mesh) {
        return EMPTY.withParts(List.of(new Part(mesh, Instances.ONCE)));
    }

    /** A scene of one glow. */
    public static Scene of(Glow glow) {
        return EMPTY.withGlows(List.of(glow));
    }

    /** Combines the contents of these scenes. Sky, light, wind and camera each come from the first scene that sets them. */
    public static Scene merge(List<Scene> scenes) {
        Limit.PARTS.check(
                scenes.stream().mapToDouble(scene -> scene.parts.size()).sum());
        return new Scene(
                scenes.stream().flatMap(scene -> scene.items.stream()).toList(),
                scenes.stream().flatMap(scene -> scene.glows.stream()).toList(),
                scenes.stream().map(scene -> scene.setting).reduce(Setting.UNSET, Setting::or));
    }

    /** The top level of the scene graph: parts, and objects that contain further items. Empty items are omitted. */
    public List<SceneItem> items() {
        return items;
    }

    /** The {@link #items} that are objects. */
    public Stream<SceneObject> objects() {
        return items.stream().filter(SceneObject.class::isInstance).map(SceneObject.class::cast);
    }

    /** The scene graph flattened: each mesh with its world-space instances, at the finest level of detail. */
    public List<Part> parts() {
        return parts;
    }

    /** The glows, which are drawn after the meshes, in this order. */
    public List<Glow> glows() {
        return glows;
    }

    /** The sky. If none is set, the renderer chooses a backdrop that suits the scene. */
    public Optional<Sky> sky() {
        return setting.sky();
    }

    /** The sun. If none is set, it is {@link Light#DAY}. */
    public Optional<Light> light() {
        return setting.light();
    }

    /** The direction in which the wind blows; a length of 1 is a fresh breeze. Wind displaces vertices at render time and changes no geometry. */
    public Optional<Vec3> wind() {
        return setting.wind();
    }

    /** A camera that overrides the one saved with the graph. */
    public Optional<Camera> camera() {
        return setting.camera();
    }

    /** The scene's {@link #parts}, plus the parts of every level of detail of every nested object, in that object's local space. */
    public Set<Part> everyPart() {
        Set<Part> all = new LinkedHashSet<>();
        collect(all, new HashSet<>());
        return all;
    }

    private void collect(Set<Part> all, Set<SceneObject> visited) {
        all.addAll(parts);
        objects()
                .filter(visited::add)
                .toList()
                .forEach(object -> object.levels().forEach(level -> level.collect(all, visited)));
    }

    /** A copy whose items are these parts, with no objects. To keep names and levels of detail, use {@link #withItems}. */
    public Scene withParts(List<Part> others) {
        return withItems(others);
    }

    /** A copy with other parts and objects. */
    public Scene withItems(List<? extends SceneItem> others) {
        return new Scene(others, glows, setting);
    }

    /** A copy with other glows. */
    public Scene withGlows(List<Glow> others) {
        return new Scene(items, others, setting);
    }

    /** A copy with another sky. */
    public Scene withSky(Sky sky) {
        return new Scene(items, glows, new Setting(Optional.of(sky), light(), wind(), camera()));
    }

    /** A copy with another light. */
    public Scene withLight(Light light) {
        return new Scene(items, glows, new Setting(sky(), Optional.of(light), wind(), camera()));
    }

    /** A copy with another wind. */
    public Scene withWind(Vec3 wind) {
        return new Scene(items, glows, new Setting(sky(), light(), Optional.of(wind), camera()));
    }

    /** A copy with another camera. */
    public Scene withCamera(Camera camera) {
        return new Scene(items, glows, new Setting(sky(), light(), wind(), Optional.of(camera)));
    }

    /** Mixes the glows in pairs, and the sky, light, wind and camera. Both scenes must have the same meshes, or none. */
    @Override
    public Scene mix(Scene other, double share, Context context) {
        if (!items.equals(other.items)) {
            throw new NodeException(
                    "Scenes with different meshes cannot be mixed. Mix or key the inputs that make the meshes.");
        }
        if (camera().isPresent() != other.camera().isPresent()) {
            context.warn(
                    "Only one of the scenes has a camera, so the view jumps at the other's end of the mix. Give that one a camera too.");
        }
        SceneMix mix = new SceneMix(share, context);
        return new Scene(
                items,
                mix.glows(glows, other.glows),
                new Setting(
                        SceneMix.either(sky(), other.sky(), mix::sky),
                        SceneMix.either(light(), other.light(), Light.DAY, mix::light),
                        SceneMix.either(wind(), other.wind(), Vec3.ZERO, mix::any),
                        SceneMix.either(camera(), other.camera(), mix::camera)));
    }

    /** How many triangles are drawn, counting every instance. */
    public long triangleCount() {
        return parts.stream()
                .mapToLong(part ->
                        (long) part.mesh().triangleCount() * part.instances().count())
                .sum();
    }

    /** The total number of mesh instances. A non-instanced mesh counts as one. */
    public long instanceCount() {
        return parts.stream().mapToLong(part -> part.instances().count()).sum();
    }

    @Override
    public Scene edited(ElementEdit edit, Context context) {
        return new SceneEdit(edit, context).of(this);
    }

    /** Visits the mesh of each of the {@link #parts}, and then the points of each finite glow. A stream is skipped with a warning. */
    @Override
    public void forEachSet(BiConsumer<ElementSet, Instances> visitor, Context context) {
        parts.forEach(part -> visitor.accept(part.mesh(), part.instances()));
        for (Glow glow : glows) {
            if (glow.points() instanceof Points points) {
                visitor.accept(points, Instances.ONCE);
            } else {
                context.warn("An endless stream has no elements, and is left out. Wire it through Take first.");
            }
        }
    }

    /** Changes only the instance transforms, so no mesh is copied. */
    @Override
    public Scene transformed(Transform transform, Context context) {
        return withItems(items.stream()
                        .map(item -> transformed(item, transform, context))
                        .toList())
                .withGlows(glows.stream()
                        .map(glow -> glow.withPoints((PointSource) glow.points().transformed(transform, context)))
                        .toList());
    }

    private static SceneItem transformed(SceneItem item, Transform transform, Context context) {
        // Exporters prefer a part's source, which is transformed only when the part itself is.
        if (item instanceof SceneObject object
                && object.parts().stream().anyMatch(part -> part.source().isPresent())) {
            return object.withLevels(level -> level.transformed(transform, context), context);
        }
        Instances moved = item.instances().transformed(transform, context);
        return item instanceof Part part
                ? new Part(part.mesh(), moved, part.source().map(source -> source.transformed(transform, context)))
                : item.withInstances(moved, context);
    }

    @Override
    public Bounds bounds() {
        return bounds;
    }

    @Override
    public Facts facts() {
        return Facts.NONE
                .with("triangles", triangleCount())
                .with("instances", instanceCount())
                .with("bounds", bounds);
    }

    @Override
    public long bytes() {
        IdentityHashMap<Object, Long> sizes = new IdentityHashMap<>();
        countMemory(sizes::put);
        return sizes.values().stream().mapToLong(Long::longValue).sum();
    }

    @Override
    public void countMemory(ObjLongConsumer<Object> counter) {
        counter.accept(this, (long) Long.BYTES * parts.size());
        for (Part part : everyPart()) {
            counter.accept(part, BYTES_PER_PART);
            counter.accept(part.instances(), part.instances().bytes());
            part.mesh().countMemory(counter);
            part.source().ifPresent(source -> source.countMemory(counter));
        }
        glows.forEach(glow -> glow.points().countMemory(counter));
    }
}
