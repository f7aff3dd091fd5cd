package frond.lsystem.fractint;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.Unit;
import frond.api.geometry.Skeleton;
import frond.api.value.Gradient;
import frond.lsystem.turtle.Widths;
import frond.lsystem.word.Word;

@Info(
        id = "fractint-turtle",
        category = "L-systems",
        doc = "Walks a word as Fractint does: flat, along +X at first, with numbers as part of the word.")
public record FractintTurtle(
        @In(doc = "What to draw.") Word word,

        @In(value = "6", min = 1, softMax = 36, card = true, doc = "How many of the turns + and - make a full circle.")
        int divisions,

        @In(value = "1", softMin = 0, softMax = 2, unit = Unit.METRES, doc = "How far a step goes at first.")
        double step,

        @In(
                value = "0",
                min = 0,
                softMax = 1,
                unit = Unit.METRES,
                doc = "How wide the line is. At 0 it suits the figure.")
        double width,

        @In(
                value =
                        "#6b6b6b #2a4fb0 #2f8a3c #1f9090 #c0392b #9b3fa8 #a0662a #7d7d7d #4a4a4a #4f7fe0 #55b04a #2fb5c4 #ee6a4f #d95fc0 #d9a514 #23303f",
                doc =
                        "Sixteen colours, evenly spread, for the numbers 0 to 15 and round again. The line starts in the last.")
        Gradient colors)
        implements Node<Skeleton> {
    @Override
    public Skeleton evaluate(Context context) {
        Skeleton skeleton = new FractintWalk(this, context).draw();
        if (skeleton.segmentCount() == 0) {
            context.warn("Nothing is drawn, because the word has no F or D. Raise the generations.");
        }
        return skeleton.thickened(width == 0 ? Widths.suiting(skeleton) : width);
    }
}
