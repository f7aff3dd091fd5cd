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
 * @param zoom how many times the atlas's texels a metre it gets
 *
 */
record CardPlane(List<Piece> pieces, Vec3 middle, Rotation turn, Bounds extent, double zoom) {
    /** How far a card reaches from the middle of what it shows, in standard deviations. An evenly filled disc reaches 2. */
    private static final double REACH = 2.0;

    /** The most that a piece is moved inward, as a share of the card's side. */
    private static final double LONGEST_MOVE = 0.15;

    private static final double LEAST_ZOOM = 0.55;

    CardPlane(List<Piece> pieces, Vec3 middle, Rotation turn, Bounds extent) {
        this(pieces, middle, turn, extent, 1);
    }
    /** How far a piece reaches from its middle, against the root of its area. */
    private static final double TOUCHING = 0.65;

    private static final Rotation TO_SIDE = Rotation.about(Vec3.Y, 90);
    private static final Rotation TO_TOP = Rotation.about(Vec3.X, -90);

    /** The card that shows all of some pieces from one side. */
    private static CardPlane facing(List<Piece> pieces, Vec3 middle, Rotation turn) {
        return new CardPlane(
                pieces,
                middle,
                turn,
                box(pieces, Transform.of(middle, turn, Vec3.ONE).inverse()));
    }

    private static Bounds box(List<Piece> pieces, Transform toCard) {
        double[] box = {
            Double.MAX_VALUE,
            Double.MAX_VALUE,
            Double.MAX_VALUE,
            -Double.MAX_VALUE,
            -Double.MAX_VALUE,
            -Double.MAX_VALUE
        };
        for (Piece piece : pieces) {
            piece.forEachCorner(toCard, place -> {
                box[0] = Math.min(box[0], place.x());
                box[1] = Math.min(box[1], place.y());
                box[2] = Math.min(box[2], place.z());
                box[3] = Math.max(box[3], place.x());
                box[4] = Math.max(box[4], place.y());
                box[5] = Math.max(box[5], place.z());
            });
        }
        return new Bounds(new Vec3(box[0], box[1], box[2]), new Vec3(box[3], box[4], box[5]));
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

    /**
     * The same card without its empty margins. The few pieces that stick out of the rest are moved inward, which is less than they are moved by being
     * painted flat. A card that is still mostly empty, such as one of bare twigs, gives up texels to those that are full.
     */
    CardPlane trimmed() {
        Transform toCard = Transform.of(middle, turn, Vec3.ONE).inverse();
        List<Bounds> boxes =
                pieces.stream().map(piece -> box(List.of(piece), toCard)).toList();
        Span across = span(boxes, Vec3.X);
        Span up = span(boxes, Vec3.Y);
        List<Piece> moved = IntStream.range(0, boxes.size())
                .mapToObj(piece -> pieces.get(piece)
                        .moved(turn.apply(across.wayInto(boxes.get(piece)).plus(up.wayInto(boxes.get(piece))))))
                .toList();
        double fullness = pieces.stream().mapToDouble(Piece::opaqueArea).sum()
                / ((across.high - across.low) * (up.high - up.low) + Double.MIN_NORMAL);
        return new CardPlane(
                moved,
                middle,
                turn,
                new Bounds(
                        new Vec3(across.low, up.low, extent.min().z()),
                        new Vec3(across.high, up.high, extent.max().z())),
                Math.max(LEAST_ZOOM, Math.min(1, Math.sqrt(fullness))));
    }

    private record Span(Vec3 axis, double low, double high) {
        Vec3 wayInto(Bounds box) {
            return axis.times(Math.max(0, low - box.min().dot(axis))
                    - Math.max(0, box.max().dot(axis) - high));
        }
    }

    /** It leaves room for the longest piece, and for all of a large shell, which must not come apart. */
    private Span span(List<Bounds> boxes, Vec3 axis) {
        double weight = Double.MIN_NORMAL;
        double sum = 0;
        double squares = 0;
        for (int piece = 0; piece < boxes.size(); piece++) {
            double area = pieces.get(piece).opaqueArea();
            double center = boxes.get(piece).center().dot(axis);
            double size = boxes.get(piece).size().dot(axis);
            weight += area;
            sum += area * center;
            squares += area * (center * center + size * size / 24);
        }
        double mean = sum / weight;
        double reach = REACH * Math.sqrt(Math.max(0, squares / weight - mean * mean));
        Bounds all = boxes.stream().reduce(Bounds.EMPTY, Bounds::union);
        double low = Math.max(all.min().dot(axis), mean - reach);
        double high = Math.min(all.max().dot(axis), mean + reach);
        for (int piece = 0; piece < boxes.size(); piece++) {
            double move = pieces.get(piece).shell().large()
                    ? 0
                    : LONGEST_MOVE * all.size().dot(axis);
            low = Math.min(low, boxes.get(piece).min().dot(axis) + move);
            high = Math.max(high, boxes.get(piece).max().dot(axis) - move);
        }
        double lack = Math.max(
                0, boxes.stream().mapToDouble(box -> box.size().dot(axis)).max().orElse(0) - (high - low));
        return new Span(axis, low - lack / 2, high + lack / 2);
    }

    /** Its sides, as the atlas scales them. */
    Vec3 zoomedSize() {
        return extent.size().times(zoom);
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
