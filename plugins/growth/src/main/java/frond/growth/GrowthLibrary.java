package frond.growth;

import frond.api.NodeLibrary;
import frond.api.Registry;
import java.util.List;
import org.pf4j.Extension;

@Extension
public final class GrowthLibrary implements NodeLibrary {
    @Override
    public void register(Registry registry) {
        List.of(Grow.class, Trunk.class, Branches.class, Colonize.class).forEach(registry::node);
        registry.example("sapling", "Sapling", "One Grow node: crooked branches, and leaves that are fans.");
    }
}
