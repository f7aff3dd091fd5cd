package frond.core.scene;

import frond.api.Context;
import frond.api.Handle;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.NodeException;
import frond.api.Unit;
import frond.api.scene.Camera;
import frond.api.scene.Lens;
import frond.api.scene.Scene;
import frond.api.value.Vec3;
import java.util.Optional;

@Info(
        id = "camera",
        title = "Camera",
        category = "Scene",
        keywords = "depth of field bokeh blur lens",
        doc =
                "Fixes the point of view. For a turntable, wire the Time node's Fraction into Turns. Wire it into a Scene.")
public record CameraNode(
        @In(value = "0 3 0", unit = Unit.METRES, handle = Handle.VIEW_CENTER, when = "view=", doc = "What it looks at.")
        Vec3 target,

        @In(
                value = "16",
                min = 1e-6,
                max = 1e12,
                softMax = 100,
                unit = Unit.METRES,
                card = true,
                handle = Handle.VIEW_DISTANCE,
                when = "view=",
                doc = "How far away it is.")
        double distance,

        @In(
                value = "25",
                softMin = -180,
                softMax = 180,
                unit = Unit.DEGREES,
                handle = Handle.VIEW_YAW,
                when = "view=",
                doc = "Its bearing from the target: 0 is in front.")
        double yaw,

        @In(
                value = "0",
                softMin = 0,
                softMax = 1,
                card = true,
                handle = Handle.VIEW_PROGRESS,
                doc = "How many times it has gone round from there.")
        double turns,

        @In(
                value = "6",
                min = -89,
                max = 89,
                unit = Unit.DEGREES,
                handle = Handle.VIEW_PITCH,
                when = "view=",
                doc = "How far above the target it is.")
        double pitch,

        @In(
                value = "30",
                min = 1,
                max = 150,
                softMax = 90,
                unit = Unit.DEGREES,
                handle = Handle.VIEW_FOV,
                when = "view=",
                doc = "The angle that the picture spans from bottom to top.")
        double fov,

        @In(doc = "Target, distance, yaw, pitch and field of view as one value. Key This View sets it.")
        Optional<Camera> view,

        @In(
                value = "0",
                min = 0,
                max = 1e6,
                softMax = 0.3,
                unit = Unit.METRES,
                section = "Lens",
                doc = "The diameter of the lens. A wider one blurs more of what is out of focus.")
        double aperture,

        @In(
                value = "0",
                min = 0,
                max = 1e12,
                softMax = 100,
                unit = Unit.METRES,
                when = "aperture!=0",
                doc = "The distance that is sharp. At 0 it is the target's.")
        double focus,

        @In(
                value = "0",
                min = -10,
                max = 10,
                softMin = -0.5,
                softMax = 0.5,
                label = "Shift X",
                doc = "Moves the frame to the right, in picture heights, without turning the camera.")
        double shiftX,

        @In(
                value = "0",
                min = -10,
                max = 10,
                softMin = -0.5,
                softMax = 0.5,
                label = "Shift Y",
                doc = "Moves the frame up, so that tall trees stay upright in a view from the ground.")
        double shiftY,

        @In(value = "0", min = -30, max = 30, softMin = -3, softMax = 3, doc = "Brightness, in stops.")
        double exposure)
        implements Node<Scene> {
    @Override
    public Scene evaluate(Context context) {
        if (!(view.orElse(new Camera.Orbit(target, distance, yaw, pitch, fov)) instanceof Camera.Orbit seen)) {
            throw new NodeException("view", "This view is flat. Give it to a Flat Camera.");
        }
        return Scene.EMPTY.withCamera(new Camera.Orbit(
                seen.target(),
                seen.distance(),
                seen.yaw() % 360 + 360 * (turns % 1),
                seen.pitch(),
                seen.fov(),
                new Lens(aperture, focus, shiftX, shiftY, exposure)));
    }
}
