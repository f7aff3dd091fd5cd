package frond.engine.plugin;

import frond.api.Node;
import java.nio.file.Path;
import org.pf4j.JarPluginLoader;
import org.pf4j.JarPluginManager;
import org.pf4j.PluginClassLoader;
import org.pf4j.PluginDescriptor;
import org.pf4j.PluginLoader;

/** PF4J, set up for jars that are loaded one by one and that always share the host's API. */
final class PluginJars extends JarPluginManager {
    PluginJars(Path copies, String hostVersion) {
        super(copies);
        setSystemVersion(hostVersion);
    }

    @Override
    protected PluginLoader createPluginLoader() {
        return new JarPluginLoader(this) {
            @Override
            public ClassLoader loadPlugin(Path jar, PluginDescriptor descriptor) {
                PluginClassLoader loader =
                        new PluginClassLoader(PluginJars.this, descriptor, Node.class.getClassLoader()) {
                            @Override
                            public Class<?> loadClass(String name) throws ClassNotFoundException {
                                // A plugin that bundles the API would otherwise implement a Node that is not the
                                // host's.
                                return name.startsWith("frond.api.")
                                        ? getParent().loadClass(name)
                                        : super.loadClass(name);
                            }
                        };
                loader.addFile(jar.toFile());
                return loader;
            }
        };
    }

    PluginDescriptor describe(Path jar) {
        return getPluginDescriptorFinder().find(jar);
    }
}
