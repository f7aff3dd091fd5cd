package frond.engine.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;

import frond.api.NodeLibrary;
import frond.engine.catalog.Offer;
import frond.engine.catalog.Patience;
import frond.engine.message.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executors;
import org.pf4j.DefaultPluginManager;
import org.pf4j.Plugin;
import org.pf4j.PluginWrapper;
import org.pf4j.processor.ExtensionStorage;
import org.pf4j.processor.IndexedExtensionStorage;

/** A jar whose code has been started, and has said what it offers. */
record RunningPlugin(PluginLoader loader, Optional<Plugin> lifecycle, Offer offer) {
    /** This runs the plugin's code, and lets through whatever that throws. */
    static RunningPlugin start(PluginJar jar, List<RunningPlugin> dependencies, long generation)
            throws IOException, ReflectiveOperationException {
        PluginLoader loader = new PluginLoader(
                jar, dependencies.stream().map(RunningPlugin::loader).toList());
        Optional<Plugin> lifecycle = lifecycle(loader);
        lifecycle.ifPresent(Plugin::start);
        boolean started = false;
        try {
            RunningPlugin running =
                    new RunningPlugin(loader, lifecycle, new Offer(jar.id(), generation, library(loader)));
            started = true;
            return running;
        } finally {
            if (!started) {
                lifecycle.ifPresent(Plugin::stop);
            }
        }
    }

    PluginJar jar() {
        return loader.jar;
    }

    /** Its classes stay loadable, since a picture or an export may still be using them. They go with the last of those. */
    void stop() {
        try {
            lifecycle.ifPresent(
                    plugin -> new Patience(Duration.ofSeconds(2)).await("stopping", Executors.callable(plugin::stop)));
        } catch (BadInputException e) {
            // It is gone either way.
        }
    }

    private static Optional<Plugin> lifecycle(PluginLoader loader) throws ReflectiveOperationException {
        String name = loader.jar.descriptor.getPluginClass();
        if (name.equals(Plugin.class.getName())) {
            return Optional.empty();
        }
        Class<? extends Plugin> type = loader.loadClass(name).asSubclass(Plugin.class);
        try {
            return Optional.of(type.getConstructor().newInstance());
        } catch (NoSuchMethodException e) {
            return Optional.of(type.getConstructor(PluginWrapper.class)
                    .newInstance(new PluginWrapper(
                            new DefaultPluginManager(), loader.jar.descriptor, loader.jar.copy, loader)));
        }
    }

    /** PF4J's own lookup only logs why an extension could not be made, and the user needs that reason. */
    private static NodeLibrary library(PluginLoader loader) throws IOException, ReflectiveOperationException {
        Set<String> names = new HashSet<>();
        try (InputStream index = loader.getResourceAsStream(IndexedExtensionStorage.EXTENSIONS_RESOURCE)) {
            if (index != null) {
                ExtensionStorage.read(new InputStreamReader(index, UTF_8), names);
            }
        }
        List<Class<?>> libraries = new ArrayList<>();
        for (String name : names) {
            libraries.add(loader.loadClass(name));
        }
        libraries.removeIf(type -> !NodeLibrary.class.isAssignableFrom(type));
        if (libraries.size() != 1) {
            throw new BadInputException(
                    "It must have one NodeLibrary that is marked @Extension, but has " + libraries.size() + "."
                            + (names.isEmpty() ? " Was it compiled with PF4J's annotation processor?" : ""));
        }
        return (NodeLibrary) libraries.get(0).getConstructor().newInstance();
    }
}
