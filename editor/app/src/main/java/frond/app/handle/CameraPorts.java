package frond.app.handle;

import frond.api.Handle;
import frond.api.scene.Camera;
import frond.api.value.Vec3;
import frond.app.session.Session;
import frond.engine.catalog.InputPort;
import frond.engine.catalog.NodeType;
import frond.engine.edit.AddedCamera;
import frond.engine.graph.Document;
import frond.engine.graph.NodePath;
import frond.engine.plan.Argument;
import frond.engine.plan.PlannedNode;
import frond.engine.plan.Step;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A node that sets the camera, and the edits that aim it. Its wired inputs stay as they are. */
public final class CameraPorts {
    private static final Set<Handle> OF_A_VIEW = EnumSet.range(Handle.VIEW_CENTER, Handle.VIEW_PROGRESS);

    private final HandlePorts ports;

    private CameraPorts(Step.Call step) {
        ports = new HandlePorts(step);
    }

    public static boolean isCamera(NodeType type) {
        return type.inputs().stream().anyMatch(port -> port.spec().handle() == Handle.VIEW_CENTER);
    }

    public static Optional<CameraPorts> of(PlannedNode node) {
        return node.step().orElse(null) instanceof Step.Call step && isCamera(step.type())
                ? Optional.of(new CameraPorts(step))
                : Optional.empty();
    }

    /** The camera nodes whose result reaches the picture as it is. */
    public static List<Step.Call> inPicture(Session session) {
        return Placement.intoPicture(session).keySet().stream()
                .filter(step -> isCamera(step.type()))
                .toList();
    }

    /** The node that sets the picture's camera: the only one that may, or else the selected one of those. */
    public static Optional<CameraPorts> ofPicture(Session session) {
        List<Step.Call> all = inPicture(session);
        return all.stream()
                .filter(step -> all.size() == 1
                        || session.selectedNode().flatMap(PlannedNode::step).equals(Optional.of(step)))
                .findFirst()
                .map(CameraPorts::new);
    }

    public NodePath path() {
        return ports.step().path();
    }

    public boolean suits(Camera camera) {
        return AddedCamera.suits(ports.step().type(), camera);
    }

    public Optional<InputPort> view() {
        return AddedCamera.viewOf(ports.step().type());
    }

    /** A view without the digits that could not be seen. */
    public static Camera tidy(Camera view) {
        return tidy(view, view);
    }

    private static Camera tidy(Camera view, Camera seen) {
        Vec3 center = (Vec3) tidy(view.center(), seen);
        DoubleUnaryOperator number = value -> (Double) tidy(value, seen);
        return view instanceof Camera.Orbit orbit
                ? new Camera.Orbit(
                        center,
                        number.applyAsDouble(orbit.distance()),
                        number.applyAsDouble(orbit.yaw()),
                        number.applyAsDouble(orbit.pitch()),
                        orbit.fov())
                : new Camera.Flat(center.x(), center.y(), number.applyAsDouble(2 * view.halfHeight()));
    }

    /** The value for its view input with which it would give {@code to}, now that it gives {@code from}. Its turns or its zoom come on top of that. */
    public Camera viewAfter(Camera from, Camera to) {
        Function<Handle, Object> own = handle -> typedView()
                .map(argument -> part(HandlePorts.values(argument, Camera.class).get(0), handle))
                .or(() -> ports.with(handle)
                        .flatMap(argument ->
                                HandlePorts.values(argument, argument.port().valueType()).stream())
                        .findFirst())
                .orElse(part(from, handle));
        Function<Handle, Object> moved =
                handle -> shifted(handle, own.apply(handle), part(from, handle), part(to, handle));
        return tidy(
                to instanceof Camera.Orbit orbit
                        ? new Camera.Orbit(
                                to.center(),
                                orbit.distance(),
                                (Double) moved.apply(Handle.VIEW_YAW),
                                orbit.pitch(),
                                orbit.fov())
                        : new Camera.Flat(to.center().x(), to.center().y(), (Double) moved.apply(Handle.VIEW_HEIGHT)),
                to);
    }

    /** That input, if it has a view typed in, which then takes the place of the separate inputs. */
    private Optional<Argument> typedView() {
        return ports.step().arguments().stream()
                .filter(argument -> !HandlePorts.values(argument, Camera.class).isEmpty())
                .findFirst();
    }

    /** Makes it give this very view. */
    public UnaryOperator<Document> taking(Camera view) {
        List<UnaryOperator<Document>> edits = Stream.concat(
                        typed().map(argument -> ports.set(
                                argument, tidy(part(view, argument.port().spec().handle()), view))),
                        typedView().map(argument -> ports.set(argument, tidy(view))).stream())
                .toList();
        return document -> all(edits, document);
    }

    /** Moves it as one view has become another. It goes by differences, so whatever animates the node goes on doing so. */
    public UnaryOperator<Document> moving(Camera from, Camera to) {
        if (typedView().isPresent()) {
            return ports.set(typedView().get(), viewAfter(from, to));
        }
        List<UnaryOperator<Document>> edits = new ArrayList<>();
        typed().forEach(argument -> {
            Handle handle = argument.port().spec().handle();
            Object old =
                    HandlePorts.values(argument, argument.port().valueType()).get(0);
            if (!part(from, handle).equals(part(to, handle))) {
                edits.add(ports.set(argument, tidy(shifted(handle, old, part(from, handle), part(to, handle)), to)));
            }
        });
        return document -> all(edits, document);
    }

    private static Document all(List<UnaryOperator<Document>> edits, Document document) {
        Document changed = document;
        for (UnaryOperator<Document> edit : edits) {
            changed = edit.apply(changed);
        }
        return changed;
    }

    private Stream<Argument> typed() {
        return ports.step().arguments().stream()
                .filter(argument ->
                        OF_A_VIEW.contains(argument.port().spec().handle()) && HandlePorts.isTyped(argument));
    }

    private static Object shifted(Handle handle, Object old, Object from, Object to) {
        return switch (handle) {
            case VIEW_CENTER -> ((Vec3) old).plus(((Vec3) to).minus((Vec3) from));
            case VIEW_DISTANCE, VIEW_HEIGHT -> (Double) old * (Double) to / (Double) from;
            default -> Math.IEEEremainder((Double) old + (Double) to - (Double) from, 360);
        };
    }

    private static Object part(Camera camera, Handle handle) {
        if (camera instanceof Camera.Orbit orbit && handle != Handle.VIEW_CENTER) {
            return Map.of(
                            Handle.VIEW_DISTANCE,
                            orbit.distance(),
                            Handle.VIEW_YAW,
                            orbit.yaw(),
                            Handle.VIEW_PITCH,
                            orbit.pitch(),
                            Handle.VIEW_FOV,
                            orbit.fov())
                    .getOrDefault(handle, 0.0);
        }
        return handle == Handle.VIEW_CENTER
                ? camera.center()
                : (Object) (handle == Handle.VIEW_HEIGHT ? 2 * camera.halfHeight() : 0);
    }

    /** Drops the digits that could not be seen. */
    private static Object tidy(Object value, Camera view) {
        return value instanceof Vec3 center
                ? NodeView.nudged(
                        Vec3.ZERO,
                        center,
                        1e-5 * view.project(view.center()).orElseThrow().z())
                : (Object) NodeView.rounded((Double) value, 1e-5 * Math.abs((Double) value));
    }
}
