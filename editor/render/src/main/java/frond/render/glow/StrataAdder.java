package frond.render.glow;

import frond.api.Context;
import frond.api.NodeException;
import frond.api.geometry.Bounds;
import frond.api.geometry.PointStream;
import frond.api.geometry.Rotation;
import frond.api.geometry.Strata;
import frond.api.geometry.Transform;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Adds up {@link Strata}. Each gets its exact share of the points, as a run from its pool. The image is cut into squares that are no smaller
 * than any stratum, and a thread adds the strata that start in one square on a {@link StrataPad}. Squares that could reach each other take turns.
 */
final class StrataAdder implements Adder {
    private static final int SIZE = PointStream.Batch.SIZE;

    /** In cells. A stratum of this size fits the first-level cache. */
    private static final int STRATUM_SIDE = 80;

    private static final int LEAST_SQUARE_SIDE = 128;

    /** A stratum takes about as long to set up as a few hundred points take to add. */
    private static final int STRATA_PER_BATCH = 6;

    private static final int FEWEST_STRATA_ALLOWED = 12_000;
    private static final int MOST_STRATA_ALLOWED = 150_000;

    /** A pool has this many times the points that one stratum takes, or all strata would show the same grain. */
    private static final int SPARE = 3;

    private final Strata strata;
    private final int colors;
    private final Hits hits;
    private final Transform toCells;
    private final double share;
    private final double[] heaviest;

    private StrataAdder(Strata strata, int colors, CellGrid grid, Hits hits) {
        this.strata = strata;
        this.colors = colors;
        this.hits = hits;
        Vec3 middle = new Vec3(grid.whole().width(), grid.whole().height(), 0).times(grid.fine() / 2.0);
        toCells = Transform.of(middle, Rotation.NONE, new Vec3(1, 1, 0).times(1 / grid.metresPerCell()));
        share = strata.pieces().stream().mapToDouble(Strata.Stratum::share).sum();
        heaviest = new double[strata.pools()];
        strata.pieces()
                .forEach(piece -> heaviest[piece.pool()] = Math.max(heaviest[piece.pool()], piece.share() / share));
    }

    /** One of many passes has fewer points, and so takes fewer and larger strata. */
    static Optional<Adder> of(StreamPass pass, long batches, int passes) {
        PointStream stream = pass.stream();
        CellGrid grid = pass.grid();
        double side = STRATUM_SIDE * (passes > 1 ? 2 : 1);
        int most = (int) Math.max(FEWEST_STRATA_ALLOWED, Math.min(MOST_STRATA_ALLOWED, STRATA_PER_BATCH * batches));
        return Optional.of(grid)
                .filter(any -> grid.whole().isFlat())
                .flatMap(flat -> stream.strata(grid.view(), side * grid.metresPerCell(), most))
                .map(strata -> new StrataAdder(strata, stream.colors(), grid, pass.hits()));
    }

    @Override
    public double share() {
        return share;
    }

    @Override
    public void add(long from, long to, Histogram histogram, Context context, LongConsumer done) {
        for (long next = from; next < to && share > 0; done.accept(next)) {
            next = addFromOnePool(next, to, histogram, context);
        }
    }

    /** Says how far the pools were enough for. */
    private long addFromOnePool(long from, long to, Histogram histogram, Context context) {
        Pools pools = new Pools(strata, colors, hits, from);
        pools.growTo(1, context);
        while (pools.batches() < Pools.MOST_BATCHES && supply(pools) < to - from) {
            pools.growTo(
                    (int) Math.min(Pools.MOST_BATCHES, pools.batches() * Math.min(16, (to - from) / supply(pools)) + 1),
                    context);
        }
        long end = Math.min(to, from + (long) Math.max(Pools.MOST_BATCHES, Math.min((double) to, supply(pools))));
        List<StrataPad.Portion> portions = IntStream.range(0, strata.pieces().size())
                .mapToObj(piece -> portion(piece, from, end, pools))
                .filter(portion -> portion.points() > 0)
                .toList();
        // The squares are those of the whole image, so that its parts get the very same sums.
        int side = portions.stream()
                .mapToInt(portion ->
                        Math.max(portion.area().width(), portion.area().height()))
                .reduce(LEAST_SQUARE_SIDE, Math::max);
        if (side > 64 * STRATUM_SIDE) {
            throw new NodeException("A stream gave a stratum that is far larger than it was asked for.");
        }
        Map<Area, List<StrataPad.Portion>> squares = portions.stream()
                .filter(portion -> portion.area().meets(histogram.area()))
                .collect(Collectors.groupingBy(portion -> new Area(
                        Math.floorDiv(portion.area().left(), side),
                        Math.floorDiv(portion.area().bottom(), side),
                        1,
                        1)));
        Queue<StrataPad> idle = new ConcurrentLinkedQueue<>();
        for (List<List<StrataPad.Portion>> turn : inTurns(squares)) {
            AtomicInteger next = new AtomicInteger();
            context.parallel(Math.min(turn.size(), Adder.threadsWith(4L * Long.BYTES * side * side)), thread -> {
                for (int square = next.getAndIncrement(); square < turn.size(); square = next.getAndIncrement()) {
                    StrataPad pad = Objects.requireNonNullElseGet(
                            idle.poll(), () -> new StrataPad(2 * side, pools, hits, histogram));
                    pad.add(turn.get(square), context);
                    idle.add(pad);
                }
            });
        }
        return end;
    }

    /** For how many batches' worth of points the pools are large enough. */
    private double supply(Pools pools) {
        return IntStream.range(0, heaviest.length)
                .mapToDouble(pool -> (pools.size(pool) + 1) / (SPARE * heaviest[pool] * SIZE))
                .min()
                .orElseThrow();
    }

    /** Each stratum's count is rounded at a fraction of its own, so that the counts of all rounds add up to its share. */
    private StrataPad.Portion portion(int index, long from, long to, Pools pools) {
        Strata.Stratum piece = strata.pieces().get(index);
        double perBatch = piece.share() / share * SIZE;
        double fraction = new Seed(index).dice().nextDouble();
        Transform map = toCells.times(piece.map());
        Transform fromPool = new Transform(map.x(), map.y(), map.z(), map.apply(pools.origin()));
        Bounds box = fromPool.apply(pools.box());
        Area area = new Area(
                        (int) Math.floor(box.min().x()),
                        (int) Math.floor(box.min().y()),
                        (int) Math.min(1e6, box.size().x()) + 2,
                        (int) Math.min(1e6, box.size().y()) + 2)
                .grown(1);
        return new StrataPad.Portion(
                piece,
                fromPool,
                area,
                (long) (to * perBatch + fraction) - (long) (from * perBatch + fraction),
                new Seed(index).child(from));
    }

    /** The squares of one turn are two apart. The fullest come first, so that the threads end together. */
    private static Collection<List<List<StrataPad.Portion>>> inTurns(Map<Area, List<StrataPad.Portion>> squares) {
        return squares.entrySet().stream()
                .sorted(Comparator.comparingInt(square -> -square.getValue().size()))
                .collect(Collectors.groupingBy(
                        square -> (square.getKey().left() & 1)
                                + 2 * (square.getKey().bottom() & 1),
                        TreeMap::new,
                        Collectors.mapping(Map.Entry::getValue, Collectors.toList())))
                .values();
    }
}
