package frond.app.handle;

import frond.api.Handle;
import frond.api.geometry.Rotation;
import frond.api.geometry.Transform;
import frond.api.value.Vec3;
import frond.engine.catalog.InputPort;
import frond.engine.edit.GroupPorts;
import frond.engine.plan.Argument;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The knobs for a node's single places, its arrows, its box, and the turn and scale of its frame. */
record FrameKnobs(HandlePorts ports, NodeView view, WoodKnobs wood) {
    private static final List<Vec3> AXES = List.of(Vec3.X, Vec3.Y, Vec3.Z);

    /** How long an arrow looks, in picture heights. */
    private static final double ARM = 0.15;

    private static final int RING_SIDES = 48;

    Stream<Knob> all() {
        Stream<Knob> places = Stream.concat(
                each(Handle.PLACE, Vec3.class, this::place),
                each(Handle.PICK, Vec3.class, (argument, place) -> Stream.of(dot(argument, place))));
        return Stream.concat(
                places,
                ports.place(wood::position).stream()
                        .flatMap(origin -> Stream.concat(
                                each(
                                        Handle.OFFSET,
                                        Vec3.class,
                                        (argument, offset) -> Stream.of(offset(argument, origin, offset))),
                                ports.turn().stream().flatMap(turn -> turned(origin, turn)))));
    }

    private Stream<Knob> turned(Vec3 origin, Vec3 turn) {
        Rotation rotation = Rotation.ofDegrees(turn);
        return Stream.of(
                        each(
                                Handle.TURN,
                                Vec3.class,
                                (argument, same) ->
                                        IntStream.range(0, 3).mapToObj(axis -> ring(argument, origin, turn, axis))),
                        each(
                                Handle.SCALE,
                                Double.class,
                                (argument, scale) -> Stream.of(scale(argument, origin, scale))),
                        each(
                                Handle.SCALE,
                                Vec3.class,
                                (argument, factors) -> axes(rotation)
                                        .mapToObj(axis -> stretch(argument, origin, rotation, factors, axis))),
                        each(
                                Handle.BOX,
                                Vec3.class,
                                (argument, size) -> IntStream.range(0, 6)
                                        .mapToObj(side -> side(argument, origin, rotation, size, side))))
                .flatMap(knobs -> knobs);
    }

    private <T> Stream<Knob> each(Handle handle, Class<T> type, BiFunction<Argument, T, Stream<Knob>> knobs) {
        return ports.with(handle)
                .filter(argument -> argument.port().shape() != InputPort.Shape.LIST)
                .flatMap(argument ->
                        HandlePorts.values(argument, type).stream().flatMap(value -> knobs.apply(argument, value)));
    }

    private IntStream axes(Rotation rotation) {
        return IntStream.range(0, 3).filter(axis -> !view.isEndOn(rotation.apply(AXES.get(axis))));
    }

    private Stream<Knob> place(Argument argument, Vec3 place) {
        return Stream.concat(
                Stream.of(dot(argument, place)), axes(Rotation.NONE).mapToObj(axis -> {
                    Vec3 arm = view.arm(place, AXES.get(axis), ARM);
                    return knob(
                            place.plus(arm),
                            Knob.Look.ARROW,
                            axis,
                            List.of(place, place.plus(arm)),
                            (pressed, now) -> ports.set(
                                    argument, view.moved(place, arm.times(view.along(place, arm, pressed, now)))));
                }));
    }

    private Knob dot(Argument argument, Vec3 place) {
        return new Knob(
                view.shown(place),
                Knob.Look.DOT,
                -1,
                List.of(),
                (pressed, now) -> ports.set(argument, view.dragged(place, pressed, now)),
                Optional.of(argument.port())
                        .filter(port -> port.shape() == InputPort.Shape.OPTIONAL)
                        .map(port -> document ->
                                GroupPorts.removeInput(document, ports.step().path(), port.name())));
    }

    private Knob offset(Argument argument, Vec3 origin, Vec3 offset) {
        Vec3 tip = origin.plus(offset);
        return knob(
                tip,
                Knob.Look.ARROW,
                -1,
                List.of(origin, tip),
                (pressed, now) ->
                        ports.set(argument, view.moved(offset, view.at(now, tip).minus(view.at(pressed, tip)), tip)));
    }

