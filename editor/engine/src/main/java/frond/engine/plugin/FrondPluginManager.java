package frond.engine.plugin;

import frond.api.Info;
import frond.api.Node;
import frond.api.NodeLibrary;
import frond.api.Registry;
import frond.api.io.Exporter;
import frond.engine.catalog.TimeLimit;
import frond.engine.file.ClassFiles;
import frond.engine.message.BadInputException;
import frond.engine.plugin.Resolution.Resolved;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.commons.lang3.reflect.ConstructorUtils;
import org.pf4j.DefaultPluginManager;
import org.pf4j.DependencyResolver;
import org.pf4j.IndexedExtensionFinder;
import org.pf4j.JarPluginLoader;
import org.pf4j.Plugin;
import org.pf4j.PluginDependency;
import org.pf4j.PluginDescriptor;
import org.pf4j.PluginRuntimeException;
import org.pf4j.PluginState;
import org.pf4j.PluginStateEvent;
import org.pf4j.PluginWrapper;

/** PF4J's manager, with Frond's class loader, with time limits, and with the reasons for failures that PF4J only logs. */
final class FrondPluginManager extends DefaultPluginManager {
    private static final TimeLimit STOPPING = new TimeLimit(Duration.ofSeconds(2));

    /** In the order of their loading. */
    final List<Resolved> loaded = new CopyOnWriteArrayList<>();

    FrondPluginManager(Path copies, String version) {
        super(copies);
        systemVersion = version;
        // Nodes look up extensions on the evaluator's threads, also while a plugin is reloaded.
        plugins = new ConcurrentHashMap<>();
        pluginClassLoaders = new ConcurrentHashMap<>();
        resolvedPlugins = new CopyOnWriteArrayList<>();
        startedPlugins = new CopyOnWriteArrayList<>();
        pluginFactory = FrondPluginManager::instantiate;
        pluginLoader = new JarPluginLoader(this) {
            @Override
            public ClassLoader loadPlugin(Path copy, PluginDescriptor descriptor) {
                Resolved plugin = loaded.get(loaded.size() - 1);
                List<NamedClassLoader> dependencies = plugin.dependencies().stream()
                        .map(other -> (NamedClassLoader) getPluginClassLoader(other.id()))
                        .toList();
                return new NamedClassLoader(plugin.jar(), dependencies);
            }
        };
        dependencyResolver = new DependencyResolver(PluginJar.VERSIONS);
        IndexedExtensionFinder finder = new IndexedExtensionFinder(this) {
            /** What it knows by a class's name is stale once that class is reloaded. */
            @Override
            public void pluginStateChanged(PluginStateEvent event) {
                super.pluginStateChanged(event);
                extensionInfos = new ConcurrentHashMap<>();
            }
        };
        extensionFinder = finder;
        addPluginStateListener(finder);
    }

    /** Takes a plugin whose dependencies are loaded. */
    void load(Resolved plugin) {
        if (!loaded.contains(plugin)) {
            loaded.add(plugin);
            loadPlugin(plugin.jar().copy);
        }
    }

    /** A plugin that has not had its turn waits for it. PF4J would follow optional dependencies round a circle without end. */
    @Override
    public PluginState startPlugin(String id) {
        checkPluginId(id);
        return checkPluginState(id, PluginState.RESOLVED) ? PluginState.RESOLVED : super.startPlugin(id);
    }

    /** Runs the plugin's code unless it has started, and lets through whatever that throws. */
    PluginState start(Resolved plugin) {
        PluginState state = super.startPlugin(plugin.id());
        if (!state.isStarted()) {
            throw new PluginRuntimeException(getPlugin(plugin.id()).getFailedException());
        }
        return state;
    }

    /** A plugin's node libraries, of which it may have none. */
    List<NodeLibrary> libraries(PluginJar jar) throws ClassNotFoundException {
        if (!jar.attribute(PluginJar.FROM_A_FOLDER).isEmpty()) {
            return foundIn(jar);
        }
        List<Class<? extends NodeLibrary>> types = getExtensionClasses(NodeLibrary.class, jar.id());
        if (types.isEmpty()
                && ClassFiles.in(jar.copy).values().stream().anyMatch(code -> code.contains("frond/api/NodeLibrary"))
                && jar.descriptor.getDependencies().stream().noneMatch(PluginDependency::isOptional)) {
            // PF4J passes over a class that does not load. This throws the reason.
            for (String name : getExtensionClassNames(jar.id())) {
                getPluginClassLoader(jar.id()).loadClass(name);
            }
            throw new BadInputException(
                    "It has a NodeLibrary that PF4J does not find. Is it marked @Extension, and was it compiled with PF4J's annotation processor?");
        }
        return types.stream().<NodeLibrary>map(extensionFactory::create).toList();
    }

    /** The libraries in a folder or, if it has none, one that registers each of its nodes and exporters. */
    private List<NodeLibrary> foundIn(PluginJar jar) throws ClassNotFoundException {
        List<Class<?>> types = new ArrayList<>();
        for (String name : new TreeSet<>(ClassFiles.in(jar.copy).keySet())) {
            types.add(getPluginClassLoader(jar.id()).loadClass(name));
        }
        List<NodeLibrary> own = types.stream()
                .filter(type -> NodeLibrary.class.isAssignableFrom(type) && !Modifier.isAbstract(type.getModifiers()))
                .map(type -> (NodeLibrary) extensionFactory.create(type))
                .toList();
        List<Class<?>> declared = types.stream()
                .filter(type ->
                        type.isAnnotationPresent(Info.class) || (type.isRecord() && Node.class.isAssignableFrom(type)))
                .toList();
        if (own.isEmpty() && declared.isEmpty()) {
            throw new BadInputException("It has no node: a record that implements Node and is marked @Info.");
        }
        return !own.isEmpty() ? own : List.of(registry -> declared.forEach(type -> register(type, registry)));
    }

    @SuppressWarnings("unchecked") // The catalog says so if it is no record.
    private static void register(Class<?> type, Registry registry) {
        if (Exporter.class.isAssignableFrom(type)) {
            registry.exporter((Class<? extends Record>) type);
        } else {
            registry.node((Class<? extends Record>) type);
        }
    }

    /** Stops and unloads the plugins that are not wanted, the last first. One that does not stop is gone all the same. */
    void keepOnly(Collection<Resolved> wanted) {
        List<Resolved> all = List.copyOf(loaded);
        for (int place = all.size() - 1; place >= 0; place--) {
            Resolved each = all.get(place);
            PluginWrapper plugin = getPlugin(each.id());
            if (!wanted.contains(each) && loaded.remove(each) && plugin != null) {
                try {
                    STOPPING.await("stopping", () -> stopPlugin(plugin.getPluginId(), false));
                } catch (BadInputException e) {
                    plugin.setPluginState(PluginState.FAILED);
                }
                startedPlugins.remove(plugin);
                unloadPlugin(plugin.getPluginId(), false, false);
            }
        }
    }

    private static Plugin instantiate(PluginWrapper wrapper) {
        try {
            Class<? extends Plugin> type = wrapper.getPluginClassLoader()
                    .loadClass(wrapper.getDescriptor().getPluginClass())
                    .asSubclass(Plugin.class);
            Constructor<? extends Plugin> classic =
                    ConstructorUtils.getAccessibleConstructor(type, PluginWrapper.class);
            return classic == null ? type.getConstructor().newInstance() : classic.newInstance(wrapper);
        } catch (ReflectiveOperationException e) {
            throw new PluginRuntimeException(e);
        }
    }
}
