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
        doc = "The backdrop, which also lights the scene from all sides. Wire it into a Scene.")
public record SkyNode(
        @In(value = "#5b93d6", card = true, doc = "The colour overhead.")
        Color zenith,

        @In(value = "#dce9f0", card = true, doc = "The colour at eye level.")
        Color horizon,

        @In(value = "true", doc = "Whether a floor reaches to the horizon and takes shadows.")
        boolean floor,

        @In(value = "#7d8c58", doc = "The colour of that floor.")
        Color ground)
        implements Node<Scene> {
    @Override
    public Scene evaluate(Context context) {
        return Scene.EMPTY.withSky(new Sky(zenith, horizon, floor ? Optional.of(ground) : Optional.empty()));
    }
}
