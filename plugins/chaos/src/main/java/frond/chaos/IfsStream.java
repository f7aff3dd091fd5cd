package frond.chaos;

import frond.api.Context;
import frond.api.Facts;
import frond.api.Mixable;
import frond.api.NodeException;
import frond.api.geometry.Bounds;
import frond.api.geometry.Strata;
import frond.api.geometry.Transform;
import frond.api.value.AliasTable;
import frond.api.value.Dice;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The points of an iterated function system. Its maps need only contract on average. */
final class IfsStream implements Walkable, Mixable<IfsStream> {
    private static final int PROBING_STEPS = 4000;

    private final Transform[] maps;
    private final double[] weights;
    private final MarkovChain chain;
    private final AliasTable choices;
    private final WalkColors colors;
    private final Seed seed;
    private final double contraction;
    private final double size;
    private final Bounds bounds;

    IfsStream(List<Transform> maps, double[] weights, WalkColors colors, Seed seed) {
        this.colors = colors;
        this.maps = maps.toArray(Transform[]::new);
        this.seed = seed;
        this.weights = weights;
        chain = MarkovChain.independent(maps, weights);
        choices = new AliasTable(weights);
        contraction = measureContraction();
        if (!(contraction < 0.9999)) {
            throw new NodeException(
                    "maps", "The walker escapes, because the maps do not shrink things on average. Make them smaller.");
        }
        size = maps.stream().mapToDouble(map -> map.origin().length()).max().orElseThrow() / (1 - contraction);
        bounds = Extent.framing(plain(View.everything(Vec3.ZERO)));
    }

    @Override
    public Sampler sampler(View view) {
        return figure().sampler(view, plain(view), seed);
    }

    @Override
    public Optional<Strata> strata(View view, double size, int most) {
        return figure().strata(view, size, most);
    }

    @Override
    public int[] choices(int jumps) {
        Dice dice = seed.dice();
        return IntStream.range(0, jumps)
                .map(jump -> choices.draw(dice.nextLong()))
                .toArray();
    }

    @Override
    public Transform map(int number) {
        return maps[number];
    }

    /** The maps are mixed in pairs, in their order. One without a partner keeps its shape, and its weight goes to 0. */
    @Override
    public IfsStream mix(IfsStream other, double share, Context context) {
        List<Transform> mixed = new ArrayList<>();
        List<Optional<Double>> places = new ArrayList<>();
        double[] chances = new double[Math.max(maps.length, other.maps.length)];
        double ownSum = Arrays.stream(weights).sum();
        double otherSum = Arrays.stream(other.weights).sum();
        for (int map = 0; map < chances.length; map++) {
            boolean own = map < maps.length;
            boolean theirs = map < other.maps.length;
            IfsStream from = own ? this : other;
            IfsStream to = theirs ? other : this;
            mixed.add(from.maps[map].mix(to.maps[map], share));
            places.add(Optional.of(Mixable.between(from.colors.place(map), to.colors.place(map), share)));
            chances[map] =
                    Mixable.between(own ? weights[map] / ownSum : 0, theirs ? other.weights[map] / otherSum : 0, share);
        }
        return new IfsStream(
                mixed,
                chances,
                new WalkColors(places, Mixable.between(colors.speed(), other.colors.speed(), share)),
                seed);
    }

    private Figure figure() {
        return new Figure(chain, colors, plain(View.everything(Vec3.ZERO)));
    }

    /** How much closer a step brings two walkers, as a geometric mean. A singular map counts as a strong one. */
    private double measureContraction() {
        Dice dice = new Seed(0).dice();
        Vec3 fresh = new Vec3(0.6, 0.64, 0.48);
        Vec3 gap = fresh;
        double logarithms = 0;
        for (int step = 0; step < PROBING_STEPS; step++) {
            gap = maps[choices.draw(dice.nextLong())].direction(gap);
            logarithms += StrictMath.log(Math.max(1e-3, gap.length()));
            gap = gap.unitOr(fresh);
        }
        return StrictMath.exp(logarithms / PROBING_STEPS);
    }

    private Sampler plain(View view) {
        // Twice as many as the average asks, since one walker may meet only weak maps at first.
        int settling = 2 * WarmUpSteps.steps(contraction, size, view);
        Vec3 center = view.center();
        return (index, batch) -> {
            Dice dice = seed.child(index).dice();
            double x = 0;
            double y = 0;
            double z = 0;
            long color = colors.start();
            for (int point = -settling; point < Batch.SIZE; point++) {
                int map = choices.draw(dice.nextLong());
                Vec3 next = maps[map].apply(new Vec3(x, y, z));
                x = next.x();
                y = next.y();
                z = next.z();
                color = colors.after(color, map);
                batch.set(Math.max(0, point), x - center.x(), y - center.y(), z - center.z(), WalkColors.index(color));
            }
            return 1;
        };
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
        return Facts.NONE.with("maps", maps.length).with("bounds", bounds);
    }

    @Override
    public long bytes() {
        return 300L * maps.length;
    }
}
