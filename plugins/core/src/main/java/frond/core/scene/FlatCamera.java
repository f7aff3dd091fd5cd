package frond.core.scene;

import frond.api.Context;
import frond.api.Handle;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.NodeException;
import frond.api.Unit;
import frond.api.scene.Camera;
import frond.api.scene.Scene;
import frond.api.value.Vec3;
import java.util.Optional;

@Info(
        id = "flat-camera",
        category = "Scene",
        doc = "Fixes the view of flat work. Animate Zoom to dive into a fractal. Wire it into a Scene.")
public record FlatCamera(
        @In(
                value = "0 0 0",
                unit = Unit.METRES,
                handle = Handle.VIEW_CENTER,
                when = "view=",
                doc = "The place in the middle of the picture.")
        Vec3 center,

        @In(
                value = "2",
                min = 1e-9,
                max = 1e12,
                softMax = 10,
                unit = Unit.METRES,
                handle = Handle.VIEW_HEIGHT,
                when = "view=",
                doc = "How much the picture spans from bottom to top, before the zoom.")
        double height,

        @In(
                value = "0",
                min = -12,
                max = 13,
                softMin = 0,
                softMax = 12,
                card = true,
                handle = Handle.VIEW_PROGRESS,
                doc = "In powers of ten: 3 is a thousand times closer.")
        double zoom,

        @In(
                doc =
                        "Centre and height as one value. Key This View sets it, and a zoom between such keys runs at an even pace.")
        Optional<Camera> view)
        implements Node<Scene> {
    @Override
    public Scene evaluate(Context context) {
        if (!(view.orElse(new Camera.Flat(center.x(), center.y(), height)) instanceof Camera.Flat seen)) {
            throw new NodeException("view", "This view is 3D. Give it to a Camera.");
        }
        return Scene.EMPTY.withCamera(new Camera.Flat(seen.x(), seen.y(), seen.height() * StrictMath.pow(10, -zoom)));
    }
}
