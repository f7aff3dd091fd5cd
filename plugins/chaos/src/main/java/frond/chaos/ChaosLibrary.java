package frond.chaos;

import frond.api.NodeLibrary;
import frond.api.Registry;
import java.util.List;
import org.pf4j.Extension;

@Extension
public final class ChaosLibrary implements NodeLibrary {
    @Override
    public void register(Registry registry) {
        List.of(
                        Polygon.class,
                        Polyhedron.class,
                        PointList.class,
                        ChaosGame.class,
                        Ifs.class,
                        Attractor.class,
                        Take.class,
                        Jumps.class)
                .forEach(registry::node);
        registry.migration(Polygon.class, 1, inputs -> inputs.putIfAbsent("boxCentering", 1));
        registry.migration(ChaosGame.class, 1, inputs -> inputs.putIfAbsent("colorSpeed", 1));
        registry.migration(Ifs.class, 1, inputs -> {
            inputs.putIfAbsent("colorSpeed", 1);
            inputs.putIfAbsent("maps", "0.5 0 0 0.5 0 0 1\n0.5 0 0 0.5 1 0 1\n0.5 0 0 0.5 0 1 1");
        });
        registry.importer(new IfsImporter());
        registry.example("star", "Star", "A glowing stream: five attractors, and a distance that drifts.");
        registry.example("maple-leaf", "Maple leaf", "Four Map nodes, each with a frame to drag.");
        registry.example("tetrahedron", "Sierpinski tetrahedron", "A cloud of a million points to orbit.");
        registry.example("fern", "Barnsley fern", "Four affine maps.");
        registry.example("zoom", "Endless zoom", "A trillion times closer, along the timeline.");
        registry.example("spiral", "Spiral", "Three maps, coloured by how long the walker has circled.");
        registry.example("morph", "Morph", "Time turns one map, in a seamless loop.");
        registry.example("jump-by-jump", "Jump by jump", "A triangle appears, while a path shows the last jumps.");
        registry.example("clifford", "Clifford attractor", "Two typed equations, for Clifford Pickover's map.");
        registry.example("de-jong", "De Jong attractor", "Two typed equations, for Peter de Jong's map.");
        registry.example("lorenz", "Lorenz attractor", "Three typed differential equations, in 3D.");
        registry.example("aizawa", "Aizawa attractor", "An orbit that winds over a sphere and dives through its axis.");
        registry.examplesHeading("The chaos game");
        Presets.register(registry);
    }
}
