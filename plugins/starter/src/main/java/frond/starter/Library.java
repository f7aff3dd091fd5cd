package frond.starter;

import frond.api.NodeLibrary;
import frond.api.Registry;
import org.pf4j.Extension;

/** All that this plugin offers. */
@Extension
public final class Library implements NodeLibrary {
    @Override
    public void register(Registry registry) {
        registry.node(Curl.class);
        registry.example("starter-demo", "Curl", "A fern whose leaflets curl as it does.");
    }
}
