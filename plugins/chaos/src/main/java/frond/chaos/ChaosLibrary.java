package frond.chaos;

import frond.api.NodeLibrary;
import frond.api.Registry;
import java.util.List;
import org.pf4j.Extension;

@Extension
public final class ChaosLibrary implements NodeLibrary {
    @Override
    public void register(Registry registry) {
        List.of(Polygon.class, Polyhedron.class, ChaosGame.class, Take.class).forEach(registry::node);
        registry.example("star", "Star", "A glowing stream: five attractors, and a distance that drifts.");
        registry.example("tetrahedron", "Sierpinski tetrahedron", "A cloud of a million points to orbit.");
    }
}
