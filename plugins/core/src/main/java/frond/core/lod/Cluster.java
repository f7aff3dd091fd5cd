package frond.core.lod;

import frond.api.Context;
import frond.api.geometry.Rotation;
import frond.api.geometry.Transform;
import frond.api.value.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.Stream;

/** Pieces that lie together, and that a few cards through their middle stand for. */
final class Cluster {
    static final int MOST_CARDS = 3;

    /** A card that would be smaller than this share of the cluster's largest is left out. */
    private static final double SMALLEST_CARD = 0.22;

    private static final int SETTLING_ROUNDS = 2;

    private final List<Piece> pieces;
    private final Spread spread;
    private List<CardPlane> cards = List.of();

    private Cluster(List<Piece> pieces) {
        this.pieces = pieces;
        spread = new Spread(pieces.get(0).middle());
        pieces.forEach(piece -> spread.add(piece.middle(), piece.area()));
    }

    /** Halves the widest cluster again and again, for as long as the cards of all stay within a number that is at least three. */
    static List<CardPlane> cards(List<Piece> pieces, int most, Context context) {
        PriorityQueue<Cluster> open =
                new PriorityQueue<>(Comparator.comparingDouble(Cluster::urgency).reversed());
        List<Cluster> whole = new ArrayList<>();
        open.add(new Cluster(pieces));
        // How many cards a cluster needs is slow to find, so each round splits as many as the worst case allows before
        // it counts.
        for (int splits = most / MOST_CARDS - 1; ; ) {
            for (; splits > 0 && !open.isEmpty(); splits--) {
                context.checkpoint();
                Cluster widest = open.remove();
                List<Cluster> halves = widest.halves();
                (halves.isEmpty() ? whole : open).addAll(halves.isEmpty() ? List.of(widest) : halves);
            }
            List<Cluster> all = Stream.concat(whole.stream(), open.stream()).toList();
            List<Cluster> fresh =
                    all.stream().filter(cluster -> cluster.cards.isEmpty()).toList();
            context.parallel(fresh.size(), cluster -> fresh.get(cluster).placeCards());
            splits = (most
                            - all.stream()
                                    .mapToInt(cluster -> cluster.cards.size())
                                    .sum())
                    / (2 * MOST_CARDS - 1);
            if (splits <= most / 400 || open.isEmpty()) {
                return all.stream().flatMap(cluster -> cluster.cards.stream()).toList();
            }
        }
    }

    private double urgency() {
        return spread.variance() * Math.sqrt(spread.weight());
    }

    /** None if it cannot be parted. The cut starts across its length, and moves toward a gap by Lloyd's method. */
    private List<Cluster> halves() {
        Vec3 middle = spread.mean();
        Vec3 axis = spread.widest(Vec3.ZERO);
        for (int round = 0; round < SETTLING_ROUNDS; round++) {
            Spread near = new Spread(middle);
            Spread far = new Spread(middle);
            double cut = middle.dot(axis);
            for (Piece piece : pieces) {
                (piece.middle().dot(axis) > cut ? far : near).add(piece.middle(), piece.area());
            }
            middle = near.mean().plus(far.mean()).times(0.5);
            axis = far.mean().minus(near.mean());
        }
        List<Piece> near = new ArrayList<>();
        List<Piece> far = new ArrayList<>();
        double cut = middle.dot(axis);
        for (Piece piece : pieces) {
            (piece.middle().dot(axis) > cut ? far : near).add(piece);
        }
        return near.isEmpty() || far.isEmpty() ? List.of() : List.of(new Cluster(near), new Cluster(far));
    }

    private void placeCards() {
        Spread corners = new Spread(spread.mean());
        for (Piece piece : pieces) {
            double share = piece.area() / (piece.to() - piece.from());
            piece.forEachCorner(Transform.NONE, corner -> corners.add(corner, share));
        }
        Vec3 length = corners.widest(Vec3.ZERO);
        Vec3 width = corners.widest(length);
        List<CardPlane> planes =
                CardPlane.crossing(pieces, corners.mean(), Rotation.along(length, width.cross(length)));
        double largest = planes.stream().mapToDouble(CardPlane::area).max().orElseThrow();
        cards =
                CardPlane.thinned(planes.stream()
                                .filter(plane -> plane.area() >= SMALLEST_CARD * largest)
                                .toList())
                        .stream()
                        .filter(card -> !card.pieces().isEmpty())
                        .map(CardPlane::trimmed)
                        .toList();
    }
}
