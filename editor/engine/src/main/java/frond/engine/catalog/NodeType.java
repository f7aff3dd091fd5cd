package frond.engine.catalog;

import frond.api.Context;
import frond.api.Info;
import frond.api.Migration;
import frond.api.Node;
import frond.api.NodeDescription;
import frond.api.NodeException;
import frond.engine.message.BadInputException;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** A node that a plugin offers. */
public final class NodeType {
    private static final TimeLimit MIGRATING = new TimeLimit(Duration.ofSeconds(5));

    private final String name;
    private final long generation;
    private final Declaration declaration;
    private final List<RecordComponent> components;
    private final List<OutputPort> outputs;
    private final Map<Integer, Migration> migrations;
    private volatile boolean hasHung;

    NodeType(String plugin, long generation, Class<?> record, Map<Integer, Migration> migrations, Kinds kinds) {
        declaration = new Declaration(plugin, record, kinds);
        name = plugin + "/" + declaration.info().id();
        this.generation = generation;
        this.migrations = Map.copyOf(migrations);
        Type result = PortReader.result(record);
        components = PortReader.outputComponents(result);
        components.forEach(component -> component.getAccessor().setAccessible(true));
        outputs = components.isEmpty()
                ? List.of(PortReader.output(declaration.info().output(), result, kinds))
                : components.stream()
                        .map(component -> PortReader.output(component, kinds))
                        .toList();
        if (outputs.stream().anyMatch(OutputPort::generic) && inputs().stream().noneMatch(InputPort::generic)) {
            throw new BadInputException("Its type variable must be the type of an input.");
        }
    }

    NodeType(String plugin, long generation, NodeDescription<?> description, Kinds kinds) {
        declaration = new Declaration(plugin, description, kinds);
        name = plugin + "/" + description.id();
        this.generation = generation;
        migrations = Map.of();
        components = List.of();
        outputs = List.of(PortReader.output("", description.result(), kinds));
    }

    /** A node of the host's own, which no graph can name. */
    public static NodeType internal(Class<? extends Record> record) {
        return new NodeType("", 0, record, Map.of(), Kinds.BUILT_IN);
    }

    /** As graph files have it: {@code pluginId/nodeId}. */
    public String name() {
        return name;
    }

    /** Differs each time that the plugin's code is loaded. */
    public long generation() {
        return generation;
    }

    public Declaration declaration() {
        return declaration;
    }

    public Info info() {
        return declaration.info();
    }

    public List<InputPort> inputs() {
        return declaration.inputs();
    }

    public List<OutputPort> outputs() {
        return outputs;
    }

    public boolean migratesFrom(int version) {
        return migrations.containsKey(version);
    }

    /**
     * Brings inputs up by one version. The user is kept waiting, so a migration that hangs is waited for only once.
     *
     * @throws BadInputException if there is no such migration, or it fails
     */
    public void migrate(int fromVersion, Map<String, Object> inputs) {
        Migration migration = migrations.get(fromVersion);
        if (migration == null || hasHung) {
            throw new BadInputException("It cannot be migrated.");
        }
        try {
            MIGRATING.await("migrating", Executors.callable(() -> migration.migrate(inputs)));
        } catch (BadInputException e) {
            hasHung = e.getCause() instanceof TimeoutException;
            throw e;
        }
    }

    /** Runs the node, with one argument for each input, and gives what it made for each output. */
    public List<Object> evaluate(List<Object> arguments, Context context) {
        return outputsOf(((Node<?>) declaration.create(arguments)).evaluate(context));
    }

    /** Splits what the node returned into one value for each output. */
    public List<Object> outputsOf(@Nullable Object returned) {
        Object result = present(returned);
        if (components.isEmpty()) {
            return List.of(result);
        }
        return components.stream()
                .map(component -> present(
                        Declaration.reflectively(() -> component.getAccessor().invoke(result))))
                .toList();
    }

    private Object present(@Nullable Object result) {
        if (result == null || (result instanceof List<?> list && list.stream().anyMatch(Objects::isNull))) {
            throw new NodeException("Its plugin's " + name + " gave null as a result.");
        }
        return result instanceof List<?> list ? List.copyOf(list) : result;
    }
}
