package frond.flames;

import static java.util.Objects.requireNonNull;

import frond.api.Context;
import frond.api.Expandable;
import frond.api.In;
import frond.api.Info;
import frond.api.Node;
import frond.api.NodeException;
import frond.api.Unit;
import frond.api.geometry.PointStream;
import frond.api.io.Blueprint;
import frond.api.value.Seed;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

@Info(
        id = "random",
        category = "Flames",
        doc = "A flame from a seed. Look through seeds with Variations, and turn one that you like into nodes.")
public record RandomFlame(
        @In(value = "1", card = true, doc = "Which flame.") Seed seed,

        @In(
                value = "0",
                softMin = 0,
                softMax = 360,
                unit = Unit.DEGREES,
                doc = "Turns each transform's map. From 0 to 360 is a seamless loop.")
        double spin)
        implements Node<PointStream>, Expandable {
    private static final int TRIES = 6;
    private static final Seed GRAIN = new Seed(1);

    @Override
    public PointStream evaluate(Context context) {
        return flame(best(context), spin).evaluate(context);
    }

    @Override
    public Blueprint expand(Context context) {
        FlameIdeas.Idea idea = best(context);
        FlameGraph graph = new FlameGraph();
        graph.addFlame("", idea.parts(), idea.last(), Map.of("spin", spin));
        return new Blueprint(graph.nodes(), "flame");
    }

    private FlameIdeas.Idea best(Context context) {
        FlameIdeas ideas = new FlameIdeas(seed.dice());
        Map<Double, FlameIdeas.Idea> byMerit = new HashMap<>();
        Stream.generate(ideas::next).limit(TRIES).forEach(idea -> byMerit.put(merit(idea, context), idea));
        return requireNonNull(byMerit.get(Collections.max(byMerit.keySet())));
    }

    /** A good figure fills its frame, and is neither a line nor a haze in its details. */
    private static double merit(FlameIdeas.Idea idea, Context context) {
        try {
            Sketch sketch = Sketch.of(new Rules(flame(idea, 0), context), GRAIN, context);
            double coarse = sketch.entropy(16);
            double dimension = (sketch.entropy(64) - coarse) / 2;
            return Math.min(coarse, 6.3) - 4 * Math.abs(dimension - 1.62);
        } catch (NodeException e) {
            return Double.NEGATIVE_INFINITY;
        }
    }

    private static Flame flame(FlameIdeas.Idea idea, double spin) {
        return new Flame(FlamePart.all(idea.parts()), idea.last(), spin, false, GRAIN, "");
    }
}
