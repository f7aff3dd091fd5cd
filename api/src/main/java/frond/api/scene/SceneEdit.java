package frond.api.scene;

import frond.api.Context;
import frond.api.NodeException;
import frond.api.TooLargeException;
import frond.api.geometry.EditableGeometry;
import frond.api.geometry.ElementEdit;
import frond.api.geometry.Geometry;
import frond.api.geometry.Instances;
import frond.api.geometry.Points;
import frond.api.geometry.Transform;
import java.util.Optional;

/**
 * Applies an edit to a scene. The elements are the instances of instanced items, the vertices of non-instanced meshes, and
 * the points of finite glows.
 */
record SceneEdit(ElementEdit edit, Context context) {
    Scene of(Scene scene) {
        return scene.withItems(scene.items().stream().map(this::of).toList())
                .withGlows(scene.glows().stream().map(this::of).toList());
    }

    private Glow of(Glow glow) {
        if (glow.points() instanceof Points points) {
            return glow.withPoints(edit.edit(points));
        }
        context.warn("An endless stream stays as it is. Wire it through Take.");
        return glow;
    }

    private SceneItem of(SceneItem item) {
        if (item instanceof SceneObject object && object.instances().isOnce()) {
            // Fields read world positions, so an object's contents are transformed to world space and back.
            Transform place = object.instances().transform(0);
            return object.withLevels(
                    level -> place.equals(Transform.NONE)
                            ? of(level)
                            : of(level.transformed(place, context)).transformed(place.inverse(), context),
                    context);
        }
        try {
            return item instanceof Part part ? of(part) : item.withInstances(edit.edit(item.instances()), context);
        } catch (TooLargeException e) {
            throw e;
        } catch (NodeException e) {
            throw new NodeException(
                    e.port(),
                    e.getMessage() + " (In the scene's part \""
                            + item.parts().get(0).mesh().material().name() + "\".)");
        }
    }

    /** A part's source is edited too, since exporters prefer it to the mesh. */
    private Part of(Part part) {
        Optional<Geometry> source =
                part.source().map(bare -> EditableGeometry.of(bare).edited(edit, context));
        return part.instances().isOnce()
                ? new Part(edit.edit(part.baked(context)), Instances.ONCE, source)
                : new Part(part.mesh(), edit.edit(part.instances()), source);
    }
}
