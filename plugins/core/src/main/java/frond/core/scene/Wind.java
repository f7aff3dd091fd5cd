package frond.core.scene;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.Unit;
import frond.api.geometry.Rotation;
import frond.api.scene.Scene;
import frond.api.value.Vec3;

@Info(
        id = "wind",
        category = "Scene",
        keywords = "sway breeze",
        doc =
                "Sways the picture as the timeline plays, by each material's bend and flutter. It changes no geometry. Wire it into a Scene.")
public record Wind(
        @In(value = "1", min = 0, max = 10, softMax = 3, card = true, doc = "0 is calm, 1 a fresh breeze.")
        double strength,

        @In(
                value = "90",
                softMin = -180,
                softMax = 180,
                unit = Unit.DEGREES,
                doc = "Where it blows to: 0 is the front, 90 the right.")
        double bearing)
        implements Node<Scene> {
    @Override
    public Scene evaluate(Context context) {
        return Scene.EMPTY.withWind(
                Rotation.about(Vec3.Y, bearing).apply(Vec3.Z).times(strength));
    }
}
