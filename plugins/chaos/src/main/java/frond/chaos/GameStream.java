package frond.chaos;

import frond.api.Facts;
import frond.api.geometry.Bounds;
import frond.api.geometry.Strata;
import frond.api.geometry.Transform;
import frond.api.value.Dice;
import frond.api.value.Vec3;
import java.util.Collections;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The points of a chaos game. */
final class GameStream implements Walkable {
    /** With drift, each walker has a distance of its own. Short walks make the distances too many to show as bands. */
    private static final int SHORTEST_WALK = 256;

    /** Without drift, several walkers still share a batch, since a restriction may confine each to a part of the figure. */
    private static final int USUAL_WALK = 1024;

    /** A fan has much to prepare for each walker. */
    private static final int FANNED_WALK = 2048;
    /** 2^64 over the golden ratio. Its multiples cover a range evenly wherever they are cut off. */
    private static final long GOLDEN_STEP = 0x9e3779b97f4a7c15L;
    /** Beyond these, the chain of a {@link Figure} would be larger than it is worth. */
    private static final int MOST_FREE_ATTRACTORS = 4000;

    private static final int MOST_RESTRICTED_ATTRACTORS = 100;

    private final ChaosGame game;
    private final Choices choices;
    private final Jump jump;
    private final WalkColors colors;
    private final int count;
    private final Walker walker;
    private final Bounds bounds;

    GameStream(ChaosGame game, Choices choices) {
        this.game = game;
        this.choices = choices;
        jump = Jump.of(game.distance(), game.rotation());
        count = game.attractors().count();
        colors = new WalkColors(Collections.nCopies(count, Optional.empty()), game.colorSpeed());
        walker = new Walker(game.attractors(), colors);
        bounds = Extent.framing(plain(View.everything(Vec3.ZERO), 0));
    }

    @Override
    public Sampler sampler(View view) {
        Sampler plain = plain(view, 0);
        return figure(view)
                .map(figure -> figure.sampler(view, plain, game.seed()))
                .orElse(plain);
    }

    @Override
    public Optional<Strata> strata(View view, double size, int most) {
        return figure(view).flatMap(figure -> figure.strata(view, size, most));
    }

    private Optional<Figure> figure(View view) {
        boolean fits = count <= (choices.isFree() ? MOST_FREE_ATTRACTORS : MOST_RESTRICTED_ATTRACTORS);
        return game.drift() == 0 && Double.isFinite(view.halfWidth()) && fits
                ? Optional.of(new Figure(
                        choices.chain(attractors().map(jump::toward).toList()),
                        colors,
                        plain(View.everything(Vec3.ZERO), choices.isFree() ? 0 : colors())))
                : Optional.empty();
    }

    /** Takes what each of the walker's states adds to a point's colour index. */
    private Sampler plain(View view, int perState) {
        // Take has no view, and keeps to plain walks.
        Optional<Fan> fan = game.drift() != 0 && Double.isFinite(view.halfWidth())
                ? Fan.of(walker, colors, choices, count)
                : Optional.empty();
        int length = fan.isPresent() ? FANNED_WALK : game.drift() == 0 ? USUAL_WALK : SHORTEST_WALK;
        int walked = fan.map(spreading -> spreading.walked(length)).orElse(length);
        int walkers = Batch.SIZE / length;
        double size = game.attractors().bounds().size().length();
        Vec3 start = game.attractors().bounds().center();
        return (index, batch) -> {
            Dice dice = game.seed().child(index).dice();
            int[] chosen = {};
            for (int first = 0; first < Batch.SIZE; first += length) {
                double share = (((index * walkers + first / length + 1) * GOLDEN_STEP) >>> 11) * 0x1p-53;
                Jump own = jump.withDistance(game.distance() + game.drift() * share);
                int settling = WarmUpSteps.steps(own.contraction(), size, view);
                chosen = chosen.length < settling + walked ? new int[settling + walked] : chosen;
                choices.fill(chosen, settling + walked, dice);
                walker.walk(own, start, chosen, settling, view.center(), batch, first, walked);
                if (fan.isPresent()) {
                    fan.get().spread(own, chosen, settling, view.center(), batch, first, length, dice);
                }
                for (int step = 0; perState > 0 && step < length; step++) {
                    int point = first + step;
                    int state = Choices.stateAfter(chosen[settling + step - 1], chosen[settling + step]);
                    batch.set(
                            point,
                            batch.x(point),
                            batch.y(point),
                            batch.z(point),
                            batch.color(point) + perState * state);
                }
            }
            return 1;
        };
    }

    @Override
    public int[] choices(int jumps) {
        int[] chosen = new int[jumps];
        choices.fill(chosen, jumps, game.seed().dice());
        return chosen;
    }

    @Override
    public Transform map(int number) {
        return jump.toward(game.attractors().position(number));
    }

    private Stream<Vec3> attractors() {
        return IntStream.range(0, game.attractors().count()).mapToObj(game.attractors()::position);
    }

    @Override
    public int colors() {
        return colors.count();
    }

    @Override
    public Bounds bounds() {
        return bounds;
    }

    @Override
    public Facts facts() {
        return Facts.NONE.with("attractors", count).with("bounds", bounds);
    }

    @Override
    public long bytes() {
        return 8L * Integer.BYTES * count;
    }
}
