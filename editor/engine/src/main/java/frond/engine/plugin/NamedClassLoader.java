package frond.engine.plugin;

import frond.api.Node;
import frond.engine.message.PluginBlame;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.util.Collections;
import java.util.Enumeration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.function.Failable;
import org.jspecify.annotations.Nullable;

/**
 * Loads one plugin's classes. It sees the JDK, the host's API, its own jar and the plugins that it depends on, in that
 * order, and none of the host's other libraries.
 *
 * <p>PF4J's own loader will not do: it has no name, by which a stack trace names the culprit.
 */
final class NamedClassLoader extends URLClassLoader {
    /** A plugin that bundled these would implement a Node that is not the host's. */
    private static final List<String> SHARED = List.of("frond.api.", "org.pf4j.", "org.slf4j.");

    static {
        registerAsParallelCapable();
        // The JDK would otherwise keep a jar open in a cache of its own, long after the plugin had gone.
        URLConnection.setDefaultUseCaches("jar", false);
    }

    /** Held, so that the copy lasts while any of the plugin's code can still run. */
    final PluginJar jar;

    private final List<NamedClassLoader> dependencies;

    NamedClassLoader(PluginJar jar, List<NamedClassLoader> dependencies) {
        super(
                PluginBlame.loaderName(jar.id()),
                new URL[] {Failable.call(jar.copy.toUri()::toURL)},
                getPlatformClassLoader());
        this.jar = jar;
        this.dependencies = dependencies;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (SHARED.stream().anyMatch(name::startsWith)) {
            return Node.class.getClassLoader().loadClass(name);
        }
        String file = name.replace('.', '/') + ".class";
        Optional<NamedClassLoader> other = findResource(file) != null ? Optional.empty() : dependencyWith(file);
        return other.isPresent() ? other.get().loadClass(name) : super.findClass(name);
    }

    @Override
    public @Nullable URL getResource(String name) {
        URL own = super.getResource(name);
        return own != null
                ? own
                : dependencyWith(name).map(other -> other.getResource(name)).orElse(null);
    }

    @Override
    public Enumeration<URL> getResources(String name) throws IOException {
        Map<String, URL> all = new LinkedHashMap<>();
        Collections.list(super.getResources(name)).forEach(url -> all.put(url.toString(), url));
        for (NamedClassLoader other : dependencies) {
            Collections.list(other.getResources(name)).forEach(url -> all.putIfAbsent(url.toString(), url));
        }
        return Collections.enumeration(all.values());
    }

    /** PF4J calls this as it unloads the plugin, but a picture or an export may still be using its classes. They go with the last of those. */
    @Override
    public void close() {}

    /** Lets go of the jar for good. */
    void release() throws IOException {
        super.close();
    }

    private Optional<NamedClassLoader> dependencyWith(String file) {
        return dependencies.stream()
                .filter(other -> other.findResource(file) != null
                        || other.dependencyWith(file).isPresent())
                .findFirst();
    }
}
