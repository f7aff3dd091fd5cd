package frond.api.field;

import frond.api.Context;
import frond.api.NodeException;
import frond.api.TooLargeException;
import frond.api.geometry.Attributes;
import frond.api.geometry.Bounds;
import frond.api.geometry.Geometry;
import frond.api.geometry.Instances;
import frond.api.geometry.Mesh;
import frond.api.geometry.PointStream;
import frond.api.geometry.Points;
import frond.api.geometry.Skeleton;
import frond.api.geometry.Transform;
import frond.api.scene.Part;
import frond.api.scene.Scene;
import frond.api.scene.SceneItem;
import frond.api.scene.SceneObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * A change to each kind of element, which can then be applied to any geometry. In a scene, the elements are the instances of
 * what is repeated, the vertices of what stands alone, and finite glowing points, and {@code height} is that in the whole scene.
 */
public interface GeometryEdit {
    /** The edit that adds or replaces the columns that {@code columns} gives for each set of elements. */
    static GeometryEdit storing(Function<Elements, Attributes> columns) {
        return new GeometryEdit() {
            @Override
            public Points edit(Points points, Elements elements) {
                return points.withAttributes(columns.apply(elements));
            }

            @Override
            public Skeleton edit(Skeleton skeleton, Elements elements) {
                return skeleton.withAttributes(columns.apply(elements));
            }

            @Override
            public Mesh edit(Mesh mesh, Elements elements) {
                return mesh.withAttributes(columns.apply(elements));
            }

            @Override
            public Instances edit(Instances instances, Elements elements) {
                return instances.withAttributes(columns.apply(elements));
            }
        };
    }

    /** The sets of elements that an edit of this geometry would be given, in order. */
    static List<Elements> elementsOf(Geometry geometry, Context context) {
        List<Elements> all = new ArrayList<>();
        storing(elements -> {
                    all.add(elements);
                    return Attributes.none(elements.count());
                })
                .applyTo(geometry, context);
        return all;
    }

    /** Changes points. */
    Points edit(Points points, Elements elements);

    /** Changes a skeleton, whose vertices are the elements. */
    Skeleton edit(Skeleton skeleton, Elements elements);

    /** Changes a mesh, whose vertices are the elements. */
    Mesh edit(Mesh mesh, Elements elements);

    /** Changes instances. */
    Instances edit(Instances instances, Elements elements);

    /**
     * Gives geometry of the same kind.
     *
     * @throws NodeException if it is a stream, or of a plugin's own kind
     */
    default Geometry applyTo(Geometry geometry, Context context) {
        if (geometry instanceof Points points) {
            return edit(points, Elements.of(points));
        }
        if (geometry instanceof Skeleton skeleton) {
            return edit(skeleton, Elements.of(skeleton));
        }
        if (geometry instanceof Mesh mesh) {
            return edit(mesh, Elements.of(mesh));
        }
        if (!(geometry instanceof Scene scene)) {
            throw new NodeException(
                    geometry instanceof PointStream
                            ? "An endless stream has no elements. Wire it through Take first."
                            : "This kind belongs to another plugin. Wire it through a Scene node first.");
        }
        if (scene.glows().stream().anyMatch(glow -> glow.points() instanceof PointStream)) {
            context.warn("An endless stream stays as it is. Wire it through Take.");
        }
        return edited(scene, scene.bounds(), context)
                .withGlows(scene.glows().stream()
                        .map(glow -> glow.points() instanceof Points points
                                ? glow.withPoints(
                                        edit(points, Elements.of(points).within(scene.bounds())))
                                : glow)
                        .toList());
    }

    private Scene edited(Scene scene, Bounds bounds, Context context) {
        return scene.withItems(scene.items().stream()
                .map(item -> edited(item, bounds, context))
                .toList());
    }

    private SceneItem edited(SceneItem item, Bounds bounds, Context context) {
        if (item instanceof SceneObject object && object.instances().isOnce()) {
            // Fields read places in the scene, so a moved object's contents are taken there, and back again.
            Transform place = object.instances().transform(0);
            Transform back = place.equals(Transform.NONE) ? place : place.inverse();
            return object.withLevels(
                    level -> moved(edited(moved(level, place, context), bounds, context), back, context), context);
        }
        try {
            return item instanceof SceneObject object
                    ? object.withInstances(edit(object.instances(), Elements.of(object.instances(), bounds)), context)
                    : edited((Part) item, bounds, context);
        } catch (TooLargeException e) {
            throw e;
        } catch (NodeException e) {
            throw new NodeException(
                    e.port(),
                    e.getMessage() + " (In the scene's part \""
                            + item.parts().get(0).mesh().material().name() + "\".)");
        }
    }

    private static Scene moved(Scene scene, Transform move, Context context) {
        if (move.equals(Transform.NONE)) {
            return scene;
        }
        return scene.withItems(scene.items().stream()
                .map(item -> item.withInstances(
                        item.instances()
                                .moved(instance -> move.times(item.instances().transform(instance)), context),
                        context))
                .toList());
    }

    /** The skeleton or the points that a part only makes visible are changed too, since exporters prefer those. */
    private Part edited(Part part, Bounds bounds, Context context) {
        Optional<Geometry> source = part.source()
                .map(bare -> bare instanceof Skeleton wood
                        ? edit(wood, Elements.of(wood).within(bounds))
                        : bare instanceof Points points
                                ? edit(points, Elements.of(points).within(bounds))
                                : applyTo(bare, context));
        if (!part.instances().isOnce()) {
            return new Part(
                    part.mesh(),
                    edit(part.instances(), Elements.of(part.instances(), bounds)),
                    source,
                    part.isOnPlant());
        }
        Mesh mesh = part.baked(context);
        return new Part(edit(mesh, Elements.of(mesh).within(bounds)), Instances.ONCE, source);
    }
}
