package frond.app.handle;

import com.fasterxml.jackson.databind.JsonNode;
import frond.api.Handle;
import frond.api.geometry.Rotation;
import frond.api.geometry.Transform;
import frond.api.geometry.WoodPlace;
import frond.api.value.Vec3;
import frond.engine.catalog.InputPort;
import frond.engine.edit.Edits;
import frond.engine.graph.Document;
import frond.engine.graph.Input;
import frond.engine.json.Json;
import frond.engine.literal.Literal;
import frond.engine.plan.Argument;
import frond.engine.plan.Source;
import frond.engine.plan.Step;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The inputs of one node that have handles, as its step has them. A wired one has no value here. */
record HandlePorts(Step.Call step) {
    Stream<Argument> with(Handle handle) {
        return step.arguments().stream()
                .filter(argument -> argument.port().spec().handle() == handle);
    }

    static boolean isTyped(Argument argument) {
        return argument.items().stream().allMatch(item -> item.source() instanceof Source.Constant);
    }

    /** Nothing if it is wired. */
    static <T> List<T> values(Argument argument, Class<T> type) {
        return isTyped(argument) && argument.port().valueType() == type
                ? argument.items().stream()
                        .map(item -> type.cast(((Source.Constant) item.source()).value()))
                        .toList()
                : List.of();
    }

    /** The first input that is one place. */
    Optional<Argument> origin() {
        return Stream.concat(with(Handle.PLACE), with(Handle.PICK))
                .filter(argument -> (argument.port().valueType() == Vec3.class
                                || argument.port().valueType() == WoodPlace.class)
                        && argument.port().shape() != InputPort.Shape.LIST)
                .findFirst();
    }

    /** Where the frame stands, unless that is wired or has not been picked. */
    Optional<Vec3> place() {
        return place(WoodPlace::position);
    }

    /** The same, given where a place on a plant is now. */
    Optional<Vec3> place(Function<WoodPlace, Vec3> locate) {
        return origin().map(argument -> Stream.concat(
                                values(argument, Vec3.class).stream(),
                                values(argument, WoodPlace.class).stream().map(locate))
                        .findFirst())
                .orElse(Optional.of(Vec3.ZERO));
    }

    /** The frame's degrees, unless they are wired. */
    Optional<Vec3> turn() {
        return with(Handle.TURN)
                .findFirst()
                .map(argument -> values(argument, Vec3.class).stream().findFirst())
                .orElse(Optional.of(Vec3.ZERO));
    }

    /** Nothing if a part of it is wired. */
    Optional<Transform> frame() {
        Transform scale = with(Handle.SCALE)
                .flatMap(argument -> Stream.concat(
                        values(argument, Vec3.class).stream(),
                        values(argument, Double.class).stream().map(Vec3.ONE::times)))
                .map(factors -> Transform.of(Vec3.ZERO, Rotation.NONE, factors))
                .reduce(Transform.NONE, Transform::times);
        return place().flatMap(place -> turn().map(turn ->
                        Transform.of(place, Rotation.ofDegrees(turn), Vec3.ONE).times(scale)))
                .filter(frame -> frame.determinant() != 0 && with(Handle.SCALE).allMatch(HandlePorts::isTyped));
    }

    /** Types a value, or a list of them, into an input. A number is kept within the port's range. */
    UnaryOperator<Document> set(Argument argument, Object value) {
        InputPort port = argument.port();
        Literal<?> literal = port.literal().orElseThrow();
        JsonNode json = value instanceof List<?> list
                ? Json.array(list.stream().map(literal::write).toList())
                : literal.write(
                        value instanceof Double number
                                ? Math.max(
                                        port.spec().min(), Math.min(port.spec().max(), number))
                                : value);
        // A wire from a bypassed node carries nothing, so the value under it counts. That wire stays.
        return document -> document.edit(
                step.path().parent(),
                graph -> graph.change(
                        step.path().id(),
                        node -> node.input(port.name()).orElse(null) instanceof Input.Wire wire
                                ? node.withInput(port.name(), wire.withValue(Optional.of(json)))
                                : Edits.set(node, port.name(), new Input.Typed(json))));
    }
}
