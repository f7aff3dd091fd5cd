package frond.engine.catalog;

import frond.api.Draftable;
import frond.api.Expandable;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.NodeDescription;
import frond.api.Stepped;
import frond.engine.message.BadInputException;
import frond.engine.message.Words;
import java.lang.reflect.Constructor;
import java.lang.reflect.Proxy;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.function.FailableSupplier;

/** A plugin's record that is marked {@link Info}: a node or an exporter. Its components are inputs. */
public final class Declaration {
    private static final Pattern ID = Pattern.compile("[a-z0-9]+(-[a-z0-9]+)*");

    private final String plugin;
    private final Info info;
    private final Class<?> record;
    private final List<InputPort> inputs;
    private final Function<List<Object>, Object> factory;

    Declaration(String plugin, Class<?> record, Kinds kinds) {
        this.plugin = plugin;
        this.record = record;
        Info found = record.getAnnotation(Info.class);
        if (found == null || !record.isRecord()) {
            throw new BadInputException("It must be a record that is marked @Info.");
        }
        info = found;
        requireId(info.id());
        if (record.getTypeParameters().length > 1) {
            throw new BadInputException(
                    "It may have one type variable, not " + record.getTypeParameters().length + ".");
        }
        RecordComponent[] components = record.getRecordComponents();
        inputs = BadInputException.mapAll(
                List.of(components),
                component -> PortReader.input(component, kinds),
                component -> "input " + component.getName());
        for (InputPort port : inputs) {
            if (Condition.of(port).stream()
                    .anyMatch(condition -> input(condition.input()).isEmpty())) {
                throw new BadInputException("Its when must compare another input, as in \"shape=round\".")
                        .in("input " + port.name());
            }
        }
        if (isStepped() && inputs.stream().anyMatch(port -> port.spec().perElement())) {
            throw new BadInputException("A Stepped node cannot have a perElement input.");
        }
        if (isStepped() != inputs.stream().anyMatch(port -> port.spec().keepsStates())) {
            throw new BadInputException(
                    "A Stepped node must mark its number of steps with keepsStates, and no other node may use that mark.");
        }
        Class<?>[] types =
                Arrays.stream(components).map(RecordComponent::getType).toArray(Class<?>[]::new);
        Constructor<?> constructor = (Constructor<?>) reflectively(() -> record.getDeclaredConstructor(types));
        constructor.setAccessible(true);
        factory = arguments -> reflectively(() -> constructor.newInstance(arguments.toArray()));
    }

    Declaration(String plugin, NodeDescription<?> description, Kinds kinds) {
        this.plugin = plugin;
        record = NodeDescription.class;
        info = annotation(Info.class, description);
        requireId(info.id());
        inputs = BadInputException.mapAll(
                description.inputs(),
                input -> PortReader.input(input.name(), input.type(), annotation(In.class, input), kinds),
                input -> "input " + input.name());
        factory = arguments -> (Node<?>) context -> description.evaluate().apply(arguments, context);
    }

    /** An annotation whose elements are the record's components of the same names, or else their defaults. */
    private static <A> A annotation(Class<A> type, Record source) {
        Map<String, Object> elements = new HashMap<>();
        for (RecordComponent component : source.getClass().getRecordComponents()) {
            elements.put(
                    component.getName(),
                    reflectively(() -> component.getAccessor().invoke(source)));
        }
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(),
                new Class<?>[] {type},
                (proxy, method, arguments) -> method.getDeclaringClass() == Object.class
                        ? method.getName().equals("equals") ? proxy == arguments[0] : method.invoke(elements, arguments)
                        : elements.containsKey(method.getName())
                                ? elements.get(method.getName())
                                : method.getDefaultValue()));
    }

    /** Of one of the host's own records. */
    public static Declaration of(Class<? extends Record> record) {
        return new Declaration("", record, Kinds.BUILT_IN);
    }

    public static void requireId(String id) {
        if (!ID.matcher(id).matches()) {
            throw new BadInputException(
                    "The name " + Words.quote(id) + " must be lower-case letters, digits and hyphens.");
        }
    }

    /** The id of its plugin, or the empty string. */
    public String plugin() {
        return plugin;
    }

    public Info info() {
        return info;
    }

    public String title() {
        return info.title().isEmpty()
                ? record.getSimpleName().replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", " ")
                : info.title();
    }

    public boolean isStepped() {
        return Stepped.class.isAssignableFrom(record);
    }

    public boolean isDraftable() {
        return Draftable.class.isAssignableFrom(record);
    }

    public boolean isExpandable() {
        return Expandable.class.isAssignableFrom(record);
    }

    public List<InputPort> inputs() {
        return inputs;
    }

    /** The input with this name, which may be a member of a set that the user names. */
    public Optional<InputPort> input(String name) {
        return inputs.stream()
                .flatMap(port -> port.shape() == InputPort.Shape.NAMED
                        ? port.memberName(name).map(port::member).stream()
                        : Stream.of(port))
                .filter(port -> port.name().equals(name) && !port.isClock())
                .findFirst();
    }

    /** The record, with one argument for each input. What its constructor throws comes through as it is. */
    public Object create(List<Object> arguments) {
        return factory.apply(arguments);
    }

    static Object reflectively(FailableSupplier<Object, ReflectiveOperationException> call) {
        try {
            return call.get();
        } catch (ReflectiveOperationException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException thrown ? thrown : new IllegalStateException(e);
        }
    }
}
