package frond.api.geometry;

import frond.api.Context;
import frond.api.NodeException;
import java.util.function.BiConsumer;

/**
 * Geometry that is made of points, skeletons, meshes or instances. A plugin's kind of value that implements {@link #edited}
 * works with the Set, Filter, Displace, Transform and Distance nodes, and the inspector lists its attributes.
 */
public interface EditableGeometry extends Geometry {
    /**
     * Casts geometry to this interface.
     *
     * @throws NodeException if the geometry is not editable; the message tells the user what to do
     */
    static EditableGeometry of(Geometry geometry) {
        if (geometry instanceof EditableGeometry editable) {
            return editable;
        }
        throw new NodeException(
                geometry instanceof PointStream
                        ? "An endless stream has no elements. Wire it through Take first."
                        : "This kind of geometry does not expose its elements. Wire it through a Scene node first.");
    }

    /** Geometry of the same kind, in which each set of elements is replaced by what the edit returns for it. */
    EditableGeometry edited(ElementEdit edit, Context context);

    /** Visits each point set, skeleton and mesh in this geometry, together with the instances at which it is drawn. */
    default void forEachSet(BiConsumer<ElementSet, Instances> visitor, Context context) {
        edited(new SetVisit(visitor), context);
    }
}
