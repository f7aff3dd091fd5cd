package frond.api.geometry;

import frond.api.Context;
import frond.api.Value;

/** A value that has a position and an extent in space. */
public interface Geometry extends Value {
    /** The axis-aligned bounding box. */
    Bounds bounds();

    /**
     * A transformed copy, of the same kind. The transform's determinant must not be 0. The Transform node calls this.
     *
     * @throws frond.api.NodeException if the class neither overrides this method nor implements {@link EditableGeometry}
     */
    default Geometry transformed(Transform transform, Context context) {
        return EditableGeometry.of(this).edited(new TransformEdit(transform, context), context);
    }
}
