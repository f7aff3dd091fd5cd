package frond.app.handle;

import frond.api.Handle;
import frond.api.geometry.Points;
import frond.api.value.Vec3;
import frond.app.session.Session;
import frond.engine.catalog.InputPort;
import frond.engine.catalog.NodeType;
import frond.engine.edit.Edits;
import frond.engine.edit.Selection;
import frond.engine.edit.Wires;
import frond.engine.file.Upgrade;
import frond.engine.graph.Document;
import frond.engine.graph.Graph;
import frond.engine.graph.GraphNode;
import frond.engine.graph.Input;
import frond.engine.layout.CardShape;
import frond.engine.literal.Literals;
import frond.engine.plan.Argument;
import frond.engine.plan.Planner;
import frond.engine.plan.Source;
import frond.engine.plan.Step;
import frond.engine.run.LiveEvaluation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Places that the user can drag, add to and remove.
 *
 * @param picked whether they lie on geometry, and so have no order
 * @param write gives the edit that stores other places
 */
record PlaceList(List<Vec3> places, boolean picked, Function<List<Vec3>, UnaryOperator<Document>> write) {

    /** Nothing if the input holds no list, or one that is not known yet. */
    static Optional<PlaceList> of(HandlePorts ports, Argument argument, Session session, LiveEvaluation live) {
        InputPort port = argument.port();
        if (port.type() == Points.class) {
            return wiredIn(ports.step(), argument, session, live);
        }
        if (port.type() == String.class) {
            return HandlePorts.values(argument, String.class).stream()
                    .findFirst()
                    .flatMap(text -> places(ports.step(), session, live)
                            .map(places -> new PlaceList(
                                    places,
                                    false,
                                    others -> ports.set(argument, PointText.edited(text, places, others)))));
        }
        return port.shape() == InputPort.Shape.LIST && port.valueType() == Vec3.class && HandlePorts.isTyped(argument)
                ? Optional.of(new PlaceList(
                        HandlePorts.values(argument, Vec3.class),
                        port.spec().handle() == Handle.PICK,
                        others -> ports.set(argument, others)))
                : Optional.empty();
    }

    Stream<Knob> knobs(NodeView view) {
        return IntStream.range(0, places.size()).mapToObj(index -> {
            Vec3 place = places.get(index);
            List<Vec3> guide =
                    picked || index == 0 ? List.of() : List.of(view.shown(places.get(index - 1)), view.shown(place));
            return new Knob(
                    view.shown(place),
                    Knob.Look.DOT,
                    -1,
                    guide,
                    (pressed, now) -> changed(all -> all.set(index, view.dragged(place, pressed, now))),
                    Optional.of(document -> changed(all -> all.remove(index)).apply(document)));
        });
    }

    /** A new place goes where it makes the way through them all least longer. */
    UnaryOperator<Document> with(Vec3 place) {
        int best = IntStream.rangeClosed(0, places.size())
                .boxed()
                .min(Comparator.<Integer>comparingDouble(index -> detour(place, index))
                        .thenComparing(Comparator.reverseOrder()))
                .orElseThrow();
        return changed(all -> all.add(best, place));
    }

    private double detour(Vec3 place, int index) {
        List<Vec3> beside = places.subList(Math.max(0, index - 1), Math.min(places.size(), index + 1));
        return beside.stream().mapToDouble(other -> other.minus(place).length()).sum()
                - (beside.size() == 2 ? beside.get(0).minus(beside.get(1)).length() : 0);
    }

    private UnaryOperator<Document> changed(Consumer<List<Vec3>> change) {
        List<Vec3> others = new ArrayList<>(places);
        change.accept(others);
        return write.apply(others);
    }

    /** Points that a node lists are edited there. Any others give way to such a node, if a plugin has one. With none wired in, the list starts at the origin. */
    private static Optional<PlaceList> wiredIn(
            Step.Call owner, Argument argument, Session session, LiveEvaluation live) {
        Optional<Source> source =
                argument.items().stream().map(Argument.Item::source).findFirst();
        if (source.orElse(null) instanceof Source.Output output
                && output.step() instanceof Step.Call maker
                && listing(maker.type()).isPresent()) {
            HandlePorts ports = new HandlePorts(maker);
            return ports.with(Handle.PLACE).findFirst().flatMap(text -> of(ports, text, session, live));
        }
        boolean ownWire = session.wholePlan()
                        .node(owner.path())
                        .input(argument.port().name())
                        .orElseThrow()
                        .wires()
                        .size()
                == argument.items().size();
        Optional<List<Vec3>> places = source.isEmpty()
                ? Optional.of(List.of(Vec3.ZERO))
                : source.get() instanceof Source.Output output && !output.list()
                        ? places(output.step(), session, live)
                        : Optional.empty();
        return places.filter(any -> ownWire)
                .flatMap(known -> session.catalog().nodes().values().stream()
                        .filter(type -> listing(type).isPresent())
                        .findFirst()
                        .map(type -> new PlaceList(
                                known,
                                false,
                                others -> document -> document.edit(
                                        owner.path().parent(),
                                        graph -> withListing(
                                                graph,
                                                session.planner(),
                                                type,
                                                others,
                                                owner.path().id(),
                                                argument.port())))));
    }

    /** The text input of a node that does nothing but list points. */
    private static Optional<InputPort> listing(NodeType type) {
        return type.inputs().stream()
                .findFirst()
                .filter(port -> type.inputs().size() == 1
                        && port.type() == String.class
                        && port.spec().handle() == Handle.PLACE);
    }

    private static Graph withListing(
            Graph graph, Planner planner, NodeType type, List<Vec3> places, String target, InputPort port) {
        String id = Graph.freeName(type.info().id(), graph.nodes()::containsKey);
        GraphNode node = Upgrade.fresh(type)
                .withInput(
                        listing(type).orElseThrow().name(), new Input.Typed(Literals.TEXT.write(PointText.of(places))));
        Graph added = Edits.add(graph, id, node, graph.position(target).moved(-CardShape.WIDTH - 50, 0));
        return Wires.connect(
                Selection.ofNode(id).placedFreely(added, planner), new Input.Wire(id, Optional.empty()), target, port);
    }

    /** The points that a step gives. It is the animated plan's step that has been evaluated. */
    private static Optional<List<Vec3>> places(Step step, Session session, LiveEvaluation live) {
        return session.animatedPlan().node(step.path()).step().flatMap(live::places);
    }
}
