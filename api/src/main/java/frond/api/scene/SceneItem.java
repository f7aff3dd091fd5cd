package frond.api.scene;

import frond.api.Context;
import frond.api.geometry.Bounds;
import frond.api.geometry.Instances;
import java.util.List;

/** An item of a scene graph: a {@link Part}, which is an instanced mesh, or a {@link SceneObject}, which contains further items. */
public sealed interface SceneItem permits Part, SceneObject {
    /** The instances at which this item is drawn. */
    Instances instances();

    /** A copy of this item with other instances. */
    SceneItem withInstances(Instances others, Context context);

    /** All of this item's meshes at the finest level of detail, each with the instances at which it is drawn. */
    List<Part> parts();

    /** The bounding box of all the instances. */
    Bounds bounds();

    /** Whether the instances have inherited a wind frame from sites on a plant, and so sway with that plant. */
    default boolean isOnPlant() {
        return instances().attributes().windFrames().findAny().isPresent();
    }
}