    /** Each ring lies around the axis that its own number turns about, which the later turns have carried along. */
    private Knob ring(Argument argument, Vec3 origin, Vec3 turn, int axis) {
        Rotation carried = Rotation.ofDegrees(new Vec3(axis == 0 ? turn.x() : 0, turn.y(), axis == 1 ? 0 : turn.z()));
        Vec3 pole = carried.apply(AXES.get(axis));
        Vec3 arm = view.arm(origin, carried.apply(AXES.get((axis + 1) % 3).plus(AXES.get((axis + 2) % 3))), 1.3 * ARM);
        List<Vec3> circle = IntStream.rangeClosed(0, RING_SIDES)
                .mapToObj(side -> origin.plus(
                        Rotation.about(pole, 360.0 * side / RING_SIDES).apply(arm)))
                .toList();
        return knob(
                origin.plus(arm),
                Knob.Look.RING,
                axis,
                circle,
                (pressed, now) -> ports.set(
                        argument,
                        NodeView.nudged(turn, AXES.get(axis).times(view.around(origin, pole, pressed, now)), 0.1)));
    }

    private Knob scale(Argument argument, Vec3 origin, double scale) {
        Vec3 upLeft =
                view.toPicture().inverse().direction(view.camera().rotation().apply(new Vec3(-1, 1, 0)));
        Vec3 arm = view.arm(origin, upLeft, 0.8 * ARM);
        return knob(
                origin.plus(arm),
                Knob.Look.SQUARE,
                -1,
                List.of(origin, origin.plus(arm)),
                (pressed, now) -> ports.set(argument, scaled(scale, view.along(origin, arm, pressed, now))));
    }

    private Knob stretch(Argument argument, Vec3 origin, Rotation rotation, Vec3 factors, int axis) {
        Vec3 unit = AXES.get(axis);
        Vec3 arm = view.arm(origin, rotation.apply(unit), 0.55 * ARM);
        return knob(
                origin.plus(arm),
                Knob.Look.SQUARE,
                axis,
                List.of(origin, origin.plus(arm)),
                (pressed, now) -> ports.set(
                        argument,
                        with(factors, unit, scaled(factors.dot(unit), view.along(origin, arm, pressed, now)))));
    }

    /** The box stays centred, so both of its sides move. */
    private Knob side(Argument argument, Vec3 origin, Rotation rotation, Vec3 size, int side) {
        Transform box = Transform.of(origin, rotation, size.times(0.5));
        Vec3 unit = AXES.get(side % 3);
        Vec3 out = unit.times(side < 3 ? 1 : -1);
        Vec3 first = AXES.get((side + 1) % 3);
        Vec3 second = AXES.get((side + 2) % 3);
        List<Vec3> outline = IntStream.rangeClosed(0, 4)
                .mapToObj(corner -> box.apply(
                        out.along(first, (corner + 1) % 4 < 2 ? 1 : -1).along(second, corner % 4 < 2 ? 1 : -1)))
                .toList();
        return knob(
                box.apply(out),
                Knob.Look.SQUARE,
                side % 3,
                outline,
                (pressed, now) -> ports.set(
                        argument,
                        with(
                                size,
                                unit,
                                NodeView.rounded(
                                        Math.max(
                                                0,
                                                Math.abs(size.dot(unit))
                                                        + 2
                                                                * view.along(
                                                                        box.apply(out),
                                                                        box.direction(out)
                                                                                .unitOr(rotation.apply(out)),
                                                                        pressed,
                                                                        now)),
                                        view.arm(origin, unit, 0.002).length()))));
    }

    /** It never reaches 0, which would flatten the frame. */
    private static double scaled(double factor, double arms) {
        double changed = factor * Math.max(0.02, 1 + arms);
        return NodeView.rounded(changed, Math.abs(changed) / 200);
    }

    private static Vec3 with(Vec3 vector, Vec3 unit, double component) {
        return vector.along(unit, -vector.dot(unit)).along(unit, component);
    }

    private Knob knob(Vec3 place, Knob.Look look, int axis, List<Vec3> guide, Knob.Drag drag) {
        return new Knob(
                view.shown(place), look, axis, guide.stream().map(view::shown).toList(), drag, Optional.empty());
    }
}
