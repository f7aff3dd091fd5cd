package frond.lsystem;

import frond.api.NodeLibrary;
import frond.api.Registry;
import frond.api.value.Color;
import frond.lsystem.fractint.FractintTurtle;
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
        registry.node(FractintTurtle.class);
        registry.importer(new LsysImporter());
        registry.importer(new LImporter());
        registry.example("leafy-bush", "Leafy bush", "A bush in 3D, whose leaves are the turtle's polygons.");
        registry.example("hilbert-curve", "Hilbert curve", "One tube that visits every cell of a cube.");
        registry.example("bracketed-plants", "Bracketed plants", "Three of the book's first plants, side by side.");
        registry.example("dragon-curve", "Dragon curve", "A strip of paper folded in half twelve times.");
        registry.example(
                "blossom-tree",
                "Blossom tree",
                "A stochastic L-system, drawn as instances of one twig and one blossom.");
        registry.example("flowering-plant", "Flowering plant", "Leaves and flowers at the turtle's organ sites.");
        registry.example("monopodial-tree", "Monopodial tree", "Parameters shorten and narrow each branch.");
        registry.example("tropism-tree", "Tropism tree", "Three-way forks that bend under their weight.");
        registry.example("signal-plant", "Signal plant", "Context-sensitive rules pass signals along the stems.");
        registry.example("koch-island", "Koch island", "One rule, and a filled polygon.");
        registry.example("stroke-by-stroke", "Stroke by stroke", "The turtle reads a word, one symbol after another.");
        registry.examplesHeading("L-systems");
        registry.example("unfurling", "Unfurling frond", "A constant wired from Time makes it grow smoothly.");
    }
}
