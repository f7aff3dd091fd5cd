package frond.chaos;

import frond.api.geometry.PointStream;
import frond.api.geometry.Strata;
import frond.api.value.AliasTable;
import frond.api.value.Dice;
import frond.api.value.Seed;
import frond.api.value.Vec3;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;

/**
 * Gives batches for a view far inside a figure, where the plain game would waste nearly all. It sends the plain game's
 * points through {@link Compositions} that land in the view, each drawn by its weight.
 */
final class DeepZoom implements PointStream.Sampler {
    private static final int MOST_EXACT_PIECES = 12_000;
    private static final int MOST_THINNED_PIECES = 400;

    private static final double FAR_OUTSIDE = 1e100;
    private static final int MOST_PLAIN_BATCHES = 64;
    /** With more of the figure in view than this, the plain game is as quick. */
    private static final double WORTHWHILE = 0.4;
    /** The same, where the pieces overlap and must be thinned. */
    private static final double WORTH_THINNING = 0.03;

    private final MarkovChain chain;
    private final Compositions compositions;
    private final Compositions.Tree exact;
    private final Figure figure;
    private final Seed seed;
    private final Optional<Table> fixed;

    private DeepZoom(Figure figure, Compositions compositions, Compositions.Tree exact, Seed seed) {
        this.figure = figure;
        chain = figure.chain();
        this.compositions = compositions;
        this.exact = exact;
        this.seed = seed;
        fixed = exact.open().isEmpty() ? Optional.of(new Table(exact.leaves())) : Optional.empty();
    }

    /** Nothing if it would gain nothing over the plain game, of which this share is in view. */
    static Optional<PointStream.Sampler> of(Figure figure, Compositions compositions, double shareInView, Seed seed) {
        Compositions.Tree tree = compositions.root();
        double worthwhile = compositions.split(tree, MOST_EXACT_PIECES) ? WORTHWHILE : WORTH_THINNING;
        return shareInView > worthwhile && !compositions.recolors()
                ? Optional.empty()
                : Optional.of(new DeepZoom(figure, compositions, tree, seed));
    }

    @Override
    public double fill(long index, PointStream.Batch batch) {
        Dice dice = seed.child(-1).child(index).dice();
        Table table = fixed.orElseGet(() -> thinnedTable(dice));
        PointStream.Batch walked = new PointStream.Batch();
        int filled = 0;
        for (int round = 0; round < MOST_PLAIN_BATCHES && filled < PointStream.Batch.SIZE && table.share > 0; round++) {
            figure.walk().fill(index * MOST_PLAIN_BATCHES + round, walked);
            filled = table.send(walked, dice, batch, filled);
        }
        for (int point = filled; point < PointStream.Batch.SIZE; point++) {
            batch.set(point, FAR_OUTSIDE, FAR_OUTSIDE, 0, 0);
        }
        return filled == 0 ? 0 : table.share * PointStream.Batch.SIZE / filled;
    }

    /** Where pieces overlap, their number explodes. Each batch then follows another random few of them. */
    private Table thinnedTable(Dice dice) {
        Compositions.Tree tree = exact;
        int most = Math.max(MOST_THINNED_PIECES, 4 * chain.moves().size() / chain.states());
        do {
            tree = compositions.thinned(tree, most / 4, dice);
        } while (!compositions.split(tree, most));
        return new Table(tree.leaves());
    }

    /**
     * The pieces by their state. A walker comes to each state as often as it likes, so some of its points are turned away,
     * until every state gives its pieces' due.
     */
    private final class Table {
        final double share;
        private final Compositions.Piece[][] pieces = new Compositions.Piece[chain.states()][];
        private final AliasTable[] choices = new AliasTable[chain.states()];

        Table(List<Compositions.Piece> leaves) {

            Map<Integer, List<Compositions.Piece>> byState =
                    leaves.stream().collect(Collectors.groupingBy(Compositions.Piece::state));
            double[] demand = new double[chain.states()];
            leaves.forEach(piece -> demand[piece.state()] += compositions.demand(piece));
            double greatest =
                    Math.max(Double.MIN_NORMAL, Arrays.stream(demand).max().orElseThrow());
            for (int state = 0; state < pieces.length; state++) {

                pieces[state] = byState.getOrDefault(state, List.of()).toArray(Compositions.Piece[]::new);
                choices[state] = new AliasTable(DoubleStream.concat(
                                Arrays.stream(pieces[state]).mapToDouble(compositions::demand),
                                DoubleStream.of(greatest - demand[state]))
                        .toArray());
            }
            share = leaves.stream().mapToDouble(Compositions.Piece::weight).sum();
        }

        /** Fills the batch from {@code first} on, and gives how far it is then full. */
        int send(PointStream.Batch walked, Dice dice, PointStream.Batch batch, int first) {
            int filled = first;
            int colors = figure.colors().count();
            for (int point = 0; point < PointStream.Batch.SIZE && filled < PointStream.Batch.SIZE; point++) {
                int state = walked.color(point) / colors;
                int chosen = choices[state].draw(dice.nextLong());
                if (chosen < pieces[state].length) {
                    Strata.Stratum piece = pieces[state][chosen].stratum();
                    Vec3 place = piece.map().apply(new Vec3(walked.x(point), walked.y(point), walked.z(point)));
                    batch.set(filled++, place.x(), place.y(), place.z(), (int)
                            (piece.color() + piece.colorScale() * (walked.color(point) - state * colors) + 0.5));
                }
            }
            return filled;
        }
    }
}
