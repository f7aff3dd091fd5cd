package frond.app.handle;

import static java.util.Objects.requireNonNull;

import frond.api.Handle;
import frond.api.PlainContext;
import frond.api.geometry.SpatialIndex;
import frond.api.geometry.Transform;
import frond.api.geometry.WoodPlace;
import frond.api.geometry.WoodStroke;
import frond.api.scene.Camera;
import frond.api.scene.Part;
import frond.api.scene.Scene;
import frond.api.value.Vec3;
import frond.app.session.Session;
import frond.engine.catalog.InputPort;
import frond.engine.catalog.Kinds;
import frond.engine.graph.Document;
import frond.engine.graph.NodePath;
import frond.engine.plan.Argument;
import frond.engine.plan.Plan;
import frond.engine.plan.PlannedInput;
import frond.engine.plan.PlannedNode;
import frond.engine.plan.Source;
import frond.engine.plan.Step;
import frond.engine.run.LiveEvaluation;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the selected node offers in the picture. It needs no window. Spots are in picture heights, right and up from the middle. */
public final class Handles {
    private final HandlePorts ports;
    private final NodeView view;
    private final List<PlaceList> lists;
    private final WoodKnobs wood;
    private final List<MapKnobs> maps;
    private final Function<NodePath, String> titles;

    private final ToIntFunction<NodePath> rows;

    private Handles(HandlePorts ports, NodeView view, List<MapKnobs> maps, Session session, LiveEvaluation live) {
        this.ports = ports;
        this.view = view;
        this.maps = maps;
        wood = new WoodKnobs(ports, view, live);
        Plan plan = session.wholePlan();
        titles = plan::title;
        rows = rowsOf(session);
        lists = Stream.concat(ports.with(Handle.PLACE), ports.with(Handle.PICK))
                .flatMap(argument -> PlaceList.of(ports, argument, session, live).stream())
                .toList();
    }

    /** Nothing unless one node is selected that has handles or is made of maps, and it is certain where its places lie in the picture. */
    public static Optional<Handles> of(Session session, LiveEvaluation live, Camera camera) {
        if (!(session.selectedNode().flatMap(PlannedNode::step).orElse(null) instanceof Step.Call step)) {
            return Optional.empty();
        }
        List<Step.Call> maps = mapsOf(step, session.catalog().kinds());
        if (maps.isEmpty()
                && step.type().inputs().stream().allMatch(port -> port.spec().handle() == Handle.NONE)) {
            return Optional.empty();
        }
        Map<Step.Call, Transform> placed = Placement.intoPicture(session);
        List<MapKnobs> frames = maps.stream()
                .filter(placed::containsKey)
                .map(map -> new MapKnobs(new HandlePorts(map), new NodeView(requireNonNull(placed.get(map)), camera)))
                .toList();
        return Optional.ofNullable(placed.get(step))
                .map(map -> new Handles(new HandlePorts(step), new NodeView(map, camera), frames, session, live));
    }

    /** Why the selected node's handles are not in the picture, if it has any. */
    public static Optional<String> whyHidden(Session session) {
        Plan plan = session.wholePlan();
        return session.selectedNode()
                .filter(node -> session.shownNode().isPresent()
                        && node.inputs().stream()
                                .anyMatch(input -> input.port().spec().handle() != Handle.NONE
                                        && input.wires().isEmpty()))
                .flatMap(node -> {
                    Map<Step.Call, Transform> placed = Placement.intoPicture(session);
                    if (!(node.step().orElse(null) instanceof Step.Call step)
                            || placed.keySet().stream()
                                    .anyMatch(other -> other.digest().equals(step.digest()))) {
                        return Optional.empty();
                    }
                    String why = placed.keySet().stream()
                            .filter(later ->
                                    later.path().parent().equals(node.path().parent())
                                            && session.plan()
                                                    .upstream(later.path().id())
                                                    .contains(node.path().id()))
                            .reduce((earlier, nearest) -> nearest)
                            .map(mover -> plan.title(mover.path()) + " moves its result")
                            .orElse("the picture does not show its result directly");
                    return Optional.of("The handles of " + plan.title(node.path()) + " are hidden, because " + why
                            + ". Press V to preview it.");
                });
    }

    /** For a node that feeds the selected one's longest list: the number of its row there, from 1. Otherwise 0. */
    private static ToIntFunction<NodePath> rowsOf(Session session) {
        List<Set<String>> sources = session.selectedNode().stream()
                .flatMap(node -> node.inputs().stream())
                .map(PlannedInput::wires)
                .max(Comparator.comparingInt(List::size))
                .filter(wires -> wires.size() > 1)
                .orElse(List.of())
                .stream()
                .map(wire -> session.plan().upstream(wire.node()))
                .toList();
        int depth = session.level().ids().size();
        return path -> 1
                + IntStream.range(0, sources.size())
                        .filter(row -> path.ids().size() > depth
                                && sources.get(row).contains(path.ids().get(depth)))
                        .findFirst()
                        .orElse(-1);
    }

