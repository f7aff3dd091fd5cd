package frond.api.geometry;

import frond.api.value.Vec3;

/** Points, a skeleton or a mesh: elements that have a position, a direction and attributes, and may be joined. */
public sealed interface ElementSet extends EditableGeometry permits Points, Skeleton, Mesh {
    /** The position of each element. */
    Column.Vectors positions();

    /** The direction of an element: a point's own +Y, the tangent of a branch, or the normal of a mesh. */
    Vec3 direction(int element);

    /** The table that has one row for each element. */
    Attributes attributes();

    /** What users call its elements, such as "vertices of the skeleton". */
    String elementsName();

    /** Visits its triangles, segments or points. A segment repeats its second element, and a point is one element three times. */
    void forEachPrimitive(Mesh.TriangleConsumer consumer);
}
