package frond.core.lod;

import frond.api.NodeException;
import frond.api.value.Vec3;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Where each card lies in one image: on shelves, the tallest first, at the largest scale at which they all fit. */
final class Atlas {
    /** Empty texels around each card, so that a filter does not reach its neighbours. */
    static final int PADDING = 1;

    private static final int HALVINGS = 14;

    /** In texels from the lower left, with the padding. */
    record Slot(int x, int y, int width, int height) {}

    final int width;
    final int height;

    /** Texels for each metre. */
    final double scale;

    final List<Slot> slots;

    /** Takes the most that a side may be. The image is cut down to what the cards need, in powers of two. */
    Atlas(List<CardPlane> cards, int side) {
        int[] order = IntStream.range(0, cards.size())
                .boxed()
                .sorted(Comparator.comparingDouble(
                        card -> -cards.get(card).zoomedSize().y()))
                .mapToInt(Integer::intValue)
                .toArray();
        double longest = cards.stream()
                .map(card -> card.zoomedSize())
                .mapToDouble(size -> Math.max(size.x(), size.y()))
                .max()
                .orElseThrow();
        double area = cards.stream()
                .mapToDouble(card -> card.area() * card.zoom() * card.zoom())
                .sum();
        double fitting = 0;
        double step = side / Math.max(1e-30, Math.max(longest, Math.sqrt(area)));
        for (int halving = 0; halving < HALVINGS; halving++) {
            step /= 2;
            fitting += shelved(cards, order, side, fitting + step).isEmpty() ? 0 : step;
        }
        scale = fitting;
        slots = scale == 0 ? List.of() : shelved(cards, order, side, scale);
        if (slots.isEmpty()) {
            throw new NodeException(
                    "pixels", cards.size() + " cards do not fit in an image of " + side + " pixels. Raise it.");
        }
        width = cropped(
                side,
                slots.stream().mapToInt(slot -> slot.x() + slot.width()).max().orElseThrow());
        height = cropped(
                side,
                slots.stream().mapToInt(slot -> slot.y() + slot.height()).max().orElseThrow());
    }

    private static int cropped(int side, int needed) {
        return Math.min(side, 2 * Integer.highestOneBit(needed - 1));
    }

    /** None if they do not fit. */
    private static List<Slot> shelved(List<CardPlane> cards, int[] order, int side, double scale) {
        Slot[] slots = new Slot[order.length];
        int x = 0;
        int y = 0;
        int shelf = 0;
        for (int card : order) {
            Vec3 size = cards.get(card).zoomedSize().times(scale);
            int across = Math.max(1, (int) Math.ceil(size.x())) + 2 * PADDING;
            int up = Math.max(1, (int) Math.ceil(size.y())) + 2 * PADDING;
            if (x + across > side) {
                x = 0;
                y += shelf;
                shelf = 0;
            }
            if (across > side || y + up > side) {
                return List.of();
            }
            slots[card] = new Slot(x, y, across, up);
            x += across;
            shelf = Math.max(shelf, up);
        }
        return List.of(slots);
    }
}
