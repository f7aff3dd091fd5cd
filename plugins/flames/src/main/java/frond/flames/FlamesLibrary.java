package frond.flames;

import frond.api.NodeLibrary;
import frond.api.Registry;
import frond.api.geometry.AffineMap;
import frond.api.value.Color;
import frond.flames.file.FlameExporter;
import frond.flames.file.FlameImporter;
import frond.flames.variation.FormulaVariation;
import frond.flames.variation.SimpleVariation;
import frond.flames.variation.TypedVariation;
import frond.flames.variation.Undrawn;
import frond.flames.variation.Variations;
import java.util.List;
import org.pf4j.Extension;

@Extension
public final class FlamesLibrary implements NodeLibrary {
    @Override
    public void register(Registry registry) {
        registry.kind("flame-transform", FlameTransform.class, new Color(0xf07f5a));
        registry.placeholder(FlameTransform.class, FlameTransform.BYPASSED);
        registry.conversion(AffineMap.class, FlameTransform.class, (map, context) -> FlameTransform.linear(map, 0.5));
        List.of(
                        Flame.class,
                        RandomFlame.class,
                        Sequence.class,
                        TransformNode.class,
                        Symmetry.class,
                        Tone.class,
                        SimpleVariation.class,
                        FormulaVariation.class,
                        TypedVariation.class,
                        Undrawn.class)
                .forEach(registry::node);
        Variations.register(registry);
        registry.migration(Tone.class, 1, Tone::fromVersion1);
        registry.importer(new FlameImporter("flame", registry.userFolder()));
        registry.importer(new FlameImporter("flam3", registry.userFolder()));
        registry.exporter(FlameExporter.class);
        registry.example("pearls", "Pearls", "A flame of two Julians that repeat one bubble.");
        registry.example("phoenix", "Phoenix", "A flame whose transforms spin, in a seamless loop.");
        registry.example(
                "three-flames", "Three flames", "Each flame spins and morphs into the next, in a loop that closes.");
        registry.example("lightning", "Lightning", "A flame of fine filaments.");
        registry.example("reef", "Reef", "A flame that one map winds into a spiral.");
        registry.example("twin-nebula", "Twin nebula", "A spiral flame, doubled by its final transform.");
        registry.example(
                "flame-tree", "Flame tree", "A tree grown into the points of a flame, with that flame as its crown.");
    }
}
