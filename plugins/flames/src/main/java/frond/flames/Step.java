package frond.flames;

import frond.api.formula.LimitedHost;
import frond.api.formula.Script;
import frond.api.formula.ScriptChain;
import frond.api.geometry.Transform;
import frond.api.geometry.Variation;
import frond.flames.variation.StandardVariation;
import frond.flames.variation.Undrawn;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * A {@link FlameTransform} compiled for the hot loop. Its map, its variations and its post map are one {@link ScriptChain}, which only
 * a variation that is written in Java interrupts.
 */
final class Step {
    private static final Script ENTER = script(List.of("xx", "yx", "right", "xy", "yy", "up", "color", "speed"), """
let oldX = x
let x = xx * oldX + yx * y + right
let y = xy * oldX + yy * y + up
let sumX = 0
let sumY = 0
let newShade = shade + speed * (color - shade)""");
    private static final Script MOVE_BY_SUM =
            script(List.of(), "let x = x + sumX; let y = y + sumY; let sumX = 0; let sumY = 0");
    private static final Script MOVE_TO_SUM = script(List.of(), "let x = sumX; let y = sumY");
    private static final Script POST = script(List.of("xx", "yx", "right", "xy", "yy", "up"), """
let oldX = sumX
let sumX = xx * oldX + yx * sumY + right
let sumY = xy * oldX + yy * sumY + up""");

    /** The share of its points that show. */
    final double strength;

    private final Transform map;

    /** One Java variation runs between each chain and the next. */
    private final ScriptChain[] chains;

    private final Variation[] between;

    Step(FlameTransform transform, double color) {
        map = transform.map().transform();
        strength = transform.shareShown();

        Stages stages = new Stages(map);
        Bends bends = transform.bends();
        stages.add(ENTER, DoubleStream.concat(coefficients(map), DoubleStream.of(color, transform.colorSpeed())));
        for (Variation variation : drawn(
                Stream.concat(bends.before().stream(), bends.summed().stream().filter(Variation::comesFirst)))) {
            stages.add(variation);
            stages.add(MOVE_BY_SUM, DoubleStream.empty());
        }
        drawn(bends.summed().stream().filter(variation -> !variation.comesFirst()))
                .forEach(stages::add);
        for (Variation variation : drawn(bends.after().stream())) {
            stages.add(MOVE_TO_SUM, DoubleStream.empty());
            stages.add(variation);
        }
        if (!transform.post().equals(Transform.NONE)) {
            stages.add(POST, coefficients(transform.post()));
        }
        chains = stages.links.stream().map(ScriptChain::new).toArray(ScriptChain[]::new);
        between = stages.between.toArray(Variation[]::new);
    }

    private record Stages(Transform map, List<List<ScriptChain.Link>> links, List<Variation> between) {
        Stages(Transform map) {
            this(map, new ArrayList<>(List.of(new ArrayList<>())), new ArrayList<>());
        }

        void add(Script script, DoubleStream values) {
            links.get(between.size())
                    .add(new ScriptChain.Link(script, values.boxed().toList()));
        }

        void add(Variation variation) {
            if (variation instanceof StandardVariation standard) {
                links.get(between.size()).add(standard.link(map));
            } else {
                between.add(variation);
                links.add(new ArrayList<>());
            }
        }
    }

    private static Script script(List<String> values, String text) {
        return Script.builder().outputs(Places.COLUMNS).values(values).fast().script(text);
    }

    private static DoubleStream coefficients(Transform map) {
        return DoubleStream.of(
                map.x().x(),
                map.y().x(),
                map.origin().x(),
                map.x().y(),
                map.y().y(),
                map.origin().y());
    }

    private static List<Variation> drawn(Stream<Variation> variations) {
        return variations
                .filter(variation -> !(variation instanceof Undrawn
                        || (variation instanceof StandardVariation standard && standard.amount() == 0)))
                .toList();
    }

    /** Sends some places through the transform. Where they go is left as their sums, and their colours as their new shades. */
    void apply(Places places, int from, int to) {
        Script.Host host = LimitedHost.forPoints(to - from, places.point.dice());
        chains[0].run(places.columns, from, to, host);
        for (int index = 0; index < between.length; index++) {
            between[index].apply(places.point.before(from, to, map));
            chains[index + 1].run(places.columns, from, to, host);
        }
    }
}
