package frond.api.field;

import frond.api.Context;
import frond.api.geometry.Attributes;
import frond.api.geometry.Bounds;
import frond.api.geometry.EditableGeometry;
import frond.api.geometry.ElementEdit;
import frond.api.geometry.Geometry;
import frond.api.geometry.Instances;
import frond.api.geometry.Mesh;
import frond.api.geometry.Points;
import frond.api.geometry.Skeleton;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Like an {@link ElementEdit}, but also receives the {@link Elements} on which to evaluate its fields. In a scene, the
 * elements are the instances of instanced items, the vertices of non-instanced meshes, and the points of finite glows.
 * {@code height} is measured in the bounding box of the whole geometry.
 */
public interface GeometryEdit {
    /** An edit that stores attributes: for each set of elements, it adds or replaces the columns that {@code columns} returns. */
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
     * Applies this edit, and returns geometry of the same kind.
     *
     * @throws frond.api.NodeException if the geometry is not {@link EditableGeometry}
     */
    default Geometry applyTo(Geometry geometry, Context context) {
        GeometryEdit outer = this;
        Bounds bounds = geometry.bounds();
        ElementEdit edit = new ElementEdit() {
            @Override
            public Points edit(Points points) {
                return outer.edit(points, Elements.of(points).within(bounds));
            }

            @Override
            public Skeleton edit(Skeleton skeleton) {
                return outer.edit(skeleton, Elements.of(skeleton).within(bounds));
            }

            @Override
            public Mesh edit(Mesh mesh) {
                return outer.edit(mesh, Elements.of(mesh).within(bounds));
            }

            @Override
            public Instances edit(Instances instances) {
                return outer.edit(instances, Elements.of(instances, bounds));
            }
        };
        return EditableGeometry.of(geometry).edited(edit, context);
    }
}
