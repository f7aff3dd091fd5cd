package frond.engine.edit;

import frond.api.Handle;
import frond.api.scene.Camera;
import frond.api.scene.Scene;
import frond.engine.catalog.Catalog;
import frond.engine.catalog.InputPort;
import frond.engine.catalog.NodeType;
import frond.engine.graph.CardState;
import frond.engine.graph.Document;
import frond.engine.graph.Graph;
import frond.engine.graph.GraphNode;
import frond.engine.graph.Group;
import frond.engine.graph.Input;
import frond.engine.graph.NodePath;
import frond.engine.graph.Position;
import frond.engine.layout.CardShape;
import frond.engine.literal.Literals;
import frond.engine.message.BadInputException;
import frond.engine.plan.PlannedNode;
import frond.engine.plan.PlannedOutput;
import frond.engine.plan.Planner;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A document to whose picture a camera node has been added.
 *
 * @param path that node's
 */
public record AddedCamera(Document document, NodePath path, InputPort view) {
    /** The camera joins the shown node if that is a Scene, and otherwise a new Scene that is shown in its place. */
    public static AddedCamera to(Document document, Planner planner, Camera camera) {
        Catalog catalog = planner.catalog();
        PlannedNode shown = planner.plan(document.graph()).shown(document);
        NodeType type = catalog.nodes().values().stream()
                .filter(each -> viewOf(each).isPresent() && suits(each, camera))
                .findFirst()
                .orElseThrow(() -> new BadInputException("No plugin that is enabled has a camera."));
        NodeType scene = catalog.successor("scene")
                .orElseThrow(() -> new BadInputException("No plugin that is enabled has a Scene."));
        InputPort objects = scene.inputs().stream()
                .filter(port -> port.type() == Scene.class)
                .findFirst()
                .orElseThrow();
        InputPort view = viewOf(type).orElseThrow();
        NodePath level = shown.path().parent();
        Graph graph = document.graph().inside(level);
        Position corner = graph.position(shown.path().id());
        String sceneId = shown.path().id();
        if (!shown.type().equals(Optional.of(scene))) {
            sceneId = Graph.freeName("scene", graph.nodes()::containsKey);
            corner = corner.moved(CardShape.WIDTH + 70, 0);
            PlannedOutput picture = Wires.bestOutput(shown, catalog.kinds(), objects)
                    .orElseThrow(() -> new BadInputException("The node that is shown has no picture for a camera."));
            graph = Wires.connect(
                    Edits.add(
                            graph,
                            sceneId,
                            GraphNode.of(scene.name(), scene.info().version()),
                            corner),
                    shown.wire(picture),
                    sceneId,
                    objects);
        }
        String id = Graph.freeName("camera", graph.nodes()::containsKey);
        GraphNode node = GraphNode.of(type.name(), type.info().version())
                .withInput(view.name(), new Input.Typed(Literals.VIEW.write(camera)));
        for (InputPort port : type.inputs()) {
            if (port.spec().card() && port.spec().when().startsWith(view.name() + "=")) {
                node = CardState.change(node, card -> card.withListed(port.name(), false));
            }
        }
        // It comes first, so that it takes the place of a camera within the picture, such as a morph's.
        Graph added = Edits.add(graph, id, node, corner.moved(-CardShape.WIDTH - 70, 40))
                .change(
                        sceneId,
                        own -> own.withInput(
                                objects.name(),
                                Input.of(Stream.concat(
                                                Stream.of(new Input.Wire(id, Optional.empty())),
                                                own.input(objects.name()).stream()
                                                        .flatMap(others -> others instanceof Input.Items many
                                                                ? many.items().stream()
                                                                : others.items().stream()))
                                        .toList())));
        Graph wired = Selection.ofNode(id).placedFreely(added, planner);
        return new AddedCamera(
                document.edit(level, any -> wired).withOutput(level.child(sceneId)), level.child(id), view);
    }

    /** The input of a camera node that takes a whole view, which is the one to key. */
    public static Optional<InputPort> viewOf(NodeType type) {
        return type.inputs().stream()
                .filter(port -> port.type() == Camera.class)
                .findFirst();
    }

    /** Whether a camera node is flat or 3D, as a view is. */
    public static boolean suits(NodeType type, Camera camera) {
        Handle size = camera instanceof Camera.Flat ? Handle.VIEW_HEIGHT : Handle.VIEW_DISTANCE;
        return type.inputs().stream().anyMatch(port -> port.spec().handle() == size);
    }

    /** The whole document as one group, whose output is the picture with its camera. */
    public GraphNode asGroup(String label) {
        Input.Wire shown = new Input.Wire(document.shown().orElseThrow().id(), Optional.empty());
        return GraphNode.of(GraphNode.GROUP, 1)
                .withLabel(label)
                .withGroup(new Group(document.graph(), List.of(), List.of(new Group.ExposedOutput("scene", shown))));
    }
}
