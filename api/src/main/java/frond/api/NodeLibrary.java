package frond.api;

import org.pf4j.ExtensionPoint;

/**
 * The one PF4J extension of a plugin: a public class with a public constructor without arguments, marked
 * {@link org.pf4j.Extension}.
 */
public interface NodeLibrary extends ExtensionPoint {
    /** Tells the host all that the plugin offers. If this throws, nothing of the plugin is used. */
    void register(Registry registry);
}
