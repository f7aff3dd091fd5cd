package frond.chaos;

import frond.api.geometry.PointStream;
import frond.api.geometry.Transform;
import frond.api.value.Dice;
import frond.api.value.Vec3;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Makes several points of each that a walker has made, by taking every way that it could go on for a step or two. That is as far as strata go
 * with a drift, where each walker has maps of its own. It needs a rule that allows as many ways from each attractor.
 */
final class Fan {
    private static final int FEWEST_WAYS = 8;
    private static final int MOST_IN_ALL = 160;

    private final Walker walker;
    private final WalkColors colors;
    private final int steps;
    private final int ways;

    /** For each last attractor in turn, its ways. */
    private final List<int[]> choices;

    private Fan(Walker walker, WalkColors colors, List<int[]> choices, int attractors) {
        this.walker = walker;
        this.colors = colors;
        this.choices = choices;
        steps = choices.get(0).length;
        ways = choices.size() / attractors;
    }

    /** Nothing if the rule remembers repeats, leaves no choice or has too many ways. */
    static Optional<Fan> of(Walker walker, WalkColors colors, Choices rule, int attractors) {
        int[] offsets = rule.offsets();
        if (rule.remembers() || offsets.length < 2 || (long) attractors * offsets.length > MOST_IN_ALL) {
            return Optional.empty();
        }
        List<int[]> ways = IntStream.range(0, attractors)
                .mapToObj(last -> new int[] {last})
                .toList();
        while (ways.size() < FEWEST_WAYS * attractors) {
            ways = ways.stream()
                    .flatMap(way -> Arrays.stream(offsets)
                            .mapToObj(offset -> IntStream.concat(
                                            Arrays.stream(way),
                                            IntStream.of((way[way.length - 1] + offset) % attractors))
                                    .toArray()))
                    .toList();
        }
        return Optional.of(new Fan(
                        walker,
                        colors,
                        ways.stream()
                                .map(way -> Arrays.copyOfRange(way, 1, way.length))
                                .toList(),
                        attractors))
                .filter(fan -> fan.choices.size() <= MOST_IN_ALL);
    }

    /** How many walked points it takes to make so many. */
    int walked(int points) {
        return (points + ways - 1) / ways;
    }

    /** Replaces the points that were walked from {@code first} on by {@code length} points. The way that is cut short is a random one. */
    void spread(
            Jump jump,
            int[] chosen,
            int settling,
            Vec3 center,
            PointStream.Batch batch,
            int first,
            int length,
            Dice dice) {
        // The end of the stretch is still free, and takes where each way leads from the view's centre.
        int count = choices.size();
        double[] ends = new double[4 * count];
        for (int way = 0, free = first + length - 1; way < count; way++) {
            walker.walk(jump, center, choices.get(way), steps - 1, center, batch, free, 1);
            ends[4 * way] = batch.x(free);
            ends[4 * way + 1] = batch.y(free);
            ends[4 * way + 2] = batch.z(free);
            ends[4 * way + 3] = batch.color(free) + 0.5;
        }
        Transform step = jump.toward(Vec3.ZERO);
        Transform shrink = Stream.generate(() -> step).limit(steps).reduce(Transform.NONE, Transform::times);
        double colorKept = Math.pow(1 - colors.speedWithin(0), steps);
        int usual = WalkColors.index(colors.start());

        int walked = walked(length);
        double[] kept = new double[4 * walked];
        for (int point = 0; point < walked; point++) {
            Vec3 place =
                    shrink.direction(new Vec3(batch.x(first + point), batch.y(first + point), batch.z(first + point)));
            kept[4 * point] = place.x();
            kept[4 * point + 1] = place.y();
            kept[4 * point + 2] = place.z();
            kept[4 * point + 3] = colorKept * (batch.color(first + point) - usual);
        }
        for (int made = 0, way = dice.nextInt(ways); made < length; made += walked, way = (way + 1) % ways) {
            send(kept, ends, chosen, settling, way, batch, first + made, Math.min(walked, length - made));
        }
    }

    private void send(
            double[] kept,
            double[] ends,
            int[] chosen,
            int settling,
            int way,
            PointStream.Batch batch,
            int first,
            int count) {
        int lastColor = colors.count() - 1;
        for (int point = 0; point < count; point++) {
            int end = 4 * (chosen[settling + point] * ways + way);
            batch.set(
                    first + point,
                    kept[4 * point] + ends[end],
                    kept[4 * point + 1] + ends[end + 1],
                    kept[4 * point + 2] + ends[end + 2],
                    Math.min(lastColor, (int) (kept[4 * point + 3] + ends[end + 3])));
        }
    }
}
