package frond.engine.catalog;

import com.fasterxml.jackson.databind.JsonNode;
import frond.api.Handle;
import frond.api.In;
import frond.api.Node;
import frond.api.Out;
import frond.api.Outputs;
import frond.api.geometry.Points;
import frond.api.geometry.WoodPlace;
import frond.api.geometry.WoodStroke;
import frond.api.motion.Keys;
import frond.api.value.Vec3;
import frond.engine.json.Json;
import frond.engine.message.BadInputException;
import java.lang.invoke.MethodType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.reflect.TypeUtils;

/** Reads ports from the Java types and annotations of a record. */
final class PortReader {
    private static final Map<Type, InputPort.Shape> SHAPES = Map.of(
            Optional.class,
            InputPort.Shape.OPTIONAL,
            List.class,
            InputPort.Shape.LIST,
            Map.class,
            InputPort.Shape.NAMED);

    /** A declared type, taken apart into its container and its element. */
    private record Shaped(InputPort.Shape shape, Class<?> type, boolean generic) {
        static Shaped of(Type declared) {
            if (declared instanceof ParameterizedType container && SHAPES.containsKey(container.getRawType())) {
                Type[] arguments = container.getActualTypeArguments();
                if (arguments.length == 2 && arguments[0] != String.class) {
                    throw new BadInputException("The keys of " + declared.getTypeName() + " must be strings.");
                }
                return element(SHAPES.get(container.getRawType()), arguments[arguments.length - 1]);
            }
            return element(InputPort.Shape.SINGLE, declared);
        }

        private static Shaped element(InputPort.Shape shape, Type element) {
            if (element instanceof ParameterizedType keys
                    && keys.getRawType() == Keys.class
                    && shape == InputPort.Shape.SINGLE) {
                return new Shaped(shape, Keys.class, keys.getActualTypeArguments()[0] instanceof TypeVariable);
            }
            Type bound = element instanceof TypeVariable<?> variable ? variable.getBounds()[0] : element;
            if (bound instanceof Class<?> type) {
                return new Shaped(
                        shape, MethodType.methodType(type).wrap().returnType(), element instanceof TypeVariable);
            }
            throw new BadInputException(element.getTypeName() + " cannot be the type of a port.");
        }
    }

    private PortReader() {}

    static InputPort input(RecordComponent component, Kinds kinds) {
        In spec = component.getAnnotation(In.class);
        if (spec == null) {
            throw new BadInputException("It must be marked @In.");
        }
        return input(component.getName(), component.getGenericType(), spec, kinds);
    }

    static InputPort input(String name, Type declared, In spec, Kinds kinds) {
        Shaped shaped = Shaped.of(declared);
        if (!kinds.isPortType(shaped.type())) {
            throw unregistered(shaped.type());
        }
        InputPort port = new InputPort(name, shaped.type(), shaped.shape(), shaped.generic(), spec);
        if (spec.perElement()
                && (port.shape() != InputPort.Shape.SINGLE || FieldKinds.fieldOf(port.type()) == port.type())) {
            throw new BadInputException("Only one double, Vec3 or Color can be perElement.");
        }
        if (!suits(spec.handle(), port)) {
            throw new BadInputException("The handle " + spec.handle() + " does not suit its type. See Handle.");
        }
        return port.with(initial(port), port.hints());
    }

    private static boolean suits(Handle handle, InputPort port) {
        boolean single = port.shape() == InputPort.Shape.SINGLE;
        boolean vector = port.valueType() == Vec3.class && port.shape() != InputPort.Shape.NAMED;
        boolean number = single && port.valueType() == Double.class;
        return switch (handle) {
            case NONE -> true;
            case PLACE ->
                vector
                        || (port.type() == Points.class && port.shape() != InputPort.Shape.LIST)
                        || (single && port.type() == String.class);
            case PICK ->
                vector
                        || port.type() == WoodPlace.class
                        || (port.type() == WoodStroke.class && port.shape() == InputPort.Shape.LIST);
            case OFFSET, BOX, VIEW_CENTER -> single && vector;
            case SCALE, TURN -> number || (single && vector);
            default -> number;
        };
    }

    private static Optional<JsonNode> initial(InputPort port) {
        String typed = port.spec().value();
        if (typed.isEmpty()) {
            if (port.shape() == InputPort.Shape.LIST) {
                return Optional.of(Json.NODES.arrayNode());
            }
            if (port.shape() == InputPort.Shape.OPTIONAL || port.literal().isEmpty()) {
                return Optional.empty();
            }
        } else if (port.shape() == InputPort.Shape.OPTIONAL) {
            throw new BadInputException("An Optional input has no default.");
        }
        try {
            return Optional.of(port.parse(typed));
        } catch (BadInputException e) {
            throw typed.isEmpty()
                    ? new BadInputException("It needs a default, as in @In(value = \"1\", ...).")
                    : e.in("its default");
        }
    }

    static Type result(Class<?> node) {
        Map<TypeVariable<?>, Type> arguments = TypeUtils.getTypeArguments(node, Node.class);
        Type result = arguments == null ? null : arguments.get(Node.class.getTypeParameters()[0]);
        if (result == null) {
            throw new BadInputException("It must implement Node<R>.");
        }
        return result;
    }

    /** The components of a result that is marked {@link Outputs}, or none for a result that is one output. */
    static List<RecordComponent> outputComponents(Type result) {
        Type raw = result instanceof ParameterizedType type ? type.getRawType() : result;
        return raw instanceof Class<?> record && record.isRecord() && record.isAnnotationPresent(Outputs.class)
                ? List.of(record.getRecordComponents())
                : List.of();
    }

    static OutputPort output(RecordComponent component, Kinds kinds) {
        Out spec = component.getAnnotation(Out.class);
        OutputPort plain = output(component.getName(), component.getGenericType(), kinds);
        return spec == null
                ? plain
                : new OutputPort(
                        plain.name(),
                        plain.type(),
                        plain.list(),
                        plain.generic(),
                        List.of(spec.formerly()),
                        spec.fraction());
    }

    /** An empty name stands for the name of the kind. */
    static OutputPort output(String name, Type declared, Kinds kinds) {
        Shaped shaped = Shaped.of(declared);
        boolean list = shaped.shape() == InputPort.Shape.LIST;
        if (!list && shaped.shape() != InputPort.Shape.SINGLE) {
            throw new BadInputException("An output is a value or a List, not " + declared.getTypeName() + ".");
        }
        if (!shaped.generic() && !kinds.isKind(shaped.type())) {
            throw unregistered(shaped.type()).in("its result");
        }
        String kind =
                shaped.generic() ? "value" : kinds.of(shaped.type()).name().replaceFirst(".* ", "");
        return new OutputPort(name.isEmpty() ? kind : name, shaped.type(), list, shaped.generic(), List.of(), false);
    }

    private static BadInputException unregistered(Class<?> type) {
        return new BadInputException(type.getName() + " is not a registered kind of value."
                + (Number.class.isAssignableFrom(type) ? " Numbers are double or int." : ""));
    }
}
