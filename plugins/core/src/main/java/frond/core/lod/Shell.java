package frond.core.lod;

import frond.api.Context;
import frond.api.geometry.Attributes;
import frond.api.geometry.Instances;
import frond.api.geometry.Mesh;
import frond.api.geometry.Transform;
import frond.api.value.Color;

/**
 * One shell of one instance of a mesh: a branch or a leaf, where it stands.
 *
 * @param from where its triangles start among the vertices of {@code shells}, and {@code to} where they end
 * @param size no two places on it are farther apart
 * @param large whether it spans a good part of the whole plant
 */
record Shell(
        Shells shells,
        Instances instances,
        int instance,
        int from,
        int to,
        double area,
        double size,
        boolean large,
        boolean hasStoredAttributes) {
    Mesh mesh() {
        return shells.mesh;
    }

    Transform place() {
        return instances.transform(instance);
    }

    Color tint() {
        return instances.tint(instance);
    }

    /** A table of one row: the stored attributes of its instance and, over those, of one of its mesh's vertices. */
    Attributes storedAt(int vertex, Context context) {
        return !hasStoredAttributes
                ? Attributes.none(1)
                : instances
                        .attributes()
                        .stored()
                        .gathered(1, row -> instance, context)
                        .with(mesh().attributes().stored().gathered(1, row -> vertex, context));
    }

    boolean isSmallSheet() {
        return mesh().material().twoSided() && !large;
    }

    int triangles() {
        return (to - from) / 3;
    }
}
