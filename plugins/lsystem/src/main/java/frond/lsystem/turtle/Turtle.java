package frond.lsystem.turtle;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.Outputs;
import frond.api.Unit;
import frond.api.geometry.Mesh;
import frond.api.geometry.Points;
import frond.api.geometry.Skeleton;
import frond.api.value.Gradient;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import frond.lsystem.grammar.SymbolUsage;
import frond.lsystem.grammar.UnusedRules;
import frond.lsystem.word.Interpretation;
import frond.lsystem.word.Word;
import java.util.Optional;

@Info(
        id = "turtle",
        category = "L-systems",
        doc =
                "Walks a word: F draws, + - & ^ / \\ turn, [ ] branch, { } fill and ~ marks a site for a leaf or a flower.")
public record Turtle(
        @In(doc = "What to draw.") Word word,

        @In(
                value = "25",
                softMin = 0,
                softMax = 180,
                unit = Unit.DEGREES,
                card = true,
                doc = "How far a turn without a parameter goes.")
        double angle,

        @In(
                value = "1",
                softMin = 0,
                softMax = 2,
                unit = Unit.METRES,
                card = true,
                doc = "How far a step without a parameter goes.")
        double step,

        @In(
                value = "0",
                min = 0,
                softMax = 1,
                unit = Unit.METRES,
                section = "Line",
                doc = "How wide the line starts; !(2) makes it twice this. At 0 it suits the figure.")
        double width,

        @In(value = "0.7", min = 0, softMax = 1, doc = "What ! multiplies the width by.")
        double narrowing,

        @In(value = "0.9", softMin = 0, softMax = 1.5, doc = "What \" multiplies the step by.")
        double shortening,

        @In(value = "#35502b #6aa83c", doc = "The line starts at the left of this. '(0.5) goes to its middle.")
        Gradient colors,

        @In(value = "0.1", softMin = 0, softMax = 1, doc = "How far ' advances along the colours.")
        double colorStep,

        @In(
                value = "0 -1 0",
                section = "Bending",
                when = "susceptibility!=0",
                doc = "The direction that steps bend toward, such as down for gravity.")
        Vec3 tropism,

        @In(value = "0", softMin = -0.5, softMax = 0.5, doc = "How strongly they bend toward it.")
        double susceptibility,

        @In(section = "Reading the word", doc = "Further letters that draw as F does.")
        String drawing,

        @In(value = "1", doc = "Decides among weighted interpretation rules.")
        Seed seed,

        @In(
                min = 0,
                max = 1,
                doc =
                        "Draws only this share of the word, symbol by symbol, with a marker where the turtle stands. Wire in Time's Fraction.")
        Optional<Double> progress)
        implements Node<Turtle.Drawing> {
    @Outputs
    public record Drawing(Skeleton skeleton, Mesh polygons, Points organs, Mesh marker, String symbol) {}

    @Override
    public Drawing evaluate(Context context) {
        Word walked = Interpretation.of(word, seed, context);
        Drawing result = new Walk(this, walked, context).draw();
        double widening = width == 0 ? Widths.suiting(result.skeleton()) : 1;
        SymbolUsage usage = SymbolUsage.of(word.grammar());
        SymbolWarnings symbols = new SymbolWarnings(word.grammar(), usage, drawing);
        symbols.ignored(context::warn);
        symbols.misspelt(context::warn);
        // Not in Derive, which also serves Fractint's entries: many of those keep spare rules on purpose.
        new UnusedRules(word.grammar(), usage).report(context::warn);
        if (result.skeleton().segmentCount()
                        + result.polygons().triangleCount()
                        + result.organs().count()
                == 0) {
            context.warn("Nothing is drawn, because the word has no F or G. "
                    + (symbols.canWrite(Command.DRAW)
                            ? "Try another number of generations."
                            : "If other letters should draw, type them into Drawing."));
        } else {
            symbols.idleLetters(context::warn);
        }
        Drawing shown = progress.map(share -> new Walk(this, walked, context)
                        .drawUpTo(share, result.skeleton().bounds()))
                .orElse(result);
        return new Drawing(
                width == 0 ? shown.skeleton().thickened(widening) : shown.skeleton(),
                shown.polygons(),
                shown.organs(),
                shown.marker(),
                shown.symbol());
    }
}
