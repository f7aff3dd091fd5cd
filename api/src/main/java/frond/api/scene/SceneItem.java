package frond.api.scene;

import frond.api.Context;
import frond.api.geometry.Bounds;
import frond.api.geometry.Instances;
import java.util.List;

/** What a scene lists: a mesh, or an object that holds further items. */
public sealed interface SceneItem permits Part, SceneObject {
    /** Where it stands. */
    Instances instances();

    /** The same item at other places. */
    SceneItem withInstances(Instances others, Context context);

    /** All its meshes at their finest, each with the places where it is drawn. */
    List<Part> parts();

    /** A box around all the instances. */
    Bounds bounds();

    /** Whether its instances have inherited a wind frame from sites on a plant, and so move with that plant. */
    default boolean isOnPlant() {
        return instances().attributes().windFrames().findAny().isPresent();
    }
}
