package frond.lsystem;

import frond.api.NodeLibrary;
import frond.api.Registry;
import frond.api.value.Color;
import frond.lsystem.turtle.Turtle;
import frond.lsystem.word.Word;
import org.pf4j.Extension;

@Extension
public final class LsystemLibrary implements NodeLibrary {
    @Override
    public void register(Registry registry) {
        registry.kind("word", Word.class, new Color(0x5fd0c5));
        registry.node(Derive.class);
        registry.node(Turtle.class);
        registry.importer(new LsysImporter());
        registry.example(
                "blossom-tree",
                "Blossom tree",
                "A stochastic L-system, drawn as instances of one twig and one blossom.");
    }
}
