package frond.api.geometry;

import frond.api.Context;
import frond.api.NodeException;
import java.util.function.BiConsumer;

/**
 * Geometry that is made of points, skeletons, meshes or instances. A plugin's kind that implements {@link #edited} works with Set,
 * Filter, Displace, Transform and Distance, and the inspector lists its attributes.
 */
public interface EditableGeometry extends Geometry {
    /**
     * Casts any geometry.
     *
     * @throws NodeException that tells the user what to do, if the geometry has no elements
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

    /** Visits each of its point sets, skeletons and meshes, with the instances at which that set stands. */
    default void forEachSet(BiConsumer<ElementSet, Instances> visitor, Context context) {
        edited(new SetVisit(visitor), context);
    }
}
