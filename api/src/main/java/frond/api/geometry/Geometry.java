package frond.api.geometry;

import frond.api.Context;
import frond.api.Value;

/** A value that has a place in space. */
public interface Geometry extends Value {
    /** Its axis-aligned bounding box. */
    Bounds bounds();

    /**
     * Geometry of the same kind, moved by a transform whose determinant is not 0. The Transform node calls this.
     *
     * @throws NodeException if the kind neither overrides this nor is {@link EditableGeometry}
     */
    default Geometry transformed(Transform transform, Context context) {
        return EditableGeometry.of(this).edited(new TransformEdit(transform, context), context);
    }
}
