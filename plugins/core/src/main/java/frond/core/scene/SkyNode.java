package frond.core.scene;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.scene.Scene;
import frond.api.scene.Sky;
import frond.api.value.Color;
import java.util.Optional;

@Info(
        id = "sky",
        title = "Sky",
        category = "Scene",
        keywords = "background fog haze background season",
        doc = "The backdrop, which also lights the scene from all sides. Wire it into a Scene.")
public record SkyNode(
        @In(value = "#3f7fd0", card = true, doc = "The colour overhead.")
        Color zenith,

        @In(value = "#d3e3ee", card = true, doc = "The colour at eye level.")
        Color horizon,

        @In(value = "true", doc = "Whether a floor reaches to the horizon and takes shadows.")
        boolean floor,

        @In(value = "#66783c", doc = "The colour of that floor, and of the light that it throws back.")
        Color ground,

        @In(value = "0.3", min = 0, max = 1, doc = "How much of the sky is cloud.")
        double clouds,

        @In(value = "1", min = 0, max = 1000, softMax = 10, doc = "How quickly things fade with distance.")
        double haze)
        implements Node<Scene> {
    @Override
    public Scene evaluate(Context context) {
        return Scene.EMPTY.withSky(
                new Sky(zenith, horizon, floor ? Optional.of(ground) : Optional.empty(), clouds, haze));
    }
}
