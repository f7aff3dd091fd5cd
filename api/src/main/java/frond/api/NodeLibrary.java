package frond.api;

import org.pf4j.ExtensionPoint;

/**
 * The PF4J extension point through which a plugin registers its nodes. Implement it in a public class that has a public
 * no-argument constructor and is annotated with {@link org.pf4j.Extension}.
 */
public interface NodeLibrary extends ExtensionPoint {
    /** Registers everything that the plugin offers. If this throws, the host uses no part of the plugin. */
    void register(Registry registry);
}
