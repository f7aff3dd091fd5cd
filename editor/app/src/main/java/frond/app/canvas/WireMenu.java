package frond.app.canvas;

import frond.engine.edit.Wires;
import frond.engine.graph.Graph;
import frond.engine.graph.Input;
import frond.engine.layout.CardShape;
import frond.engine.plan.PlannedInput;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** What a right click on a wire offers. */
record WireMenu(CanvasModel model, WireShape wireShape, Point2D place) {
    void open(Hit hit) {
        List<Popups.Choice> choices = new ArrayList<>();
        choices.add(new Popups.Choice("Insert Node…", this::insertNode));
        choices.add(
                hit instanceof Hit.Reroute point
                        ? edit(
                                "Remove Reroute Point",
                                graph -> wireShape.rerouted(graph, points -> points.remove(point.index())))
                        : edit("Add Reroute Point", graph -> wireShape.withReroute(graph, place)));
        Input.Wire wire = wireShape.wire();
        choices.add(edit(
                wire.isMuted() ? "Unmute" : "Mute",
                graph -> Wires.replace(
                        graph,
                        wireShape.to().nodeId(),
                        wireShape.to().input(),
                        wire,
                        Optional.of(wire.withMuted(!wire.isMuted())))));
        choices.add(edit("Unplug", wireShape::removedFrom));
        model.popups().choose(place, choices);
    }

    private Popups.Choice edit(String text, UnaryOperator<Graph> change) {
        return new Popups.Choice(text, () -> model.session().edit(text, change));
    }

    private void insertNode() {
        Class<?> given = wireShape.from().output().type();
        PlannedInput input = wireShape.to().input();
        model.searchAndAdd(
                place,
                CanvasModel.position(place).moved(-CardShape.WIDTH / 2, -CardShape.HEADER / 2),
                node -> Wires.bestInput(node, model.kinds(), given).stream()
                        .flatMapToInt(entry -> Wires.bestOutput(node, model.kinds(), input.port()).stream()
                                .mapToInt(exit ->
                                        Wires.distance(given, entry.port()) + Wires.distance(exit, input.port())))
                        .findFirst(),
                (graph, node) -> Wires.insert(
                                graph,
                                model.session()
                                        .planner()
                                        .plan(model.session()
                                                .document()
                                                .graph()
                                                .edit(model.session().level(), any -> graph))
                                        .inside(model.session().level()),
                                model.kinds(),
                                node.path().id(),
                                wireShape.wire(),
                                wireShape.to().nodeId(),
                                input)
                        .orElse(graph));
    }
}
