package frond.api.scene;

import frond.api.Context;
import frond.api.Facts;
import frond.api.Limit;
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
 * A whole picture: meshes, glowing points and, if they are set, the sky, the light, the wind and the camera. Start from
 * {@link #of} or {@link #merge}.
 */
public final class Scene implements EditableGeometry {
    /** Nothing to draw, and nothing set. */
    public static final Scene EMPTY = new Scene(List.of(), List.of(), Setting.UNSET);

    /** The objects around one part, which are most of the memory in a scene of many small parts. */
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

    /** A mesh, where it stands. */
    public static Scene of(Mesh mesh) {
        return EMPTY.withParts(List.of(new Part(mesh, Instances.ONCE)));
    }

    /** Glowing points. */
    public static Scene of(Glow glow) {
        return EMPTY.withGlows(List.of(glow));
    }

    /** All that these scenes hold. Sky, light, wind and camera each come from the first scene that sets them. */
    public static Scene merge(List<Scene> scenes) {
        Limit.INSTANCES.check(
                scenes.stream().mapToDouble(scene -> scene.parts.size()).sum());
        return new Scene(
                scenes.stream().flatMap(scene -> scene.items.stream()).toList(),
                scenes.stream().flatMap(scene -> scene.glows.stream()).toList(),
                scenes.stream().map(scene -> scene.setting).reduce(Setting.UNSET, Setting::or));
    }

    /** Its meshes and its objects, which form a tree. Empty ones are left out. */
    public List<SceneItem> items() {
        return items;
    }

    /** Those of its {@link #items} that are objects. */
    public Stream<SceneObject> objects() {
        return items.stream().filter(SceneObject.class::isInstance).map(SceneObject.class::cast);
    }

    /** All that is drawn, as a flat list: each mesh with its places, at the finest level of detail. */
    public List<Part> parts() {
        return parts;
    }

    /** The glowing points, drawn over the meshes in this order. */
    public List<Glow> glows() {
        return glows;
    }

    /** The backdrop. If none is set, the renderer chooses one that suits what it draws. */
    public Optional<Sky> sky() {
        return setting.sky();
    }

    /** The sun. If none is set, it is {@link Light#DAY}. */
    public Optional<Light> light() {
        return setting.light();
    }

    /** Where the wind blows to; a length of 1 is a fresh breeze. It moves the picture and changes no geometry. */
    public Optional<Vec3> wind() {
        return setting.wind();
    }

    /** A camera that overrides the one saved with the graph. */
    public Optional<Camera> camera() {
        return setting.camera();
    }

    /** Its {@link #parts}, and those of each level of each object in it, around that object's origin. */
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

    /** This scene with other meshes, and no object. To keep names and levels of detail, use {@link #withItems}. */
    public Scene withParts(List<Part> others) {
        return withItems(others);
    }

    /** This scene with other meshes and objects. */
    public Scene withItems(List<? extends SceneItem> others) {
        return new Scene(others, glows, setting);
    }

    /** This scene with other glowing points. */
    public Scene withGlows(List<Glow> others) {
        return new Scene(items, others, setting);
    }

    /** This scene under another sky. */
    public Scene withSky(Sky sky) {
        return new Scene(items, glows, new Setting(Optional.of(sky), light(), wind(), camera()));
    }

    /** This scene in another light. */
    public Scene withLight(Light light) {
        return new Scene(items, glows, new Setting(sky(), Optional.of(light), wind(), camera()));
    }

    /** This scene in another wind. */
    public Scene withWind(Vec3 wind) {
        return new Scene(items, glows, new Setting(sky(), light(), Optional.of(wind), camera()));
    }

    /** This scene through another camera. */
    public Scene withCamera(Camera camera) {
        return new Scene(items, glows, new Setting(sky(), light(), wind(), Optional.of(camera)));
    }

    /** How many triangles are drawn, counting every instance. */
    public long triangleCount() {
        return parts.stream()
                .mapToLong(part ->
                        (long) part.mesh().triangleCount() * part.instances().count())
                .sum();
    }

    /** How many times a mesh is drawn. One that stands alone counts once. */
    public long instanceCount() {
        return parts.stream().mapToLong(part -> part.instances().count()).sum();
    }

    @Override
    public Scene edited(ElementEdit edit, Context context) {
        return new SceneEdit(edit, context).of(this);
    }

    /** Visits the mesh of each of its {@link #parts}, and then its finite glowing points. A stream gets a warning. */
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

    /** Only instances are moved, so no mesh is copied. */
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
        // Exporters prefer a part's source, and only the part itself can move its source along.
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
