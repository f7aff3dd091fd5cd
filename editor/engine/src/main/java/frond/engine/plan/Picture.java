package frond.engine.plan;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.scene.Scene;
import frond.engine.catalog.Kinds;
import frond.engine.catalog.NodeType;
import frond.engine.message.Problem;
import java.util.List;

/** The node that no graph holds: it makes one scene of all that the shown node gives, through the usual cache. */
@Info(id = "picture", category = "", doc = "")
record Picture(@In(doc = "") List<Scene> scenes) implements Node<Scene> {
    private static final NodeType TYPE = NodeType.internal(Picture.class);

    @Override
    public Scene evaluate(Context context) {
        return Scene.merge(scenes);
    }

    static Feed of(PlannedNode node, Kinds kinds) {
        if (node.result() instanceof Feed.Blocked) {
            return node.result();
        }
        List<Argument.Link> links = node.outlets().stream()
                .flatMap(outlet -> outlet.feed().stream())
                .flatMap(
                        feed -> kinds
                                .conversion(feed.type(), Scene.class)
                                .map(conversion -> new Argument.Link(feed, conversion))
                                .stream())
                .toList();
        if (links.isEmpty()) {
            String gives = node.outlets().stream()
                    .filter(outlet -> outlet.feed().isPresent())
                    .map(outlet -> "Its " + kinds.of(outlet.type()).name()
                            + " has no picture. Show a node that makes geometry.")
                    .findFirst()
                    .orElse("It gives nothing to show.");
            return new Feed.Blocked(node.path(), Problem.at("", gives), Scene.class);
        }
        return NodePlanner.whole(new Step.Call(
                node.path(), TYPE, List.of(new Argument(TYPE.inputs().get(0), links))));
    }
}
