package frond.growth;

import frond.api.NodeLibrary;
import frond.api.Registry;
import org.pf4j.Extension;

@Extension
public final class GrowthLibrary implements NodeLibrary {
    @Override
    public void register(Registry registry) {
        registry.node(Grow.class);
        registry.example("sapling", "Sapling", "One Grow node: crooked branches, and leaves that are fans.");
    }
}
