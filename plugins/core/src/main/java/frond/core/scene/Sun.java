package frond.core.scene;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.Unit;
import frond.api.scene.Light;
import frond.api.scene.Scene;
import frond.api.value.Color;

@Info(
        id = "sun",
        category = "Scene",
        keywords = "light shadow lamp",
        doc = "The light that casts shadows. Wire it into a Scene.")
public record Sun(
        @In(
                value = "-35",
                softMin = -180,
                softMax = 180,
                unit = Unit.DEGREES,
                card = true,
                doc = "Its bearing: 0 is in front, 90 to the right.")
        double azimuth,

        @In(value = "48", min = 0, max = 90, unit = Unit.DEGREES, card = true, doc = "Its height above the horizon.")
        double elevation,

        @In(value = "#fff1dc", doc = "Its colour.") Color color,

        @In(value = "1", min = 0, max = 100, softMax = 3, doc = "1 is a clear day.")
        double strength)
        implements Node<Scene> {
    @Override
    public Scene evaluate(Context context) {
        return Scene.EMPTY.withLight(new Light(azimuth, elevation, color, strength));
    }
}