    /** The maps among a step and its parts, which are what feeds it and has no picture of its own. */
    private static List<Step.Call> mapsOf(Step.Call whole, Kinds kinds) {
        Set<Step.Call> found = new LinkedHashSet<>(List.of(whole));
        for (Deque<Step.Call> open = new ArrayDeque<>(found); !open.isEmpty(); ) {
            for (Source.Output need : open.remove().needs()) {
                if (need.step() instanceof Step.Call part && !kinds.hasPicture(need.type()) && found.add(part)) {
                    open.add(part);
                }
            }
        }
        return found.stream().filter(MapKnobs::isMap).toList();
    }

    /** A node that is made of maps shows those in place of its own frame. */
    public List<Knob> knobs() {
        return Stream.concat(
                        maps.isEmpty()
                                ? Stream.concat(new FrameKnobs(ports, view, wood).all(), wood.all())
                                : maps.stream()
                                        .flatMap(map -> map.all()
                                                .map(knob -> knob.of(
                                                        titles.apply(map.ports()
                                                                .step()
                                                                .path()),
                                                        rows.applyAsInt(map.ports()
                                                                .step()
                                                                .path())))),
                        lists.stream().flatMap(list -> list.knobs(view)))
                .toList();
    }

    /** The nearest knob, if one is within a distance. */
    public Optional<Knob> knobAt(Vec3 spot, double reach) {
        return knobs().stream()
                .filter(knob -> distance(knob.place(), spot) <= reach)
                .min(Comparator.comparingDouble(knob -> distance(knob.place(), spot)));
    }

    /** Whether the user can add to a list of free places. */
    public boolean adds() {
        return lists.stream().anyMatch(list -> !list.picked());
    }

    /** Whether a click on the geometry means anything. */
    public boolean picks() {
        return open().findAny().isPresent();
    }

    /** Whether a drag from the wood draws a stroke. */
    public boolean draws() {
        return wood.draws();
    }

    /** The drag that draws a stroke from a spot, if the node takes strokes and there is wood. */
    public Optional<Knob.Drag> drawing(Vec3 spot) {
        return wood.drawing(spot);
    }

    /** A place that may be absent is picked only while it is, since the node may since have moved what it was picked on. */
    private Stream<Argument> open() {
        return ports.with(Handle.PICK)
                .filter(argument ->
                        HandlePorts.isTyped(argument) && argument.port().valueType() != WoodStroke.class)
                .filter(argument -> argument.port().shape() != InputPort.Shape.OPTIONAL
                        || argument.items().isEmpty());
    }

    /** Adds a place, as far from the camera as the one that looks nearest, or else as the node's origin. */
    public Optional<UnaryOperator<Document>> adding(Vec3 spot) {
        return lists.stream().filter(list -> !list.picked()).findFirst().map(list -> {
            Vec3 beside = list.places().stream()
                    .min(Comparator.comparingDouble(place -> distance(view.shown(place), spot)))
                    .orElse(Vec3.ZERO);
            return list.with(view.moved(beside, view.at(spot, beside).minus(beside)));
        });
    }

    /** Stores the place that is seen at a spot. Leaves and whatever else stands on a plant are looked through. */
    public Optional<UnaryOperator<Document>> picking(Vec3 spot, Scene scene) {
        return open().findFirst()
                .flatMap(argument -> (argument.port().valueType() == WoodPlace.class
                                ? wood.seenAt(spot)
                                : seenAt(spot, scene))
                        .map(place -> ports.set(
                                argument,
                                argument.port().shape() == InputPort.Shape.LIST
                                        ? Stream.concat(
                                                        HandlePorts.values(
                                                                argument,
                                                                argument.port().valueType())
                                                                .stream(),
                                                        Stream.of(place))
                                                .toList()
                                        : place)));
    }

    private Optional<Vec3> seenAt(Vec3 spot, Scene scene) {
        List<Part> solid = scene.parts().stream()
                .filter(part -> !part.isOnPlant() && !part.mesh().material().twoSided())
                .toList();
        Scene targets = Scene.EMPTY.withParts(solid.isEmpty() ? scene.parts() : solid);
        return SpatialIndex.pick(targets, view.camera().rayThrough(spot), new PlainContext())
                .map(hit -> view.toPicture().inverse().apply(hit.position()))
                .map(exact -> NodeView.nudged(
                        Vec3.ZERO, exact, view.arm(exact, Vec3.X, 0.0005).length()));
    }

    private double distance(Vec3 place, Vec3 spot) {
        return view.camera()
                .project(place)
                .map(seen -> Math.hypot(seen.x() - spot.x(), seen.y() - spot.y()))
                .orElse(Double.POSITIVE_INFINITY);
    }
}
