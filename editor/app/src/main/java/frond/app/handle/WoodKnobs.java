package frond.app.handle;

import frond.api.Handle;
import frond.api.geometry.Skeleton;
import frond.api.geometry.WoodPlace;
import frond.api.geometry.WoodSpot;
import frond.api.geometry.WoodStroke;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import frond.engine.catalog.InputPort;
import frond.engine.edit.GroupPorts;
import frond.engine.graph.Document;
import frond.engine.plan.Argument;
import frond.engine.run.LiveEvaluation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The knobs of the places and strokes that lie on a plant, and the edits that add more. They show where their limbs are now. */
final class WoodKnobs {
    /** In picture heights: how far a drawn line may stray from the points that are kept of it. */
    private static final double STRAY = 0.008;

    private final HandlePorts ports;
    private final NodeView view;
    private final Optional<Skeleton> given;
    private final Optional<Skeleton> grown;

    WoodKnobs(HandlePorts ports, NodeView view, LiveEvaluation live) {
        this.ports = ports;
        this.view = view;
        given = ports.step()
                .firstInput(Skeleton.class)
                .flatMap(source -> live.skeleton(source.step().path(), source.output()));
        grown = live.skeleton(ports.step().path(), 0);
    }

    Stream<Knob> all() {
        return Stream.concat(
                typed(WoodPlace.class).flatMap(argument -> each(argument, WoodPlace.class, this::knobs)),
                typed(WoodStroke.class).flatMap(argument -> each(argument, WoodStroke.class, this::knobs)));
    }

    /** Where a place is on the node's input. */
    Vec3 position(WoodPlace place) {
        return position(place, given);
    }

    private static Vec3 position(WoodPlace place, Optional<Skeleton> wood) {
        return wood.flatMap(place::onItsLimb)
                .map(spot -> spot.vertex().position())
                .orElse(place.position());
    }

    /** The place on the node's input that is seen at a spot. */
    Optional<WoodPlace> seenAt(Vec3 spot) {
        return seenAt(spot, given);
    }

    private Optional<WoodPlace> seenAt(Vec3 spot, Optional<Skeleton> wood) {
        return wood.flatMap(skeleton -> WoodSpot.seen(skeleton, view.ray(spot)))
                .map(WoodPlace::tiedTo)
                .map(exact -> new WoodPlace(
                        view.moved(Vec3.ZERO, exact.position(), exact.position()),
                        exact.limb(),
                        NodeView.rounded(exact.along(), 1e-4)));
    }

    boolean draws() {
        return typed(WoodStroke.class).findAny().isPresent();
    }

    /** The drag that draws a stroke from the wood at a spot, in the plane that faces the camera. */
    Optional<Knob.Drag> drawing(Vec3 spot) {
        return typed(WoodStroke.class)
                .findFirst()
                .flatMap(argument -> seenAt(spot, grown).map(foot -> {
                    List<WoodStroke> before = HandlePorts.values(argument, WoodStroke.class);
                    // A count would be reused after a stroke is removed, or by another node, and edits on the old limb
                    // would jump to this one.
                    int number = 1
                            + new Seed(foot.hashCode())
                                    .child(spot.hashCode())
                                    .child(before.size())
                                    .dice()
                                    .nextInt(999_999);
                    List<Vec3> spots = new ArrayList<>(List.of(spot));
                    return (pressed, now) -> {
                        spots.add(now);
                        List<Vec3> offsets = corners(spots)
                                .map(corner -> view.moved(
                                        Vec3.ZERO,
                                        view.at(corner, foot.position()).minus(foot.position()),
                                        foot.position()))
                                .toList();
                        return ports.set(
                                argument,
                                Stream.concat(before.stream(), Stream.of(new WoodStroke(foot, offsets, number)))
                                        .toList());
                    };
                }));
    }

