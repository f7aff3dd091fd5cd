package frond.core.scene;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.geometry.Instances;
import frond.api.scene.Scene;
import frond.api.scene.SceneObject;
import java.util.List;

@Info(
        id = "scene",
        title = "Scene",
        category = "Scene",
        keepsPlaces = true,
        doc = "Puts everything that is wired into it in one picture: geometry, a Sky, a Sun, a Wind.")
public record SceneNode(
        @In(doc = "Any geometry, and any number of wires.") List<Scene> objects,

        @In(value = "", doc = "With a name, it is one object of that name in an exported file.")
        String name)
        implements Node<Scene> {
    @Override
    public Scene evaluate(Context context) {
        SceneSettings.warnBeyond(1, objects, "Only the first {} counts.", context);
        Scene all = SharedWind.apply(Scene.merge(objects), context);
        return name.isBlank()
                ? all
                : all.withItems(List.of(new SceneObject(name.strip(), List.of(all), Instances.ONCE, false, context)));
    }
}
