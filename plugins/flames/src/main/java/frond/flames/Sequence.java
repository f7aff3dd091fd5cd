package frond.flames;

import frond.api.Context;
import frond.api.In;
import frond.api.Info;
import frond.api.Mixable;
import frond.api.Node;
import frond.api.NodeException;
import frond.api.scene.Scene;
import java.util.List;

@Info(
        id = "sequence",
        title = "Flame Sequence",
        category = "Flames",
        keywords = "morph electric sheep loop animate playlist",
        doc =
                "Plays flames in turn, as Electric Sheep does: each spins, and then morphs into the next. The last morphs into the first, so the film loops.")
public record Sequence(
        @In(doc = "The flames, each with its Glow and, if it has one, its camera.")
        List<Scene> flames,

        @In(
                value = "0",
                softMin = 0,
                softMax = 1,
                card = true,
                doc = "The place in the whole sequence. Wire in the Time node's Fraction.")
        double progress,

        @In(
                value = "1",
                min = 0,
                max = 100,
                softMax = 4,
                card = true,
                doc = "How many turns each flame spins before it morphs. A morph takes as long as one turn.")
        int turns,

        @In(value = "true", doc = "Whether the transforms spin. Otherwise each flame stands still until it morphs.")
        boolean spins)
        implements Node<Scene> {
    @Override
    public Scene evaluate(Context context) {
        if (flames.isEmpty()) {
            throw new NodeException("flames", "Wire in at least one flame.");
        }
        double place = (progress - Math.floor(progress)) * flames.size();
        int current = Math.min((int) place, flames.size() - 1);
        double turned = (place - current) * (turns + 1);
        double morphed = Math.max(0, turned - turns);
        double degrees = spins ? 360 * (turned % 1) : 0;
        Scene from = spun(flames.get(current), degrees, context);
        if (morphed == 0) {
            return from;
        }
        Scene to = spun(flames.get((current + 1) % flames.size()), degrees, context);
        return Mixable.between(from, to, morphed * morphed * (3 - 2 * morphed), context);
    }

    private static Scene spun(Scene scene, double degrees, Context context) {
        return scene.withGlows(scene.glows().stream()
                .map(glow -> glow.points() instanceof FlameStream flame
                        ? glow.withPoints(flame.spun(degrees, context))
                        : glow)
                .toList());
    }
}
