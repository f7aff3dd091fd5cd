package frond.chaos;

import frond.api.geometry.PointStream;
import frond.api.geometry.Rotation;
import frond.api.geometry.Strata;
import frond.api.geometry.Transform;
import frond.api.value.Dice;
import frond.api.value.Vec3;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The pieces of a figure that can reach a view. The figure is made of images of itself, and each of those again. Going
 * backward through a walker's last choices, this splits pieces until they lie within the view or are small beside it, and
 * drops those that miss it.
 */
final class Compositions {
    /** A piece that straddles the view's edge is split until it is this small a share of the view. */
    private static final double SMALL = 0.25;

    /** The most of all the points in a view that one stratum should take. */
    private static final double HEAVIEST = 1.0 / 400;

    /** A figure that fills a view has a body of up to this many times the view's size. */
    private static final double BODY_IN_VIEWS = 1.5;

    /**
     * One piece: where the points that a walker makes in one state go, measured from the view's centre. The view is folded in from the start, so
     * no point is ever rounded to the few digits that world coordinates would leave.
     *
     * @param size how long a metre of the figure becomes, across or up
     * @param promise a guess at how much of it lands in the view, which only decides how likely it is to be followed
     */
    record Piece(Strata.Stratum stratum, double size, double promise) {
        double weight() {
            return stratum.share();
        }

        int state() {
            return stratum.pool();
        }

        Piece weighing(double weight) {
            return new Piece(
                    new Strata.Stratum(stratum.map(), stratum.pool(), weight, stratum.color(), stratum.colorScale()),
                    size,
                    promise);
        }
    }

    /** Pieces that are ready, and those that are still to be split, largest first. */
    record Tree(List<Piece> leaves, PriorityQueue<Piece> open) {}

    /** Along one axis, in halves of the view: how far off a piece's centre is, and how long a metre of the figure is. */
    private record Span(double offset, double scale) {
        static Span of(double middle, Vec3 row, double half) {
            return new Span(Math.abs(middle) / half, row.length() / half);
        }

        /** From the piece's centre to the view, in the figure's metres. */
        double gap() {
            return offset <= 1 ? 0 : (offset - 1) / scale;
        }

        boolean isReady(double radius) {
            return offset + radius * scale <= 1 || radius * scale <= SMALL;
        }

        double nearness(double radius) {
            return (1 + radius * scale) / offset;
        }
    }

    private final MarkovChain chain;
    private final WalkColors colors;
    private final double largest;
    private final PointStream.View view;
    private final Extent extent;
    private final double[] stationary;
    private final Map<Integer, List<MarkovChain.Move>> arriving;

    /** A piece is not ready until it is at most {@code largest} metres wide and high. */
    Compositions(Figure figure, PointStream.View view, Extent extent, double largest) {
        chain = figure.chain();
        colors = figure.colors();
        this.view = view;
        this.extent = extent;
        this.largest = largest;
        stationary = chain.stationary();
        arriving = chain.moves().stream()
                .filter(move -> stationary[move.from()] > 1e-12)
                .collect(Collectors.groupingBy(MarkovChain.Move::to));
    }

    /** The whole figure, as one piece for each state. */
    Tree root() {
        Transform toView = Transform.of(view.center().times(-1), Rotation.NONE, Vec3.ONE);
        return tree(
                List.of(),
                IntStream.range(0, chain.states())
                        .mapToObj(state -> new Piece(new Strata.Stratum(toView, state, stationary[state], 0, 1), 1, 1))
                        .toList());
    }

    private static Tree tree(List<Piece> leaves, List<Piece> open) {
        PriorityQueue<Piece> queue = new PriorityQueue<>(Comparator.comparingDouble(piece -> -piece.size()));
        queue.addAll(open);
        return new Tree(new ArrayList<>(leaves), queue);
    }

    /** Splits until nothing is open, or more than {@code most} pieces are held. Says whether it is done. */
    boolean split(Tree tree, int most) {
        while (!tree.open().isEmpty() && tree.open().size() + tree.leaves().size() <= most) {
            split(tree.open().remove(), tree.leaves(), tree.open());
        }
        return tree.open().isEmpty();
    }

