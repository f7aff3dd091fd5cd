package frond.api.geometry;

/** An edit with one method each for points, skeletons, meshes and instances. {@link EditableGeometry#edited} applies it. */
public interface ElementEdit {
    /** Changes points. */
    Points edit(Points points);

    /** Changes a skeleton, whose elements are its vertices. */
    Skeleton edit(Skeleton skeleton);

    /** Changes a mesh, whose elements are its vertices. */
    Mesh edit(Mesh mesh);

    /** Changes instances. */
    Instances edit(Instances instances);
}
