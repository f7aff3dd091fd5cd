package frond.core.scene;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.scene.Scene;
import java.util.List;

@Info(
        id = "merge",
        category = "Scene",
        keepsPlaces = true,
        doc =
                "Makes one object of two. Given two lists, such as the wood and the leaves of twelve trees, it joins them pair by pair.")
public record Merge(
        @In(doc = "One object.") Scene first,
        @In(doc = "The other.") Scene second,

        @In(value = "", doc = "With a name, it is one object of that name in an exported file.")
        String name)
        implements Node<Scene> {
    @Override
    public Scene evaluate(Context context) {
        return new SceneNode(List.of(first, second), name).evaluate(context);
    }
}
