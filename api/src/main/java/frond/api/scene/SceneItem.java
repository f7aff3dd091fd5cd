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

    /** Whether it was placed on a plant, and so bends in the wind as that plant's wood does. */
    boolean isOnPlant();
}
