package frond.chaos;

import frond.api.geometry.PointStream;
import frond.api.geometry.Rotation;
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

    /**
     * One piece: where the points that a walker makes in one state go, measured from the view's centre. The view is
     * folded in from the start, so no point is ever rounded to the few digits that world coordinates would leave.
     *
     * @param color the walker's last choice, or -1 for the whole figure
     * @param weight its share of the whole figure
     */
    record Piece(Transform map, int state, int color, double weight) {}

    /** Pieces that are ready, and those that are still to be split, largest first. */
    record Tree(List<Piece> leaves, PriorityQueue<Piece> open) {}

    private final Chain chain;
    private final PointStream.View view;
    private final Vec3 center;
    private final double radius;
    private final double[] stationary;
    private final Map<Integer, List<Chain.Move>> arriving;

    Compositions(Chain chain, PointStream.View view, Vec3 center, double radius) {
        this.chain = chain;
        this.view = view;
        this.center = center;
        this.radius = radius;
        stationary = chain.stationary();
        arriving = chain.moves().stream()
                .filter(move -> stationary[move.from()] > 1e-12)
                .collect(Collectors.groupingBy(Chain.Move::to));
    }

    double[] stationary() {
        return stationary;
    }

    /** The whole figure, as one piece for each state. */
    Tree root() {
        Transform toView = Transform.of(view.center().times(-1), Rotation.NONE, Vec3.ONE);
        return tree(
                List.of(),
                IntStream.range(0, chain.states())
                        .mapToObj(state -> new Piece(toView, state, -1, stationary[state]))
                        .toList());
    }

    Tree tree(List<Piece> leaves, List<Piece> open) {
        PriorityQueue<Piece> queue =
                new PriorityQueue<>(Comparator.comparingDouble(piece -> -squaredSize(piece.map())));
        queue.addAll(open);
        return new Tree(new ArrayList<>(leaves), queue);
    }

    /** Splits until nothing is open, or more than {@code most} pieces are held. Says whether it is done. */
    boolean split(Tree tree, int most) {
        while (!tree.open().isEmpty() && tree.open().size() + tree.leaves().size() <= most) {
            Piece piece = tree.open().remove();
            for (Chain.Move move : arriving.getOrDefault(piece.state(), List.of())) {
                double weight = piece.weight() * move.chance() * stationary[move.from()] / stationary[piece.state()];
                place(
                        new Piece(
                                piece.map().times(chain.maps().get(move.map())),
                                move.from(),
                                piece.color() < 0 ? move.map() : piece.color(),
                                weight),
                        tree);
            }
        }
        return tree.open().isEmpty();
    }

    /** About {@code count} of some pieces, drawn so that each keeps its weight on average. */
    static List<Piece> thinned(Collection<Piece> pieces, int count, Dice dice) {
        double each = pieces.stream().mapToDouble(Piece::weight).sum() / count;
        List<Piece> kept = new ArrayList<>();
        for (Piece piece : pieces) {
            if (piece.weight() > each * dice.nextDouble()) {
                kept.add(new Piece(piece.map(), piece.state(), piece.color(), Math.max(each, piece.weight())));
            }
        }
        return kept;
    }

    private void place(Piece piece, Tree tree) {
        Vec3 middle = piece.map().apply(center);
        double across = radius * Chain.row(piece.map(), Vec3.X).length() / view.halfWidth();
        double up = radius * Chain.row(piece.map(), Vec3.Y).length() / view.halfHeight();
        double x = Math.abs(middle.x()) / view.halfWidth();
        double y = Math.abs(middle.y()) / view.halfHeight();
        if (x - across <= 1 && y - up <= 1 && piece.weight() > 0) {
            boolean ready = (x + across <= 1 || across <= SMALL) && (y + up <= 1 || up <= SMALL);
            (ready ? tree.leaves() : tree.open()).add(piece);
        }
    }

    private static double squaredSize(Transform map) {
        return map.x().dot(map.x()) + map.y().dot(map.y()) + map.z().dot(map.z());
    }
}
