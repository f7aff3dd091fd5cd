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
 * An {@link ElementEdit} that is also given the {@link Elements} on which to evaluate its fields. In a scene, the elements are the
 * instances of what is repeated, the vertices of what stands alone, and finite glowing points. {@code height} is measured in the whole
 * geometry.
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