    /** The Douglas-Peucker simplification of a line, without its first point. */
    private static Stream<Vec3> corners(List<Vec3> line) {
        Vec3 last = line.get(line.size() - 1);
        Vec3 chord = last.minus(line.get(0));
        IntToDoubleFunction stray = place -> {
            Vec3 way = line.get(place).minus(line.get(0));
            return way.along(chord, -Math.max(0, Math.min(1, way.dot(chord) / (chord.dot(chord) + 1e-30))))
                    .length();
        };
        int farthest = IntStream.range(0, line.size())
                .boxed()
                .max(Comparator.comparingDouble(stray::applyAsDouble))
                .orElseThrow();
        return stray.applyAsDouble(farthest) <= STRAY
                ? Stream.of(last)
                : Stream.concat(corners(line.subList(0, farthest + 1)), corners(line.subList(farthest, line.size())));
    }

    private Stream<Argument> typed(Class<?> type) {
        return ports.with(Handle.PICK)
                .filter(argument -> argument.port().valueType() == type && HandlePorts.isTyped(argument));
    }

    /** Gives each value of an input to {@code knobs}, with the edit that replaces it or, given nothing, removes it. */
    private <T> Stream<Knob> each(
            Argument argument,
            Class<T> type,
            BiFunction<T, Function<Optional<T>, UnaryOperator<Document>>, Stream<Knob>> knobs) {
        List<T> values = HandlePorts.values(argument, type);
        return IntStream.range(0, values.size())
                .boxed()
                .flatMap(index -> knobs.apply(values.get(index), other -> {
                    if (argument.port().shape() == InputPort.Shape.LIST) {
                        return ports.set(argument, replaced(values, index, other));
                    }
                    return other.map(value -> ports.set(argument, value))
                            .orElse(document -> GroupPorts.removeInput(
                                    document,
                                    ports.step().path(),
                                    argument.port().name()));
                }));
    }

    private static <T> List<T> replaced(List<T> values, int index, Optional<T> other) {
        return Stream.of(
                        values.stream().limit(index),
                        other.stream(),
                        values.stream().skip(index + 1L))
                .flatMap(part -> part)
                .toList();
    }

    /** A place slides along the wood under the pointer, and stays where it last was while there is none. */
    private Stream<Knob> knobs(WoodPlace place, Function<Optional<WoodPlace>, UnaryOperator<Document>> replace) {
        return Stream.of(sliding(place, position(place), replace));
    }

    private Knob sliding(
            WoodPlace place, Vec3 position, Function<Optional<WoodPlace>, UnaryOperator<Document>> replace) {
        AtomicReference<WoodPlace> last = new AtomicReference<>(place);
        return new Knob(
                view.shown(position),
                Knob.Look.DOT,
                -1,
                List.of(),
                (pressed, now) -> replace.apply(
                        Optional.of(last.updateAndGet(before -> seenAt(now).orElse(before)))),
                Optional.of(replace.apply(Optional.empty())));
    }

    private Stream<Knob> knobs(WoodStroke stroke, Function<Optional<WoodStroke>, UnaryOperator<Document>> replace) {
        Vec3 foot = position(stroke.foot(), grown);
        List<Vec3> points = stroke.points();
        Stream<Knob> along = IntStream.range(0, points.size()).mapToObj(index -> {
            Vec3 place = foot.plus(points.get(index));
            Function<Optional<Vec3>, UnaryOperator<Document>> set = other -> replace.apply(
                    Optional.of(new WoodStroke(stroke.foot(), replaced(points, index, other), stroke.number()))
                            .filter(left -> !left.points().isEmpty()));
            return new Knob(
                    view.shown(place),
                    Knob.Look.DOT,
                    -1,
                    List.of(view.shown(index == 0 ? foot : foot.plus(points.get(index - 1))), view.shown(place)),
                    (pressed, now) -> set.apply(Optional.of(
                            view.moved(points.get(index), view.at(now, place).minus(view.at(pressed, place)), place))),
                    Optional.of(set.apply(Optional.empty())));
        });
        return Stream.concat(
                Stream.of(sliding(
                        stroke.foot(),
                        foot,
                        other -> replace.apply(other.map(moved -> new WoodStroke(moved, points, stroke.number()))))),
                along);
    }
}
