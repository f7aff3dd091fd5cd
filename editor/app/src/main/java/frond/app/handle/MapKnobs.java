package frond.app.handle;

import frond.api.Handle;
import frond.api.geometry.Rotation;
import frond.api.geometry.Transform;
import frond.api.value.Vec3;
import frond.engine.graph.Document;
import frond.engine.plan.Argument;
import frond.engine.plan.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The knobs of an affine map, on the image of the unit square: its corner, the ends of its two axes, and the middle of its far side. */
record MapKnobs(HandlePorts ports, NodeView view) {
    /** One input, and its typed value. */
    private record Part<T>(Argument argument, T value) {}

    static boolean isMap(Step.Call step) {
        return new HandlePorts(step).with(Handle.SHEAR).findAny().isPresent();
    }

    /** While a part of its shape is wired, only its corner is certain. */
    Stream<Knob> all() {
        boolean shaped = Stream.of(Handle.TURN, Handle.SCALE, Handle.SHEAR)
                .flatMap(ports::with)
                .allMatch(HandlePorts::isTyped);
        return part(Handle.PLACE, Vec3.class).stream()
                .flatMap(move -> shaped ? frame(move) : Stream.of(corner(move, List.of())));
    }

    private Stream<Knob> frame(Part<Vec3> move) {
        Optional<Part<Double>> turn = part(Handle.TURN, Double.class);
        Optional<Part<Double>> scale = part(Handle.SCALE, Double.class);
        Optional<Part<Vec3>> stretch = part(Handle.SCALE, Vec3.class);
        Part<Double> shear = part(Handle.SHEAR, Double.class).orElseThrow();
        Vec3 factors = stretch.map(Part::value).orElse(Vec3.ONE);
        double size = scale.map(Part::value).orElse(1.0);
        double degrees = turn.map(Part::value).orElse(0.0);
        Rotation tilt = Rotation.ofDegrees(
                part(Handle.TURN, Vec3.class).map(Part::value).orElse(Vec3.ZERO));
        Transform turned = Transform.of(move.value(), tilt.times(Rotation.about(Vec3.Z, degrees)), Vec3.ONE);
        Vec3 across = Vec3.X.times(size * factors.x());
        Vec3 up = new Vec3(shear.value(), factors.y(), 0).times(size);
        double grain = view.arm(move.value(), Vec3.X, 0.002).length();
        List<Knob> knobs = new ArrayList<>(List.of(corner(
                move, Stream.of(across, across.plus(up), up).map(turned::apply).toList())));
        // An axis of no length has no direction to turn, so the other one serves.
        Vec3 lever = across.length() > 0 ? across : up;
        if (turn.isPresent() && scale.isPresent() && lever.length() > 0) {
            knobs.add(tip(
                    turned,
                    lever.equals(across) ? across : up.times(0.5),
                    Knob.Look.RING,
                    0,
                    (from, to) -> both(
                            ports.set(
                                    turn.get().argument(),
                                    NodeView.rounded(
                                            Math.IEEEremainder(degrees + bearing(to) - bearing(from), 360), 0.1)),
                            ports.set(
                                    scale.get().argument(),
                                    NodeView.rounded(
                                            size * to.length() / from.length(),
                                            grain / lever.length() * Math.abs(size))))));
        }
        if (stretch.isPresent() && size != 0) {
            double fine = grain / Math.abs(size);
            knobs.add(tip(
                    turned,
                    up,
                    Knob.Look.RING,
                    1,
                    (from, to) -> both(
                            ports.set(shear.argument(), NodeView.rounded(to.x() / size, fine)),
                            ports.set(
                                    stretch.get().argument(),
                                    new Vec3(factors.x(), NodeView.rounded(to.y() / size, fine), factors.z())))));
            knobs.add(tip(
                    turned,
                    across.along(up, 0.5),
                    Knob.Look.SQUARE,
                    -1,
                    (from, to) -> ports.set(
                            stretch.get().argument(),
                            NodeView.nudged(factors, Vec3.X.times((to.x() - from.x()) / size), fine))));
        }
        return knobs.stream();
    }

    private Knob corner(Part<Vec3> move, List<Vec3> outline) {
        Vec3 place = move.value();
        return new Knob(
                view.shown(place),
                Knob.Look.DOT,
                -1,
                outline.stream().map(view::shown).toList(),
                (pressed, now) -> ports.set(move.argument(), view.dragged(place, pressed, now)),
                Optional.empty());
    }

    /** Takes a place along the turned axes, and the edit for a drag from one such place to another. */
    private Knob tip(
            Transform turned,
            Vec3 own,
            Knob.Look look,
            int axis,
            BiFunction<Vec3, Vec3, UnaryOperator<Document>> edit) {
        Vec3 place = turned.apply(own);
        return new Knob(
                view.shown(place),
                look,
                axis,
                axis < 0 ? List.of() : List.of(view.shown(turned.origin()), view.shown(place)),
                (pressed, now) -> {
                    Vec3 way = turned.inverse().direction(view.at(now, place).minus(view.at(pressed, place)));
                    return edit.apply(own, own.plus(new Vec3(way.x(), way.y(), 0)));
                },
                Optional.empty());
    }

    private <T> Optional<Part<T>> part(Handle handle, Class<T> type) {
        return ports.with(handle)
                .flatMap(argument ->
                        HandlePorts.values(argument, type).stream().map(value -> new Part<>(argument, value)))
                .findFirst();
    }

    private static double bearing(Vec3 way) {
        return Math.toDegrees(Math.atan2(way.y(), way.x()));
    }

    private static UnaryOperator<Document> both(UnaryOperator<Document> first, UnaryOperator<Document> second) {
        return document -> second.apply(first.apply(document));
    }
}