    private void split(Piece piece, Collection<Piece> ready, Collection<Piece> open) {
        Strata.Stratum whole = piece.stratum();
        double speed = speedWithin(piece.size());
        for (MarkovChain.Move move : arriving.getOrDefault(piece.state(), List.of())) {
            place(
                    new Strata.Stratum(
                            whole.map().times(chain.maps().get(move.map())),
                            move.from(),
                            whole.share() * move.chance() * stationary[move.from()] / stationary[piece.state()],
                            whole.color() + whole.colorScale() * speed * colors.target(move.map()),
                            whole.colorScale() * (1 - speed)),
                    ready,
                    open);
        }
    }

    /** All of a tree's pieces, with the heavy ones split on, since a pool must have as many points as the heaviest takes. */
    List<Piece> lightened(Tree tree, int most) {
        PriorityQueue<Piece> heavy = new PriorityQueue<>(Comparator.comparingDouble(piece -> -demand(piece)));
        List<Piece> light = new ArrayList<>(tree.leaves());
        light.addAll(tree.open());
        double limit = HEAVIEST * light.stream().mapToDouble(Piece::weight).sum();
        light.stream().filter(piece -> demand(piece) > limit).forEach(heavy::add);
        light.removeIf(piece -> demand(piece) > limit);
        for (int splits = 0;
                splits < most / 2
                        && light.size() + heavy.size() <= most
                        && !heavy.isEmpty()
                        && demand(heavy.element()) > limit;
                splits++) {
            split(heavy.remove(), heavy, heavy);
        }
        light.addAll(heavy);
        return light;
    }

    /** Whether the view is so deep that its colours are not those of the plain game. */
    boolean recolors() {
        return speedWithin(1) != colors.speedWithin(0);
    }

    private double speedWithin(double size) {
        return colors.speedWithin(size * extent.body() / Math.max(view.halfWidth(), view.halfHeight()) / BODY_IN_VIEWS);
    }

    /** A piece's weight, beside that of the state whose points it takes. */
    double demand(Piece piece) {
        return piece.weight() / stationary[piece.state()];
    }

    /** No two of a piece's points are farther apart than this, across or up. */
    double width(Piece piece) {
        return 2 * extent.radius() * piece.size();
    }

    /** About {@code count} of the ready pieces and at most as many open ones, each keeping its weight on average. */
    Tree thinned(Tree tree, int count, Dice dice) {
        double ready = promised(tree.leaves());
        // Once the open pieces hold little beside the ready ones, fewer are kept, so that the splitting ends.
        double open = Math.max(ready, promised(tree.open()));
        return tree(thinned(tree.leaves(), ready / count, dice), thinned(tree.open(), open / count, dice));
    }

    private static double promised(Collection<Piece> pieces) {
        return pieces.stream()
                .mapToDouble(piece -> piece.weight() * piece.promise())
                .sum();
    }

    private static List<Piece> thinned(Collection<Piece> pieces, double each, Dice dice) {
        List<Piece> kept = new ArrayList<>();
        for (Piece piece : pieces) {
            double chance = Math.min(1, piece.weight() * piece.promise() / each);
            if (chance > dice.nextDouble()) {
                kept.add(piece.weighing(piece.weight() / chance));
            }
        }
        return kept;
    }

    /** Only the proven radius may drop a piece. The sampled body decides how it is followed, which changes no average. */
    private void place(Strata.Stratum stratum, Collection<Piece> leaves, Collection<Piece> open) {
        Transform map = stratum.map();
        Vec3 middle = map.apply(extent.center());
        Span across = Span.of(middle.x(), MarkovChain.row(map, Vec3.X), view.halfWidth());
        Span up = Span.of(middle.y(), MarkovChain.row(map, Vec3.Y), view.halfHeight());
        if (!(Math.max(across.gap(), up.gap()) <= extent.radius() && stratum.share() > 0)) {
            return;
        }
        double gap = Math.sqrt(across.gap() * across.gap() + up.gap() * up.gap());
        double body = extent.body();
        // A piece that reaches the view with its fringe alone is split on, since nearly all its points would be wasted.
        boolean ready = gap <= body && across.isReady(body) && up.isReady(body);
        double nearness = Math.min(1, Math.min(across.nearness(body), up.nearness(body)));
        double promise = ready || gap == 0 ? 1 : extent.shareBeyond(gap) * nearness * nearness;
        Piece piece = new Piece(
                stratum, Math.max(across.scale() * view.halfWidth(), up.scale() * view.halfHeight()), promise);
        (ready && width(piece) <= largest ? leaves : open).add(piece);
    }
}
