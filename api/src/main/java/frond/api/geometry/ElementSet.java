package frond.api.geometry;

import frond.api.value.Vec3;

/** A point set, a skeleton or a mesh: elements that have a position, a direction and attributes, and may be connected into primitives. */
public sealed interface ElementSet extends EditableGeometry permits Points, Skeleton, Mesh {
    /** The position of each element. */
    Column.Vectors positions();

    /** The direction of an element: a point's local +Y axis, a skeleton vertex's tangent, or a mesh vertex's normal. */
    Vec3 direction(int element);

    /** The attribute table, with one row for each element. */
    Attributes attributes();

    /** The name of the elements as users see it, such as "vertices of the skeleton". */
    String elementsName();

    /** Visits each triangle, segment or point as three element indices: a segment as (a, b, b), and a point as (a, a, a). */
    void forEachPrimitive(Mesh.TriangleConsumer consumer);
}
