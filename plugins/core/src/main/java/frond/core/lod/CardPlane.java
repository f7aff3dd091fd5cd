package frond.core.lod;

import frond.api.geometry.Bounds;
import frond.api.geometry.Rotation;
import frond.api.geometry.Transform;
import frond.api.value.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Where a card lies, and what is painted on it.
 *
 * @param middle a place in its plane, about which it flutters
 * @param turn takes X and Y to its sides, and Z to where it faces
 * @param extent the box around its pieces, along those axes and from that place
 *
 */
record CardPlane(List<Piece> pieces, Vec3 middle, Rotation turn, Bounds extent) {
    /** How far a piece reaches from its middle, against the root of its area. */
    private static final double TOUCHING = 0.65;

    private static final Rotation TO_SIDE = Rotation.about(Vec3.Y, 90);
    private static final Rotation TO_TOP = Rotation.about(Vec3.X, -90);

    /** The card that shows all of some pieces from one side. */
    private static CardPlane facing(List<Piece> pieces, Vec3 middle, Rotation turn) {
        Transform toCard = Transform.of(middle, turn, Vec3.ONE).inverse();
        double[] box = {
            Double.MAX_VALUE,
            Double.MAX_VALUE,
            Double.MAX_VALUE,
            -Double.MAX_VALUE,
            -Double.MAX_VALUE,
            -Double.MAX_VALUE
        };
        for (Piece piece : pieces) {
            piece.forEachCorner(corner -> {
                Vec3 place = toCard.apply(corner);
                box[0] = Math.min(box[0], place.x());
                box[1] = Math.min(box[1], place.y());
                box[2] = Math.min(box[2], place.z());
                box[3] = Math.max(box[3], place.x());
                box[4] = Math.max(box[4], place.y());
                box[5] = Math.max(box[5], place.z());
            });
        }
        return new CardPlane(
                pieces, middle, turn, new Bounds(new Vec3(box[0], box[1], box[2]), new Vec3(box[3], box[4], box[5])));
    }

    /** Cards that cross along an upright line, each showing all of some pieces from its own side. */
    static List<CardPlane> upright(List<Piece> pieces, Vec3 axis, int count) {
        return IntStream.range(0, count)
                .mapToObj(card -> facing(pieces, axis, Rotation.about(Vec3.Y, 180.0 * card / count)))
                .toList();
    }

    /** Three cards at right angles: from the front, the side and the top. */
    static List<CardPlane> crossing(List<Piece> pieces, Vec3 middle, Rotation turn) {
        CardPlane front = facing(pieces, middle, turn);
        return List.of(front, front.turned(TO_SIDE), front.turned(TO_TOP));
    }

    /**
     * From most sides one sees all three of a cluster's cards, which would together cover up to a half more than it does. So each
     * piece is left off the card that it is farthest from, where it would also be most out of place, unless it touches that card.
     */
    static List<CardPlane> thinned(List<CardPlane> cards) {
        if (cards.size() < 3) {
            return cards;
        }
        List<CardPlane> thinned =
                cards.stream().map(card -> card.showing(new ArrayList<>())).toList();
        List<Vec3> normals = cards.stream().map(card -> card.turn.apply(Vec3.Z)).toList();
        for (Piece piece : cards.get(0).pieces) {
            Vec3 way = piece.middle().minus(cards.get(0).middle);
            int farthest = -1;
            double gap = piece.shell().large() ? Double.POSITIVE_INFINITY : TOUCHING * Math.sqrt(piece.area());
            for (int card = 0; card < cards.size(); card++) {
                farthest = Math.abs(way.dot(normals.get(card))) > gap ? card : farthest;
                gap = Math.max(gap, Math.abs(way.dot(normals.get(card))));
            }
            for (int card = 0; card < cards.size(); card++) {
                if (card != farthest) {
                    thinned.get(card).pieces.add(piece);
                }
            }
        }
        return thinned;
    }

    CardPlane showing(List<Piece> some) {
        return new CardPlane(some, middle, turn, extent);
    }

    double area() {
        return extent.size().x() * extent.size().y();
    }

    private CardPlane turned(Rotation quarter) {
        return new CardPlane(
                pieces,
                middle,
                turn.times(quarter),
                Transform.of(Vec3.ZERO, quarter.inverse(), Vec3.ONE).apply(extent));
    }
}
